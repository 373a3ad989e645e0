package views

import (
	"github.com/a-h/templ"

	"tempano/views/classroom"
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
func ClassesPage(classes []classroom.Class, form classroom.ClassForm, shortKey bool) templ.Component {
	return classroom.ClassesPage(classes, form, shortKey)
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
