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

func (p exercisePage) emptyForm() learn.OpEditor {
	return learn.OpEditor{
		ID: paths.RegionID(p.Exercise.ID, "op"), Page: WorkspacePath(p.Scope) + "#" + paths.RegionID(p.Exercise.ID, "op-bench"),
		Advanced: p.Exercise.ChoosesWriter(), Limits: p.lesson.limits,
	}
}

func (p exercisePage) regions(r *web.Request, change learning.Change, d draft) ([]ui.Region, learning.Log, error) {
	exercise, err := p.ExercisePage(r.Context(), change, d.FormChoice)
	if err != nil {
		return nil, exercise.Log, err
	}
	shown, announcement := p.view(exercise, d), r.T.Text("step.undone")
	if shown.Result != nil {
		shown.Last.Focus = true
		announcement = shown.Last.Verdict(r.T).String() + " " + shown.Status(r.T)
	}
	shown.Editor.Focus = shown.Result == nil
	return append(lessonView(r, p.Study).ExerciseRegions(shown), ui.Announcement(announcement)), exercise.Log, nil
}

func (p exercisePage) page(r *web.Request, d draft) (templ.Component, error) {
	view, err := p.lesson.itemView(r, p.Study, p.Exercise.ID, d)
	if last := view.Exercises[0].Last; last != nil {
		last.Focus = d.refusal == nil && last.LastRefusal() != nil
	}
	return views.ItemPage(view, p.Exercise.ID), err
}

func (p exercisePage) view(exercise learning.ExercisePage, d draft) learn.Exercise {
	view := learn.Exercise{Exercise: *p.Exercise, Editor: formView(p, exercise.Form, d)}
	if attempt := exercise.Attempt; attempt != nil {
		view.Goals, view.Rebuilt = attempt.Goals, attempt.Rebuilt
		view.Result = comparisonView(p.Workspace, paths.RegionID(p.Exercise.ID, "proof"), attempt.Result.Comparison)
		view.Result.DiagramKind = string(p.Exercise.Diagram)
		view.Last = comparisonView(p.Workspace, view.Result.ID, attempt.Last)
		view.Last.DiagramKind = view.Result.DiagramKind
	}
	return view
}

func (h lessonHandlers) exerciseView(r *web.Request, study *learning.Study, id string, d draft) (learn.Exercise, error) {
	editor, err := study.Exercise(id)
	if err != nil {
		return learn.Exercise{}, err
	}
	exercise, err := editor.ExercisePage(r.Context(), nil, d.FormChoice)
	if err != nil {
		return learn.Exercise{}, err
	}
	return exercisePage{editor, h}.view(exercise, d), nil
}

func resetExercise(r *web.Request, p editorPage) error {
	return showChange(r, p, p.editor().Reset(), draft{undone: true})
}
