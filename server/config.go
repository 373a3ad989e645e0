package server

import (
	"time"

	"tempano/lessons"
	"tempano/sandbox"
)

// Config sets up a Server. Start from DefaultConfig.
type Config struct {
	DataDir string
	Lessons lessons.Module

	BaseURL        BaseURL
	FrameAncestors FrameAncestors

	Limits sandbox.Limits
	// UploadBytes bounds a spreadsheet, and BodyBytes any other request.
	UploadBytes int64
	BodyBytes   int64
	// IdleLife is how long an unused warehouse is kept.
	IdleLife time.Duration
	// ProgressLife is how long a student who is in no class is kept after their last visit.
	ProgressLife time.Duration
	// DiskBytes bounds all warehouses together.
	DiskBytes int64

	// InstructorKey guards /instructor. If it is empty, one is kept in DataDir.
	InstructorKey string
	// ClassSize is the most students in one class.
	ClassSize int

	Now func() time.Time
}

// DefaultConfig returns the defaults, with no lessons.
func DefaultConfig() Config {
	return Config{
		DataDir:      "./tempano-data",
		Limits:       sandbox.DefaultLimits(),
		UploadBytes:  4 << 20,
		BodyBytes:    256 << 10,
		IdleLife:     time.Hour,
		ProgressLife: 30 * 24 * time.Hour,
		DiskBytes:    2 << 30,
		ClassSize:    1000,
		Now:          time.Now,
	}
}
