package python

import "tempano/sandbox"

// Code spells out every name and default in every row, so a short log can ask for
// gigabytes of it. These are the most bytes that its rows may take.
const (
	snippetBytes  = 4 << 20
	takeHomeBytes = 32 << 20
)

// nestedValueBytes is what a value inside a cell takes beside its text, until the
// cell is laid out.
const nestedValueBytes = 64

// CodeTooLong refuses a script or a notebook whose rows would be too long.
const CodeTooLong sandbox.Code = "code_too_long"

// budget counts the bytes of rows as they are written. A nil one has no limit.
type budget struct {
	left int
}

func (b *budget) full() bool { return b != nil && b.left < 0 }

func (b *budget) take(bytes int) {
	if b != nil {
		b.left -= bytes
	}
}
