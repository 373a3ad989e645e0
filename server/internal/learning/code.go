package learning

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/server/internal/store"
)

// LabMarks stands for a lesson's id in the marks of the lab. No id has a slash.
const LabMarks = "/lab"

// MaxCodeBytes bounds the code that is saved for one editor. Longer code still runs.
const MaxCodeBytes = 64 << 10

// ErrCodeTooLong means that some code is over MaxCodeBytes.
var ErrCodeTooLong = errors.New("the code is too long to save")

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
	return CodeEditor{Editor: Editor{Workspace: s.itemWorkspace(store.CopyScope, step.Item), Study: s}, Step: &step}, err
}

// ExerciseCode returns the editor of an exercise, which shares its forms' workspace.
func (s *Study) ExerciseCode(id string) (CodeEditor, error) {
	editor, err := s.Exercise(id)
	return CodeEditor{Editor: editor}, err
}

// SavedCode returns "" if the student has saved none.
func (e CodeEditor) SavedCode(ctx context.Context) (string, error) {
	if e.Study != nil {
		return e.Study.Progress.Get(e.Scope.Item, lessons.Code), nil
	}
	all, err := e.course.store.Progress(ctx, e.student.ID)
	return all[LabMarks].Get("", lessons.Code), err
}

// SaveCode keeps the code with the student's progress. Empty code removes it.
func (e CodeEditor) SaveCode(ctx context.Context, typed string) error {
	code := strings.ReplaceAll(strings.ToValidUTF8(typed, "\uFFFD"), "\r\n", "\n")
	if len(code) > MaxCodeBytes {
		return ErrCodeTooLong
	}
	mark := lessons.Mark{Item: e.Scope.Item, Kind: lessons.Code, Value: code}
	if e.Study != nil {
		return e.Study.mark(ctx, mark)
	}
	return e.course.store.Mark(context.WithoutCancel(ctx), e.student.ID, LabMarks, mark)
}

// Finish returns what a run did, or nil if it logged no op. An exercise is graded
// here and not after each op, so that a script is judged by the table that it leaves.
func (r CodeRun) Finish(ctx context.Context) (result *Result, err error) {
	finish := func(log *session.Workspace) error {
		from, to, logged := log.Span(r.tag)
		if !logged {
			return nil
		}
		found, err := readResult(ctx, log, from, to, r.editor.diagram())
		result = &found
		return err
	}
	err = r.editor.change(ctx, finish)
	return result, err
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
