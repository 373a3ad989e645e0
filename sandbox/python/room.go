package python

import "tempano/sandbox"

// Code spells out every name and default in every row, so a short log can ask for
// gigabytes of it. These are the most bytes that its rows may take.
const (
	snippetRoom  = 4 << 20
	takeHomeRoom = 32 << 20
)

// nestedValueBytes is what a value inside a cell takes beside its text, until the
// cell is laid out.
const nestedValueBytes = 64

// CodeTooLong refuses a script or a notebook whose rows would take too much room.
const CodeTooLong sandbox.Code = "code_too_long"

// room counts the bytes of rows as they are written. A nil one has no limit.
type room struct {
	left int
}

func (r *room) full() bool { return r != nil && r.left < 0 }

func (r *room) take(bytes int) {
	if r != nil {
		r.left -= bytes
	}
}
