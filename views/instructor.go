package views

import (
	"github.com/a-h/templ"

	"tempano/views/classroom"
	"tempano/views/ui"
)

// ClassPage is a class's invitation and its live view.
func ClassPage(class classroom.Class, live classroom.Live) templ.Component {
	return classroom.ClassPage(class, live)
}

// ClassSettingsPage edits a class, and leads to deleting it.
func ClassSettingsPage(class classroom.Class, form classroom.ClassForm) templ.Component {
	return classroom.ClassSettingsPage(class, form)
}

// ClassesPage lists the classes, and makes a new one.
func ClassesPage(classes []classroom.Class, form classroom.ClassForm) templ.Component {
	return classroom.ClassesPage(classes, form)
}

// DeleteClassPage asks before deleting a class, and the progress of some students.
func DeleteClassPage(class classroom.Class, students int) templ.Component {
	return classroom.DeleteClassPage(class, students)
}

// InvitationPage is for the projector.
func InvitationPage(class classroom.Class) templ.Component { return classroom.InvitationPage(class) }

// JoinPage is JoinForm as a page.
func JoinPage(j classroom.Join) templ.Component { return classroom.JoinPage(j) }

// MemberPage is the instructor's page about one student.
func MemberPage(w classroom.MemberWork) templ.Component { return classroom.MemberPage(w) }

// PredictionPage is for the projector. It names no one.
func PredictionPage(live classroom.Live) templ.Component { return classroom.PredictionPage(live) }

// SignInPage stands in for any page of the instructor's.
func SignInPage(form classroom.SignIn) templ.Component { return classroom.SignInPage(form) }

// ResendPage offers to send a form that an expired sign-in interrupted.
func ResendPage(form classroom.PendingForm) templ.Component {
	return classroom.ResendPage(form)
}

// GradebookPage is a class's assignments and marks.
func GradebookPage(g classroom.Gradebook) templ.Component {
	return classroom.GradebookPage(g)
}

// AssignmentPage shows how each student did in an assignment, and edits it.
func AssignmentPage(a classroom.Assignment, rows []classroom.GradeRow, draft classroom.Draft, problem *ui.Problem) templ.Component {
	return classroom.AssignmentPage(a, rows, draft, problem)
}

// DeleteAssignmentPage asks before deleting an assignment.
func DeleteAssignmentPage(a classroom.Assignment) templ.Component {
	return classroom.DeleteAssignmentPage(a)
}

// MarkPage explains one mark, and overrides or extends it.
func MarkPage(m classroom.Mark) templ.Component {
	return classroom.MarkPage(m)
}

// ReviewPage shows a class's answers to one exercise, to be scored.
func ReviewPage(r classroom.Review) templ.Component {
	return classroom.ReviewPage(r)
}

// RosterPage shows who has joined a class, and who has not.
func RosterPage(r classroom.Roster) templ.Component {
	return classroom.RosterPage(r)
}

// RemoveMemberPage asks before removing a student.
func RemoveMemberPage(class classroom.Class, m classroom.Member) templ.Component {
	return classroom.RemoveMemberPage(class, m)
}

// MergeMembersPage asks before making one student of two.
func MergeMembersPage(class classroom.Class, first, second classroom.Member) templ.Component {
	return classroom.MergeMembersPage(class, first, second)
}

// StaffPage lists and invites teachers and assistants.
func StaffPage(t classroom.Team) templ.Component {
	return classroom.StaffPage(t)
}
