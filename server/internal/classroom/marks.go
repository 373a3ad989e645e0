package classroom

import (
	"context"
	"strings"
	"time"

	"tempano/lessons/grading"
	"tempano/server/domain"
)

// Grades works out some members' marks in some of their class's assignments.
func (g *Gradebook) Grades(ctx context.Context, members []domain.Member, assignments ...grading.Assignment) ([]domain.GradeRow, error) {
	rows := make([]domain.GradeRow, len(members))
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
func (g *Gradebook) Standing(ctx context.Context, a grading.Assignment, m domain.Member) (grading.Standing, error) {
	records, err := g.store.Records(ctx, a, m.Student)
	return grading.Assess(a, *records.Of(m.Student)), err
}

// Extend gives a member a later due time, typed in the assignment's zone. An empty
// one takes their extension away.
func (g *Gradebook) Extend(ctx context.Context, a grading.Assignment, m domain.Member, typed string) error {
	if strings.TrimSpace(typed) == "" {
		return g.store.Extend(ctx, a.ID, m.Student, time.Time{})
	}
	due, err := parseDue(typed, a.Due.Location())
	if err != nil {
		return err
	}
	records, err := g.store.Records(ctx, a, m.Student)
	if err != nil {
		return err
	}
	record := records.Of(m.Student)
	if record.Extension = due; !grading.Assess(a, *record).Extended {
		return domain.ErrEarlyExtension
	}
	return g.store.Extend(ctx, a.ID, m.Student, due)
}

// Override replaces a member's mark, with a note that says why. Empty points go
// back to the computed mark.
func (g *Gradebook) Override(ctx context.Context, who domain.Staff, a grading.Assignment, m domain.Member, typed, note string) error {
	if strings.TrimSpace(typed) == "" {
		return g.store.Override(ctx, a.ID, m.Student, nil)
	}
	points, valid := parseNumber(typed, a.Points)
	if !valid {
		return domain.ErrBadMark
	}
	note, err := domain.CleanNote(note)
	if err != nil {
		return err
	}
	if note == "" {
		return domain.ErrNoteMissing
	}
	return g.store.Override(ctx, a.ID, m.Student, &grading.Override{Points: points, Note: note, By: who.Name})
}
