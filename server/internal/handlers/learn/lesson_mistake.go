package learn

import (
	"net/http"

	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/evidence"
	"tempano/views/ui"
)

func (h lessonHandlers) mistakeWorkspace(r *web.Request) (learning.Workspace, error) {
	study, err := h.study(r)
	if err != nil {
		return learning.Workspace{}, err
	}
	mistake, err := study.Mistake(r.Param("item"))
	return mistake.Workspace, err
}

func (h lessonHandlers) makeMistake(r *web.Request, study *learning.Study) error {
	return changeMistake(r, study, learning.Mistake.Run)
}

func (h lessonHandlers) undoMistake(r *web.Request, study *learning.Study) error {
	return changeMistake(r, study, learning.Mistake.Reset)
}

func changeMistake(r *web.Request, study *learning.Study, change func(learning.Mistake) learning.Change) error {
	mistake, err := study.Mistake(r.Param("item"))
	if err != nil {
		return err
	}
	if !r.HTMX() {
		if _, err := mistake.Make(r.Context(), change(mistake)); err != nil {
			return err
		}
		reportCompleted(r, study)
		return r.SeeOther(resultPage(mistake.Scope))
	}
	made, err := mistake.Result(r.Context(), change(mistake))
	if err != nil {
		return err
	}
	reportCompleted(r, study)
	result := stepView(r.T, mistake.Workspace, study.Lesson, mistake.Step, made)
	view := lessonView(r, study)
	view.Mistakes[mistake.Step.ID], view.FocusNext = result, true
	announcement := ui.Announcement(r.T.Text("step.undone"))
	if result != nil {
		announcement = focusOn(r.T, result)
	}
	return r.Fragments(http.StatusOK, append(view.MistakeRegions(mistake.Step), announcement)...)
}

// mistakeView returns nil if the mistake has not been made.
func mistakeView(r *web.Request, study *learning.Study, id string) (*evidence.Evidence, error) {
	mistake, err := study.Mistake(id)
	if err != nil {
		return nil, err
	}
	result, err := mistake.Result(r.Context(), nil)
	return stepView(r.T, mistake.Workspace, study.Lesson, mistake.Step, result), err
}
