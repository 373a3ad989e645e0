package classroom

import (
	"encoding/base64"
	"errors"
	"net/http"

	"tempano/sandbox"
	"tempano/server/domain"
	"tempano/server/internal/classroom"
	"tempano/server/internal/handlers"
	"tempano/server/internal/lti"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/opform"
	"tempano/views/paths"
)

type rosterHandlers struct {
	class   classHandlers
	classes *classroom.Classes
	tool    *lti.Tool
}

func (h rosterHandlers) showRoster(r *web.Request, a access) error {
	return h.renderRoster(r, a, http.StatusOK, classview.RosterUpload{})
}

func (h rosterHandlers) renderRoster(r *web.Request, a access, status int, upload classview.RosterUpload) error {
	attendance, err := h.classes.Attendance(r.Context(), a.class)
	if err != nil {
		return err
	}
	course, err := h.tool.Course(r.Context(), a.class)
	if err != nil {
		return err
	}
	return r.Render(status, classview.RosterPage(classview.Roster{Class: h.class.classViewFor(r, a), Attendance: attendance, Upload: upload, Course: course}))
}

// uploadRoster takes a form's file, its pasted text, or a script's body.
func (h rosterHandlers) uploadRoster(r *web.Request, a access) error {
	upload := classview.RosterUpload{File: r.Uploaded("file"), Pasted: r.Form().Get("text"), Answers: opform.ReadAnswers(r.HTTP().Form)}
	switch {
	case len(upload.File) > 0:
	case r.Form().Has("kept_file"):
		upload.File, _ = base64.StdEncoding.DecodeString(r.Form().Get("kept_file")) // what is lost is an empty file
	case r.HTTP().MultipartForm != nil || r.Form().Has("text"):
		upload.File = []byte(upload.Pasted)
	default:
		upload.File = r.Body
	}
	failure := h.classes.SetRoster(r.Context(), a.class, upload.File, upload.Answers.Options())
	if failure == nil {
		return r.SeeOther(paths.Roster(a.class.Code))
	}
	if refusal, ok := errors.AsType[*sandbox.Refusal](failure); ok && !r.WantsJSON() {
		upload.Refusal = refusal
		return h.renderRoster(r, a, http.StatusUnprocessableEntity, upload)
	}
	if bad, ok := errors.AsType[classroom.RosterError](failure); ok {
		failure = web.Problem{Status: http.StatusUnprocessableEntity, Code: "roster_" + bad.Code}.With("row", bad.Row, "value", bad.Value)
	}
	status, problem, err := handlers.FormProblem(r, failure)
	if err != nil {
		return err
	}
	upload.Problem = problem
	return h.renderRoster(r, a, status, upload)
}

func (h rosterHandlers) clearRoster(r *web.Request, class domain.Class) error {
	if err := h.classes.ClearRoster(r.Context(), class); err != nil {
		return err
	}
	return r.SeeOther(paths.Roster(class.Code))
}

func (h rosterHandlers) confirmRemove(r *web.Request, m member) error {
	return r.Render(http.StatusOK, classview.RemoveMemberPage(h.class.classView(r, m.class), m.Member))
}

func (h rosterHandlers) remove(r *web.Request, m member) error {
	if err := h.classes.Remove(r.Context(), m.class, m.Member); err != nil {
		return err
	}
	return r.SeeOther(paths.Class(m.class.Code))
}

func (h rosterHandlers) setStudentID(r *web.Request, m member) error {
	if err := h.classes.SetStudentID(r.Context(), m.Member, r.Value("student_id")); err != nil {
		return err
	}
	if r.Query("back") == "marks" {
		return r.SeeOther(paths.Assignments(m.class.Code) + "#grade-files")
	}
	return r.SeeOther(paths.Roster(m.class.Code))
}

func (h rosterHandlers) keepApart(r *web.Request, m member) error {
	if err := h.classes.KeepApart(r.Context(), m.class, m.Member); err != nil {
		return err
	}
	return r.SeeOther(paths.Roster(m.class.Code))
}

func (h rosterHandlers) confirmMerge(r *web.Request, m member) error {
	other, err := h.classes.Member(r.Context(), m.class, r.Number("with", 0))
	if err != nil {
		return err
	}
	if err := h.classes.CheckReach(r.Context(), m.who, domain.Manage, m.Member, other); err != nil {
		return err
	}
	return r.Render(http.StatusOK, classview.MergeMembersPage(h.class.classView(r, m.class), m.Member, other))
}

func (h rosterHandlers) merge(r *web.Request, m member) error {
	other, err := h.classes.Member(r.Context(), m.class, r.Number("with", 0))
	if err != nil {
		return err
	}
	if err := h.classes.Merge(r.Context(), r.Admission, m.who, m.Member, other); err != nil {
		return err
	}
	return r.SeeOther(paths.Roster(m.class.Code))
}
