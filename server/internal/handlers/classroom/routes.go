// Package classroom handles joining a class, and the pages of its staff.
package classroom

import (
	"net/http"
	"time"

	"tempano/server/domain"
	"tempano/server/internal/classroom"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/lti"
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
	Tool        *lti.Tool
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
	rt.Get("/metrics", staff.guard(domain.RunServer, func(r *web.Request, _ access) error { return r.Delegate(s.Metrics) }))
	class := classHandlers{s.Course, s.Classes, s.Instructor, &liveViews{now: s.Now}}
	staff.classRoutes(class)
	staff.rosterRoutes(rosterHandlers{class, s.Classes, s.Tool}, s.UploadBytes)
	staff.gradebookRoutes(gradebookHandlers{class, s.Gradebook, s.Tool, s.Now})
	staff.staffRoutes(staffHandlers{class, s.Team, s.Instructor})
	staff.platformRoutes(platformHandlers{s.Tool})
}

func joinRoutes(rt handlers.Router, h joinHandlers) {
	for _, path := range []string{"/join", "/join/:code"} {
		rt.Get(path, h.showJoin)
		rt.Post(path, h.join)
	}
}

func (rt staffRouter) classRoutes(h classHandlers) {
	rt.get("", domain.ListClasses, h.showClasses)
	rt.post("/classes", domain.CreateClass, h.createClass)

	rt.get(classRoute, domain.See, h.showClass)
	rt.get(classRoute+"/live", domain.See, inClass(h.pollClass))
	rt.get(classRoute+"/predictions", domain.See, inClass(h.projectPrediction))
	rt.get(classRoute+"/invitation", domain.See, inClass(h.projectInvitation))
	rt.get(classRoute+"/qr.png", domain.See, inClass(h.drawQR))
	rt.get(classRoute+"/progress.csv", domain.See, inClass(h.downloadProgress))
	rt.get(classRoute+"/settings", domain.Manage, inClass(h.showSettings))
	rt.post(classRoute+"/settings", domain.Manage, inClass(h.editClass))
	rt.post(classRoute+"/close", domain.Manage, inClass(h.setClosed(true)))
	rt.post(classRoute+"/reopen", domain.Manage, inClass(h.setClosed(false)))
	rt.get(classRoute+"/delete", domain.Manage, inClass(h.confirmDeleteClass))
	rt.post(classRoute+"/delete", domain.Manage, inClass(h.deleteClass))

	rt.get(memberRoute, domain.See, about(h.member, h.showMember))
	rt.post(memberRoute+"/open-in-lab", domain.See, about(h.member, h.copyMemberLog))
	rt.post(memberRoute+"/resume-code", domain.Help, about(h.member, h.giveResumeCode))
	rt.post(memberRoute+"/end-sessions", domain.Help, about(h.member, h.endMemberSessions))
}

func (rt staffRouter) rosterRoutes(h rosterHandlers, uploadBytes int64) {
	rt.get(classRoute+"/roster", domain.See, h.showRoster)
	rt.Router.Upload(paths.Instructor+classRoute+"/roster", uploadBytes, rt.guard(domain.Manage, h.uploadRoster))
	rt.post(classRoute+"/roster/clear", domain.Manage, inClass(h.clearRoster))

	rt.get(memberRoute+"/remove", domain.Manage, about(h.class.member, h.confirmRemove))
	rt.post(memberRoute+"/remove", domain.Manage, about(h.class.member, h.remove))
	rt.post(memberRoute+"/student-id", domain.Manage, about(h.class.member, h.setStudentID))
	rt.post(memberRoute+"/keep-apart", domain.Manage, about(h.class.member, h.keepApart))
	rt.get(memberRoute+"/merge", domain.Manage, about(h.class.member, h.confirmMerge))
	rt.post(memberRoute+"/merge", domain.Manage, about(h.class.member, h.merge))
}

func (rt staffRouter) gradebookRoutes(h gradebookHandlers) {
	rt.get(classRoute+"/assignments", domain.See, h.showGradebook)
	rt.post(classRoute+"/assignments", domain.Manage, h.createAssignment)
	rt.get(classRoute+"/grades.csv", domain.See, inClass(h.downloadGrades))

	rt.get(assignmentRoute, domain.See, about(h.assignment, h.showAssignment))
	rt.post(assignmentRoute, domain.Manage, about(h.assignment, h.editAssignment))
	rt.post(assignmentRoute+"/excuse", domain.Manage, about(h.assignment, h.excuseMissing))
	rt.get(assignmentRoute+"/delete", domain.Manage, about(h.assignment, h.confirmDeleteAssignment))
	rt.post(assignmentRoute+"/delete", domain.Manage, about(h.assignment, h.deleteAssignment))
	rt.get(assignmentRoute+"/review", domain.See, about(h.assignment, h.showReview))

	const mark = assignmentRoute + "/members/:member"
	rt.get(mark, domain.See, about(h.mark, h.showMark))
	rt.post(mark+"/review", domain.Mark, about(h.mark, h.saveReview))
	rt.post(mark+"/override", domain.Mark, about(h.mark, h.overrideMark))
	rt.post(mark+"/extension", domain.Manage, about(h.mark, h.extend))
}

func (rt staffRouter) staffRoutes(h staffHandlers) {
	for path, action := range map[string]domain.Action{"/staff": domain.RunServer, classRoute + "/staff": domain.Manage} {
		rt.get(path, action, h.showStaff)
		rt.post(path, action, h.invite)
		rt.post(path+"/:staff/key", action, h.replaceKey)
		rt.post(path+"/:staff/revoke", action, h.revoke)
	}
}
