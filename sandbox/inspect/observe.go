package inspect

import (
	"context"
	"maps"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// Observe reads a table down to its files, with up to that many of its rows. Where the
// state names no table, there are only the files that one has left behind.
func (r Reader) Observe(ctx context.Context, at sandbox.State, rows int) (_ sandbox.State, err error) {
	defer Recover(&err)
	if at.Table == "" {
		return sandbox.State{Tables: at.Tables, Files: at.Files}, nil
	}
	t, err := r.Open(at)
	if err != nil {
		return sandbox.State{}, err
	}
	state := t.Describe()
	state.Files = slices.Clone(state.Files)
	if err := t.observeData(ctx, &state, rows); err != nil {
		return sandbox.State{}, err
	}
	return state, nil
}

// Describe is Table.Describe for the table that a state locates, if it names one.
func (r Reader) Describe(at sandbox.State) (_ sandbox.State, err error) {
	defer Recover(&err)
	if at.Table == "" {
		return at, nil
	}
	t, err := r.Open(at)
	if err != nil {
		return sandbox.State{}, err
	}
	return t.Describe(), nil
}

// Describe returns what the metadata file says. The state has no rows, and says nothing
// of its files that takes a manifest to know, such as which are live.
func (t *Table) Describe() sandbox.State {
	state := sandbox.State{Table: t.at.Table, Tables: t.at.Tables, Pointer: t.at.Pointer, Files: t.at.Files}
	metadata := t.Metadata()
	state.FormatVersion, state.LastColumnID = metadata.Version(), metadata.LastColumnID()
	state.Schemas, state.History = len(metadata.Schemas()), len(slices.Collect(metadata.SnapshotLogs()))
	state.Schema = codec.DescribeSchema(t.Schema())
	state.Columns = state.Schema.Names()
	t.describeLayout(&state)
	for _, snapshot := range t.snapshots() {
		state.Snapshots = append(state.Snapshots, describeSnapshot(snapshot))
	}
	if current := t.CurrentSnapshot(); current != nil {
		state.CurrentSnapshot, state.RowCount = SnapshotID(current.SnapshotID), int(describeSnapshot(*current).Rows())
	}
	return state
}

// observeData counts the rows anew, from the files. Each file that it reads
// must have as many as its manifest says.
func (t *Table) observeData(ctx context.Context, state *sandbox.State, rows int) error {
	r := t.RowReader(state.Schema)
	files, err := t.WithoutStats().Files(ctx, t.CurrentSnapshot())
	if err != nil {
		return err
	}
	for _, file := range files.Data {
		if r.Limit = rows - len(state.Rows); r.Limit > 0 {
			read, err := r.ReadLive(ctx, file)
			if err != nil {
				return err
			}
			state.Rows = append(state.Rows, read...)
		}
	}
	state.RowCount = len(state.Rows)
	if len(state.Rows) >= rows || len(files.Deletes) > 0 {
		count, err := t.countRows(ctx, t.CurrentSnapshot())
		if err != nil {
			return err
		}
		state.RowCount, state.Masked = int(count.live), count.masked
	}
	return t.markFiles(ctx, state)
}

// describeLayout adds what the metadata says of identifiers, partitions, properties, sorting and refs.
func (t *Table) describeLayout(state *sandbox.State) {
	metadata := t.Metadata()
	state.LastPosition, state.SpecID = int(metadata.LastSequenceNumber()), metadata.DefaultPartitionSpec()
	state.Identifier = slices.Sorted(slices.Values(t.Schema().IdentifierFieldIDs))
	if specs := metadata.PartitionSpecs(); len(specs) > 1 || specs[0].NumFields() > 0 {
		for _, spec := range specs {
			state.Specs = append(state.Specs, codec.DescribeSpec(spec))
		}
	}
	state.Properties, state.SortOrder = sandbox.Properties(metadata.Properties()), codec.DescribeSortOrder(metadata.SortOrder())
	refs := maps.Collect(metadata.Refs())
	delete(refs, sandbox.MainBranch)
	for _, name := range slices.Sorted(maps.Keys(refs)) {
		ref := refs[name]
		state.Refs = append(state.Refs, sandbox.Ref{Name: name, Kind: sandbox.RefKind(ref.SnapshotRefType), Snapshot: SnapshotID(ref.SnapshotID)})
	}
}
