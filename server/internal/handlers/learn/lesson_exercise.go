package learn

import (
	"github.com/a-h/templ"

	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

// exercisePage is the editorPage of an exercise.
type exercisePage struct {
	learning.Editor
	lesson lessonHandlers
}

func (h lessonHandlers) exercisePage(r *web.Request) (editorPage, error) {
	study, err := h.study(r)
	if err != nil {
		return nil, err
	}
	editor, err := study.Exercise(r.Param("item"))
	return exercisePage{editor, h}, err
}

// challenge returns the one exercise of a lesson that has nothing else.
func (h lessonHandlers) challenge(study *learning.Study) (exercisePage, bool) {
	exercise, alone := study.Lesson.Challenge()
	editor, err := study.Exercise(exercise.ID)
	return exercisePage{editor, h}, alone && err == nil
}

func (p exercisePage) editor() learning.Editor { return p.Editor }

func (p exercisePage) form(r *web.Request, d draft) (learn.OpEditor, error) {
	view, _, err := fillEditor(r, p.Editor, learn.OpEditor{
		ID: paths.RegionID(p.Exercise.ID, "op"), Page: WorkspacePath(p.Scope) + "#" + paths.RegionID(p.Exercise.ID, "op-bench"),
		Advanced: p.Exercise.ChoosesWriter(), Limits: p.lesson.limits,
	}, d)
	return view, err
}

func (p exercisePage) regions(r *web.Request, d draft) ([]ui.Region, error) {
	shown, err := p.lesson.exerciseView(r, p.Study, p.Exercise.ID, d)
	if err != nil {
		return nil, err
	}
	announcement := r.T.Text("step.undone")
	if shown.Result != nil {
		shown.Last.Focus = true
		announcement = shown.Last.Verdict(r.T).String() + " " + shown.Status(r.T)
	}
	shown.Bench.Focus = shown.Result == nil
	return append(lessonView(r, p.Study).ExerciseRegions(shown), ui.Announcement(announcement)), nil
}

func (p exercisePage) page(r *web.Request, d draft) (templ.Component, error) {
	view, err := p.lesson.itemView(r, p.Study, p.Exercise.ID, d)
	if last := view.Exercises[0].Last; last != nil {
		last.Focus = d.refusal == nil && last.LastRefusal() != nil
	}
	return views.ItemPage(view, p.Exercise.ID), err
}

func (h lessonHandlers) exerciseView(r *web.Request, study *learning.Study, id string, d draft) (view learn.Exercise, err error) {
	editor, err := study.Exercise(id)
	if err != nil {
		return view, err
	}
	view.Exercise = *editor.Exercise
	if view.Bench, err = (exercisePage{editor, h}).form(r, d); err != nil {
		return view, err
	}
	attempt, err := editor.Attempt(r.Context())
	if attempt == nil || err != nil {
		return view, err
	}
	view.Goals, view.Rebuilt = attempt.Goals, attempt.Rebuilt
	view.Result = resultView(r.T, editor.Workspace, paths.RegionID(id, "proof"), attempt.Result)
	view.Last = comparisonView(editor.Workspace, view.Result.ID, attempt.Last)
	view.Last.Wiring = view.Result.Wiring
	return view, nil
}

func resetExercise(r *web.Request, p editorPage) error {
	if err := p.editor().Reset(r.Context()); err != nil {
		return err
	}
	return showChange(r, p, draft{undone: true})
}
