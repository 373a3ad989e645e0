package learn

import (
	"net/http"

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

func (h lessonHandlers) exercisePage(r *web.Request) (editorPage, error) { return h.findExercise(r) }

func (h lessonHandlers) findExercise(r *web.Request) (exercisePage, error) {
	study, err := h.study(r)
	if err != nil {
		return exercisePage{}, err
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

func (p exercisePage) sqlPlace() sqlPlace {
	return sqlPlace{learning.CodeEditor{Editor: p.Editor}, paths.RegionID(p.Exercise.ID, "sql"), WorkspacePath(p.Scope)}
}

func (p exercisePage) showSQL(r *web.Request) error {
	return showEditorPage(r, p, http.StatusOK, draft{sql: &sqlDraft{}})
}

func (p exercisePage) showSQLRun(r *web.Request, run *learning.SQLRun) error {
	return runInPage(r, p, run)
}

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
	shown, announcement := p.view(exercise, d), ui.Announcement(r.T.Text("step.undone"))
	switch run := d.sqlRun(); {
	case run != nil && run.Logged:
		announcement = announceScript(r, shown.SQLEditor.Script, shown.Last, shown.Status(r.T))
	case run != nil:
		announcement = announceScript(r, shown.SQLEditor.Script, nil, "")
	case shown.Result != nil:
		shown.Last.Focus = true
		announcement = ui.Announcement(shown.Last.Verdict(r.T).String() + " " + shown.Status(r.T))
	default:
		shown.Editor.Focus = true
	}
	return append(lessonView(r, p.Study).ExerciseRegions(shown), announcement), exercise.Log, nil
}

func (p exercisePage) page(r *web.Request, d draft) (templ.Component, error) {
	view, err := p.lesson.itemView(r, p.Study, p.Exercise.ID, d)
	if err != nil {
		return nil, err
	}
	if last := view.Exercises[0].Last; last != nil {
		last.Focus = d.sql == nil && d.refusal == nil && last.LastRefusal() != nil
	}
	return views.ItemPage(view, p.Exercise.ID), nil
}

func (p exercisePage) afterLosingTable(_ *web.Request, form learning.Form, d draft) ([]ui.Region, error) {
	return []ui.Region{formView(p, form, d).Region()}, nil
}

func (p exercisePage) view(exercise learning.ExercisePage, d draft) learn.Exercise {
	view := learn.Exercise{Exercise: *p.Exercise, Editor: formView(p, exercise.Form, d), SQLEditor: p.sqlPlace().closed(d.sqlRun())}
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
	page := exercisePage{editor, h}
	view := page.view(exercise, d)
	view.SQLEditor, err = page.sqlPlace().forDraft(r, d)
	return view, err
}

func resetExercise(r *web.Request, p editorPage) error {
	return showChange(r, p, p.editor().Reset(), draft{undone: true})
}
