package learning

import (
	"context"

	"tempano/lessons"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// Exercise returns the editor of one of the lesson's exercises.
func (s *Study) Exercise(id string) (Editor, error) {
	exercise, err := find(s.Lesson.Exercises, id)
	return Editor{Workspace: s.itemWorkspace(domain.ExerciseScope, exercise.Item), Kinds: exercise.Forms, Study: s, Exercise: &exercise}, err
}

// Attempt is what a student has done in an exercise, judged against its goals.
type Attempt struct {
	Goals []lessons.Judgement
	// Result covers every op since the seed, and Last only the last action.
	Result  Result
	Last    Comparison
	Rebuilt bool
}

// Attempt reads an exercise's editor. It returns nil until the student has run an op.
func (e Editor) Attempt(ctx context.Context) (*Attempt, error) {
	return read(ctx, e.Workspace, func(log *workspace.Workspace) (*Attempt, error) {
		last, acted := lastAction(log)
		if !acted {
			return nil, nil
		}
		facts, err := e.Study.factsOf(log, *e.Exercise)
		if err != nil {
			return nil, err
		}
		attempt := &Attempt{Goals: lessons.Judge(e.Exercise.Goals, facts), Rebuilt: log.Rebuilt()}
		if attempt.Result, err = readResult(ctx, log, seedLength(log), log.Len(), e.Exercise.Diagram); err != nil {
			return nil, err
		}
		attempt.Last, err = compare(ctx, log, last, log.Len())
		return attempt, err
	})
}
