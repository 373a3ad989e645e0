package paths

import "strconv"

// The paths that a learning platform's launches go through.
const (
	LTI         = "/lti"
	LTILogin    = LTI + "/login"
	LTILaunch   = LTI + "/launch"
	LTIKeys     = LTI + "/jwks"
	LTIRegister = LTI + "/register"
	// LTIEnter finishes a launch in a frame, and LTIPick takes a teacher's choice of lessons.
	LTIEnter = LTI + "/enter"
	LTIPick  = LTI + "/pick"
	// LaunchedLessons begins the path of every lesson that is shown in a platform's frame.
	LaunchedLessons = LTI + "/lessons"
)

// Platforms is the owner's page of registrations.
const Platforms = Instructor + "/platforms"

// Platform returns the path that changes one registration.
func Platform(id int) string { return Platforms + "/" + strconv.Itoa(id) }
