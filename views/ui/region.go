package ui

import (
	"context"
	"io"

	"github.com/a-h/templ"
)

// Region is a part of a page that a reply to htmx can replace. A reply may name
// regions that the page does not have, which lets lessons and their embeds
// share replies.
type Region struct {
	ID      string
	Content templ.Component
}

// Announcement is the region that screen readers speak when it changes.
func Announcement(text string) Region { return Region{"announcer", plainText(text)} }

// FromEnv builds a component once the request's Env is known.
func FromEnv(build func(Env) templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error { return build(EnvOf(ctx)).Render(ctx, w) })
}
