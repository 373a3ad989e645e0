package domain

import (
	"errors"
	"strings"
	"unicode/utf8"

	"tempano/lessons/grading"
)

// MaxNote is the most characters in a comment, or in the note of an override.
const MaxNote = 2000

// Why an extension, an override or a review is not saved.
var (
	ErrEarlyExtension = errors.New("the extension is not after the due time")
	ErrBadMark        = errors.New("the mark is not from 0 to the assignment's points")
	ErrNoteMissing    = errors.New("an override needs a note")
	ErrNoteLength     = errors.New("the note is too long")
)

// GradeRow is one member's standings, in the order of the assignments asked for.
type GradeRow struct {
	Member
	Standings []grading.Standing
}

// CleanNote tidies a comment, or the note of an override.
func CleanNote(typed string) (string, error) {
	note := strings.TrimSpace(strings.ReplaceAll(strings.ToValidUTF8(typed, "\uFFFD"), "\r\n", "\n"))
	if utf8.RuneCountInString(note) > MaxNote {
		return "", ErrNoteLength
	}
	return note, nil
}
