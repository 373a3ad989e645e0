package classroom

import (
	"net"
	"net/url"
	"strconv"
	"strings"

	"tempano/lessons"
	"tempano/server/domain"
	"tempano/views/paths"
)

// Class is a class as its instructor sees it.
type Class struct {
	Code, Name string
	Closed     bool
	Size       int
	Lessons    lessons.Module
	// Link is the absolute URL for joining.
	Link string
	// AsksID is true when joining takes a student id.
	AsksID bool
	// FromPlatform is true of a learning platform's course, which has no code to join by.
	FromPlatform bool
	// ReadOnly leaves out the controls that change the class.
	ReadOnly bool
}

// SettingsForm returns the form that would leave the class's settings as they are.
func (c Class) SettingsForm() url.Values {
	form := url.Values{"name": {c.Name}, "lesson": nil, "ask_id": nil}
	for _, lesson := range c.Lessons {
		form.Add("lesson", lesson.ID)
	}
	if c.AsksID {
		form.Set("ask_id", "true")
	}
	return form
}

func anchor(m domain.Member) string { return "member-" + strconv.Itoa(m.ID) }

func (c Class) path(rest string) string { return paths.Class(c.Code) + rest }

// spacedCode is easier to read out and to copy from a wall.
func (c Class) spacedCode() string { return c.Code[:len(c.Code)/2] + "-" + c.Code[len(c.Code)/2:] }

// formLink is where a student types the code.
func (c Class) formLink() string { return strings.TrimSuffix(c.Link, "/"+c.Code) }

// linkIsLocal reports whether Link would lead other machines to themselves.
func (c Class) linkIsLocal() bool {
	link, err := url.Parse(c.Link)
	if err != nil {
		return false
	}
	ip := net.ParseIP(link.Hostname())
	return ip.IsLoopback() || ip.IsUnspecified() || strings.HasSuffix("."+strings.ToLower(link.Hostname()), ".localhost")
}
