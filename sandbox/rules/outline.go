// Package rules decides which ops a warehouse allows, from its ops alone, with no
// engine and no files.
//
// It checks each op before the engine sees it, because the engine's errors have no
// codes to explain them by, and it accepts some ops that damage a table. It also tells
// forms, generated code and the lesson loader which tables and columns exist.
package rules

import (
	"tempano/sandbox"
)

// Outline is the part of a table that follows from its ops alone. It is never
// evidence: a State is.
type Outline struct {
	Table         string // empty if there is no such table
	FormatVersion int
	LastColumnID  int
	Schema        sandbox.Schema
	Identifier    []int          // the field ids that identify a row
	Specs         []sandbox.Spec // every partition spec; nil if the table was never partitioned
	SpecID        int            // of the spec that new files follow
	Refs          []sandbox.Ref  // by name, without main and without their snapshots
	Properties    sandbox.Properties
	SortOrder     sandbox.SortOrder
}

// OutlineOf returns the part of a state that decides which ops are allowed.
func OutlineOf(s sandbox.State) Outline {
	outline := Outline{
		Table: s.Table, FormatVersion: s.FormatVersion, LastColumnID: s.LastColumnID, Schema: s.Schema,
		Identifier: s.Identifier, Specs: s.Specs, SpecID: s.SpecID, Properties: s.Properties, SortOrder: s.SortOrder,
	}
	for _, ref := range s.Refs {
		outline.Refs = append(outline.Refs, sandbox.Ref{Name: ref.Name, Kind: ref.Kind})
	}
	return outline
}

// rule returns the outline that an op leaves if it commits, or why it is refused. It
// may change the schema that it is given. What depends on files, snapshots or other
// writers is left to the engine.
type rule func(Outline, sandbox.Op, sandbox.Limits) (Outline, *sandbox.Refusal)

// rules has one for each kind of op. The file that defines a rule registers it.
var rules = map[sandbox.Kind]rule{}

func keepOutline(o Outline, _ sandbox.Op, _ sandbox.Limits) (Outline, *sandbox.Refusal) {
	return o, nil
}
