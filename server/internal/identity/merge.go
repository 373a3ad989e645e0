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
	"tempano/server/domain"
)

// Locks are the students whose other requests wait for the one that is running.
type Locks interface {
	Include(students ...string) error
}

// Merge makes two students one, and loses nothing that either did. It first waits
// for the requests that either has under way.
func (s *Sessions) Merge(ctx context.Context, locks Locks, old, kept string) error {
	if old == kept {
		return nil
	}
	if err := s.checkNotFromPlatform(ctx, old, kept); err != nil {
		return err
	}
	if err := locks.Include(old, kept); err != nil {
		return err
	}
	defer s.changes.Add(1)
	if err := s.store.Merge(ctx, old, kept, planMerge); err != nil {
		return err
	}
	if err := s.catalogs.Hand(old, kept); err != nil {
		return fmt.Errorf("handing on a merged student's catalogs: %w", err)
	}
	if err := s.forgetFiles(context.WithoutCancel(ctx), old); err != nil {
		return fmt.Errorf("deleting a merged student's warehouses: %w", err)
	}
	return nil
}

// planMerge keeps the further of two logs, and saves the other as a lab if the
// student wrote any of it. Logs and current answers make sense only in their own
// revision of a lesson, so if the two began different ones, the one that has done
// more of the lesson keeps them all.
func planMerge(old, kept domain.Work) (plan domain.MergePlan) {
	byKey := map[factKey]domain.TimedFact{}
	for _, side := range []mergeSide{{own: kept, other: old, winsTies: true}, {own: old, other: kept}} {
		for scope, size := range side.own.Logs {
			switch key := scope.Of(side.own.Student); {
			case side.keepsLog(scope):
			case size.Own > 0 || (scope.Kind == domain.LabScope && size.Ops > 0):
				plan.Save = append(plan.Save, key)
			default:
				plan.Drop = append(plan.Drop, key)
			}
		}
		for _, fact := range append(unaidedFacts(side.own), side.own.Facts...) {
			if key := (factKey{fact.Lesson, fact.Item, fact.Kind}); side.keepsFact(fact) {
				byKey[key] = combine(byKey[key], fact)
			}
		}
	}
	for _, fact := range byKey {
		plan.Facts = append(plan.Facts, fact)
	}
	return plan
}

// unaidedFacts records what a student solved before seeing its solution. Without
// it, the other student's earlier look at that solution would cost them the mark.
func unaidedFacts(student domain.Work) (facts []domain.TimedFact) {
	byItem := map[grading.Key]grading.Work{}
	for _, fact := range student.Facts {
		key := grading.Key{Lesson: fact.Lesson, Exercise: fact.Item}
		if byItem[key] == nil {
			byItem[key] = grading.Work{}
		}
		byItem[key][fact.Kind] = grading.TimedValue{Value: fact.Value, At: fact.At}
	}
	for key, work := range byItem {
		if at, solved := work.SolvedUnaided(); solved {
			fact := lessons.Fact{Item: key.Exercise, Kind: lessons.Unaided, Value: lessons.Yes}
			facts = append(facts, domain.TimedFact{Fact: fact, Lesson: key.Lesson, At: at})
		}
	}
	return facts
}

type factKey struct {
	lesson, item string
	kind         lessons.FactKind
}

// mergeSide is one of the two students, set against the other.
type mergeSide struct {
	own, other domain.Work
	winsTies   bool
}

func (s mergeSide) wins(order int) bool { return order > 0 || (order == 0 && s.winsTies) }

func (s mergeSide) keepsLog(scope domain.Scope) bool {
	if diverged, wins := s.revision(scope.Lesson); diverged {
		return wins
	}
	own := s.own.Logs[scope]
	other, contested := s.other.Logs[scope]
	switch {
	case !contested:
		return true
	case scope.Kind == domain.LabScope:
		// Two labs have no common goal, so the one that the student is carrying stays open.
		return s.wins(cmp.Compare(min(own.Ops, 1), min(other.Ops, 1)))
	}
	solved := func(work domain.Work) int {
		return len(progressIn(work, scope.Lesson).Get(scope.Item, lessons.Done)) * min(work.Logs[scope].Ops, 1)
	}
	return s.wins(cmp.Or(cmp.Compare(solved(s.own), solved(s.other)), cmp.Compare(own.Ops, other.Ops)))
}

func (s mergeSide) keepsFact(fact domain.TimedFact) bool {
	switch fact.Kind {
	case lessons.Stuck:
		return s.keepsLog(domain.Scope{Kind: domain.ExerciseScope, Lesson: fact.Lesson, Item: fact.Item})
	case lessons.Pinned, lessons.Answer:
		diverged, wins := s.revision(fact.Lesson)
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

func progressIn(work domain.Work, lesson string) (progress lessons.Progress) {
	for _, fact := range work.Facts {
		if fact.Lesson == lesson {
			progress = append(progress, fact.Fact)
		}
	}
	return progress
}

func countDone(progress lessons.Progress) int {
	return len(slices.DeleteFunc(progress, func(fact lessons.Fact) bool { return fact.Kind != lessons.Done }))
}

// combine makes one fact of two of a kind. The first may be zero, for none.
func combine(a, b domain.TimedFact) domain.TimedFact {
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
	case a.Kind == lessons.SQL && !strings.Contains(later.Value, earlier.Value):
		later.Value += "\n\n-- " + strings.ReplaceAll(earlier.Value, "\n", "\n-- ")
	case a.Kind == lessons.BestScore && score(earlier) <= score(later):
		return earlier
	}
	return later
}

func score(fact domain.TimedFact) int64 {
	bytes, _ := strconv.ParseInt(fact.Value, 10, 64) // only numbers are stored
	return bytes
}
