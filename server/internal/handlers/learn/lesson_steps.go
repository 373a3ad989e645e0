package learn

import (
	"errors"
	"net/http"

	"tempano/lessons"
	"tempano/server/internal/handlers"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

func (h lessonHandlers) runStep(r *web.Request, study *learning.Study) error {
	id, catchUp := r.Param("item"), r.HasQuery("catch_up") || r.Value("catch_up") != ""
	step, query := lessons.Index(study.Lesson.Steps, id), allSteps(study)
	if !catchUp {
		// The page says how many results it shows, since another tab may have run more.
		query.First = max(min(step, r.Number("shown", step)), 0)
	}
	var steps learning.Steps
	var err error
	if r.HTMX() {
		steps, err = study.Steps(r.Context(), study.RunStep(id, catchUp), query)
	} else {
		_, err = study.StepsWorkspace().Make(r.Context(), study.RunStep(id, catchUp))
	}
	reportCompleted(r, study)
	if early, ok := errors.AsType[learning.OutOfOrderError](err); ok {
		return outOfOrder(r, study.Lesson, early)
	}
	if err != nil {
		return err
	}
	if !r.HTMX() {
		return r.SeeOther(paths.Step(study.Lesson.ID, id) + paths.Result(id))
	}
	view := stepsView(r, study, steps)
	return r.Fragments(http.StatusOK, append(view.StepRegions(steps.First), focusOn(r.T, view.Results[step]))...)
}

// showOutput shows what the code of a step or a mistake printed.
func showOutput(r *web.Request, study *learning.Study) error {
	step, result, err := study.Printed(r.Context(), r.Param("item"))
	if err != nil {
		return err
	}
	back := learn.PageOf(study.Lesson, step.ID).Path + paths.Result(step.ID)
	return r.Fill("code.output", back, ui.Output(printed(r.T, study.Lesson, step, result)))
}

// outOfOrder offers to run the steps that are missing.
func outOfOrder(r *web.Request, lesson *lessons.Lesson, early learning.OutOfOrderError) web.Problem {
	p := handlers.ErrOutOfOrder
	if r.Newcomer {
		p = handlers.ErrNoCookies
	}
	title := lesson.Text(r.T.Language()).Sections[lesson.Steps[early.Due].ID].Title.Plain()
	p.Action = paths.WithQuery(paths.Step(lesson.ID, lesson.Steps[early.Asked].ID), "catch_up", true)
	p.Label = r.T.Text("step.catch_up", "n", early.Asked-early.Due)
	return p.With("number", early.Due+1, "title", title)
}

func (h lessonHandlers) undoStep(r *web.Request, study *learning.Study) error {
	if challenge, alone := h.challenge(study); alone {
		return undoOp(r, challenge)
	}
	return takeStepsBack(r, study, study.StepsWorkspace().Undo(seen(r)), "step.undone")
}

func (h lessonHandlers) resetSteps(r *web.Request, study *learning.Study) error {
	if challenge, alone := h.challenge(study); alone {
		return resetExercise(r, challenge)
	}
	return takeStepsBack(r, study, study.ResetSteps(), "step.reset")
}

func takeStepsBack(r *web.Request, study *learning.Study, change learning.Change, announcement string) error {
	steps, err := study.Steps(r.Context(), change, allSteps(study))
	if err != nil {
		return err
	}
	view := stepsView(r, study, steps)
	if r.HTMX() {
		view.FocusNext = true
		return r.Fragments(http.StatusOK, append(view.StepRegions(0), ui.Announcement(r.T.Text(announcement)))...)
	}
	if len(view.Results) == len(study.Lesson.Steps) {
		return r.SeeOther(paths.Lesson(study.Lesson.ID))
	}
	due := study.Lesson.Steps[len(view.Results)].ID
	return r.SeeOther(paths.Step(study.Lesson.ID, due) + "#" + paths.RegionID(due, "controls"))
}
