package classroom

import (
	"context"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"tempano/lessons/grading"
	"tempano/server/domain"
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

// Grades works out some members' marks in some of their class's assignments.
func (g *Gradebook) Grades(ctx context.Context, members []Member, assignments ...grading.Assignment) ([]GradeRow, error) {
	rows := make([]GradeRow, len(members))
	for i, m := range members {
		rows[i].Member = m
	}
	for _, a := range assignments {
		records, err := g.store.Records(ctx, a, "")
		if err != nil {
			return nil, err
		}
		for i, m := range members {
			rows[i].Standings = append(rows[i].Standings, grading.Assess(a, *records.Of(m.Student)))
		}
	}
	return rows, nil
}

// Standing works out one member's mark.
func (g *Gradebook) Standing(ctx context.Context, a grading.Assignment, m Member) (grading.Standing, error) {
	records, err := g.store.Records(ctx, a, m.Student)
	return grading.Assess(a, *records.Of(m.Student)), err
}

// Extend gives a member a later due time, typed in the assignment's zone. An empty
// one takes their extension away.
func (g *Gradebook) Extend(ctx context.Context, a grading.Assignment, m Member, typed string) error {
	if strings.TrimSpace(typed) == "" {
		return g.store.Extend(ctx, a.ID, m.Student, time.Time{})
	}
	due, err := parseDue(typed, a.Due.Location())
	if err != nil {
		return err
	}
	if !grading.Overdue(a.Due, grading.Deadline(due)) {
		return ErrEarlyExtension
	}
	return g.store.Extend(ctx, a.ID, m.Student, due)
}

// Override replaces a member's mark, with a note that says why. Empty points go
// back to the computed mark.
func (g *Gradebook) Override(ctx context.Context, who domain.Staff, a grading.Assignment, m Member, typed, note string) error {
	if strings.TrimSpace(typed) == "" {
		return g.store.Override(ctx, a.ID, m.Student, nil)
	}
	points, valid := parseNumber(typed, a.Points)
	if !valid {
		return ErrBadMark
	}
	note, err := cleanNote(note)
	if err != nil {
		return err
	}
	if note == "" {
		return ErrNoteMissing
	}
	return g.store.Override(ctx, a.ID, m.Student, &grading.Override{Points: points, Note: note, By: who.Name})
}

func cleanNote(typed string) (string, error) {
	note := strings.TrimSpace(strings.ReplaceAll(strings.ToValidUTF8(typed, "\uFFFD"), "\r\n", "\n"))
	if utf8.RuneCountInString(note) > MaxNote {
		return "", ErrNoteLength
	}
	return note, nil
}
