package learning

import (
	"context"
	"strings"
	"unicode/utf8"

	"tempano/lessons"
)

// RevealSolution records that the student has seen an exercise's solution.
func (s *Study) RevealSolution(ctx context.Context, id string) (lessons.Exercise, error) {
	exercise, err := find(s.Lesson.Exercises, id)
	if err != nil {
		return exercise, err
	}
	return exercise, s.mark(ctx, lessons.Mark{Item: id, Kind: lessons.Revealed, Value: lessons.Yes})
}

// WriteAnswer keeps the student's answer to an exercise's written question, as it
// is asked in that language.
func (s *Study) WriteAnswer(ctx context.Context, id, language, typed string) (lessons.Exercise, error) {
	exercise, err := find(s.Lesson.Exercises, id)
	answer := strings.TrimSpace(strings.ReplaceAll(strings.ToValidUTF8(typed, "\uFFFD"), "\r\n", "\n"))
	switch {
	case answer == "" || utf8.RuneCountInString(answer) > lessons.MaxWrittenAnswer:
		return exercise, ErrAnswerLength
	case err != nil || s.Lesson.Text(language).Sections[id].Write == "":
		return exercise, ErrNotFound
	}
	return exercise, s.mark(ctx, lessons.Mark{Item: id, Kind: lessons.Written, Value: answer})
}
