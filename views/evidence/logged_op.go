package evidence

import "tempano/sandbox"

// LoggedOp is an op of a log, which may lack all but the first of its rows.
type LoggedOp struct {
	sandbox.Entry
	RowCount int
	Undoable bool
	// Digest identifies the log up to and including this op.
	Digest string
	// Run is the same for all the ops of one run of a student's code, and empty for any other.
	Run string
}
