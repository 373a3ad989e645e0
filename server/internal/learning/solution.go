package learning

import (
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"tempano/lessons"
)

// ErrWithheld means that an assignment keeps a solution hidden until its due time.
var ErrWithheld = errors.New("the solution is withheld")

// Withheld reports whether the lesson's solutions and model answers must stay hidden.
func (s *Study) Withheld() bool { return !s.WithheldUntil.IsZero() }

// RevealSolution records that the student has seen an exercise's solution.
func (s *Study) RevealSolution(ctx context.Context, id string) (lessons.Exercise, error) {
	exercise, err := find(s.Lesson.Exercises, id)
	if err != nil {
		return exercise, err
	}
	if s.Withheld() {
		return exercise, ErrWithheld
	}
	return exercise, s.record(ctx, lessons.Fact{Item: id, Kind: lessons.Revealed, Value: lessons.Yes})
}

// WriteAnswer keeps the student's answer to an exercise's written question, as it
// is asked in that language. With compare, the model answer is shown from then on,
// unless it is withheld. The last answer that was sent before that is kept too, and
// so is the last one that was sent on time for each assignment.
func (s *Study) WriteAnswer(ctx context.Context, id, language, typed string, compare bool) (lessons.Exercise, error) {
	exercise, err := find(s.Lesson.Exercises, id)
	answer := strings.TrimSpace(cleanText(typed))
	switch {
	case answer == "" || utf8.RuneCountInString(answer) > lessons.MaxWrittenAnswer:
		return exercise, ErrAnswerLength
	case err != nil || s.Lesson.Text(language).Sections[id].Write == "":
		return exercise, ErrNotFound
	}
	facts := []lessons.Fact{{Item: id, Kind: lessons.Written, Value: answer}}
	if !s.Progress.Has(id, lessons.ModelSeen) {
		facts = append(facts, lessons.Fact{Item: id, Kind: lessons.WrittenUnaided, Value: answer})
	}
	for _, assignment := range s.NotYetDue {
		facts = append(facts, lessons.Fact{Item: id, Kind: lessons.OnTimeFor(assignment), Value: answer})
	}
	if compare && !s.Withheld() {
		facts = append(facts, lessons.Fact{Item: id, Kind: lessons.ModelSeen, Value: lessons.Yes})
	}
	return exercise, s.record(ctx, facts...)
}
