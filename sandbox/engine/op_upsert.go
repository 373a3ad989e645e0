package engine

import (
	"context"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/rules"
)

func init() { handlers[sandbox.Upsert] = write(upsertRows) }

// upsertRows records what PyIceberg does: it deletes the rows that change, appends
// their new versions, and then appends the rows with new keys. A row that comes as it
// already is rewrites nothing.
func upsertRows(ctx context.Context, s *staging, rows [][]sandbox.Value) error {
	key, refusal := s.plan.Before.UpsertKey(s.op)
	if refusal != nil {
		return refusal
	}
	if s.op.Equality {
		return upsertByEquality(ctx, s, key, rows)
	}
	files, err := s.files(ctx)
	if err != nil {
		return err
	}
	stored, err := s.rowsByKey(ctx, files, key, rows)
	if err != nil {
		return err
	}
	var updates, inserts [][]sandbox.Value
	changed := map[string][]sandbox.Value{}
	for _, row := range rows {
		switch old := stored[key.Of(row)]; {
		case old == nil:
			inserts = append(inserts, row)
		case !sandbox.Same(old, row):
			updates, changed[key.Of(row)] = append(updates, row), row
		}
	}
	if s.from.Properties.MergesOnRead(sandbox.AsMerge) {
		return upsertAsMerge(ctx, s, files, func(row []sandbox.Value) []sandbox.Value { return changed[key.Of(row)] }, inserts)
	}
	if len(updates) > 0 {
		goes := func(row []sandbox.Value) bool { return changed[key.Of(row)] != nil }
		proven := func(file iceberg.DataFile, row []sandbox.Value) bool {
			return inspect.ProvenToMatch(key.Filter(row), file)
		}
		if err := s.removeRows(ctx, files, goes, proven); err != nil {
			return err
		}
		if err := appendRows(ctx, s, updates); err != nil {
			return err
		}
	}
	if len(inserts) == 0 {
		return nil
	}
	return appendRows(ctx, s, inserts)
}

// upsertAsMerge makes the snapshot of Spark's MERGE, because PyIceberg has no merge-on-read.
// replacement returns nil for a row that stays.
func upsertAsMerge(ctx context.Context, s *staging, files []*inspect.LiveFile, replacement func([]sandbox.Value) []sandbox.Value, inserts [][]sandbox.Value) error {
	change, err := s.decide(ctx, files, func(row []sandbox.Value) (fate, []sandbox.Value) {
		if values := replacement(row); values != nil {
			return updated, values
		}
		return untouched, nil
	})
	if s.insert(&change, inserts); err != nil || change.isEmpty() {
		return err
	}
	return s.applyChange(ctx, sandbox.AsMerge, change)
}

// rowsByKey returns the branch's row, or nil, for the key of each incoming row. It
// refuses a key that the branch has twice.
func (s *staging) rowsByKey(ctx context.Context, files []*inspect.LiveFile, key rules.Key, incoming [][]sandbox.Value) (map[string][]sandbox.Value, error) {
	found := make(map[string][]sandbox.Value, len(incoming))
	for _, row := range incoming {
		found[key.Of(row)] = nil
	}
	rows, err := s.readAll(ctx, files)
	for _, row := range rows {
		value := key.Of(row)
		earlier, wanted := found[value]
		if earlier != nil {
			return nil, sandbox.Refuse(sandbox.AmbiguousKey, "key", key, "value", value)
		}
		if wanted {
			found[value] = row
		}
	}
	return found, err
}
