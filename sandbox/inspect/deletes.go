package inspect

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table/dv"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// Hidden says of each position of a data file whether it is deleted. It may be nil.
type Hidden []bool

// Has reports whether the row at a position is deleted.
func (h Hidden) Has(position int) bool { return position < len(h) && h[position] }

// Count is how many rows are deleted.
func (h Hidden) Count() (n int) {
	for _, deleted := range h {
		if deleted {
			n++
		}
	}
	return n
}

// Hidden applies all of a data file's deletes.
func (t *Table) Hidden(ctx context.Context, data *LiveFile) (Hidden, error) {
	hidden, _, err := t.mask(ctx, data)
	return hidden, err
}

// mask is Hidden, and also counts what each delete file hides.
func (t *Table) mask(ctx context.Context, data *LiveFile) (hidden Hidden, masked sandbox.Masked, err error) {
	masks, err := t.MasksOf(ctx, data)
	if len(masks) == 0 || err != nil {
		return nil, masked, err
	}
	hidden, masked.By = make(Hidden, data.Count()), map[string]int{}
	for _, mask := range masks {
		for _, position := range mask.Positions {
			hidden[position] = true
		}
		if len(mask.Positions) > 0 {
			masked.By[mask.DeleteFile] += len(mask.Positions)
		}
	}
	masked.Stored, masked.Hidden = len(hidden), hidden.Count()
	return hidden, masked, nil
}

// MasksOf returns what each of a data file's Deletes hides of it, in their order.
func (t *Table) MasksOf(ctx context.Context, data *LiveFile) ([]sandbox.Mask, error) {
	masks := make([]sandbox.Mask, len(data.Deletes))
	stored := map[string]keyIndex{} // the data file's, by the ids of the key's fields
	for i, deletes := range data.Deletes {
		var positions []int64
		var err error
		if deletes.ContentType() == iceberg.EntryContentEqDeletes {
			positions, err = t.equalRows(ctx, data, deletes, stored)
		} else {
			var byFile map[string][]int64
			byFile, err = t.Positions(ctx, deletes)
			positions = slices.Clone(byFile[data.FilePath()])
		}
		if err != nil {
			return nil, err
		}
		slices.Sort(positions)
		outside := func(position int64) bool { return position < 0 || position >= data.Count() }
		if t.foreign != nil && slices.ContainsFunc(positions, outside) { // the row that it meant would be shown
			return nil, sandbox.Damaged(deletes.FilePath(), errors.New("it deletes a position that its data file lacks"))
		}
		positions = slices.DeleteFunc(slices.Compact(positions), outside)
		masks[i] = sandbox.Mask{DeleteFile: deletes.FilePath(), DataFile: data.FilePath(), Kind: KindOfEntry(deletes), Positions: positions}
	}
	return masks, nil
}

// deletedPositions returns those of a data file that the current snapshot hides.
func (r Reader) deletedPositions(ctx context.Context, at sandbox.State, path string) (positions []int64, err error) {
	t, err := r.Open(at)
	if err != nil {
		return nil, err
	}
	files, err := t.WithoutStats().Files(ctx, t.CurrentSnapshot())
	i := slices.IndexFunc(files.Data, func(file *LiveFile) bool { return file.FilePath() == path })
	if i < 0 || err != nil {
		return nil, err
	}
	hidden, err := t.Hidden(ctx, files.Data[i])
	for position, deleted := range hidden {
		if deleted {
			positions = append(positions, int64(position))
		}
	}
	return positions, err
}

// Positions reads a position delete file or a deletion vector, by the path of each data file.
func (t *Table) Positions(ctx context.Context, deletes *LiveFile) (_ map[string][]int64, err error) {
	defer t.blame(deletes.FilePath(), &err)
	switch {
	case deletes.positions != nil:
	case KindOfEntry(deletes) == sandbox.DeletionVectors:
		deletes.positions, err = t.readVector(deletes)
	default:
		deletes.positions, err = t.readPositionDeletes(ctx, deletes)
	}
	return deletes.positions, err
}

func (t *Table) readPositionDeletes(ctx context.Context, deletes iceberg.DataFile) (map[string][]int64, error) {
	rows, err := t.RowReader(codec.PositionDeleteSchema()).ReadAnew(ctx, deletes)
	if err != nil {
		return nil, err
	}
	byFile := map[string][]int64{}
	for _, row := range rows {
		number, _ := row[1].(json.Number)
		position, err := number.Int64()
		if err != nil {
			return nil, fmt.Errorf("%s: a position: %w", deletes.FilePath(), err)
		}
		byFile[sandbox.Text(row[0])] = append(byFile[sandbox.Text(row[0])], position)
	}
	located := make(map[string][]int64, len(byFile))
	for location, positions := range byFile {
		if target := TargetOf(deletes); t.foreign != nil && target != "" && t.locate(location) != target {
			return nil, errors.New("it names another data file than its manifest says")
		}
		located[t.locate(location)] = append(located[t.locate(location)], positions...)
	}
	return located, nil
}

func (t *Table) readVector(vector iceberg.DataFile) (map[string][]int64, error) {
	// One Puffin file may hold the vectors of hundreds of data files.
	content, err := decodeOnce(t, vector.FilePath(), cacheKey{}, vector.FileSizeBytes(), func(content []byte) ([]byte, error) { return content, nil })
	if err != nil {
		return nil, err
	}
	offset, size := vector.ContentOffset(), vector.ContentSizeInBytes()
	if offset == nil || size == nil || *offset < 0 || *size < 0 || *size > int64(len(content))-*offset {
		return nil, fmt.Errorf("%s: a manifest places a deletion vector outside it", vector.FilePath())
	}
	positions, err := decodeVector(content[*offset:][:*size], vector.Count())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", vector.FilePath(), err)
	}
	return map[string][]int64{TargetOf(vector): positions}, nil
}

// mostVectorPositions bounds memory, since a few bytes of a vector can stand for billions of rows.
const mostVectorPositions = 1 << 24

// decodeVector checks the count of positions, unless that is negative.
func decodeVector(blob []byte, count int64) (positions []int64, err error) {
	bitmap, err := dv.DeserializeDV(blob, count)
	if err != nil {
		return nil, err
	}
	if bitmap.Cardinality() > mostVectorPositions {
		return nil, fmt.Errorf("a deletion vector has more than %d positions", mostVectorPositions)
	}
	for position := range bitmap.Positions() {
		positions = append(positions, int64(position)) //nolint:gosec // one that wraps is outside its file
	}
	return positions, nil
}

// keyIndex has the positions of a file's rows by their key. As in the specification, a
// null equals a null.
type keyIndex map[string][]int64

func (t *Table) equalRows(ctx context.Context, data, deletes *LiveFile, stored map[string]keyIndex) (positions []int64, err error) {
	ids := deletes.EqualityFieldIDs()
	if deletes.keys == nil {
		keys, err := t.readKeys(ctx, deletes, ids)
		if err != nil {
			return nil, err
		}
		deletes.keys = keys
	}
	name := fmt.Sprint(ids)
	if stored[name] == nil {
		if stored[name], err = t.readKeys(ctx, data, ids); err != nil {
			return nil, err
		}
	}
	rows, fewer := stored[name], deletes.keys
	if len(rows) < len(fewer) {
		fewer = rows
	}
	for key := range fewer {
		if deletes.keys[key] != nil {
			positions = append(positions, rows[key]...)
		}
	}
	return positions, nil
}

func (t *Table) readKeys(ctx context.Context, file iceberg.DataFile, ids []int) (keyIndex, error) {
	columns, paths := make(sandbox.Schema, len(ids)), make([]sandbox.Path, len(ids))
	for i, id := range ids {
		var found bool
		if columns[i], paths[i], found = t.columnWith(id); !found {
			return nil, fmt.Errorf("%s: no schema has the equality field %d", file.FilePath(), id)
		}
		if unread := codec.UnreadType(columns[i]); unread != "" {
			return nil, sandbox.Gap{Reason: sandbox.GapType, Name: columns[i].Name, Detail: string(unread)}
		}
	}
	rows, err := t.RowReader(columns).ReadAnew(ctx, file)
	index := make(keyIndex, len(rows))
	for position, row := range rows {
		for i, path := range paths {
			row[i] = sandbox.Descend(row[i], path[1:])
		}
		key := sandbox.JSONText(row)
		index[key] = append(index[key], int64(position))
	}
	return index, err
}

// columnWith finds the column that is a field, or holds it, in the newest schema that has
// it. An equality delete still applies after its column is dropped.
func (t *Table) columnWith(id int) (sandbox.Field, sandbox.Path, bool) {
	for _, stored := range slices.Backward(append(slices.Clip(t.metadata.Schemas()), t.Schema())) {
		schema := codec.DescribeSchema(stored)
		if path, _, found := schema.ByID(id); found {
			return schema[schema.Index(path[0])], path, true
		}
	}
	return sandbox.Field{}, nil, false
}
