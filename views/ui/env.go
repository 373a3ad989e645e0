package ui

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"tempano/views/i18n"
	"tempano/views/paths"
)

// Env is what every component needs to know about the request.
type Env struct {
	// Catalogs is true if students may have a REST catalog.
	Catalogs bool
	T        *i18n.Translator
	// Base is the path under which the playground is served; empty at the root.
	Base string
	// Here is the page's own path and query, without Base.
	Here string
	// Asset gives the path of a static file, and Mermaid names one.
	Asset   func(name string) string
	Mermaid string
	// Code is the language in which the student has chosen to see code.
	Code string
	// Owner is whose progress the page holds. It is zero for a frame's own page.
	Owner Owner
}

type envKey struct{}

// WithEnv returns the context in which components are rendered.
func WithEnv(ctx context.Context, env Env) context.Context {
	return context.WithValue(ctx, envKey{}, env)
}

// EnvOf returns what WithEnv stored.
func EnvOf(ctx context.Context) Env {
	e, _ := ctx.Value(envKey{}).(Env)
	return e
}

// T is a message as plain text, for attributes and simple labels.
func T(ctx context.Context, id string, args ...any) string { return EnvOf(ctx).T.Text(id, args...) }

// Say is a message as HTML, with its code set apart.
func Say(id string, args ...any) templ.Component {
	return FromEnv(func(e Env) templ.Component { return Message(e.T.Message(id, args...)) })
}

// Message shows a translated message.
func Message(m i18n.Message) templ.Component { return templ.Raw(m.HTML()) }

// Href is the URL of a path of the playground, with alternating query keys and
// values.
func Href(ctx context.Context, path string, query ...any) string {
	return EnvOf(ctx).Base + paths.WithQuery(path, query...)
}

// Asset is the URL of a static file.
func Asset(ctx context.Context, name string) string { return EnvOf(ctx).Base + EnvOf(ctx).Asset(name) }

// Post gives a form the attributes to work both without scripts and with htmx.
func Post(ctx context.Context, path string) templ.OrderedAttributes {
	action := Href(ctx, path)
	return templ.OrderedAttributes{{Key: "method", Value: "post"}, {Key: "action", Value: action}, {Key: "hx-post", Value: action}}
}

// Into makes a link open its own page without scripts, and fill a region of
// this page with them.
func Into(ctx context.Context, region, path string) templ.OrderedAttributes {
	return templ.OrderedAttributes{{Key: "href", Value: Href(ctx, path)}, {Key: "hx-get", Value: Href(ctx, path, "region", region)}}
}

// At renders a page whose own path is not the one that was asked for.
func At(here string, page templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		env := EnvOf(ctx)
		env.Here = here
		return page.Render(WithEnv(ctx, env), w)
	})
}
