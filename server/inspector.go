package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"tempano/lessons"
	"tempano/sandbox/observed"
	"tempano/server/internal/child"
	"tempano/server/internal/handlers"
	"tempano/server/internal/handlers/observe"
	"tempano/server/internal/web"
	pageview "tempano/views/observe"
)

// InspectConfig sets up an Inspector. Start from DefaultInspectConfig.
type InspectConfig struct {
	// Path is a warehouse's folder, a table's, a SQLite catalog, a metadata file or a zip.
	Path string
	// Rows is the most that a state has.
	Rows int
	// MemoryBytes and Time bound each child process.
	MemoryBytes int64
	Time        time.Duration
}

// DefaultInspectConfig returns the defaults, with no path.
func DefaultInspectConfig() InspectConfig {
	return InspectConfig{Rows: DefaultConfig().Limits.Rows, MemoryBytes: 1 << 30, Time: time.Minute}
}

func (c InspectConfig) limits() observe.Limits {
	const zipFiles = 1 << 20
	return observe.Limits{
		Child: child.Limits{Memory: c.MemoryBytes, Time: c.Time, ReplyBytes: c.MemoryBytes / 2},
		Files: observed.Limits{FileBytes: c.MemoryBytes / 4, ZipBytes: 16 * c.MemoryBytes, ZipFiles: zipFiles, MemoryBytes: c.MemoryBytes * 2 / 3},
		Rows:  c.Rows,
	}
}

// Export returns {"tables": [STATE, …]}. The error is a sandbox.Gap if nothing can be read.
func (c InspectConfig) Export(ctx context.Context) ([]byte, error) {
	return observe.Export(ctx, observed.Source{Path: c.Path}, c.limits())
}

const inspectPath = "/inspect"

var errNotLocal = web.Problem{Status: http.StatusForbidden, Code: "not_local"}

// Inspector serves the pages of the tables at one path, to its own machine. It has no
// students and no data folder. The caller must Close it.
type Inspector struct {
	routes   *echo.Echo
	site     *web.Site
	children *semaphore.Weighted

	// The playground starts, in a temporary folder, when a link to a lesson is first followed.
	mutex      sync.Mutex
	playground *Server
}

// NewInspector reads nothing until it is asked for a page.
func NewInspector(config InspectConfig) *Inspector {
	const mostChildren = 3
	i := &Inspector{routes: echo.New(), children: semaphore.NewWeighted(mostChildren)}
	i.site = &web.Site{ClientTimeout: DefaultConfig().ClientTimeout, SpoolDir: os.TempDir(), ParentPage: func(*web.Request) string { return "/" }}
	i.routes.HTTPErrorHandler = i.handleError
	i.routes.Use(recoverPanics, onlyLocalNames)

	// A poll costs no data on one's own machine, and a large table needs most of two seconds to be read.
	const pollEvery = 300 * time.Millisecond
	pages := observe.Pages{Path: inspectPath, Limits: config.limits(), PollEvery: pollEvery, Find: func(r *web.Request) (observe.Place, error) {
		return observe.Place{Source: observed.Source{Path: config.Path}, Title: r.T.Text("observe.title"), Header: pageview.PathHeader(config.Path)}, nil
	}}
	show, protect := handlers.With(pages.Find, pages.Show), (&Server{}).protect
	for _, route := range append(pages.Routes(), observe.Route{Path: "/", Handler: show, Decodes: true}, observe.Route{Path: inspectPath, Handler: show, Decodes: true}) {
		if i.routes.Match(handlers.ReadMethods, route.Path, i.serve(route), protect); route.Posts {
			i.routes.POST(route.Path, i.serve(route), protect)
		}
	}
	i.routes.Match(handlers.ReadMethods, "/static/*", serveStatic, protect)
	i.routes.RouteNotFound("/*", i.servePlayground)
	return i
}

func (i *Inspector) ServeHTTP(w http.ResponseWriter, r *http.Request) { i.routes.ServeHTTP(w, r) }

// onlyLocalNames keeps out a site that points its own name at this machine.
func onlyLocalNames(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		host := (&url.URL{Host: c.Request().Host}).Hostname()
		if !strings.EqualFold(host, "localhost") && !net.ParseIP(host).IsLoopback() {
			return errNotLocal
		}
		return next(c)
	}
}

func (i *Inspector) serve(route observe.Route) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := i.site.Request(c)
		body, err := r.Receive(DefaultConfig().BodyBytes)
		if err == nil {
			err = r.ParseForm(body)
		}
		if err == nil && route.Decodes {
			if err = i.children.Acquire(r.Context(), 1); err == nil {
				defer i.children.Release(1)
			}
		}
		if err != nil {
			return err
		}
		return route.Handler(r)
	}
}

func (i *Inspector) handleError(err error, c echo.Context) {
	if c.Response().Committed || c.Request().Context().Err() != nil {
		return
	}
	if err := handlers.ShowError(i.site.Request(c), err); err != nil {
		slog.Debug("writing an error page", "error", err)
	}
}

func (i *Inspector) servePlayground(c echo.Context) error {
	if c.Request().URL.Path == "/favicon.ico" {
		return handlers.ErrNotFound
	}
	playground, err := i.startPlayground(context.WithoutCancel(c.Request().Context()))
	if err == nil {
		playground.ServeHTTP(c.Response(), c.Request())
	}
	return err
}

func (i *Inspector) startPlayground(ctx context.Context) (_ *Server, err error) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	if i.playground != nil {
		return i.playground, nil
	}
	config := DefaultConfig()
	var problems []lessons.Problem
	if config.Lessons, problems = lessons.Load(lessons.Builtin()); problems != nil {
		return nil, fmt.Errorf("the built-in lessons: %v", problems)
	}
	if config.DataDir, err = os.MkdirTemp("", "tempano-lessons-"); err != nil {
		return nil, err
	}
	if i.playground, err = New(ctx, config); err != nil {
		return nil, errors.Join(err, os.RemoveAll(config.DataDir))
	}
	return i.playground, nil
}

// Close deletes what the lessons stored. No request may be under way.
func (i *Inspector) Close() error {
	if i.playground == nil {
		return nil
	}
	return errors.Join(i.playground.Close(), os.RemoveAll(i.playground.config.DataDir))
}
