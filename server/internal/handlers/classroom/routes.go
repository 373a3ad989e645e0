// Package classroom handles joining a class, and the pages of its staff.
package classroom

import (
	"net/http"
	"time"

	"tempano/server/internal/classroom"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/paths"
)

const (
	classRoute      = "/classes/:code"
	memberRoute     = classRoute + "/members/:member"
	assignmentRoute = classRoute + "/assignments/:assignment"
)

// Services are what the handlers work with.
type Services struct {
	Course      *learning.Course
	Classes     *classroom.Classes
	Gradebook   *classroom.Gradebook
	Team        *classroom.Team
	Sessions    *identity.Sessions
	Instructor  *identity.Instructor
	Metrics     http.Handler
	ClassSize   int
	UploadBytes int64
	Now         func() time.Time
}

// Register adds the package's routes.
func Register(rt handlers.Router, s Services) {
	joinRoutes(rt, joinHandlers{s.Classes, s.Sessions, s.ClassSize})

	signIn := signInHandlers{s.Instructor}
	rt.Post(paths.Instructor+"/sign-in", signIn.signIn)
	rt.Post(paths.Instructor+"/sign-out", signIn.signOut)

	staff := staffRouter{rt, signIn, s.Classes}
	rt.Get("/metrics", staff.guard(classroom.RunServer, func(r *web.Request, _ access) error { return r.Delegate(s.Metrics) }))
	class := classHandlers{s.Course, s.Classes, s.Instructor, &liveViews{now: s.Now}}
	staff.classRoutes(class)
	staff.rosterRoutes(rosterHandlers{class, s.Classes}, s.UploadBytes)
	staff.gradebookRoutes(gradebookHandlers{class, s.Gradebook, s.Now})
	staff.staffRoutes(staffHandlers{class, s.Team, s.Instructor})
}

func joinRoutes(rt handlers.Router, h joinHandlers) {
	for _, path := range []string{"/join", "/join/:code"} {
		rt.Get(path, h.showJoin)
		rt.Post(path, h.join)
	}
}

func (rt staffRouter) classRoutes(h classHandlers) {
	rt.get("", classroom.ListClasses, h.showClasses)
	rt.post("/classes", classroom.CreateClass, h.createClass)

	rt.get(classRoute, classroom.See, h.showClass)
	rt.get(classRoute+"/live", classroom.See, inClass(h.pollClass))
	rt.get(classRoute+"/predictions", classroom.See, inClass(h.projectPrediction))
	rt.get(classRoute+"/invitation", classroom.See, inClass(h.projectInvitation))
	rt.get(classRoute+"/qr.png", classroom.See, inClass(h.drawQR))
	rt.get(classRoute+"/progress.csv", classroom.See, inClass(h.downloadProgress))
	rt.get(classRoute+"/settings", classroom.Manage, inClass(h.showSettings))
	rt.post(classRoute+"/settings", classroom.Manage, inClass(h.editClass))
	rt.post(classRoute+"/close", classroom.Manage, inClass(h.setClosed(true)))
	rt.post(classRoute+"/reopen", classroom.Manage, inClass(h.setClosed(false)))
	rt.get(classRoute+"/delete", classroom.Manage, inClass(h.confirmDeleteClass))
	rt.post(classRoute+"/delete", classroom.Manage, inClass(h.deleteClass))

	rt.get(memberRoute, classroom.See, about(h.member, h.showMember))
	rt.post(memberRoute+"/open-in-lab", classroom.See, about(h.member, h.copyMemberLog))
	rt.post(memberRoute+"/resume-code", classroom.Help, about(h.member, h.giveResumeCode))
	rt.post(memberRoute+"/end-sessions", classroom.Help, about(h.member, h.endMemberSessions))
}

func (rt staffRouter) rosterRoutes(h rosterHandlers, uploadBytes int64) {
	rt.get(classRoute+"/roster", classroom.See, h.showRoster)
	rt.Router.Upload(paths.Instructor+classRoute+"/roster", uploadBytes, rt.guard(classroom.Manage, h.uploadRoster))
	rt.post(classRoute+"/roster/clear", classroom.Manage, inClass(h.clearRoster))

	rt.get(memberRoute+"/remove", classroom.Manage, about(h.class.member, h.confirmRemove))
	rt.post(memberRoute+"/remove", classroom.Manage, about(h.class.member, h.remove))
	rt.post(memberRoute+"/student-id", classroom.Manage, about(h.class.member, h.setStudentID))
	rt.post(memberRoute+"/keep-apart", classroom.Manage, about(h.class.member, h.keepApart))
	rt.get(memberRoute+"/merge", classroom.Manage, about(h.class.member, h.confirmMerge))
	rt.post(memberRoute+"/merge", classroom.Manage, about(h.class.member, h.merge))
}

func (rt staffRouter) gradebookRoutes(h gradebookHandlers) {
	rt.get(classRoute+"/assignments", classroom.See, h.showGradebook)
	rt.post(classRoute+"/assignments", classroom.Manage, h.createAssignment)
	rt.get(classRoute+"/grades.csv", classroom.See, inClass(h.downloadGrades))

	rt.get(assignmentRoute, classroom.See, about(h.assignment, h.showAssignment))
	rt.post(assignmentRoute, classroom.Manage, about(h.assignment, h.editAssignment))
	rt.post(assignmentRoute+"/excuse", classroom.Manage, about(h.assignment, h.excuseMissing))
	rt.get(assignmentRoute+"/delete", classroom.Manage, about(h.assignment, h.confirmDeleteAssignment))
	rt.post(assignmentRoute+"/delete", classroom.Manage, about(h.assignment, h.deleteAssignment))
	rt.get(assignmentRoute+"/review", classroom.See, about(h.assignment, h.showReview))

	const mark = assignmentRoute + "/members/:member"
	rt.get(mark, classroom.See, about(h.mark, h.showMark))
	rt.post(mark+"/review", classroom.Mark, about(h.mark, h.saveReview))
	rt.post(mark+"/override", classroom.Mark, about(h.mark, h.overrideMark))
	rt.post(mark+"/extension", classroom.Manage, about(h.mark, h.extend))
}

func (rt staffRouter) staffRoutes(h staffHandlers) {
	for path, action := range map[string]classroom.Action{"/staff": classroom.RunServer, classRoute + "/staff": classroom.Manage} {
		rt.get(path, action, h.showStaff)
		rt.post(path, action, h.invite)
		rt.post(path+"/:staff/key", action, h.replaceKey)
		rt.post(path+"/:staff/revoke", action, h.revoke)
	}
}
