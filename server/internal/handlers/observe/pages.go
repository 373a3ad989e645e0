package observe

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"tempano/sandbox"
	"tempano/sandbox/observed"
	"tempano/server/internal/handlers"
	"tempano/server/internal/web"
	pageview "tempano/views/observe"
	"tempano/views/paths"
	"tempano/views/ui"
)

var (
	errUnreadable = web.Problem{Status: http.StatusUnprocessableEntity, Code: "unreadable"}
	errNoTable    = web.Problem{Status: http.StatusNotFound, Code: "not_observed"}
	errNoCommit   = web.Problem{Status: http.StatusNotFound, Code: "no_such_commit"}
)

// Place is the warehouse that a request is about.
type Place struct {
	Source observed.Source
	Title  string
	// Header goes under the title. It may be nil.
	Header templ.Component
}

// Pages are those of an observed warehouse, under one path.
type Pages struct {
	Path   string
	Limits Limits
	// PollEvery is how often an open page asks for new commits: each second, unless it is set.
	PollEvery time.Duration
	// Find is called for every request, those polls included.
	Find func(*web.Request) (Place, error)
}

// Route is one of the paths under the page's own.
type Route struct {
	Path    string
	Handler handlers.Handler
	// Posts is true if it takes a form too, and Decodes if it starts a child process.
	Posts, Decodes bool
}

// Routes leaves out the page itself, which its owner routes to Show.
func (p Pages) Routes() []Route {
	route := func(name string, handle func(*web.Request, Place) error) Route {
		return Route{Path: p.Path + "/" + name, Handler: handlers.With(p.Find, handle), Decodes: name != "live", Posts: name == sqlView}
	}
	routes := []Route{
		route("live", p.poll), route("update", p.update), route(stateView, p.downloadState), route(diagramFileView, p.downloadDiagram),
		route(sqlView, p.runSQL), {Path: p.Path + "/sql/save", Handler: saveNoSQL, Posts: true},
	}
	for _, view := range append(slices.Collect(maps.Keys(parts)), sqlNamesView) {
		routes = append(routes, route(view, func(r *web.Request, place Place) error { return p.fill(r, place, view) }))
	}
	return routes
}

// Register adds Routes to the server's.
func (p Pages) Register(rt handlers.Router) {
	const pollBytes = 64 << 10
	for _, route := range p.Routes() {
		rt := rt.Reserving(p.Estimate)
		if !route.Decodes {
			rt = rt.Reserving(func(*web.Request, handlers.Sizes) (int64, error) { return pollBytes, nil })
		}
		if rt.Get(route.Path, route.Handler); route.Posts {
			rt.Post(route.Path, route.Handler)
		}
	}
}

// Estimate is the handlers.Estimate of a route that calls Show.
func (p Pages) Estimate(*web.Request, handlers.Sizes) (int64, error) {
	return p.Limits.Child.Reserved(), nil
}

func (p Pages) question(r *web.Request, place Place, view string) question {
	env := r.Env()
	return question{
		View: view, Source: place.Source, Limits: p.Limits, Path: p.Path, Region: r.Region(), Query: r.HTTP().URL.Query(),
		Language: r.T.Language(), Base: env.Base, Owner: env.Owner,
	}
}

// answer turns what a child could not do into a problem.
func (p Pages) answer(r *web.Request, q question) (answer, error) {
	a, err := ask(r.Context(), q)
	switch {
	case a.NoTable:
		return a, errNoTable
	case a.NoSpan:
		return a, errNoCommit
	}
	return a, Explain(r, err)
}

// Explain turns a sandbox.Gap into the problem that names it, and returns any other error.
func Explain(r *web.Request, err error) error {
	if gap, ok := errors.AsType[sandbox.Gap](err); ok {
		return errUnreadable.With("why", r.T.Gap(gap))
	}
	return err
}

// Show answers with the whole page.
func (p Pages) Show(r *web.Request, place Place) error {
	page, _, err := p.read(r, place)
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, ui.At(paths.WithQuery(p.Path, chosen(r)...), page.Whole()))
}

// read makes a page even of a warehouse that cannot be read, since its next commit may mend it.
func (p Pages) read(r *web.Request, place Place) (page pageview.Page, verdict string, err error) {
	version := place.Source.Version() // before the reading, so that a commit meanwhile is not missed
	// Listing every file is slow, so it waits until a page has lacked one. That page is then read once more.
	files := "unlisted"
	if r.Query("files") != "" {
		files = place.Source.FilesVersion()
	}
	a, err := ask(r.Context(), p.question(r, place, pageView))
	if gap, ok := errors.AsType[sandbox.Gap](err); ok {
		html, renderErr := templ.ToGoHTML(ui.WithEnv(r.Context(), r.Env()), pageview.Gaps(sandbox.Gaps{gap}))
		a.Parts, err = map[string]string{pageview.ResultRegion: string(html)}, renderErr
		a.Waiting = mayArrive(gap)
	}
	if !a.Waiting {
		files = ""
	}
	poll := paths.WithQuery(p.Path+"/live", append(chosen(r), "seen", version, "files", files, "shown", digestOf(a.Parts[pageview.ResultRegion]))...)
	return pageview.Page{
		Title: place.Title, Header: place.Header, Parts: a.Parts, SQL: ui.Slot(p.closedEditor().Region()),
		Poll: poll, PollEvery: cmp.Or(p.PollEvery, time.Second),
	}, a.Verdict, err
}

// chosen returns the table and the commits that the address names. A page follows the newest of what it leaves open.
func chosen(r *web.Request) (query []any) {
	for _, key := range []string{"table", "from", "to"} {
		if value := r.Query(key); value != "" {
			query = append(query, key, value)
		}
	}
	return query
}

func digestOf(html string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(html))) }

// poll answers 204 while the page is current. It reserves no memory for a child, so it
// leaves a change to another request.
func (p Pages) poll(r *web.Request, place Place) error {
	files := r.Query("files")
	if place.Source.Version() == r.Query("seen") && (files == "" || files == place.Source.FilesVersion()) {
		return r.NoContent()
	}
	return r.SeeOther(paths.WithQuery(p.Path+"/update", append(chosen(r), "files", files, "shown", r.Query("shown"))...))
}

// update leaves alone a result that is still the same, with whatever the reader has opened in it.
func (p Pages) update(r *web.Request, place Place) error {
	page, verdict, err := p.read(r, place)
	if err != nil {
		return err
	}
	regions := []ui.Region{page.Region(pageview.TablesRegion), page.Region(pageview.HistoryRegion), page.Region(pageview.AdviceRegion), page.PollRegion()}
	if digestOf(page.Parts[pageview.ResultRegion]) != r.Query("shown") {
		regions = append(regions, page.Region(pageview.ResultRegion), ui.Announcement(verdict))
	}
	return r.Fragments(http.StatusOK, regions...)
}

func (p Pages) fill(r *web.Request, place Place, view string) error {
	a, err := p.answer(r, p.question(r, place, view))
	if err != nil {
		return err
	}
	return r.Fill(a.Title, paths.WithQuery(p.Path, chosen(r)...), templ.Raw(string(a.Body)))
}

func (p Pages) downloadState(r *web.Request, place Place) error {
	r.HTTP().Header.Set(echo.HeaderAccept, echo.MIMEApplicationJSON) // a failure is JSON too
	a, err := p.answer(r, p.question(r, place, stateView))
	if err != nil {
		return err
	}
	return r.Send(http.StatusOK, echo.MIMEApplicationJSON, a.Body)
}

func (p Pages) downloadDiagram(r *web.Request, place Place) error {
	a, err := p.answer(r, p.question(r, place, diagramFileView))
	if err != nil {
		return err
	}
	return r.Download("diagram.mmd", echo.MIMETextPlainCharsetUTF8, a.Body)
}
