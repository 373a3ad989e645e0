package server

import (
	"strings"
	"unicode/utf8"

	"tempano/lessons"
	"tempano/views"
)

func revealSolution(v *visit) error {
	return v.markExercise(lessons.Revealed, lessons.Yes, views.Lesson.SolutionRegion)
}

// writeAnswer keeps a written answer and shows the model one. Nothing grades it.
func writeAnswer(v *visit) error {
	answer := strings.TrimSpace(strings.ReplaceAll(strings.ToValidUTF8(v.FormValue("answer"), "\uFFFD"), "\r\n", "\n"))
	if answer == "" || utf8.RuneCountInString(answer) > views.MaxWrittenAnswer {
		return errAnswerLength.with("limit", views.MaxWrittenAnswer)
	}
	return v.markExercise(lessons.Written, answer, views.Lesson.WrittenRegion)
}

func (v *visit) markExercise(kind lessons.MarkKind, value string, region func(views.Lesson, lessons.Exercise, bool) views.Region) error {
	lesson, exercise, err := v.exercise()
	if err != nil {
		return err
	}
	if kind == lessons.Written && lesson.Text(v.t.Language()).Sections[exercise.ID].Write == "" {
		return errNotFound
	}
	if err := v.mark(lesson, lessons.Mark{Item: exercise.ID, Kind: kind, Value: value}); err != nil {
		return err
	}
	return v.updated(itemPage(lesson, exercise.ID), func() ([]views.Region, error) {
		return []views.Region{region(v.lessonView(lesson), exercise, true)}, nil
	})
}
