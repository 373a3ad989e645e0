package web

import (
	"net/http"

	"tempano/sandbox"
	"tempano/views"
	"tempano/views/i18n"
	"tempano/views/ui"
)

// Problem is a failure that a student can be told about, through the messages
// "problem.CODE.title" and "problem.CODE.text".
type Problem struct {
	Status int
	Code   string
	Args   []any
	// The way forward, if there is one, is a button that posts to Action or, with
	// Link, a link to it.
	Action, Label string
	Link          bool
	// Retry tells the client to send the same request again shortly or, with
	// AtOnce, without a pause.
	Retry, AtOnce bool
}

// Problems of a request's body.
var (
	ErrBadRequest = Problem{Status: http.StatusBadRequest, Code: "bad_request"}
	ErrTooLarge   = Problem{Status: http.StatusRequestEntityTooLarge, Code: "too_large"}
	errTooSlow    = Problem{Status: http.StatusRequestTimeout, Code: "too_slow"}
)

func (p Problem) Error() string { return p.Code }

// With returns the problem with the arguments of its messages.
func (p Problem) With(args ...any) Problem {
	p.Args = args
	return p
}

// Worded puts a problem in a student's language.
func (p Problem) Worded(t *i18n.Translator) *ui.Problem {
	return &ui.Problem{
		Title: t.Message("problem."+p.Code+".title", p.Args...),
		Text:  t.Message("problem."+p.Code+".text", p.Args...),
		Path:  p.Action, Label: p.Label, Post: p.Action != "" && !p.Link,
	}
}

// Show answers a request with the problem, in the form that its client expects.
func (p Problem) Show(r *Request) error {
	if p.Retry {
		retrySeconds := "2"
		if p.AtOnce {
			retrySeconds = "0"
		}
		r.ReplyHeader().Set("Retry-After", retrySeconds)
		r.ReplyHeader().Set("X-Tempano-Busy", "true")
		if r.HTTP().Method == http.MethodGet && !r.HTMX() {
			r.ReplyHeader().Set("Refresh", retrySeconds) // a whole page has no script yet to retry it
		}
	}
	shown := *p.Worded(r.T)
	return explain(r, p.Status, ErrorJSON{Code: p.Code, Message: shown.Title.String() + " " + shown.Text.String()}, shown)
}

// ShowRefusal is Problem.Show for an op that was refused and not logged.
func ShowRefusal(r *Request, refusal *sandbox.Refusal) error {
	explanation := r.T.Explain(refusal)
	shown := ui.Problem{Title: explanation.What, Text: explanation.Advice()}
	return explain(r, http.StatusUnprocessableEntity, RefusalJSON(r.T, refusal), shown)
}

// ErrorJSON is how scripts are told of problems and refusals alike.
type ErrorJSON struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Engine  string `json:"engine,omitempty"`
}

// RefusalJSON words a refusal for a script.
func RefusalJSON(t *i18n.Translator, refusal *sandbox.Refusal) ErrorJSON {
	return ErrorJSON{string(refusal.Code), t.Explain(refusal).String(), refusal.Engine}
}

func explain(r *Request, status int, forScripts ErrorJSON, shown ui.Problem) error {
	switch {
	case r.WantsJSON():
		return r.JSON(status, forScripts)
	case r.HTMX():
		r.ReplyHeader().Set("HX-Reswap", "afterend")
		return r.Render(status, ui.ProblemNotice(shown))
	case IsEmbed(r.HTTP()):
		return r.Render(status, views.FrameProblem(shown))
	case shown.Path == "":
		shown.Path, shown.Label = r.site.ParentPage(r), r.T.Text("action.back")
		if shown.Path == "/" {
			shown.Label = r.T.Text("action.home")
		}
	}
	return r.Render(status, views.ProblemPage(shown))
}
