package lessons

import (
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// Log is a log whose tables can be read at any point, as a workspace's can.
type Log interface {
	Heads() []sandbox.Entry
	WholeAt(point int, table string) (sandbox.Outcome, error)
	Between(from, to int, table string, rows int) (before, after sandbox.Outcome, err error)
}

// ownTable is the table that an item's conditions are about, unless they name another:
// the one that the last op of the step, or of the exercise's solution, is about.
type ownTable struct {
	atStart string // "" if the item creates it
	atEnd   string
}

func ownTableOf(start, entries []sandbox.Entry) ownTable {
	all := slices.Concat(start, entries)
	lineage := rules.Follow(all)
	id := lineage.Last(len(start))
	for at := len(start); at < len(all); at++ {
		if lineage.Of(at) != 0 {
			id = lineage.Of(at)
		}
	}
	return ownTable{lineage.Outline(len(start), id).Table, lineage.Outline(len(all), id).Table}
}

// observer reads what has happened in a log since an item began. It follows a table
// through its renames, and never takes a new table for an old one of the same name.
type observer struct {
	log     Log
	entries []sandbox.Entry
	lineage rules.Lineage
	start   int
	own     ownTable
	// kept has the states at the start and at the end, which several facts share.
	kept map[tableAt]sandbox.Outcome
	err  error // the first
}

type tableAt struct {
	point int
	table rules.TableID
}

func newObserver(log Log, start int, own ownTable) *observer {
	entries := log.Heads()
	return &observer{log: log, entries: entries, lineage: rules.Follow(entries), start: start, own: own, kept: map[tableAt]sandbox.Outcome{}}
}

func (o *observer) end() int { return len(o.entries) }

func (o *observer) name(point int, id rules.TableID) string {
	return o.lineage.Outline(point, id).Table
}

// read returns a table with all its rows. A dropped one has only its files.
func (o *observer) read(point int, id rules.TableID) sandbox.Outcome {
	outcome, found := o.kept[tableAt{point, id}]
	if found || o.err != nil {
		return outcome
	}
	if name := o.name(point, id); name != "" {
		outcome, o.err = o.log.WholeAt(point, name)
	} else if was := o.name(o.start, id); was != "" && o.lineage.ID(point, was) == 0 {
		_, outcome, o.err = o.log.Between(o.start, point, was, 0)
	}
	if point == o.start || point == o.end() {
		o.kept[tableAt{point, id}] = outcome
	}
	return outcome
}

func (o *observer) ownID(point int) rules.TableID {
	if id := o.lineage.ID(o.start, o.own.atStart); id != 0 {
		return id
	}
	if id := o.lineage.ID(point, o.own.atEnd); id != 0 || len(o.lineage.IDs(o.start)) > 0 {
		return id
	}
	return o.lineage.Last(point) // in an empty warehouse, the student may choose the name
}

// facts returns what the conditions need to be judged at the end of the log.
func (o *observer) facts(conditions []Condition) Facts {
	names := tablesNamed(conditions)
	facts := o.factsBetween(o.start, o.end(), names)
	for point := o.start + 1; point <= o.end() && NeedMoments(conditions); point++ {
		facts.Moments = appendMoment(conditions, facts.Moments, o.factsBetween(point-1, point, names))
	}
	return facts
}

// factsBetween has the entries between two points, and the diffs since the item began.
func (o *observer) factsBetween(from, to int, names []string) Facts {
	facts := o.tableFacts(from, to, o.ownID(to))
	facts.Entries, facts.named = o.entries[from:to], map[string]Facts{}
	for _, name := range names {
		if id := o.lineage.ID(to, name); id != 0 {
			facts.named[name] = o.tableFacts(from, to, id)
		}
	}
	return facts
}

func (o *observer) tableFacts(from, to int, id rules.TableID) Facts {
	facts := Facts{Diff: sandbox.Compare(o.read(o.start, id).State, o.read(to, id).State), tables: o.lineage.Catalog(to).Names()}
	scanned := 0
	for at := from; at < to; at++ {
		if entry := o.entries[at]; o.lineage.Of(at) == id {
			facts.Entries = append(facts.Entries, entry)
			if entry.Op.Kind == sandbox.Scan && entry.Refusal == nil {
				scanned = at + 1
			}
		}
	}
	if scanned > 0 {
		facts.Scan, facts.scanFilter = o.read(scanned, id).Scan, o.entries[scanned-1].Op.Where
	}
	return facts
}

// changes returns the starting tables that some op was about. No other can have lost anything.
func (o *observer) changes() (changes []change) {
	touched := map[rules.TableID]bool{}
	for at := o.start; at < o.end(); at++ {
		touched[o.lineage.Of(at)] = true
	}
	for _, id := range o.lineage.IDs(o.start) {
		if touched[id] {
			changes = append(changes, change{o.read(o.start, id).State, o.read(o.end(), id).State})
		}
	}
	return changes
}

// Solved has what an exercise's solution leaves of each starting table, by the name that
// the table started with. A table that it drops has no name.
type Solved map[string]sandbox.State

// Solved reads a log that holds the exercise's start and its solution.
func (e Exercise) Solved(log Log) (Solved, error) {
	o, solved := newObserver(log, len(e.Start), e.own), Solved{}
	for _, id := range o.lineage.IDs(o.start) {
		solved[o.name(o.start, id)] = o.read(o.end(), id).State
	}
	return solved, o.err
}

// Observe returns the facts by which to judge what a log has after the point start. It
// calls solve only if a table lacks something that it started with.
func (e Exercise) Observe(log Log, start int, solve func() (Solved, error)) (Facts, error) {
	o := newObserver(log, start, e.own)
	facts := o.facts(e.Goals)
	facts.changes = o.changes()
	if o.err == nil && slices.ContainsFunc(facts.changes, change.lacksSomething) {
		facts.solved, o.err = solve()
	}
	return facts, o.err
}
