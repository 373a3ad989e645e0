package learning

import (
	"context"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// CodeEditor is a workspace that the student changes by running Python in their
// browser. The server only stores that code, and runs the ops that it sends.
type CodeEditor struct {
	Editor
	// Step is set in the editor of a step or a mistake, which has a copy of the table.
	Step *lessons.Step
}

// LabCode returns the editor of a student's lab.
func (c *Course) LabCode(student Student) CodeEditor {
	return CodeEditor{Editor: c.Lab(student).Editor}
}

// StepCode returns the editor of a step or a mistake.
func (s *Study) StepCode(id string) (CodeEditor, error) {
	step, err := find(slices.Concat(s.Lesson.Steps, s.Lesson.Mistakes), id)
	return CodeEditor{Editor: Editor{Workspace: s.itemWorkspace(domain.CopyScope, step.Item), Study: s}, Step: &step}, err
}

// ExerciseCode returns the editor of an exercise, which shares its forms' workspace.
func (s *Study) ExerciseCode(id string) (CodeEditor, error) {
	editor, err := s.Exercise(id)
	return CodeEditor{Editor: editor}, err
}

// CodePage is what an editor's page shows of its workspace.
type CodePage struct {
	Log
	// At most one of Result and Still is set. Still is the last op's table as it is.
	Result, Still *Result
	// Attempt is set in an exercise that the student has run an op in.
	Attempt *Attempt
}

// Page reads the editor with the result of its last action. Without one it makes no warehouse.
func (e CodeEditor) Page(ctx context.Context) (CodePage, error) {
	return read(ctx, e.Workspace, func(log *workspace.Workspace) (p CodePage, err error) {
		if from, acted := lastAction(log); acted {
			return e.readPage(ctx, log, from, log.Len(), lessons.ChangeDiagram)
		}
		p.Log, err = e.readLog(ctx, log)
		return p, err
	})
}

// PageAfter makes a change, and reads the editor with its table as that leaves it.
func (e CodeEditor) PageAfter(ctx context.Context, change Change) (CodePage, error) {
	return readAfter(ctx, e.Workspace, change, func(log *workspace.Workspace) (CodePage, error) {
		return e.readPage(ctx, log, 0, 0, lessons.ChangeDiagram)
	})
}

// Page reads the editor with what a run did, if it logged any op. Study.Completed then
// counts what the run completed, though its earlier requests stored that.
func (r CodeRun) Page(ctx context.Context) (CodePage, error) {
	if e := r.editor; e.Exercise != nil {
		done := e.earningsBefore(domain.Tag(r.tag)).done
		e.Study.opening = e.Study.opening.With(lessons.Fact{Item: e.Exercise.ID, Kind: lessons.Done, Value: done})
	}
	return read(ctx, r.editor.Workspace, func(log *workspace.Workspace) (CodePage, error) {
		from, to, _ := log.Span(r.tag)
		return r.editor.readPage(ctx, log, from, to, r.editor.diagram())
	})
}

// readPage reads a still if there is no op between the points.
func (e CodeEditor) readPage(ctx context.Context, log *workspace.Workspace, from, to int, kind lessons.Diagram) (p CodePage, err error) {
	if p.Log, err = e.readLog(ctx, log); err != nil {
		return p, err
	}
	var shown Result
	if from < to {
		shown, err = readResult(ctx, log, from, to, "", kind)
		p.Result = &shown
	} else {
		shown, err = readStill(ctx, log, "")
		p.Still = &shown
	}
	if err == nil && e.Exercise != nil {
		p.Attempt, err = e.readAttempt(ctx, log)
	}
	return p, err
}

// StartOver takes back a run that was cut off, so that its script can run again from
// its first line and write nothing twice. A fact that it earned stays.
func (r CodeRun) StartOver() Change {
	return r.editor.takeBack(func(_ context.Context, log *workspace.Workspace) error {
		if from, to, logged := log.Span(r.tag); logged && to == log.Len() {
			return log.Truncate(from)
		}
		return nil
	})
}

func (e CodeEditor) diagram() lessons.Diagram {
	switch {
	case e.Step != nil:
		return e.Step.Diagram
	case e.Exercise != nil:
		return e.Exercise.Diagram
	}
	return lessons.ChangeDiagram
}

// asksFor reports whether a scan is an answer to the exercise, and so must be
// logged to be judged. Any other scan only prints, and uses up nothing.
func (e Editor) asksFor(scan sandbox.Op) bool {
	return e.Exercise != nil && slices.ContainsFunc(e.Exercise.Solution, func(solved sandbox.Entry) bool {
		return solved.Op.Kind == sandbox.Scan && (readsAll(solved.Op) || !readsAll(scan))
	})
}

func readsAll(scan sandbox.Op) bool {
	return sameOp(scan, sandbox.Op{Kind: sandbox.Scan, Table: scan.Table, SQL: scan.SQL})
}
