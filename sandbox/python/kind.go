package python

import "tempano/sandbox"

// kind is all that this package knows about one kind of op.
type kind struct {
	// code writes what can be prepared safely, and then what may raise.
	code func(*writer, *step) (setup, action block)
	// raises gives PyIceberg's exception for the refusals that it shares.
	raises map[sandbox.Code]string
	// judge finds the differences that only this kind has.
	judge func(*step)
	// advance records a commit that does more than change the outline.
	advance func(*facts, *step)
	asserts assertion
	// onCatalog is true if the code calls the catalog, and so has no stale writer.
	onCatalog bool
}

// assertion is what PyIceberg requires to be unchanged when it commits an op.
type assertion int

const (
	assertsOther    assertion = iota // something that is not predicted here
	assertsNothing                   // it never conflicts
	assertsSchema                    // the current schema
	assertsSnapshot                  // the head of the op's branch
)

const valueError, commitFailed = "ValueError", "CommitFailedException"

// kinds has one for each kind of op. The file that defines one registers it.
var kinds = map[sandbox.Kind]kind{}

func valueErrors(codes ...sandbox.Code) map[sandbox.Code]string {
	raises := map[sandbox.Code]string{}
	for _, code := range codes {
		raises[code] = valueError
	}
	return raises
}

// stage writes calls on one of the builders that a table's methods return. They go in
// a with block, which commits as it ends, unless the op is never committed.
func (w *writer) stage(st *step, variable, method string, calls ...expr) block {
	if st.Op.Uncommitted {
		return w.stageThenCommit(st, variable, method, calls...)
	}
	lines := block{"with " + st.handle + "." + method + "() as " + variable + ":"}
	for _, c := range calls {
		lines = concat(lines, c.linesAt(indent))
	}
	return lines
}

// stageThenCommit is stage for calls that must commit together or not at all. A with
// block commits the earlier ones even when a later one raises.
func (w *writer) stageThenCommit(st *step, variable, method string, calls ...expr) block {
	lines := block{variable + " = " + st.handle + "." + method + "()"}
	for _, c := range calls {
		lines = concat(lines, c.lines())
	}
	if st.Op.Uncommitted {
		return concat(lines, w.neverCommitted())
	}
	return append(lines, variable+".commit()")
}
