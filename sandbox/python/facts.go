package python

import (
	"cmp"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// facts is what the ops alone say about a table at one point of a log. Code is shown
// before it runs, so it cannot depend on an observed state. Which files a snapshot has is
// not known here, so any file that was ever written counts as one that may be read.
type facts struct {
	rules.Outline
	// createdAs is the table's first name, which PyIceberg gives its folder.
	createdAs string

	writes []write
	// appends counts the appends to main that came before any other write. Each made one
	// snapshot, at the same position in both engines.
	appends int
	// mainSchema is what main's newest rows were written with, or nil if that is not known.
	mainSchema sandbox.Schema
	expired    []int // positions
	nestedUUID bool  // some schema has had a uuid inside a nested column

	commits int // that surely happened in PyIceberg
	doubts  int // ops that may or may not have committed
	moves   int // ops that moved or dropped a ref without writing to it

	// Why each of these may no longer be the same in both engines.
	positions, operations, history, disk, layout, reads []Difference
	// refsShifted is true once a ref may name another position in PyIceberg.
	refsShifted  bool
	tablesDiffer bool
}

// write is a committed op that may have made snapshots.
type write struct {
	sandbox.Op
	schema sandbox.Schema
}

func isMain(ref string) bool { return cmp.Or(ref, sandbox.MainBranch) == sandbox.MainBranch }

// alwaysCommits is true of a write that makes a snapshot whatever the table holds.
func (w write) alwaysCommits() bool {
	return w.Kind == sandbox.Append || (w.Kind == sandbox.Overwrite && !w.Dynamic)
}

func (f *facts) noteWrite(st *step) {
	made := write{st.Op, st.seen.Schema}
	if made.Kind == sandbox.Append && isMain(made.Branch) && f.appends == len(f.writes) {
		f.appends++
	}
	f.writes = append(f.writes, made)
	if made.alwaysCommits() {
		f.commits++
	} else {
		f.doubts++
	}
	switch {
	case !isMain(made.Branch):
		f.noteRefChange()
	case made.alwaysCommits() && len(made.Rows) > 0:
		f.mainSchema = made.schema
	case !f.mainSchema.Equal(made.schema) || made.alwaysCommits():
		f.mainSchema = nil
	}
}

func (f *facts) noteRefChange() { f.refsShifted = f.positions != nil }

// noteTwoSnapshots notes a commit that may hold more than one.
func (f *facts) noteTwoSnapshots(st *step) {
	f.history = union(f.history, when(isMain(st.Op.Branch), commitHistory)...)
}

// fileSchemas returns each schema that a data file may have been written with.
func (f *facts) fileSchemas() (schemas []sandbox.Schema) {
	for _, w := range f.writes {
		if len(schemas) == 0 || !schemas[len(schemas)-1].Equal(w.schema) {
			schemas = append(schemas, w.schema)
		}
	}
	return schemas
}

// mayHaveOlderSchema reports whether a ref's snapshot may be from before a schema change.
func (f *facts) mayHaveOlderSchema(ref string) bool {
	if isMain(ref) && f.mainSchema != nil {
		return !f.mainSchema.Equal(f.Schema)
	}
	return slices.ContainsFunc(f.fileSchemas(), func(schema sandbox.Schema) bool { return !schema.Equal(f.Schema) })
}

func (f *facts) mayHaveSeveralFiles() bool {
	withRows := 0
	for _, w := range f.writes {
		withRows += min(len(w.Rows)+len(w.Set), 1)
	}
	return withRows > 1 || (withRows > 0 && f.Specs != nil)
}

// knows reports whether a position is that of one of the first appends.
func (f *facts) knows(position *int) bool {
	return position != nil && *position >= 1 && *position <= f.appends
}

// currentPosition returns the position of the current snapshot, or 0 if it is not known.
func (f *facts) currentPosition() int {
	if f.appends < len(f.writes) || f.moves > 0 {
		return 0
	}
	return f.appends
}
