package learn

import (
	"errors"
	"net/http"

	"tempano/lessons"
	"tempano/server/internal/handlers"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/paths"
	"tempano/views/ui"
)

func (h lessonHandlers) runStep(r *web.Request, study *learning.Study) error {
	catchUp := r.HasQuery("catch_up")
	run, err := study.RunStep(r.Context(), r.Param("item"), catchUp)
	reportCompleted(r, study)
	if early, ok := errors.AsType[learning.OutOfOrderError](err); ok {
		return outOfOrder(r, study.Lesson, early)
	}
	if err != nil {
		return err
	}
	if !r.HTMX() {
		return r.SeeOther(paths.Step(study.Lesson.ID, r.Param("item")) + paths.Result(r.Param("item")))
	}
	// The page says how many results it shows, since another tab may have run more.
	first := min(run.DoneBefore, run.Step, max(r.Number("shown", run.Step), 0))
	if catchUp || run.Rebuilt {
		first = 0
	}
	view, err := stepsView(r, study, first, len(study.Lesson.Steps))
	if err != nil {
		return err
	}
	if run.Step >= len(view.Results) {
		return handlers.ErrGone
	}
	return r.Fragments(http.StatusOK, append(view.StepRegions(first), focusOn(r.T, view.Results[run.Step]))...)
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
	if err := study.StepsWorkspace().Undo(r.Context(), seen(r)); err != nil {
		return err
	}
	return showStepsTakenBack(r, study, "step.undone")
}

func (h lessonHandlers) resetSteps(r *web.Request, study *learning.Study) error {
	if challenge, alone := h.challenge(study); alone {
		return resetExercise(r, challenge)
	}
	if err := study.ResetSteps(r.Context()); err != nil {
		return err
	}
	return showStepsTakenBack(r, study, "step.reset")
}

func showStepsTakenBack(r *web.Request, study *learning.Study, announcement string) error {
	view, err := stepsView(r, study, 0, len(study.Lesson.Steps))
	if err != nil {
		return err
	}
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
