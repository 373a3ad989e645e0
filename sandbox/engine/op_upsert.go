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
	files, err := s.files(ctx)
	if err != nil {
		return err
	}
	stored, err := s.rowsByKey(ctx, files, key, rows)
	if err != nil {
		return err
	}
	var updates, inserts [][]sandbox.Value
	changed := map[string]bool{}
	for _, row := range rows {
		switch old := stored[key.Of(row)]; {
		case old == nil:
			inserts = append(inserts, row)
		case !sandbox.Same(old, row):
			updates, changed[key.Of(row)] = append(updates, row), true
		}
	}
	if len(updates) > 0 {
		goes := func(row []sandbox.Value) bool { return changed[key.Of(row)] }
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

// rowsByKey returns the branch's row, or nil, for the key of each incoming row. It
// refuses a key that the branch has twice.
func (s *staging) rowsByKey(ctx context.Context, files []iceberg.DataFile, key rules.Key, incoming [][]sandbox.Value) (map[string][]sandbox.Value, error) {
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
