// Package observe serves the pages of a warehouse that other programs write.
//
// Its files are a stranger's, and so is every value in them. A child process therefore
// both reads them and renders the HTML, and the server only passes that on. The files
// whose names begin with "child" are what runs there.
package observe

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"path/filepath"

	"tempano/sandbox"
	"tempano/sandbox/observed"
	"tempano/server/internal/child"
	"tempano/views/ui"
)

// Limits bound one reading of a warehouse.
type Limits struct {
	Child child.Limits
	Files observed.Limits
	// Rows is the most that a state has.
	Rows int
}

// question is what a child is asked.
type question struct {
	// View names one of views.
	View   string
	Source observed.Source
	Limits Limits
	Avoid  []sandbox.Gap

	// Path is that of the warehouse's page, and Region is the one to fill.
	Path, Region string
	Query        url.Values
	Language     string
	Base         string
	Owner        ui.Owner
	SQL          typedSQL
}

// answer has what its view makes, or else why it could not.
type answer struct {
	// Title names the message that heads Body on a page of its own.
	Title string
	Body  []byte
	// Parts has the HTML of a page's regions, and Verdict is the sentence of its result.
	Parts   map[string]string
	Verdict string
	// Waiting is true of a page that names a file which may still be on its way.
	Waiting bool
	Names   []string
	// Refused is true if a statement failed.
	Refused bool

	Gap             *sandbox.Gap
	NoTable, NoSpan bool
}

// mostAttempts lets a table have a few files that each end a child.
const mostAttempts = 4

// ask runs a child, and again without any file that ends one, so that the rest is shown.
// The error is a sandbox.Gap if the warehouse is at fault.
func ask(ctx context.Context, q question) (answer, error) {
	for attempt := 1; ; attempt++ {
		a, err := viewJob.Run(ctx, q.Limits.Child, q)
		if a.Gap != nil {
			return a, *a.Gap
		}
		died, ok := errors.AsType[*child.Died](err)
		if !ok {
			return a, err
		}
		gap := gapOfDeath(died, q.Limits.Child, filepath.Base(q.Source.Path))
		if attempt == mostAttempts || died.Reading == "" || died.Cause == child.OutOfTime {
			return a, gap
		}
		q.Avoid = append(q.Avoid, gap)
	}
}

// gapOfDeath names the file that was being read, or else the whole.
func gapOfDeath(died *child.Died, limits child.Limits, whole string) sandbox.Gap {
	slog.Debug("a child process ended", "cause", died.Cause, "output", died.LastWords)
	name := died.Reading
	if name == "" {
		name = whole
	}
	switch died.Cause {
	case child.OutOfMemory:
		return sandbox.Gap{Reason: sandbox.GapTooLarge, Name: name, Detail: sandbox.ByteSize(limits.Memory)}
	case child.TooMuchOutput:
		return sandbox.Gap{Reason: sandbox.GapTooLarge, Name: name, Detail: sandbox.ByteSize(limits.ReplyBytes)}
	case child.OutOfTime:
		return sandbox.Gap{Reason: sandbox.GapTooSlow, Name: name, Detail: limits.Time.String()}
	}
	return sandbox.Damaged(name, errors.New(died.LastWords))
}

// Export returns {"tables": [STATE, …]} for a warehouse. The error is a sandbox.Gap if none
// of it can be read.
func Export(ctx context.Context, source observed.Source, limits Limits) ([]byte, error) {
	a, err := ask(ctx, question{View: exportView, Source: source, Limits: limits})
	return a.Body, err
}
