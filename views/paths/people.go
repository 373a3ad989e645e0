package paths

import "strconv"

// Arrival is where a tab that a frame opened becomes that frame's student.
const Arrival = "/arrive"

// Instructor is the list of classes, and begins every path that needs the key.
const Instructor = "/instructor"

// Join returns the path of a class's invitation.
func Join(code string) string { return "/join/" + code }

// Class returns the path of a class's live view.
func Class(code string) string { return Instructor + "/classes/" + code }

// Member returns the path of the instructor's page about one student.
func Member(code string, member int) string {
	return Class(code) + "/members/" + strconv.Itoa(member)
}

// The paths of a student's own pages.
const (
	Me      = "/me"
	Resume  = "/resume"
	SignOut = Me + "/sign-out"
)

// Roster returns the path of a class's list of students.
func Roster(code string) string { return Class(code) + "/roster" }

// Staff returns the path of a class's staff or, with "" for code, of the server's.
func Staff(code string) string {
	if code == "" {
		return Instructor + "/staff"
	}
	return Class(code) + "/staff"
}

// Assignments returns the path of a class's assignments and marks.
func Assignments(code string) string { return Class(code) + "/assignments" }

// Assignment returns the path of one assignment.
func Assignment(code, id string) string { return Assignments(code) + "/" + id }

// Mark returns the path of the page that explains a student's mark.
func Mark(code, assignment string, member int) string {
	return Assignment(code, assignment) + "/members/" + strconv.Itoa(member)
}

// Review returns the path of a student's work on one task, among their classmates'.
func Review(code, assignment, task string, member int) string {
	return WithQuery(Assignment(code, assignment)+"/review", "task", task, "member", member) + "#member-" + strconv.Itoa(member)
}
