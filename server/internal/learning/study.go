package learning

import (
	"context"
	"errors"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// Why an answer is not recorded.
var (
	ErrNoSuchOption = errors.New("the prediction has no such option")
	ErrAnswerLength = errors.New("the answer is empty or too long")
)

// Study is one student's way through one lesson, for the length of a request.
type Study struct {
	// Lesson is the revision that the student began, or else the current one.
	Lesson   *lessons.Lesson
	Progress lessons.Progress
	// Outdated is true if that revision has been replaced.
	Outdated bool
	domain.Terms

	course  *Course
	student Student
	opening lessons.Progress
}

// Study opens a lesson for a student. It stores nothing.
func (c *Course) Study(ctx context.Context, student Student, id string) (*Study, error) {
	all, err := c.store.Progress(ctx, student.ID)
	if err != nil {
		return nil, err
	}
	lesson, err := c.Revision(ctx, id, all[id])
	if err != nil {
		return nil, err
	}
	terms, err := c.store.Terms(ctx, student.ID, id, student.Arrived)
	if err != nil {
		return nil, err
	}
	current := c.Lessons().Find(id)
	return &Study{
		Lesson: lesson, Progress: all[id], Outdated: current != nil && current != lesson, Terms: terms,
		course: c, student: student, opening: slices.Clone(all[id]),
	}, nil
}

// Neighbours returns the lessons before and after this one, or nil.
func (s *Study) Neighbours() (previous, next *lessons.Lesson) {
	return s.course.Lessons().Neighbours(s.Lesson.ID)
}

// record saves facts of progress.
func (s *Study) record(ctx context.Context, facts ...lessons.Fact) error {
	news := s.news(facts)
	if len(news.Facts) == 0 {
		return nil
	}
	if err := s.course.store.SaveFacts(ctx, s.student.ID, news); err != nil {
		return err
	}
	s.Progress = s.Progress.With(news.Facts...)
	return nil
}

// extend runs ops in one of the lesson's logs, and stores them in one commit with
// the facts that they earn. earned can read the table that they leave.
func (s *Study) extend(
	ctx context.Context, w Workspace, log *workspace.Workspace, tag domain.Tag, ops []sandbox.Op, earned func() ([]lessons.Fact, error),
) error {
	return log.ExtendWith(func(keep int, more []workspace.Record) error {
		facts, err := earned()
		if err != nil {
			return err
		}
		news := s.news(facts)
		if err := s.course.store.SaveWithFacts(ctx, w.key(), keep, more, news); err != nil {
			return err
		}
		s.Progress = s.Progress.With(news.Facts...)
		return nil
	}, string(tag), ops...)
}

// news returns the facts that would change something. The first thing that is stored
// in a lesson also pins its revision.
func (s *Study) news(facts []lessons.Fact) domain.Facts {
	if !s.Progress.Has("", lessons.Pinned) {
		facts = append(facts, lessons.Fact{Kind: lessons.Pinned, Value: s.Lesson.Revision})
	}
	return domain.Facts{Lesson: s.Lesson.ID, At: s.student.Arrived, Facts: slices.DeleteFunc(facts, s.Progress.Holds)}
}

// Completed returns the items that were done for the first time since the study
// was opened, and whether they finished the lesson.
func (s *Study) Completed() (items []string, finished bool) {
	for _, item := range s.Lesson.Items() {
		if s.Progress.Has(item.ID, lessons.Done) && !s.opening.Has(item.ID, lessons.Done) {
			items = append(items, item.ID)
		}
	}
	before, total := s.Lesson.Tally(s.opening)
	now, _ := s.Lesson.Tally(s.Progress)
	return items, before < total && now == total
}

// find returns the item of a list that has that id.
func find[T interface{ Identity() lessons.Item }](items []T, id string) (found T, err error) {
	i := lessons.Index(items, id)
	if i < 0 {
		return found, ErrNotFound
	}
	return items[i], nil
}

// Predict records the student's answer to an item's prediction, and returns the item.
func (s *Study) Predict(ctx context.Context, id, option string) (lessons.Item, error) {
	item, err := find(s.Lesson.Items(), id)
	if err != nil {
		return item, err
	}
	if !item.Prediction.Has(option) {
		return item, ErrNoSuchOption
	}
	return item, s.record(ctx,
		lessons.Fact{Item: id, Kind: lessons.Answer, Value: option},
		lessons.Fact{Item: id, Kind: lessons.FirstAnswer, Value: option})
}

// Update moves the student to the lesson's current revision. Their logs hold the
// old revision's ops and are deleted. What they had completed stays completed.
func (s *Study) Update(ctx context.Context) error {
	if !s.Outdated {
		return nil
	}
	all := []Workspace{s.StepsWorkspace()}
	for _, step := range s.Lesson.Mistakes {
		all = append(all, s.itemWorkspace(domain.MistakeScope, step.Item))
	}
	for _, exercise := range s.Lesson.Exercises {
		all = append(all, s.itemWorkspace(domain.ExerciseScope, exercise.Item))
	}
	for _, w := range all {
		if err := w.use(ctx, (*workspace.Workspace).Reset); err != nil {
			return err
		}
	}
	facts := []lessons.Fact{{Kind: lessons.Pinned}}
	for _, item := range s.Lesson.Items() {
		facts = append(facts, lessons.Fact{Item: item.ID, Kind: lessons.Answer}, lessons.Fact{Item: item.ID, Kind: lessons.Stuck})
	}
	return s.record(ctx, facts...)
}

// StepsWorkspace is where the lesson's main steps run.
func (s *Study) StepsWorkspace() Workspace {
	return Workspace{Scope: domain.Scope{Kind: domain.StepsScope, Lesson: s.Lesson.ID}, course: s.course, student: s.student, seed: lessons.Ops(s.Lesson.Setup)}
}

// itemWorkspace is a mistake's or an exercise's own copy of the table, so that
// nothing done there can spoil the main steps.
func (s *Study) itemWorkspace(kind domain.ScopeKind, item lessons.Item) Workspace {
	return Workspace{Scope: domain.Scope{Kind: kind, Lesson: s.Lesson.ID, Item: item.ID}, course: s.course, student: s.student, seed: lessons.Ops(item.Start)}
}
