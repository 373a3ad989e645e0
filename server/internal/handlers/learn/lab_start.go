package learn

import (
	"net/http"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/logfile"
	"tempano/server/internal/handlers"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/learn"
)

// startLab begins again from nothing, from a lesson's end, or from the lab that
// was last replaced.
func (h labHandlers) startLab(r *web.Request) error {
	from := r.Value("from")
	switch from {
	case learn.StartEmpty:
		return h.loadLab(r, nil)
	case learn.StartPrevious:
		saved, err := h.open(r).Saved(r.Context())
		if err != nil {
			return err
		}
		if len(saved) == 0 {
			return handlers.ErrGone
		}
		return h.openSaved(r, saved[0].ID)
	}
	lesson := h.course.Lessons().Find(from)
	if lesson == nil {
		return handlers.ErrNotFound
	}
	return h.loadLab(r, lessons.Ops(lesson.End()))
}

func (h labHandlers) resetLab(r *web.Request) error {
	lab := h.open(r)
	return askWhichToDrop(r, showChange(r, lab, lab.Reset(dropChoice(r)), draft{copied: true}))
}

// uploadLog takes log.json as a form's file or as the request's body.
func (h labHandlers) uploadLog(r *web.Request) error {
	data := r.Body
	if r.HTTP().MultipartForm != nil {
		data = r.Uploaded("file")
		if data == nil {
			return handlers.ErrNoFile
		}
	}
	r.DropBody()
	log, refusal := logfile.Parse(data, h.limits)
	if refusal != nil {
		return refusal
	}
	return h.loadLab(r, log.Ops)
}

// OpenInLab copies a workspace into the lab of whoever asks.
func OpenInLab(r *web.Request, course *learning.Course, w learning.Workspace) error {
	return labHandlers{course: course}.openInLab(r, w)
}

// openInLab copies a workspace's table into the lab.
func (h labHandlers) openInLab(r *web.Request, w learning.Workspace) error {
	log, err := w.WholeLog(r.Context())
	if err != nil {
		return err
	}
	return h.loadLab(r, log.Ops)
}

// loadLab replaces the student's lab with a copy that these ops build.
func (h labHandlers) loadLab(r *web.Request, ops []sandbox.Op) error {
	lab := h.open(r)
	return showReplaced(r, lab, lab.Replace(ops, dropChoice(r)))
}

func showReplaced(r *web.Request, lab labPage, replace learning.Change) error {
	if !r.WantsJSON() {
		return askWhichToDrop(r, showChange(r, lab, replace, draft{copied: true}))
	}
	state, err := lab.State(r.Context(), replace, "")
	if err != nil {
		return askWhichToDrop(r, err)
	}
	return r.JSONWithRows(http.StatusOK, map[string]any{"state": &state}, &state.Rows)
}
