package server

import (
	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/session"
	"tempano/views"
	"tempano/views/diagram"
)

// compare reads what changed between two points of a workspace.
func compare(w *session.Workspace, p place, id string, from, to int) (*views.Evidence, error) {
	before, err := w.At(from)
	if err != nil {
		return nil, err
	}
	after, err := w.At(to)
	if err != nil {
		return nil, err
	}
	return &views.Evidence{
		ID: id, Place: p.path, From: from, To: to,
		Diff: sandbox.Compare(before.State, after.State), Entries: w.Heads()[from:to],
	}, nil
}

// evidence is compare, with the last op's scan and a diagram.
func (v *visit) evidence(w *session.Workspace, p place, id string, from, to int, kind lessons.Diagram) (*views.Evidence, error) {
	e, err := compare(w, p, id, from, to)
	if err != nil {
		return nil, err
	}
	if to > from {
		last, err := w.At(to)
		if err != nil {
			return nil, err
		}
		e.Scan = last.Scan
	}
	e.DiagramKind = string(kind)
	e.Diagram, err = v.draw(w, e, kind)
	return e, err
}

func (v *visit) draw(_ *session.Workspace, e *views.Evidence, _ lessons.Diagram) (diagram.Diagram, error) {
	return diagram.Change(v.t, e.Diff, e.Entries), nil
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
	return views.Panel{Place: p.path, State: &now.State, Point: w.Len(), CanUndo: acted, Rebuilt: w.Rebuilt()}, err
}
