package server

import (
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/session"
	"tempano/views"
	"tempano/views/diagram"
)

// compare reads what changed between two points of a workspace.
func (v *visit) compare(w *session.Workspace, p place, id string, from, to int) (*views.Evidence, error) {
	before, err := w.At(from)
	if err != nil {
		return nil, err
	}
	after, err := w.At(to)
	if err != nil {
		return nil, err
	}
	if from == to {
		after.Scan = nil
	}
	e := &views.Evidence{
		ID: id, Place: p.path, From: from, To: to,
		Diff: sandbox.Compare(before.State, after.State), Entries: w.Heads()[from:to], Scan: after.Scan,
	}
	// Only an op that stops before its commit leaves strays, and the tree is costly.
	if slices.ContainsFunc(w.Heads()[:to], func(entry sandbox.Entry) bool { return entry.Op.Uncommitted }) {
		tree, err := v.tree(w, after.State)
		e.Stray = tree.Stray
		return e, err
	}
	return e, nil
}

func writesBetween(w *session.Workspace, from, to int) (writes []diagram.Write, err error) {
	before, err := w.At(from)
	for point := from + 1; point <= to && err == nil; point++ {
		var after sandbox.Outcome
		after, err = w.At(point)
		if entry := w.Records()[point-1].Entry; entry.Op.Kind.Writes() {
			writes = append(writes, diagram.Write{Entry: entry, Committed: after.State.Pointer != before.State.Pointer})
		}
		before = after
	}
	return writes, err
}

// evidence is compare, with a diagram.
func (v *visit) evidence(w *session.Workspace, p place, id string, from, to int, kind lessons.Diagram) (*views.Evidence, error) {
	e, err := v.compare(w, p, id, from, to)
	if err != nil {
		return nil, err
	}
	e.DiagramKind = string(kind)
	e.Diagram, err = v.draw(w, e, kind)
	return e, err
}

// draw makes the diagram of that kind. When the table has nothing for it to
// show, or the kind is unknown, it draws the change.
func (v *visit) draw(w *session.Workspace, e *views.Evidence, kind lessons.Diagram) (diagram.Diagram, error) {
	after := e.Diff.After
	if kind == lessons.ChangeDiagram || !slices.Contains(lessons.Diagrams(), kind) || after.Table == "" {
		return diagram.Change(v.t, e.Diff, e.Entries), nil
	}
	tree, err := v.tree(w, after)
	if err != nil {
		return diagram.Diagram{}, err
	}
	switch {
	case kind == lessons.TreeDiagram:
		return diagram.Tree(v.t, e.Diff, tree), nil
	case kind == lessons.CommitDiagram:
		writes, err := writesBetween(w, e.From, e.To)
		return diagram.Writers(v.t, e.Diff, writes, tree.Stray), err
	case kind == lessons.SnapshotsDiagram && len(tree.Snapshots) > 0:
		return diagram.Snapshots(v.t, e.Diff, tree, e.Scan), nil
	case kind == lessons.FieldIDsDiagram && len(after.LiveData()) > 0:
		contents, err := v.contents(w, after, oldestLive(after, tree))
		if err != nil {
			return diagram.Diagram{}, err
		}
		return diagram.FieldIDs(v.t, sandbox.Join(after.Schema, *contents.Parquet)), nil
	}
	return diagram.Change(v.t, e.Diff, e.Entries), nil
}

func oldestLive(state sandbox.State, tree sandbox.Tree) string {
	for _, path := range tree.DataFiles() {
		if file, _ := state.File(path); file.Live {
			return path
		}
	}
	return ""
}

// stepEvidence returns nil if the step has not run.
func (v *visit) stepEvidence(w *session.Workspace, p place, lesson *lessons.Lesson, step lessons.Step) (*views.Evidence, error) {
	from, to, ran := w.Span(stepTag(step))
	if !ran {
		return nil, nil
	}
	e, err := v.evidence(w, p, views.RegionID(step.ID, "proof"), from, to, step.Diagram)
	if err != nil {
		return nil, err
	}
	if step.Open != "" {
		if e.Opened, err = v.chosenFile(w, e, step.Open); err != nil {
			return nil, err
		}
	}
	e.Output, err = printed(w, lesson.Snippet(step), from)
	return e, err
}

// printed fills in a snippet's output from the ops that ran after a point.
func printed(w *session.Workspace, snippet python.Snippet, from int) (string, error) {
	outcomes := make([]sandbox.Outcome, len(snippet.Entries))
	for i := range outcomes {
		var err error
		if outcomes[i], err = w.WholeAt(from + i + 1); err != nil {
			return "", err
		}
	}
	return snippet.Output(outcomes), nil
}

// panel shows the workspace as it is now.
func panel(w *session.Workspace, p place) (views.Panel, error) {
	now, err := w.At(w.Len())
	_, acted := lastAction(w)
	var last views.LoggedOp
	if acted {
		last = loggedOps(w)[w.Len()-1]
	}
	return views.Panel{Last: last, Place: p.path, State: &now.State, Point: w.Len(), CanUndo: acted, Rebuilt: w.Rebuilt(), Departures: sandbox.Departures(w.Heads())}, err
}
