package learning

import (
	"context"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

var labSeed = lessons.Stores()

// Lab is the workspace where a student may run any op.
type Lab struct{ Editor }

// Lab returns a student's lab.
func (c *Course) Lab(student Student) Lab {
	return Lab{Editor{Workspace: Workspace{course: c, student: student, seed: labSeed}, Kinds: sandbox.Kinds()}}
}

// Replace saves the lab among the student's earlier ones, and makes it a copy of
// these ops. It returns a SavedLabsFullError instead of losing the student's work.
func (l Lab) Replace(ctx context.Context, ops []sandbox.Op, choice DropChoice) error {
	return l.replace(ctx, domain.CopyTag, ops, choice)
}

func (l Lab) replace(ctx context.Context, tag domain.Tag, ops []sandbox.Op, choice DropChoice) error {
	return l.use(ctx, func(log *workspace.Workspace) error {
		// A request that is sent twice must not save the copy as an earlier lab.
		if _, _, ran := log.Span(string(tag)); log.Holds(ops) && (ran || tag == domain.CopyTag) {
			return nil
		}
		dropped, err := l.save(ctx, log, choice)
		if err != nil {
			return err
		}
		if err := log.Replace(string(tag), ops); err != nil {
			return err
		}
		if len(ops) == 0 {
			if err := l.course.store.ForgetUndone(ctx, l.key()); err != nil {
				return err
			}
		}
		return l.DeleteSaved(ctx, dropped)
	})
}

// Reset saves the lab as Replace does, and goes back to the seed.
func (l Lab) Reset(ctx context.Context, choice DropChoice) error {
	return l.use(ctx, func(log *workspace.Workspace) error {
		dropped, err := l.save(ctx, log, choice)
		if err != nil {
			return err
		}
		if err := log.Reset(); err != nil {
			return err
		}
		return l.DeleteSaved(ctx, dropped)
	})
}

// treeShownUpTo counts snapshots. The tree reads every one's manifest list, so a
// longer history's is read only when asked for.
const treeShownUpTo = 10

// Overview is the lab's table now, and what changed between two of its points.
type Overview struct {
	Now Now
	// Result is nil if the two points are the same. Tree is the result of the last
	// op with the tree of files, and is nil for a seed or a long history.
	Result, Tree *Result
}

// Overview reads all its parts from one warehouse, so that their ids agree.
func (l Lab) Overview(ctx context.Context, from, to int) (Overview, error) {
	return readSpan(ctx, l.Workspace, Span{&from, &to}, func(log *workspace.Workspace, from, to int) (o Overview, err error) {
		if o.Now, err = readNow(log); err != nil {
			return o, err
		}
		if log.Started() && log.Len() > 0 && len(o.Now.State.Snapshots) <= treeShownUpTo {
			tree, err := readResult(ctx, log, log.Len()-1, log.Len(), lessons.TreeDiagram)
			if err != nil {
				return o, err
			}
			o.Tree = &tree
		}
		if from == to {
			return o, nil
		}
		result, err := readResult(ctx, log, from, to, lessons.ChangeDiagram)
		o.Result = &result
		return o, err
	})
}

// IsCopy reports whether the log is a copy that the student has added nothing to.
func (l Log) IsCopy() bool {
	return len(l.Records) > 0 && domain.TagOf(l.Records[len(l.Records)-1]) == domain.CopyTag
}
