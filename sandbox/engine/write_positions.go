package engine

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/puffin"
	"github.com/apache/iceberg-go/table/dv"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/internal/codec"
)

// writePositions hides rows of data files: with a position delete file for each on format
// v2, and with a vector for each on v3. As in Spark, the new one takes in the positions of
// the data file's earlier ones, which are removed.
func (s *staging) writePositions(ctx context.Context, files []touchedFile) (change fileChange, err error) {
	for i, file := range files {
		for _, earlier := range file.Deletes {
			if earlier.ContentType() != iceberg.EntryContentPosDeletes {
				continue
			}
			byFile, err := s.table.Positions(ctx, earlier)
			if err != nil {
				return change, err
			}
			files[i].positions, change.removed = append(files[i].positions, byFile[file.FilePath()]...), append(change.removed, earlier)
		}
		slices.Sort(files[i].positions)
	}
	if s.from.FormatVersion >= 3 && len(files) > 0 {
		change.added, err = s.writeVectors(files)
		return change, err
	}
	for _, file := range files {
		written, err := s.writePositionDeletes(file)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return change, err
		}
		change.added = append(change.added, written)
	}
	return change, nil
}

func (s *staging) writePositionDeletes(file touchedFile) (iceberg.DataFile, error) {
	rows, path := make([][]sandbox.Value, len(file.positions)), sandbox.Value(file.FilePath())
	for i, position := range file.positions {
		rows[i] = []sandbox.Value{path, codec.IntegerToNumber(position)}
	}
	in, err := s.partitionOfFile(file)
	if err != nil {
		return nil, err
	}
	encoded, err := s.encode(codec.PositionDeleteSchema(), rows)
	if err != nil {
		return nil, err
	}
	record, err := s.writeParquet(encoded, iceberg.EntryContentPosDeletes, in)
	if err != nil {
		return nil, err
	}
	return record.Build(), nil
}

// writeVectors writes one Puffin file, and returns a record for each vector in it.
func (s *staging) writeVectors(files []touchedFile) ([]iceberg.DataFile, error) {
	content, blobs, err := encodeVectors(files)
	if err != nil {
		return nil, err
	}
	path := s.newPath(partition{layout: &inspect.Layout{}}, "-deletes.puffin")
	records := make([]iceberg.DataFile, len(files))
	for i, file := range files {
		in, err := s.partitionOfFile(file)
		if err != nil {
			return nil, err
		}
		record, err := in.newRecord(iceberg.EntryContentPosDeletes, path, iceberg.PuffinFile, int64(len(file.positions)), int64(len(content)))
		if err != nil {
			return nil, err
		}
		records[i] = record.ReferencedDataFile(file.FilePath()).ContentOffset(blobs[i].Offset).ContentSizeInBytes(blobs[i].Length).Build()
	}
	return records, s.disk.write(path, content)
}

func encodeVectors(files []touchedFile) ([]byte, []puffin.BlobMetadata, error) {
	var content bytes.Buffer
	writer, err := puffin.NewWriter(&content)
	if err != nil {
		return nil, nil, err
	}
	blobs := make([]puffin.BlobMetadata, len(files))
	for i, file := range files {
		bitmap := dv.NewRoaringPositionBitmap()
		for _, position := range file.positions {
			bitmap.Set(uint64(position)) //nolint:gosec // a position is never negative
		}
		data, encodeErr := dv.SerializeDV(bitmap)
		const inherited = -1
		blobs[i], err = writer.AddBlob(puffin.BlobMetadataInput{
			Type: puffin.BlobTypeDeletionVector, SnapshotID: inherited, SequenceNumber: inherited, Fields: []int32{},
			Properties: map[string]string{"referenced-data-file": file.FilePath(), "cardinality": strconv.Itoa(len(file.positions))},
		}, data)
		if err := errors.Join(encodeErr, err); err != nil {
			return nil, nil, err
		}
	}
	err = writer.Finish()
	return content.Bytes(), blobs, err
}
