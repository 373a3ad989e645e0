package learning

import (
	"context"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/rules"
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
// these ops. It fails with a SavedLabsFullError instead of losing the student's work.
func (l Lab) Replace(ops []sandbox.Op, choice DropChoice) Change {
	return l.replace(domain.CopyTag, ops, choice)
}

func (l Lab) replace(tag domain.Tag, ops []sandbox.Op, choice DropChoice) Change {
	return func(ctx context.Context, log *workspace.Workspace) error {
		// A request that is sent twice must not save the copy as an earlier lab.
		if _, _, ran := log.Span(string(tag)); log.Holds(ops) && (ran || tag.IsCopy()) {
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
	}
}

// Reset saves the lab as Replace does, and goes back to the seed.
func (l Lab) Reset(choice DropChoice) Change {
	return func(ctx context.Context, log *workspace.Workspace) error {
		dropped, err := l.save(ctx, log, choice)
		if err != nil {
			return err
		}
		if err := log.Reset(); err != nil {
			return err
		}
		return l.DeleteSaved(ctx, dropped)
	}
}

// RemoveSample empties a lab that the student has never written to, so that a script
// which creates the same table can run. It reports whether it did.
func (l Lab) RemoveSample(ctx context.Context) (removed bool, err error) {
	err = l.use(ctx, func(log *workspace.Workspace) error {
		if log.Started() {
			return nil
		}
		removed = true
		return log.Replace(string(domain.CopyTag), nil)
	})
	return removed && err == nil, err
}

// LabQuery is what a page asks of the lab.
type LabQuery struct {
	Form FormChoice
	// Span chooses the result. Points that the log lacks give way to the nearest.
	Span Span
	// Run, if set, is the id of a run of Python or SQL, whose ops are the result instead.
	Run string
	// A lab that is only its seed has no result unless SeedResult is true, and with
	// NoWarehouse only its log is read.
	SeedResult, NoWarehouse bool
}

// LabPage is everything that the lab's page shows.
type LabPage struct {
	Form
	Saved []domain.SavedLab
	// Now is the form's table. It and the rest are nil if only the log was read.
	Now *Now
	// Result is a still of that table when its two points are the same.
	Result *Result
}

// Kept returns the latest earlier lab that the student wrote in. It returns nil once
// they have work of their own in this one.
func (p LabPage) Kept() *domain.SavedLab {
	i := slices.IndexFunc(p.Saved, func(lab domain.SavedLab) bool { return lab.Own })
	if i < 0 || (p.Last() != nil && !p.IsCopy()) {
		return nil
	}
	return &p.Saved[i]
}

// Page makes a change and reads the lab. All its parts come from one warehouse, so
// their ids agree.
func (l Lab) Page(ctx context.Context, change Change, query LabQuery) (LabPage, error) {
	return readAfter(ctx, l.Workspace, change, func(log *workspace.Workspace) (p LabPage, err error) {
		if p.Form, err = l.readForm(ctx, log, query.Form); err != nil {
			return p, err
		}
		p.Saved, err = l.Saved(ctx)
		if err != nil || (query.NoWarehouse && !p.Started) {
			return p, err
		}
		return p, p.readWarehouse(ctx, log, query)
	})
}

func (p *LabPage) readWarehouse(ctx context.Context, log *workspace.Workspace, query LabQuery) error {
	now, err := readNow(log, p.shownTable())
	if err != nil {
		return err
	}
	p.Now = &now
	from, to := p.Nearest(query.Span)
	table := query.Span.Table
	// The last op's result says nothing of another table that the student has chosen.
	byDefault := query.Span.From == nil && query.Span.To == nil
	if (!p.Started && !query.SeedResult) || (byDefault && now.State.Table != rules.LastTable(log.Heads()).Table) {
		from = to
	}
	if query.Run != "" {
		from, to, _ = log.Span(string(domain.RunTag(query.Run)))
	}
	if from == to {
		from, to, table = log.Len(), log.Len(), p.shownTable()
	} else if byDefault {
		table = ""
	}
	result, err := readResult(ctx, log, from, to, table, lessons.ChangeDiagram)
	p.Result = &result
	return err
}

// IsCopy reports whether the log is a copy that the student has added nothing to.
func (l Log) IsCopy() bool {
	return len(l.Records) > 0 && domain.TagOf(l.Records[len(l.Records)-1]) == domain.CopyTag
}
