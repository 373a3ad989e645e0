package domain

import (
	"errors"
	"time"
)

// SavedLab describes a lab that was replaced.
type SavedLab struct {
	ID      int
	SavedAt time.Time
	// Own is true if the student wrote any of its ops.
	Own bool
	LabSummary
}

// LabSummary is what tells one lab from another in a list.
type LabSummary struct {
	Table   string   `json:"table"` // empty if it has none
	Columns []string `json:"columns"`
	Ops     int      `json:"ops"`
	// OtherTables names the rest, when Table is the last one used of several.
	OtherTables []string `json:"other_tables,omitempty"`
}

// MaxShares is how many different links one student can make.
const MaxShares = 50

// ErrTooManyShares means that a student has made MaxShares links.
var ErrTooManyShares = errors.New("too many shared links")
