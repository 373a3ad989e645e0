package server

import (
	"slices"

	"tempano/lessons"
)

// allProgress returns the student's marks, by lesson.
func (v *visit) allProgress() (map[string]lessons.Progress, error) {
	if v.progress != nil {
		return v.progress, nil
	}
	var err error
	v.progress, err = v.store.Progress(v.ctx(), v.student)
	return v.progress, err
}

// mark records progress. The first mark in a lesson pins its revision.
func (v *visit) mark(lesson *lessons.Lesson, marks ...lessons.Mark) error {
	progress := v.progress[lesson.ID]
	if !progress.Has("", lessons.Pinned) {
		marks = append(marks, lessons.Mark{Kind: lessons.Pinned, Value: lesson.Revision})
	}
	marks = slices.DeleteFunc(marks, progress.Holds)
	if len(marks) == 0 {
		return nil
	}
	if err := v.store.Mark(v.ctx(), v.student, lesson.ID, marks...); err != nil {
		return err
	}
	v.progress[lesson.ID] = progress.With(marks...)
	v.reportCompleted(lesson, progress, marks)
	return nil
}

// lesson returns the lesson that the route names, in the revision that the
// student began.
func (v *visit) lesson() (*lessons.Lesson, error) {
	progress, err := v.allProgress()
	if err != nil {
		return nil, err
	}
	id := v.Param("lesson")
	current, pinned := v.module.Load().Find(id), progress[id].Get("", lessons.Pinned)
	switch {
	case current != nil && (pinned == "" || pinned == current.Revision):
		return current, nil
	case pinned == "":
		return nil, errNotFound
	}
	return v.revisions.find(v.ctx(), pinned)
}

// findItem returns the lesson that the route names, and the item that it names in
// one of its lists.
func findItem[T interface{ Identity() lessons.Item }](v *visit, list func(*lessons.Lesson) []T) (*lessons.Lesson, T, error) {
	var none T
	lesson, err := v.lesson()
	if err != nil {
		return nil, none, err
	}
	items := list(lesson)
	i := lessons.Index(items, v.Param("item"))
	if i < 0 {
		return nil, none, errNotFound
	}
	return lesson, items[i], nil
}

func (v *visit) step() (*lessons.Lesson, lessons.Step, error) {
	return findItem(v, func(l *lessons.Lesson) []lessons.Step { return l.Steps })
}

func (v *visit) mistake() (*lessons.Lesson, lessons.Step, error) {
	return findItem(v, func(l *lessons.Lesson) []lessons.Step { return l.Mistakes })
}

func (v *visit) exercise() (*lessons.Lesson, lessons.Exercise, error) {
	return findItem(v, func(l *lessons.Lesson) []lessons.Exercise { return l.Exercises })
}
