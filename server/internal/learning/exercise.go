package learning

import (
	"context"

	"tempano/lessons"
	"tempano/sandbox"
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
	// Result covers every op since the seed, and has only the diff. Last is the last action's.
	Result  Result
	Last    sandbox.Comparison
	Rebuilt bool
}

// ExercisePage is everything that an exercise's page shows.
type ExercisePage struct {
	Form
	// Attempt is nil until the student has run an op.
	Attempt *Attempt
}

// ExercisePage makes a change, and reads an exercise's editor.
func (e Editor) ExercisePage(ctx context.Context, change Change, choice FormChoice) (ExercisePage, error) {
	return readAfter(ctx, e.Workspace, change, func(log *workspace.Workspace) (p ExercisePage, err error) {
		if p.Form, err = e.readForm(ctx, log, choice); err == nil {
			p.Attempt, err = e.readAttempt(ctx, log)
		}
		return p, err
	})
}

func (e Editor) readAttempt(ctx context.Context, log *workspace.Workspace) (*Attempt, error) {
	last, acted := lastAction(log)
	if !acted {
		return nil, nil
	}
	facts, err := e.Study.factsOf(log, *e.Exercise)
	if err != nil {
		return nil, err
	}
	attempt := &Attempt{Goals: lessons.Judge(e.Exercise.Goals, facts), Rebuilt: log.Rebuilt()}
	if attempt.Result.Comparison, err = compare(log, seedLength(log), log.Len(), ""); err != nil {
		return nil, err
	}
	shown, err := readResult(ctx, log, last, log.Len(), "", lessons.ChangeDiagram)
	attempt.Last = shown.Comparison
	return attempt, err
}
