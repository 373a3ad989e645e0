package lti

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"tempano/server/domain"
)

func TestRolesAsPlatformsSendThem(t *testing.T) {
	const institution = "http://purl.imsglobal.org/vocab/lis/v2/institution/person"
	for roles, want := range map[string]domain.Role{
		"COURSE#Learner": domain.Student,
		"Learner":        domain.Student,
		"COURSE#Learner INSTITUTION#Instructor INSTITUTION#Administrator": domain.Student,
		"COURSE#Learner COURSE/Instructor#TeachingAssistant":              domain.Student,
		"COURSE/Learner#Instructor":                                       domain.Student,
		"COURSE#Instructor COURSE/Instructor#TeachingAssistant":           domain.Assistant,
		"COURSE/Instructor#TeachingAssistant":                             domain.Assistant,
		"COURSE#Instructor COURSE/Instructor#Grader":                      domain.Assistant,
		"COURSE#Instructor":                                               domain.Teacher,
		"COURSE#Learner COURSE#Instructor":                                domain.Teacher,
		"COURSE/Instructor#Lecturer":                                      domain.Teacher,
		"COURSE#Administrator":                                            domain.Teacher,
		"COURSE#Mentor":                                                   "",
		"COURSE#ContentDeveloper":                                         "",
		"INSTITUTION#Instructor":                                          "",
		"https://other.example#Instructor":                                "",
		"":                                                                "",
	} {
		if got := roleOf(strings.Fields(strings.NewReplacer("COURSE", courseRoles, "INSTITUTION", institution).Replace(roles))); got != want {
			t.Errorf("%s: got %q, want %q", roles, got, want)
		}
	}
}

func TestTheNextPageOfALinkHeader(t *testing.T) {
	for header, want := range map[string]string{
		`<https://a.example/m?page=1>; rel="current",<https://a.example/m?page=2>; rel="next",<https://a.example/m?page=9>; rel="last"`: "https://a.example/m?page=2",
		`</m?ids=1,2>; title="x"; REL=next`:         "https://a.example/m?ids=1,2",
		`<?from=2>; rel="last next"`:                "https://a.example/members?from=2",
		`<https://a.example/d>; rel="differences"`:  "",
		`<https://a.example/d>; rel="next-archive"`: "",
		``: "",
	} {
		if got := nextPage(http.Header{"Link": {header}}, "https://a.example/members?limit=1"); got != want {
			t.Errorf("%s: got %q, want %q", header, got, want)
		}
	}
}

func TestDueTimesAsPlatformsWriteThem(t *testing.T) {
	want := time.Date(2027, time.March, 6, 4, 59, 0, 0, time.UTC)
	for _, text := range []string{"2027-03-06T04:59:00Z", "2027-03-05T23:59:00.000-05:00", "2027-03-05T23:59:00-0500", "2027-03-05T23:59:00-05"} {
		if got := parseTime(text); !got.Equal(want) {
			t.Errorf("%s: got %v", text, got)
		}
	}
	for _, text := range []string{"", "$ResourceLink.submission.endDateTime", "2027-03-05T23:59:00", "9999-12-31T23:59:59Z"} {
		if got := parseTime(text); !got.IsZero() {
			t.Errorf("%s: got %v", text, got)
		}
	}
}
