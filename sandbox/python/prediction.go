package python

import (
	"cmp"
	"maps"
	"slices"

	"tempano/sandbox"
)

// prediction is what the ops alone say about the table at one point of a log. Code is
// shown before it runs, so it cannot depend on an observed state.
type prediction struct {
	sandbox.Outline
	current snapshot
	refs    map[string]snapshot // without main; replaced, and never changed in place

	// snapshots holds those made before the first op, such as a delete, whose rows
	// decide how many it makes. The later ones have no known position.
	snapshots, later []snapshot
	expired          []int // positions

	nestedUUID bool            // some schema has had a uuid inside a nested column
	written    [][]sandbox.Row // by each op that has rows

	commits int // that surely happened in PyIceberg
	doubts  int // ops that may or may not have committed

	// Why each of these may no longer be the same in both engines.
	positions, operations, history, disk, reads []Difference
	tablesDiffer                                bool
}

type snapshot struct {
	madeBy   int // the op's place in the log, from 1; 0 for no snapshot
	position int // 0 if unknown
	// schemas has the snapshot's schema, or each that it may have.
	schemas []sandbox.Schema
	files   []sandbox.Schema // what each data file that may be live was written as
}

func isMain(ref string) bool { return cmp.Or(ref, sandbox.MainBranch) == sandbox.MainBranch }

// head returns the snapshot that a ref names. No name means main.
func (p *prediction) head(ref string) snapshot {
	if isMain(ref) {
		return p.current
	}
	return p.refs[ref]
}

func (p *prediction) setHead(ref string, s snapshot) {
	if isMain(ref) {
		p.current = s
		return
	}
	refs := map[string]snapshot{}
	maps.Copy(refs, p.refs)
	refs[ref] = s
	p.refs = refs
}

// record notes the snapshot that a step made.
func (p *prediction) record(st *step, files ...sandbox.Schema) {
	made := snapshot{madeBy: st.at + 1, schemas: []sandbox.Schema{p.Schema}, files: files}
	if p.doubts > 0 {
		p.later = append(p.later, made)
	} else {
		made.position = len(p.snapshots) + 1
		p.snapshots = append(p.snapshots, made)
	}
	p.setHead(st.Op.Branch, made)
}

// mayRecord notes a step that makes no snapshot, one or several, and may add files.
func (p *prediction) mayRecord(st *step, added ...sandbox.Schema) {
	was := p.head(st.Op.Branch)
	p.doubts++
	p.record(st, slices.Concat(was.files, added)...)
	made := p.head(st.Op.Branch)
	made.schemas = distinctSchemas(slices.Concat(was.schemas, made.schemas))
	p.setHead(st.Op.Branch, made)
}

// noteTwoSnapshots notes a commit that may hold more than one.
func (p *prediction) noteTwoSnapshots(st *step) {
	p.history = union(p.history, when(isMain(st.Op.Branch), commitHistory)...)
}

// candidates returns the snapshots that may be at a position.
func (p *prediction) candidates(position *int) []snapshot {
	if p.knows(position) {
		return p.snapshots[*position-1 : *position]
	}
	return p.later
}

// at returns the snapshot at a position, or one that stands for each that may be there.
func (p *prediction) at(position *int, st *step) snapshot {
	candidates := p.candidates(position)
	if p.knows(position) {
		return candidates[0]
	}
	merged := snapshot{madeBy: st.at + 1}
	for _, s := range candidates {
		merged.schemas = distinctSchemas(append(merged.schemas, s.schemas...))
		merged.files = distinctSchemas(append(merged.files, s.files...))
	}
	// Each schema counts twice, because it may be that of several files.
	merged.files = slices.Concat(merged.files, merged.files)
	return merged
}

func (p *prediction) knows(position *int) bool {
	return position != nil && *position >= 1 && *position <= len(p.snapshots)
}

// distinctSchemas drops repeats of one slice. Snapshots share most of their files.
func distinctSchemas(schemas []sandbox.Schema) []sandbox.Schema {
	seen := map[*sandbox.Field]bool{}
	return slices.DeleteFunc(schemas, func(s sandbox.Schema) bool {
		if len(s) == 0 || seen[&s[0]] {
			return true
		}
		seen[&s[0]] = true
		return false
	})
}

// hasSchema reports whether the snapshot surely has that schema, or does not exist.
func (s snapshot) hasSchema(schema sandbox.Schema) bool {
	return !slices.ContainsFunc(s.schemas, func(own sandbox.Schema) bool { return !own.Equal(schema) })
}
