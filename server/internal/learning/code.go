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

// Result returns what a run did, or nil if it logged no op. Study.Completed then
// counts what the run completed, though its earlier requests stored that.
func (r CodeRun) Result(ctx context.Context) (*Result, error) {
	if e := r.editor; e.Exercise != nil {
		done := e.earningsBefore(domain.Tag(r.tag)).done
		e.Study.opening = e.Study.opening.With(lessons.Fact{Item: e.Exercise.ID, Kind: lessons.Done, Value: done})
	}
	return read(ctx, r.editor.Workspace, func(log *workspace.Workspace) (*Result, error) {
		from, to, logged := log.Span(r.tag)
		if !logged {
			return nil, nil
		}
		result, err := readResult(ctx, log, from, to, r.editor.diagram())
		return &result, err
	})
}

// StartOver takes back a run that was cut off, so that its script can run again from
// its first line and write nothing twice. A mark that it earned stays.
func (r CodeRun) StartOver(ctx context.Context) error {
	return r.editor.takeBack(ctx, func(log *workspace.Workspace) error {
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
func (e CodeEditor) asksFor(scan sandbox.Op) bool {
	return e.Exercise != nil && slices.ContainsFunc(e.Exercise.Solution, func(solved sandbox.Entry) bool {
		return solved.Op.Kind == sandbox.Scan && (readsAll(solved.Op) || !readsAll(scan))
	})
}

func readsAll(scan sandbox.Op) bool { return sameOp(scan, sandbox.Op{Kind: sandbox.Scan}) }
