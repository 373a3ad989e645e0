package identity

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tempano/lessons"
	"tempano/lessons/grading"
	"tempano/server/internal/admission"
	"tempano/server/internal/store"
)

// Merge makes two students one, and loses nothing that either did. It first waits
// for the requests that either has under way.
func (s *Sessions) Merge(ctx context.Context, old, kept string) error {
	if old == kept {
		return nil
	}
	if err := admission.TakeTurns(ctx, old, kept); err != nil {
		return err
	}
	defer s.changes.Add(1)
	if err := s.store.Merge(ctx, old, kept, planMerge); err != nil {
		return err
	}
	if err := s.workspaces.Forget(context.WithoutCancel(ctx), old); err != nil {
		return fmt.Errorf("deleting a merged student's warehouses: %w", err)
	}
	return nil
}

// planMerge keeps the further of two logs, and saves the other as a lab if the
// student wrote any of it. Logs and current answers make sense only in their own
// revision of a lesson, so if the two began different ones, the one that has done
// more of the lesson keeps them all.
func planMerge(old, kept store.Work) (plan store.MergePlan) {
	byKey := map[markKey]store.TimedMark{}
	for _, side := range []mergeSide{{own: kept, other: old, winsTies: true}, {own: old, other: kept}} {
		for scope, size := range side.own.Logs {
			switch key := scope.Of(side.own.Student); {
			case side.keepsLog(scope):
			case size.Own > 0 || (scope.Kind == store.LabScope && size.Ops > 0):
				plan.Save = append(plan.Save, key)
			default:
				plan.Drop = append(plan.Drop, key)
			}
		}
		for _, mark := range append(unaidedMarks(side.own), side.own.Marks...) {
			if key := (markKey{mark.Lesson, mark.Item, mark.Kind}); side.keepsMark(mark) {
				byKey[key] = combine(byKey[key], mark)
			}
		}
	}
	for _, mark := range byKey {
		plan.Marks = append(plan.Marks, mark)
	}
	return plan
}

// unaidedMarks records what a student solved before seeing its solution. Without
// it, the other student's earlier look at that solution would cost them the mark.
func unaidedMarks(student store.Work) (marks []store.TimedMark) {
	byItem := map[grading.Key]grading.Work{}
	for _, mark := range student.Marks {
		key := grading.Key{Lesson: mark.Lesson, Exercise: mark.Item}
		if byItem[key] == nil {
			byItem[key] = grading.Work{}
		}
		byItem[key][mark.Kind] = grading.Fact{Value: mark.Value, At: mark.At}
	}
	for key, work := range byItem {
		if at, solved := work.SolvedUnaided(); solved {
			mark := lessons.Mark{Item: key.Exercise, Kind: lessons.Unaided, Value: lessons.Yes}
			marks = append(marks, store.TimedMark{Mark: mark, Lesson: key.Lesson, At: at})
		}
	}
	return marks
}

type markKey struct {
	lesson, item string
	kind         lessons.MarkKind
}

// mergeSide is one of the two students, set against the other.
type mergeSide struct {
	own, other store.Work
	winsTies   bool
}

func (s mergeSide) wins(order int) bool { return order > 0 || (order == 0 && s.winsTies) }

func (s mergeSide) keepsLog(scope store.Scope) bool {
	if diverged, wins := s.revision(scope.Lesson); diverged {
		return wins
	}
	own := s.own.Logs[scope]
	other, contested := s.other.Logs[scope]
	switch {
	case !contested:
		return true
	case scope.Kind == store.LabScope:
		// Two labs have no common goal, so the one that the student is carrying stays open.
		return s.wins(cmp.Compare(min(own.Ops, 1), min(other.Ops, 1)))
	}
	solved := func(work store.Work) int {
		return len(progressIn(work, scope.Lesson).Get(scope.Item, lessons.Done)) * min(work.Logs[scope].Ops, 1)
	}
	return s.wins(cmp.Or(cmp.Compare(solved(s.own), solved(s.other)), cmp.Compare(own.Ops, other.Ops)))
}

func (s mergeSide) keepsMark(mark store.TimedMark) bool {
	switch mark.Kind {
	case lessons.Stuck:
		return s.keepsLog(store.Scope{Kind: store.ExerciseScope, Lesson: mark.Lesson, Item: mark.Item})
	case lessons.Pinned, lessons.Answer:
		diverged, wins := s.revision(mark.Lesson)
		return !diverged || wins
	}
	return true
}

// revision reports whether the two began different revisions of a lesson, and if
// so whether this side's is the one to keep.
func (s mergeSide) revision(lesson string) (diverged, wins bool) {
	own, other := progressIn(s.own, lesson), progressIn(s.other, lesson)
	a, b := own.Get("", lessons.Pinned), other.Get("", lessons.Pinned)
	return a != "" && b != "" && a != b, s.wins(cmp.Compare(countDone(own), countDone(other)))
}

func progressIn(work store.Work, lesson string) (progress lessons.Progress) {
	for _, mark := range work.Marks {
		if mark.Lesson == lesson {
			progress = append(progress, mark.Mark)
		}
	}
	return progress
}

func countDone(progress lessons.Progress) int {
	return len(slices.DeleteFunc(progress, func(mark lessons.Mark) bool { return mark.Kind != lessons.Done }))
}

// combine makes one mark of two of a kind. The first may be zero, for none.
func combine(a, b store.TimedMark) store.TimedMark {
	if a.Value == "" {
		return b
	}
	earlier, later := a, b
	if b.At.Before(a.At) {
		earlier, later = b, a
	}
	switch {
	case a.Kind.KeepsFirst(), a.Kind == lessons.Pinned:
		return earlier
	case a.Kind.IsWritten() && !strings.Contains(later.Value, earlier.Value):
		later.Value = earlier.Value + "\n\n" + later.Value
	case a.Kind == lessons.Code && !strings.Contains(later.Value, earlier.Value):
		// As a comment, it is kept and the script still runs.
		later.Value += "\n\n# " + strings.ReplaceAll(earlier.Value, "\n", "\n# ")
	case a.Kind == lessons.BestScore && score(earlier) <= score(later):
		return earlier
	}
	return later
}

func score(mark store.TimedMark) int64 {
	bytes, _ := strconv.ParseInt(mark.Value, 10, 64) // only numbers are stored
	return bytes
}
