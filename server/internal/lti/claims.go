package lti

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"
	"unicode"

	"github.com/go-jose/go-jose/v4/jwt"

	"tempano/server/domain"
)

const (
	version         = "1.3.0"
	resourceLink    = "LtiResourceLinkRequest"
	deepLinkRequest = "LtiDeepLinkingRequest"
)

// The custom parameters of a link.
const (
	lessonParameter = "lesson"
	// togetherParameter lists the lessons that a teacher picked at one time.
	togetherParameter  = "picked_together"
	dueParameter       = "due"
	canvasDueParameter = "canvas_due"
)

// DueParameters asks a platform to fill in each launch's due time. A platform leaves as it is
// a variable that it does not know. For a teacher, Canvas gives the standard one the latest
// date of any student, and its own the earliest, which is the one that the class shares.
func DueParameters() map[string]string {
	return map[string]string{
		dueParameter:       "$ResourceLink.submission.endDateTime",
		canvasDueParameter: "$Canvas.assignment.earliestEnrollmentDueAt.iso8601",
	}
}

// claims is what the tool reads of a launch's id token.
type claims struct {
	jwt.Claims
	person
	AuthorizedParty string `json:"azp"`
	Nonce           string `json:"nonce"`

	Type       string            `json:"https://purl.imsglobal.org/spec/lti/claim/message_type"`
	Version    string            `json:"https://purl.imsglobal.org/spec/lti/claim/version"`
	Deployment scalar            `json:"https://purl.imsglobal.org/spec/lti/claim/deployment_id"`
	Roles      []string          `json:"https://purl.imsglobal.org/spec/lti/claim/roles"`
	Custom     map[string]scalar `json:"https://purl.imsglobal.org/spec/lti/claim/custom"`

	Context struct {
		ID, Title, Label scalar
	} `json:"https://purl.imsglobal.org/spec/lti/claim/context"`
	Link struct {
		ID, Title scalar
	} `json:"https://purl.imsglobal.org/spec/lti/claim/resource_link"`
	School struct {
		StudentID scalar `json:"person_sourcedid"`
	} `json:"https://purl.imsglobal.org/spec/lti/claim/lis"`
	Presentation struct {
		Locale string
	} `json:"https://purl.imsglobal.org/spec/lti/claim/launch_presentation"`
	Grades struct {
		Scope    []string
		LineItem string
	} `json:"https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"`
	Roster struct {
		URL string `json:"context_memberships_url"`
	} `json:"https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"`
	DeepLinking struct {
		ReturnURL string          `json:"deep_link_return_url"`
		Types     []string        `json:"accept_types"`
		Multiple  scalar          `json:"accept_multiple"`
		LineItems scalar          `json:"accept_lineitem"`
		Data      json.RawMessage `json:"data"`
	} `json:"https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"`
}

// parameter returns "" for a variable that the platform did not fill in.
func (c claims) parameter(name string) string { return c.Custom[name].filled() }

// due returns the launching person's due time, or zero.
func (c claims) due() time.Time {
	if due := parseTime(c.parameter(canvasDueParameter)); !due.IsZero() {
		return due
	}
	return parseTime(c.parameter(dueParameter))
}

// hasNoDue reports whether Canvas has said that the person has no due time, though others may.
func (c claims) hasNoDue() bool {
	value, sent := c.Custom[canvasDueParameter]
	return sent && value == "" && c.due().IsZero()
}

// parseTime returns zero for anything but a likely time in ISO 8601, with its offset.
func parseTime(text string) time.Time {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07"} {
		if at, err := time.Parse(layout, text); err == nil && at.Year() >= 2000 && at.Year() <= 2200 {
			return at.UTC()
		}
	}
	return time.Time{}
}

// scalar is a JSON string, number or boolean as text. Platforms differ in which they send.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(s)) != nil {
		*s = scalar(data)
	}
	return nil
}

func (s scalar) filled() string {
	if strings.HasPrefix(string(s), "$") {
		return ""
	}
	return strings.TrimSpace(string(s))
}

// person has the same keys in a launch and in a roster.
type person struct {
	Name     string `json:"name"`
	Given    string `json:"given_name"`
	Family   string `json:"family_name"`
	Username string `json:"preferred_username"`
}

// shownName falls back on the start of the person's id, since a platform may keep names private.
func (p person) shownName(subject string) string {
	return cmp.Or(fitName(p.Name), fitName(p.Given+" "+p.Family), fitName(p.Username), fitName("#"+firstRunes(subject, 8)))
}

// fitName cuts a platform's text to what a name may be, where a form would ask for another.
func fitName(text string) string { return fitText(text, domain.MaxName) }

func fitText(text string, most int) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Bidi_Control) })
	fitted, _ := domain.CleanText(firstRunes(strings.Join(words, " "), most), most) // what is still unfit becomes ""
	return fitted
}

func firstRunes(text string, most int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), most)])
}

// studentID returns "" for an id that cannot be kept whole.
func studentID(given scalar) string {
	id, _ := domain.CleanStudentID(given.filled())
	return id
}
