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
