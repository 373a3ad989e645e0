// Package sql runs scripts of Spark SQL. A statement that writes becomes ordinary ops, in
// which whatever depended on ids, on the clock or on a query has been worked out. So a
// log never runs SQL again, and a rebuild gives the same tables.
package sql

import (
	"context"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/rules"
	"tempano/sandbox/sql/syntax"
	"tempano/sandbox/workspace"
)

// Catalog is the name of the only catalog, which is the one that Iceberg's docs use.
const Catalog = "local"

// Outcome is what came of a script.
type Outcome struct {
	Results []Result // of the statements that succeeded
	// Failure is the statement that stopped the script, if any. It changed nothing.
	Failure *Failure
	// Namespace is the one that USE has chosen, or "".
	Namespace string
}

// Result is one statement's answer. As in Spark, that of a write has no columns.
type Result struct {
	Columns []Column          `json:"columns"`
	Rows    [][]sandbox.Value `json:"rows"`

	Text string `json:"-"` // as it was typed
	Line int    `json:"-"`
	// Ops are in the log between the points From and To.
	Ops      []sandbox.Op `json:"-"`
	From, To int          `json:"-"`
	Reads    []TableRead  `json:"-"`
}

// Column is a column of a result. Its type is Spark's, as in decimal(10,2).
type Column struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

// TableRead is a scan that a statement made, without its rows.
type TableRead struct {
	Table string
	Op    sandbox.Op
	Scan  sandbox.ScanResult
}

// Failure is a student's mistake.
type Failure struct {
	*syntax.Error
	// Op is set, with its Refused, if the statement became one op and that was refused.
	Op *sandbox.Op
}

// Options say how a script joins a log.
type Options struct {
	// Tag marks the script's ops. If the log has it, the script is replayed from there,
	// so that a repeated request gets its answers again and writes nothing twice.
	Tag string
	// From, if set, is a point to replay the script from, whatever the tags. Nothing is logged.
	From *int
	// Namespace is that of an earlier Outcome, or "".
	Namespace string
	// Extend logs one statement's ops, as Workspace.Extend does if it is nil.
	Extend func(ops ...sandbox.Op) error
	// LogRead chooses the scans of a SELECT that are logged as ops. It may be nil.
	LogRead func(scan sandbox.Op) bool
}

// Run runs a script in a workspace, up to its first mistake. The error is a fault of the
// server, or one of Extend's own.
func Run(ctx context.Context, log *workspace.Workspace, text string, options Options) (Outcome, error) {
	j := newJournal(log, options)
	return newSession(ctx, j, j, log.Limits(), options.Namespace).run(text)
}

// Tables are tables that have no log, such as those of another engine.
type Tables struct {
	Names []string // each is namespace.name
	Open  func(name string) (*inspect.Table, error)
	// QueryTime is how long a query may take, if that is more than usual.
	QueryTime time.Duration
}

// Read is Run for statements that change nothing.
func Read(ctx context.Context, tables Tables, text, namespace string) (Outcome, error) {
	s := newSession(ctx, tables, nil, sandbox.DefaultLimits(), namespace)
	s.env.Limits.Time = max(s.env.Limits.Time, tables.QueryTime)
	return s.run(text)
}

// warehouse is the tables as a script's next statement finds them.
type warehouse interface {
	tables() ([]string, error)
	namespaces() []string
	open(name string) (*inspect.Table, error)
}

func (t Tables) tables() ([]string, error)                { return t.Names, nil }
func (t Tables) open(name string) (*inspect.Table, error) { return t.Open(name) }
func (t Tables) namespaces() []string                     { return namespacesOf(t.Names) }

func namespacesOf(tables []string) []string {
	return rules.CatalogOf(sandbox.State{Tables: tables}).Namespaces()
}

// MetadataTables lists what may follow a table's name in FROM.
func MetadataTables() []string { return inspect.Metatables() }

// The limits of a whole script. Each query has its own too.
const (
	scriptTime = 30 * time.Second // after which no statement starts
	// scriptBytes bounds the results together, and the rows read from a metadata table.
	scriptBytes = 32 << 20
	// keptText is how many characters of a statement the log keeps. Every request loads them.
	keptText = 10_000
)

// weight estimates the bytes of memory that a row takes.
func weight(row []sandbox.Value) int {
	const perValue = 40
	return sandbox.Weight(row) + perValue*sandbox.NestedValues(row)
}
