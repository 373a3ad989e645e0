// Package views turns values into HTML. One component serves both a page and
// the fragment that updates it.
package views

import (
	"context"
	"fmt"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/views/i18n"
)

// Env is what every component needs to know about the request.
type Env struct {
	T *i18n.Translator
	// Base is the path under which the playground is served; empty at the root.
	Base string
	// Here is the page's own path and query, without Base.
	Here string
	// Asset gives the path of a static file, and Mermaid names one.
	Asset   func(name string) string
	Mermaid string
	// Owner is whose progress the page holds. It is zero for a frame's own page.
	Owner Owner
}

type envKey struct{}

// WithEnv returns the context in which components are rendered.
func WithEnv(ctx context.Context, env Env) context.Context {
	return context.WithValue(ctx, envKey{}, env)
}

func env(ctx context.Context) Env {
	e, _ := ctx.Value(envKey{}).(Env)
	return e
}

// t is a message as plain text, for attributes and simple labels.
func t(ctx context.Context, id string, args ...any) string { return env(ctx).T.Text(id, args...) }

// say is a message as HTML, with its code set apart.
func say(id string, args ...any) templ.Component {
	return withEnv(func(e Env) templ.Component { return message(e.T.Message(id, args...)) })
}

func message(m i18n.Message) templ.Component { return templ.Raw(m.HTML()) }

func prose(html lessons.HTML) templ.Component { return templ.Raw(string(html)) }

// href is the URL of a path of the playground, with alternating query keys and
// values.
func href(ctx context.Context, path string, query ...any) string {
	return env(ctx).Base + WithQuery(path, query...)
}

// WithQuery appends alternating query keys and values to a path.
func WithQuery(path string, query ...any) string {
	if len(query) == 0 {
		return path
	}
	// Paths come from this program and from requests that were parsed already.
	u, _ := url.Parse(path)
	values := u.Query()
	for pair := range slices.Chunk(query, 2) {
		values.Set(fmt.Sprint(pair[0]), fmt.Sprint(pair[1]))
	}
	u.RawQuery = values.Encode()
	return u.String()
}

func asset(ctx context.Context, name string) string { return env(ctx).Base + env(ctx).Asset(name) }

// post gives a form the attributes to work both without scripts and with htmx.
func post(ctx context.Context, path string) templ.OrderedAttributes {
	action := href(ctx, path)
	return templ.OrderedAttributes{{Key: "method", Value: "post"}, {Key: "action", Value: action}, {Key: "hx-post", Value: action}}
}

// into makes a link open its own page without scripts, and fill a region of
// this page with them.
func into(ctx context.Context, region, path string) templ.OrderedAttributes {
	return templ.OrderedAttributes{{Key: "href", Value: href(ctx, path)}, {Key: "hx-get", Value: href(ctx, path, "region", region)}}
}
