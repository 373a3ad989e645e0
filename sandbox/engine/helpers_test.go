package engine

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"testing"

	"tempano/sandbox"
)

const (
	createStores = `{"op":"create_table","table":"kiosko.dim_store","columns":[
		{"name":"store_id","type":"string","required":true},{"name":"city","type":"string"}]}`
	loadStores = `{"op":"append","rows":[
		{"store_id":"S01","city":"Bogota"},{"store_id":"S02","city":"Lima"},{"store_id":"S03","city":"Santiago"}]}`
	addCountry = `{"op":"add_column","name":"country","type":"string"}`
)

// bench is a warehouse in a temporary directory, and the outcomes of its ops.
type bench struct {
	*Warehouse
	t        testing.TB
	dir      string
	state    sandbox.State
	outcomes []sandbox.Outcome
}

func newBench(t testing.TB, ops ...string) *bench {
	t.Helper()
	return newBenchIn(t, t.TempDir(), ops...)
}

func newBenchIn(t testing.TB, dir string, ops ...string) *bench {
	t.Helper()
	w, err := Open(dir, sandbox.DefaultLimits())
	check(t, err)
	t.Cleanup(func() { check(t, w.Close()) })
	b := &bench{Warehouse: w, t: t, dir: dir}
	b.run(ops...)
	return b
}

// listingOf is the listing of a warehouse whose only table is in that state.
func listingOf(state sandbox.State) (l Listing) {
	for _, file := range state.Files {
		l.Files = append(l.Files, sandbox.File{Path: file.Path, Kind: file.Kind, Bytes: file.Bytes, SHA256: file.SHA256})
	}
	if state.Table != "" {
		l.Tables = []Pointer{{state.Table, state.Pointer}}
	}
	return l
}

// observe reads a warehouse's only table from the catalog and the disk, hashing every file.
func observe(ctx context.Context, w *Warehouse) (sandbox.State, error) {
	l, err := w.List(ctx)
	if err != nil {
		return sandbox.State{}, err
	}
	id, _ := l.Find("")
	return w.Observe(ctx, l.Locate(id), math.MaxInt)
}

// applyAfter runs an op after those that left these states, and reads what it did.
func applyAfter(ctx context.Context, w *Warehouse, op sandbox.Op, states ...sandbox.State) (outcome sandbox.Outcome, err error) {
	applied, err := w.Apply(ctx, op, len(states)-1, func(ops int) Listing { return listingOf(states[ops]) })
	if err != nil {
		return outcome, err
	}
	if !w.Holds(ctx, applied.After.Files) {
		return outcome, errors.New("the op lists other files than it left on the disk")
	}
	outcome.Refusal = applied.Refusal
	if outcome.State, err = observe(ctx, w); err != nil || op.Kind != sandbox.Scan || applied.Refusal != nil {
		return outcome, err
	}
	scan, err := w.Read(ctx, outcome.State, op)
	outcome.Scan = &scan
	return outcome, err
}

// replay runs ops that may be refused, and returns their outcomes.
func (b *bench) replay(ops []sandbox.Op) []sandbox.Outcome {
	b.t.Helper()
	for _, op := range ops {
		states := []sandbox.State{{}}
		for _, earlier := range b.outcomes {
			states = append(states, earlier.State)
		}
		states[len(states)-1] = b.state
		outcome, err := applyAfter(b.t.Context(), b.Warehouse, op, states...)
		check(b.t, err)
		b.state, b.outcomes = outcome.State, append(b.outcomes, outcome)
	}
	return b.outcomes[len(b.outcomes)-len(ops):]
}

// try runs an op that may be refused.
func (b *bench) try(op string) sandbox.Outcome {
	b.t.Helper()
	return b.replay([]sandbox.Op{parseOp(b.t, op)})[0]
}

// run runs ops that must be accepted, and returns the last outcome.
func (b *bench) run(ops ...string) (outcome sandbox.Outcome) {
	b.t.Helper()
	for _, op := range ops {
		outcome = b.try(op)
		if outcome.Refusal != nil {
			b.t.Fatalf("%s: refused: %v %s", op, outcome.Refusal, outcome.Refusal.Engine)
		}
	}
	return outcome
}

// refuse runs an op that must be refused, and leave no trace.
func (b *bench) refuse(op string, code sandbox.Code) sandbox.Refusal {
	b.t.Helper()
	before := b.state
	refusal := b.try(op).Refusal
	if refusal == nil || refusal.Code != code {
		b.t.Fatalf("%s: refusal %v, want %s", op, refusal, code)
	}
	b.wantOnDisk(before)
	return *refusal
}

func (b *bench) wantOnDisk(state sandbox.State) {
	b.t.Helper()
	observed, err := observe(b.t.Context(), b.Warehouse)
	check(b.t, err)
	wantJSON(b.t, "state on disk", observed, toJSON(b.t, state))
}

func (b *bench) path(name string) string { return filepath.Join(b.dir, filepath.FromSlash(name)) }

func (b *bench) bytes(name string) []byte {
	b.t.Helper()
	content, err := os.ReadFile(b.path(name))
	check(b.t, err)
	return content
}

func operations(state sandbox.State) []string {
	names := []string{}
	for _, snapshot := range state.Snapshots {
		names = append(names, snapshot.Operation)
	}
	return names
}

func parseOp(t testing.TB, text string) sandbox.Op {
	t.Helper()
	op, refusal := sandbox.ParseOp([]byte(text))
	if refusal != nil {
		t.Fatalf("%s: %v", text, refusal)
	}
	return op
}

// failer is what testing.TB and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func toJSON(t failer, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	check(t, err)
	if string(text) == "null" {
		return "[]"
	}
	return string(text)
}

func wantJSON(t failer, what string, value any, want string) {
	t.Helper()
	if got := toJSON(t, value); got != want {
		t.Fatalf("%s:\n got %s\nwant %s", what, got, want)
	}
}
