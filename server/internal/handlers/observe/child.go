package observe

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"

	"github.com/a-h/templ"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/observed"
	"tempano/server/internal/child"
	"tempano/static"
	"tempano/views/i18n"
	"tempano/views/ui"
)

// The views that are not parts.
const (
	pageView        = "page"
	stateView       = "state.json"
	diagramFileView = "diagram.mmd"
	namesView       = "names"
	exportView      = "export"
	sqlView         = "sql"
	sqlNamesView    = "sql/names"
)

var viewJob = child.Job[question, answer]{Name: "observe", Work: work}

func init() { viewJob.ServeIfChild() }

var errUnknownTable = errors.New("no such table")

// reading is a question, with the warehouse that it is about.
type reading struct {
	question
	ctx       context.Context
	warehouse *observed.Warehouse
}

func work(ctx context.Context, q question, watch child.Watch) (a answer, err error) {
	defer func() {
		// Values that no sound table has can make a view panic.
		if cause := recover(); cause != nil {
			err = sandbox.Damaged(filepath.Base(q.Source.Path), fmt.Errorf("%v", cause))
		}
		gap, isGap := errors.AsType[sandbox.Gap](err)
		if a.NoTable, a.NoSpan = errors.Is(err, errUnknownTable), errors.Is(err, observed.ErrNoCommit); isGap {
			a.Gap = &gap
		}
		if isGap || a.NoTable || a.NoSpan {
			err = nil
		}
	}()
	r := reading{question: q, ctx: ctx}
	if r.warehouse, err = observed.Open(ctx, q.Source, q.Limits.Files, observed.Guard{Reading: watch.Reading, Avoid: q.Avoid}); err != nil {
		return a, err
	}
	defer r.warehouse.Close()
	switch q.View {
	case pageView:
		return r.page()
	case namesView:
		return answer{Names: r.warehouse.Names()}, nil
	case sqlView:
		return r.sql()
	case sqlNamesView:
		return r.sqlNames()
	case exportView:
		return r.export()
	case stateView:
		return r.state()
	case diagramFileView:
		return r.diagramFile()
	}
	return r.part()
}

func (r reading) translator() *i18n.Translator { return i18n.For(r.Language) }

func (r reading) render(component templ.Component) ([]byte, error) {
	var html bytes.Buffer
	err := component.Render(ui.WithEnv(r.ctx, ui.Env{T: r.translator(), Base: r.Base, Here: r.Path, Owner: r.Owner, Asset: static.Path}), &html)
	return html.Bytes(), err
}

func (r reading) number(key string, otherwise int) int {
	if n, err := strconv.Atoi(r.Query.Get(key)); err == nil {
		return n
	}
	return otherwise
}

// table loads the table that the question names or else the one last committed to.
func (r reading) table() (*observed.Table, error) {
	table := r.warehouse.Table(r.Query.Get("table"))
	if table == nil {
		return nil, errUnknownTable
	}
	return table, table.Load()
}

// span defaults to the latest commit, and to the one before the later.
func (r reading) span(table *observed.Table) (from, to int) {
	to = r.number("to", table.Latest())
	from = r.number("from", table.Previous(to))
	return min(from, to), max(from, to)
}

func (r reading) state() (answer, error) {
	table := r.warehouse.Table(r.Query.Get("table"))
	if table == nil && r.Query.Get("table") != "" {
		return answer{}, errUnknownTable
	}
	body, err := r.stateJSON(table)
	return answer{Body: append(body, '\n')}, err
}

// stateJSON takes nil for a warehouse with no table.
func (r reading) stateJSON(table *observed.Table) ([]byte, error) {
	if table == nil {
		return json.Marshal(sandbox.State{})
	}
	state, err := table.Export(r.ctx, r.Limits.Rows)
	if err != nil {
		return nil, err
	}
	body, err := json.Marshal(state)
	if err != nil { // such as a snapshot's time, after the year 9999
		return json.Marshal(table.Unreadable(inspect.GapOf(table.Pointer, err)))
	}
	return body, nil
}

func (r reading) export() (answer, error) {
	all := struct {
		Tables []json.RawMessage `json:"tables"`
		Unread sandbox.Gaps      `json:"unread,omitempty"`
	}{[]json.RawMessage{}, r.warehouse.Gaps}
	for _, table := range r.warehouse.Tables {
		state, err := r.stateJSON(table)
		if err != nil {
			return answer{}, err
		}
		all.Tables = append(all.Tables, state)
		table.Unload()
	}
	body, err := json.Marshal(all)
	return answer{Body: append(body, '\n')}, err
}
