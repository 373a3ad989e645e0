package lti

import (
	"strings"

	"tempano/server/domain"
)

const courseRoles = "http://purl.imsglobal.org/vocab/lis/v2/membership"

// roleOf goes only by a person's roles in the course. Canvas also sends their roles in the
// institution, where a student of this course may be an Instructor.
func roleOf(roles []string) domain.Role {
	var leads, assists, learns bool
	for _, role := range roles {
		// What is left is "instructor" or "instructor#grader". Moodle's roster has it so already.
		role = strings.ToLower(strings.TrimLeft(strings.TrimPrefix(role, courseRoles), "/#"))
		principal, sub, _ := strings.Cut(role, "#")
		switch {
		case principal == "instructor" && (strings.HasPrefix(sub, "teachingassistant") || sub == "grader"), principal == "teachingassistant":
			assists = true
		case principal == "instructor", role == "administrator":
			leads = true
		case principal == "learner":
			learns = true
		}
	}
	switch {
	// Open edX calls a student who moderates the forum a Learner and a TeachingAssistant.
	case learns && !leads:
		return domain.Student
	// Canvas calls an assistant an Instructor too.
	case assists:
		return domain.Assistant
	case leads:
		return domain.Teacher
	}
	return ""
}
