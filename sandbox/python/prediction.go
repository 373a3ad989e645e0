package python

import (
	"slices"

	"tempano/sandbox"
)

// prediction is what the ops alone say about the table at one point of a log. Code is
// shown before it runs, so it cannot depend on an observed state.
type prediction struct {
	sandbox.Outline
	current snapshot

	// snapshots holds those made before the first delete. How many a delete
	// makes depends on the rows, so the later ones have no known position.
	snapshots, later []snapshot

	written [][]sandbox.Row // by each append and overwrite

	commits int // that surely happened in PyIceberg
	doubts  int // ops that may or may not have committed

	// What may no longer be the same in both engines.
	positionsDiffer, operationsDiffer, historyDiffers, filesDiffer, tablesDiffer bool
}

type snapshot struct {
	madeBy   int // the op's place in the log, from 1; 0 for no snapshot
	position int // 0 if unknown
	schema   sandbox.Schema
	files    []sandbox.Schema // what each data file that may be live was written as
}

// record notes the snapshot that a step made.
func (p *prediction) record(st *step, files ...sandbox.Schema) {
	p.current = snapshot{madeBy: st.at + 1, schema: p.Schema, files: files}
	if p.doubts > 0 {
		p.later = append(p.later, p.current)
		return
	}
	p.current.position = len(p.snapshots) + 1
	p.snapshots = append(p.snapshots, p.current)
}

// candidates returns the snapshots that may be at a position.
func (p *prediction) candidates(position *int) []snapshot {
	if p.knows(position) {
		return p.snapshots[*position-1 : *position]
	}
	return p.later
}

func (p *prediction) knows(position *int) bool {
	return position != nil && *position >= 1 && *position <= len(p.snapshots)
}

func filesOf(snapshots []snapshot) []sandbox.Schema {
	var files []sandbox.Schema
	for _, s := range snapshots {
		for _, file := range s.files {
			// Snapshots share most of their files, and a file is its schema's slice.
			if !slices.ContainsFunc(files, func(known sandbox.Schema) bool { return &known[0] == &file[0] }) {
				files = append(files, file)
			}
		}
	}
	return files
}
