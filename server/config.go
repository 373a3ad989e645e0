package server

import (
	"cmp"
	"path/filepath"
	"runtime"
	"time"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/observed"
	"tempano/server/internal/admission"
	"tempano/server/internal/catalog"
	"tempano/server/internal/child"
	"tempano/server/internal/handlers/observe"
	"tempano/server/internal/uploads"
)

// Config sets up a Server. Start from DefaultConfig.
type Config struct {
	DataDir string
	Lessons lessons.Module
	Backups BackupSchedule

	BaseURL        BaseURL
	FrameAncestors FrameAncestors
	// NetworkOrigin, if set, returns the scheme and host at which other machines reach
	// the server, or "". With no BaseURL, links that are made on localhost carry it.
	NetworkOrigin func() string

	Limits sandbox.Limits
	// UploadBytes bounds a spreadsheet, and BodyBytes any other request.
	UploadBytes int64
	BodyBytes   int64
	// IdleLife is how long an unused warehouse is kept.
	IdleLife time.Duration
	// ProgressLife is how long a student who is in no class is kept after their last visit.
	ProgressLife time.Duration
	// NoCatalog turns the students' REST catalogs off, and CatalogLife is how long an unused one is kept.
	NoCatalog   bool
	CatalogLife time.Duration
	// DiskBytes bounds all warehouses together.
	DiskBytes int64
	// DatabaseBytes bounds the database. Classes may take half as much again.
	DatabaseBytes int64

	// Workers is how many requests run at once. QueueLength more may wait from
	// students in classes, and as many again from the rest.
	Workers     int
	QueueLength int
	// WorkerTime is how long a request of many ops keeps its worker, before it takes turns
	// with the other long ones. A lesson's step ends well within it.
	WorkerTime time.Duration
	// MemoryBytes is what the process is meant to live in. Requests wait to keep it so.
	MemoryBytes int64
	// ClientTimeout is how long a client may take to send or receive each 64 KB.
	ClientTimeout time.Duration

	// InstructorKey guards /instructor, and has 20 characters or more. If it is empty,
	// one is kept in DataDir.
	InstructorKey string
	// ClassSize is the most students in one class.
	ClassSize int

	Now func() time.Time
	// WatchOp, if set, is called before and after each op that a request adds to a log, and
	// before the op is stored. Tests use it to stop a request there.
	WatchOp func(ran bool)
}

// DefaultConfig returns the defaults, with no lessons.
func DefaultConfig() Config {
	return Config{
		DataDir:       "./tempano-data",
		Backups:       BackupSchedule{Every: 24 * time.Hour, Keep: 14},
		Limits:        sandbox.DefaultLimits(),
		UploadBytes:   4 << 20,
		BodyBytes:     256 << 10,
		IdleLife:      time.Hour,
		ProgressLife:  30 * 24 * time.Hour,
		CatalogLife:   7 * 24 * time.Hour,
		DiskBytes:     2 << 30,
		DatabaseBytes: 2 << 30,
		Workers:       4 * runtime.GOMAXPROCS(0),
		QueueLength:   2000,
		WorkerTime:    250 * time.Millisecond,
		MemoryBytes:   defaultMemoryBytes,
		ClientTimeout: 15 * time.Second,
		ClassSize:     1000,
		Now:           time.Now,
	}
}

const (
	defaultMemoryBytes = 512 << 20
	spoolBytes         = 256 << 20
)

// MemoryDivisor is how many times smaller than the defaults the limits on rows, logs, uploads
// and warehouses must be, for the largest request to fit in MemoryBytes.
func (c Config) MemoryDivisor() int64 {
	const ownBytes, most = 128 << 20, 8 // the server needs ownBytes whatever the limits are
	divisor := int64(1)
	for divisor < most && ownBytes+(defaultMemoryBytes-ownBytes)/divisor > c.MemoryBytes {
		divisor *= 2
	}
	return divisor
}

// uploads may take an eighth as much disk as the warehouses.
func (c Config) uploads() *uploads.Store {
	return &uploads.Store{Dir: filepath.Join(c.DataDir, "uploads"), Life: c.IdleLife, Bytes: c.DiskBytes / 8, Now: c.Now}
}

// catalogs may take half as much disk as the warehouses.
func (c Config) catalogs() catalog.Config {
	return catalog.Config{
		Dir: filepath.Join(c.DataDir, "catalogs"), Life: min(c.CatalogLife, c.ProgressLife), Bytes: c.Limits.WarehouseBytes, TotalBytes: c.DiskBytes / 2,
		Child: c.observeLimits().Child, Now: c.Now,
	}
}

// observeLimits let two child processes run at once in the default memory.
func (c Config) observeLimits() observe.Limits {
	const memory, replyBytes, zipFiles = 96 << 20, 16 << 20, 20_000
	return observe.Limits{
		Child: child.Limits{Memory: memory, Time: c.Limits.OpTime, ReplyBytes: replyBytes, TempDir: filepath.Join(c.DataDir, spoolFolder)},
		Files: observed.Limits{FileBytes: memory / 3, ZipBytes: 4 * c.Limits.WarehouseBytes, ZipFiles: zipFiles, MemoryBytes: memory * 2 / 3},
		Rows:  c.Limits.Rows,
	}
}

// admission leaves almost a third of the memory for the server itself and for garbage.
func (c Config) admission() admission.Config {
	memory := cmp.Or(c.MemoryBytes, defaultMemoryBytes)
	return admission.Config{
		Workers:     c.Workers,
		QueueLength: c.QueueLength,
		WorkerTime:  c.WorkerTime,
		SmallBytes:  memory * 3 / 16,
		LargeBytes:  memory / 2,
		SpoolBytes:  max(spoolBytes, 16*c.Limits.LogBytes, 16*c.UploadBytes),
	}
}
