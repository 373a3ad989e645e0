package domain

import (
	"crypto/rand"
	"errors"
	"strconv"
	"strings"
)

// Class is a group of students who follow some lessons.
type Class struct {
	Code    string
	Name    string
	Lessons []string
	// Closed is true when no one else may join.
	Closed bool
	// AsksID is true when joining takes a student id.
	AsksID bool
	// Size counts those who left too.
	Size int
	// FromPlatform is true of a learning platform's course, which nobody joins by its code.
	FromPlatform bool
}

// ErrNoClass means that no class has a code.
var ErrNoClass = errors.New("no such class")

// Why a student cannot join a class.
var (
	ErrClassClosed = errors.New("the class is closed")
	ErrClassFull   = errors.New("the class is full")
)

// Class codes are read off a projector, so they have no characters that look
// alike, and no vowels to spell words with. There are 23^7 of them, or 3 billion.
const (
	classCodeAlphabet = "34679CDFGHJKMNPQRTVWXYZ"
	classCodeLength   = 7
)

// NewClassCode returns a random code, which a class may have already.
func NewClassCode() string {
	var code []byte
	for len(code) < classCodeLength {
		var random [1]byte
		_, _ = rand.Read(random[:]) // never fails
		if int(random[0]) < len(classCodeAlphabet) {
			code = append(code, classCodeAlphabet[random[0]])
		}
	}
	return string(code)
}

// CleanClassCode takes a code in any case, and with any spaces or hyphens.
func CleanClassCode(typed string) string {
	return strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(typed, "-", " ")), ""))
}

// ErrNoLessons means that a class was given no lesson.
var ErrNoLessons = errors.New("a class needs a lesson")

// UnknownLessonError means that a class was given a lesson that is not served.
type UnknownLessonError struct{ ID string }

func (e UnknownLessonError) Error() string { return "there is no lesson " + strconv.Quote(e.ID) }
