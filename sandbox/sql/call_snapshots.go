package sql

import (
	"cmp"
	"slices"
	"time"

	"tempano/sandbox"
)

func init() {
	procedures["rollback_to_snapshot"] = procedure{parameters: "snapshot_id: long not null", run: (*session).rollbackToSnapshot}
	procedures["rollback_to_timestamp"] = procedure{parameters: "timestamp: timestamptz not null", run: (*session).rollbackToTimestamp}
	procedures["set_current_snapshot"] = procedure{parameters: "snapshot_id: long, ref: string", run: (*session).setCurrentSnapshot}
	procedures["fast_forward"] = procedure{parameters: "branch: string not null, to: string not null", run: (*session).fastForward}
	procedures["ancestors_of"] = procedure{parameters: "snapshot_id: long", run: (*session).ancestorsOf, onlyReads: true}
}

const movedColumns = "previous_snapshot_id bigint, current_snapshot_id bigint"

func (s *session) rollbackToSnapshot(t table, args arguments) error {
	return args.locate("snapshot_id", s.rollback(t, args.text("snapshot_id")))
}

func (s *session) rollback(t table, id string) (err error) {
	op := t.op(sandbox.Rollback)
	if op.Snapshot, err = t.position(id); err != nil {
		return err
	}
	if err := s.apply(op); err != nil {
		return err
	}
	return s.answer(movedColumns, row(idValue(t.State.CurrentSnapshot), idValue(id)))
}

func (s *session) rollbackToTimestamp(t table, args arguments) error {
	moment := args.time("timestamp", time.Time{}).Truncate(time.Millisecond)
	for _, ancestor := range t.Ancestry(t.State.CurrentSnapshot) {
		if ancestor.Time.Before(moment) {
			return s.rollback(t, ancestor.ID)
		}
	}
	return args.locate("timestamp", tooEarly(moment))
}

// descends reports whether one snapshot is another, or has it among its ancestors.
func (t table) descends(id, ancestor string) bool {
	return slices.ContainsFunc(t.Ancestry(id), func(s sandbox.Snapshot) bool { return s.ID == ancestor })
}

func (s *session) setCurrentSnapshot(t table, args arguments) error {
	id := args.text("snapshot_id")
	switch ref, found := t.findRef(args.text("ref")); {
	case id != "" && args.has("ref"):
		return sandbox.Refuse(ArgumentClash, "first", "snapshot_id", "second", "ref")
	case id == "" && !args.has("ref"):
		return args.missing("snapshot_id")
	case id == "" && !found:
		return args.locate("ref", t.checkRef(args.text("ref")))
	case id == "":
		id = ref.Snapshot
	}
	switch _, err := t.position(id); {
	case err != nil:
		return err
	case t.descends(t.State.CurrentSnapshot, id):
		return s.rollback(t, id)
	case !t.descends(id, t.State.CurrentSnapshot):
		return notOffered("set_current_snapshot").With("reason", MovesMain)
	}
	if err := s.apply(t.advanceMain(id)...); err != nil {
		return err
	}
	return s.answer(movedColumns, row(idValue(t.State.CurrentSnapshot), idValue(id)))
}

// advanceMain returns the ops that move main to a descendant. The op moves it only to a
// branch, so one is made for the moment if none is there.
func (t table) advanceMain(id string, preferred ...sandbox.Ref) []sandbox.Op {
	forward, drop := t.op(sandbox.FastForward), t.op(sandbox.DropRef)
	for _, ref := range append(preferred, t.RefsAt(id)...) {
		if ref.Kind == sandbox.Branch {
			forward.Name = ref.Name
			return []sandbox.Op{forward}
		}
	}
	forward.Name, drop.Name = "to-be-main", "to-be-main"
	return append(t.pointRef(sandbox.Branch, forward.Name, new(t.SnapshotPosition(id)), false), forward, drop)
}

func (s *session) fastForward(t table, args arguments) error {
	name := args.text("branch")
	branch, exists := t.findRef(name)
	to, _ := t.findRef(args.text("to"))
	var ops []sandbox.Op
	switch {
	case to.Snapshot == "":
		return args.locate("to", cmp.Or(t.checkRef(args.text("to")), error(sandbox.Refuse(sandbox.NoSuchSnapshot, "snapshot", 1, "count", 0))))
	case branch.Kind == sandbox.Tag:
		return args.locate("branch", sandbox.Refuse(sandbox.NotABranch, "name", name))
	case name == sandbox.MainBranch:
		ops = t.advanceMain(to.Snapshot, to)
	case exists && !t.descends(to.Snapshot, branch.Snapshot):
		return args.locate("to", sandbox.Refuse(NotDescendant, "branch", name, "to", to.Name))
	case branch.Snapshot != to.Snapshot:
		ops = t.pointRef(sandbox.Branch, name, new(t.SnapshotPosition(to.Snapshot)), exists)
	}
	if err := s.apply(ops...); err != nil {
		return args.locate("to", err)
	}
	return s.answer("branch_updated string, previous_ref bigint, updated_ref bigint", row(name, idValue(branch.Snapshot), idValue(to.Snapshot)))
}

func (s *session) ancestorsOf(t table, args arguments) error {
	id := cmp.Or(args.text("snapshot_id"), t.State.CurrentSnapshot, "-1")
	if _, err := t.position(id); err != nil {
		return err
	}
	var rows [][]sandbox.Value
	for _, ancestor := range t.Ancestry(id) {
		rows = append(rows, row(idValue(ancestor.ID), number(ancestor.Time.UnixMilli())))
	}
	return s.answer("snapshot_id bigint, timestamp bigint", rows...)
}
