package server

import (
	"net/http"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/views"
)

// copyTag marks ops that came into the lab from somewhere else.
const copyTag = "copy"

// startLab begins again from nothing, from a lesson's end, or from the lab that
// was last replaced.
func startLab(v *visit) error {
	switch from := v.FormValue("from"); from {
	case views.StartEmpty:
		return v.loadLab(nil)
	case views.StartPrevious:
		saved, err := v.store.SavedLabs(v.ctx(), v.student)
		if err != nil {
			return err
		} else if len(saved) == 0 {
			return errGone
		}
		return v.openSaved(saved[0].ID)
	default:
		lesson := v.module.Load().Find(from)
		if lesson == nil {
			return errNotFound
		}
		return v.loadLab(lessons.Ops(lesson.End()))
	}
}

func resetLab(v *visit) error {
	return v.changeBench(lab, func(w *session.Workspace) (draft, error) {
		return draft{undone: true}, v.keepingPrevious(w, 0, w.Reset)
	})
}

// uploadLog takes log.json as a form's file or as the request's body.
func uploadLog(v *visit) error {
	if v.Request().MultipartForm == nil {
		return v.loadLogFile(v.body)
	}
	data := v.uploaded("file")
	if data == nil {
		return errNoFile
	}
	return v.loadLogFile(data)
}

// openInLab copies a lesson's or an experiment's table into the lab.
func openInLab(v *visit, p place) error {
	entries, err := read(v, p, (*session.Workspace).Entries)
	if err != nil {
		return err
	}
	return v.loadLab(sandbox.NewLog(entries).Ops)
}

func (v *visit) loadLogFile(data []byte) error {
	log, refusal := sandbox.ParseLog(data, v.config.Limits)
	if refusal != nil {
		return refusal
	}
	return v.loadLab(log.Ops)
}

// loadLab replaces the student's lab with a copy that these ops build.
func (v *visit) loadLab(ops []sandbox.Op) error { return v.loadLabSparing(ops, 0) }

func (v *visit) loadLabSparing(ops []sandbox.Op, spared int) error {
	if err := v.admitLog(weigh(ops), nil); err != nil {
		return err
	}
	replace := func(w *session.Workspace) error { return v.replaceLab(w, ops, spared) }
	if !v.wantsJSON() {
		return v.changeBench(lab, func(w *session.Workspace) (draft, error) { return draft{}, replace(w) })
	}
	now, err := read(v, lab.place, func(w *session.Workspace) (sandbox.Outcome, error) {
		if err := replace(w); err != nil {
			return sandbox.Outcome{}, err
		}
		return w.WholeAt(w.Len())
	})
	if err != nil {
		return err
	}
	return v.JSON(http.StatusOK, map[string]any{"state": now.State})
}
