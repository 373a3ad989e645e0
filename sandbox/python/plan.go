package python

import (
	"cmp"
	"fmt"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// plan decides how each op of a snippet is written and what PyIceberg makes of it.
type plan struct {
	points     []tableFacts // before each op of the whole log, and after the last
	start      int          // where steps begins in the log
	steps      []*step
	subject    rules.TableID // the table that is printed: the last op's, among those that are left
	last       *facts        // the subject, after the last op
	printers   []printer
	comparison comparison
}

type step struct {
	sandbox.Entry
	at        int
	earlier   []sandbox.Entry
	table     rules.TableID
	tables    tableFacts // before the op
	now, seen *facts     // the table as it is, and as the op's handle sees it
	handle    string     // the variable that the op runs on

	observed      *observed // nil unless the code is a take-home
	differences   []Difference
	raises        string // the exception's class, if both engines refuse the op
	omitted       bool   // commented out, because it would change the table or cannot run
	mayFail       bool   // it goes in try
	inexact       bool   // it runs, and may print something else
	idle          bool   // omitted because it changed nothing, and PyIceberg would not agree
	restated      bool   // written as other calls, because PyIceberg fails on its own
	rewritesFirst bool   // the table is written again before it, with today's schema
	noHandle      bool   // its writer started when the table had another name, or did not exist
	hidden        bool   // the code must not show whether the op is refused
}

const mainHandle, otherHandle = "table", "other_writer"

func (s Snippet) plan() *plan { return s.planWith(nil) }

// planWith takes a TakeHome's LastPositions, or nil.
func (s Snippet) planWith(lastPositions []int) *plan {
	entries := slices.Concat(s.History, s.Entries)
	lineage := rules.Follow(entries)
	observed := observeTables(entries, lineage, lastPositions)
	p := &plan{points: make([]tableFacts, len(entries)+1), start: len(s.History), subject: lineage.Last(len(entries))}
	for at, entry := range entries {
		st := p.newStep(entry, at, lineage.Of(at))
		st.earlier, st.observed = entries[:at], observed[st.table]
		st.judge()
		p.points[at+1] = st.tables.with(st.table, st.advance(lineage.Outline(at+1, st.table)))
		if at >= p.start {
			st.hidden = s.Try && at == len(entries)-1
			p.steps = append(p.steps, st)
		}
	}
	p.last = p.points[len(entries)].of(p.subject)
	p.nameHandles()
	p.comparison = p.compare(s.Prints)
	p.choosePrinters(s.Prints)
	return p
}

func (p *plan) newStep(entry sandbox.Entry, at int, table rules.TableID) *step {
	now := p.points[at].of(table)
	st := &step{Entry: entry, at: at, table: table, tables: p.points[at], now: now, seen: now, handle: mainHandle}
	base := entry.Op.Base
	if base == nil || *base < 0 || *base >= at || now.Table == "" {
		return st
	}
	if seen := p.points[*base+1].of(table); seen.Table != now.Table {
		st.noHandle = true
	} else if !kinds[entry.Op.Kind].onCatalog {
		st.seen, st.handle = seen, otherHandle
	}
	return st
}

func (p *plan) choosePrinters(names []Print) {
	for _, name := range names {
		i := slices.IndexFunc(printers, func(printer printer) bool { return printer.name == name })
		if i >= 0 && p.last.Table != "" && !p.comparison.replaces(name) {
			p.printers = append(p.printers, printers[i])
		}
	}
}

// nameHandles gives each op with a base its own handle: a commit refreshes one.
func (p *plan) nameHandles() {
	writers := 0
	for _, st := range p.steps {
		if st.handle == mainHandle {
			continue
		}
		writers++
		if writers > 1 {
			st.handle = fmt.Sprintf("%s_%d", otherHandle, writers)
		}
		if *st.Op.Base < p.start && !p.points[p.start].of(st.table).canRewindTo(st.seen) {
			st.doubt(staleCommit)
		}
	}
}

// metadataLogLength is how many earlier metadata files PyIceberg lists.
const metadataLogLength = 100

func (f *facts) canRewindTo(earlier *facts) bool {
	return f.Table == earlier.Table && f.doubts == earlier.doubts && f.commits-earlier.commits <= metadataLogLength
}

func (st *step) judge() {
	k := kinds[st.Op.Kind]
	switch {
	case st.namesNoTable():
		st.judgeMissingTable()
		return
	case st.noHandle:
		st.omit(staleCommit)
	case st.Refusal != nil:
		st.judgeRefusal(k)
	case st.seen != st.now && !st.Op.Uncommitted && st.mayConflict(k):
		st.doubt(staleCommit)
	}
	if k.judge != nil && !st.omitted {
		k.judge(st)
	}
	if st.Refusal == nil && !st.omitted {
		st.judgeLayout()
	}
	if st.now.FormatVersion == 3 {
		st.flag(afterV3)
	}
	if st.now.tablesDiffer && !st.idle {
		st.doubt(afterDifference)
	}
}

// judgeRefusal lets a refused op run only if PyIceberg is known to refuse it too.
func (st *step) judgeRefusal(k kind) {
	code := st.Refusal.Code
	switch {
	case st.Refusal.OverLimit(), st.refusedAs(sandbox.FloatPartition, sandbox.FilterInCollection, sandbox.UnknownProperty, sandbox.PartitionOverflow):
		st.omit(playgroundLimit)
	case st.Refusal.Recorded(), st.Refusal.NeedsVersion2():
		st.omit(playgroundRule)
	case st.skipsRefCheck():
		st.omit(refChecks)
	case code == sandbox.DefaultNeedsV3:
		st.omit(defaultOnV2)
	case code == sandbox.CommitConflict && (st.mustConflict(k) || st.onlyHeadCanHaveMoved(k)):
		st.raises = commitFailed
		st.flag(when(k.asserts == assertsSnapshot && st.Op.Kind != sandbox.Rollback, StrayFiles)...)
	case code == sandbox.CommitConflict, !slices.Equal(st.now.expired, st.seen.expired):
		st.omit(staleCommit)
	case k.raises[code] != "":
		st.raises = k.raises[code]
	default:
		st.omit(playgroundRule)
	}
}

func (st *step) mustConflict(k kind) bool {
	switch k.asserts {
	case assertsSnapshot:
		movesHead := func(w write) bool {
			return w.alwaysCommits() && cmp.Or(w.Branch, sandbox.MainBranch) == cmp.Or(st.Op.Branch, sandbox.MainBranch)
		}
		return st.now.moves == st.seen.moves && slices.ContainsFunc(st.now.writes[len(st.seen.writes):], movesHead)
	case assertsSchema:
		return !st.now.Schema.Equal(st.seen.Schema)
	}
	return false
}

// onlyHeadCanHaveMoved reports whether a conflict can have no cause but a delete, or
// the like, that changed rows. That commits in PyIceberg too.
func (st *step) onlyHeadCanHaveMoved(k kind) bool {
	now, seen := st.now, st.seen
	return k.asserts == assertsSnapshot && now.commits == seen.commits && now.FormatVersion == seen.FormatVersion &&
		now.positions == nil && len(now.Refs) == 0
}

func (st *step) mayConflict(k kind) bool {
	now, seen := st.now, st.seen
	switch k.asserts {
	case assertsNothing:
		return false
	case assertsSchema:
		return !now.hasOutline(seen.Outline)
	case assertsSnapshot:
		return st.mustConflict(k) || now.doubts != seen.doubts || now.moves != seen.moves || !slices.Equal(now.expired, seen.expired) ||
			now.SpecID != seen.SpecID || !slices.Equal(now.Refs, seen.Refs) || (now.Specs != nil && !now.Schema.Equal(seen.Schema))
	}
	return now.commits != seen.commits || now.doubts != seen.doubts
}

// hasOutline reports whether PyIceberg needs no commit to go from one to the other.
func (f *facts) hasOutline(other rules.Outline) bool {
	return f.Schema.Equal(other.Schema) && slices.Equal(f.Identifier, other.Identifier) && f.SpecID == other.SpecID && len(f.Refs) == len(other.Refs)
}

// reachesCommit reports whether PyIceberg does all of the op's work, and so can fail in it.
// A conflict is found only afterwards.
func (st *step) reachesCommit() bool { return st.Refusal == nil || st.raises == commitFailed }

func (st *step) refusedAs(codes ...sandbox.Code) bool {
	return st.Refusal != nil && slices.Contains(codes, st.Refusal.Code)
}

// flag says where PyIceberg differs on an op that runs as it is.
func (st *step) flag(why ...Difference) { st.differences = union(st.differences, why...) }

func (st *step) omit(why ...Difference) {
	st.omitted, st.raises = true, ""
	st.flag(why...)
}

// skip leaves out an op that was seen to change nothing.
func (st *step) skip() { st.omitted, st.idle = true, true }

// doubt marks an op that runs, but may fail or give another result.
func (st *step) doubt(why ...Difference) {
	st.mayFail = true
	st.flag(why...)
}

// advance returns the facts after the step.
func (st *step) advance(outline rules.Outline) facts {
	next, k := *st.now, kinds[st.Op.Kind]
	next.Outline, next.createdAs = outline, cmp.Or(next.createdAs, outline.Table)
	next.nestedUUID = next.nestedUUID || anyField(outline.Schema, holdsUUID)
	if st.omitted || !st.Op.Kind.Writes() {
		return next
	}
	next.tablesDiffer = next.tablesDiffer || (st.mayFail && !st.Op.Uncommitted)
	next.disk = union(next.disk, st.flagsAmong(StrayFiles, expiryKeepsFiles, noCompaction, noOrphanRemoval)...)
	next.disk = union(next.disk, when(k.asserts == assertsSnapshot && st.mayFail, StrayFiles)...)
	next.layout = union(next.layout, st.flagsAmong(noUpdate, noMergeOnRead, equalityDeletes, fileLayout)...)
	next.disk = union(next.disk, next.layout...)
	if st.Refusal != nil || st.Op.Uncommitted {
		return next
	}
	next.noteOtherSnapshots(st.flagsAmong(sparkSnapshots, noUpdate, noMergeOnRead, equalityDeletes))
	next.reads = union(next.reads, st.flagsAmong(nullCollection)...)
	if k.advance != nil {
		k.advance(&next, st)
	} else if !st.now.hasOutline(outline) {
		next.commits++
	}
	return next
}

func (st *step) flagsAmong(wanted ...Difference) []Difference {
	return slices.DeleteFunc(wanted, func(d Difference) bool { return !slices.Contains(st.differences, d) })
}
