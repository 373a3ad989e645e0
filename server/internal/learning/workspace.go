package learning

import (
	"context"
	"errors"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

var (
	// ErrDormant means that a read would have to rebuild a warehouse; see Student.
	ErrDormant = errors.New("the warehouse was deleted while idle")
	// ErrGone means that a point or a file is no longer in the workspace.
	ErrGone = errors.New("it is no longer there")
)

// Workspace is one of a student's logs, with the warehouse that it builds.
type Workspace struct {
	Scope domain.Scope

	course  *Course
	student Student
	seed    []sandbox.Op
}

// Workspace returns any stored workspace of a student's, for reading.
func (c *Course) Workspace(student Student, scope domain.Scope) Workspace {
	return Workspace{Scope: scope, course: c, student: student}
}

func (w Workspace) key() workspace.Key { return w.Scope.Of(w.student.ID) }

// use is the one way to a student's log. work may be called twice; see
// workspace.Manager.Use.
func (w Workspace) use(ctx context.Context, work func(*workspace.Workspace) error) error {
	request := workspace.Request{Key: w.key(), Seed: w.seed, Favoured: w.student.InClass, Pace: w.student.Pace}
	return w.course.workspaces.Use(ctx, request, func(log *workspace.Workspace) error {
		if w.student.NoRebuild && log.Dormant() {
			return ErrDormant
		}
		err := work(log)
		if log.JustRebuilt() {
			w.course.rebuilds.Add(1)
		}
		return err
	})
}

// read is use for work that returns something.
func read[T any](ctx context.Context, w Workspace, work func(*workspace.Workspace) (T, error)) (built T, err error) {
	err = w.use(ctx, func(log *workspace.Workspace) error {
		built, err = work(log)
		return err
	})
	return built, err
}

// Log is a workspace's ops, each with only its first rows.
type Log struct {
	Records []workspace.Record
	// Started is false while the log is only its seed.
	Started bool
	// Undone is the op that can be redone, if any.
	Undone *workspace.Record
}

// readLog leaves the warehouse alone.
func (w Workspace) readLog(ctx context.Context, log *workspace.Workspace) (found Log, err error) {
	found = Log{Records: log.Records(), Started: log.Started()}
	if found.Started {
		found.Undone, err = w.course.store.Undone(ctx, w.key(), log.Len(), false)
	}
	return found, err
}

// Log reads the log, and leaves the warehouse alone.
func (w Workspace) Log(ctx context.Context) (Log, error) {
	return read(ctx, w, func(log *workspace.Workspace) (Log, error) { return w.readLog(ctx, log) })
}

// Entries returns the log's ops and their refusals.
func (l Log) Entries() []sandbox.Entry {
	entries := make([]sandbox.Entry, len(l.Records))
	for i, record := range l.Records {
		entries[i] = record.Entry
	}
	return entries
}

// Last returns the op that an undo would take back, if any.
func (l Log) Last() *workspace.Record {
	if n := len(l.Records); n > 0 && domain.TagOf(l.Records[n-1]) != domain.SeedTag {
		return &l.Records[n-1]
	}
	return nil
}

// Accepted reports whether the request with that key has run an op that was not refused.
func (l Log) Accepted(requestKey string) bool {
	return requestKey != "" && slices.ContainsFunc(l.Records, func(r workspace.Record) bool {
		return domain.TagOf(r) == domain.OwnTag(requestKey) && r.Refusal == nil
	})
}

// Now is one table of a workspace as it is at the end of its log.
type Now struct {
	State sandbox.State
	Point int
	// Last is the op that an undo would take back, if any.
	Last *workspace.Record
	// Rebuilt is true if ids and file names are not those that the student first saw.
	Rebuilt bool
}

// Now reads the table of the last op, and makes its warehouse if there is none.
func (w Workspace) Now(ctx context.Context) (Now, error) {
	return read(ctx, w, func(log *workspace.Workspace) (Now, error) { return readNow(log, "") })
}

func readNow(log *workspace.Workspace, table string) (Now, error) {
	outcome, err := log.At(log.Len(), table)
	now := Now{State: outcome.State, Point: log.Len(), Rebuilt: log.Rebuilt()}
	if _, acted := lastAction(log); acted {
		now.Last = &log.Records()[log.Len()-1]
	}
	return now, err
}

// lastAction returns the point before the ops that ran last, together. It reports
// false if there is only the seed.
func lastAction(log *workspace.Workspace) (point int, found bool) {
	if log.Len() == seedLength(log) {
		return log.Len(), false
	}
	point, _, _ = log.Span(log.Records()[log.Len()-1].Tag)
	return point, true
}

func seedLength(log *workspace.Workspace) int {
	length := slices.IndexFunc(log.Records(), func(r workspace.Record) bool { return domain.TagOf(r) != domain.SeedTag })
	if length < 0 {
		return log.Len()
	}
	return length
}
