package inspect

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet"
	"github.com/apache/arrow-go/v18/parquet/file"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

func (r Reader) withParquet(listed sandbox.File, use func(*pqarrow.FileReader) error) (err error) {
	defer r.blame(listed.Path, &err)
	source, closeFile, err := r.openInParts(listed)
	if err != nil {
		return err
	}
	defer closeFile()
	properties := parquet.NewReaderProperties(pageAllocator{memory.DefaultAllocator})
	properties.BufferedStreamEnabled = r.foreign != nil // or its first rows would take a whole row group
	footer, err := file.NewParquetReader(source, file.WithReadProps(properties))
	if err != nil {
		return fmt.Errorf("reading a Parquet footer: %w", err)
	}
	if r.foreign != nil {
		if err := prepareFooter(listed.Path, footer.MetaData(), r.mapping); err != nil {
			return err
		}
		if err := checkPages(source, footer.MetaData()); err != nil {
			return err
		}
	}
	reader, err := pqarrow.NewFileReader(footer, pqarrow.ArrowReadProperties{BatchSize: 4096}, memory.DefaultAllocator)
	if err != nil {
		return err
	}
	return use(reader)
}

func (r Reader) readParquet(ctx context.Context, reader *pqarrow.FileReader, into *codec.RowDecoder) ([][]sandbox.Value, error) {
	var leaves []int // all of them
	if r.foreign != nil {
		leaves, reader.Props.BatchSize = leavesOf(reader, into.Schema), int64(min(max(into.Limit, 1), 1024))
	}
	batches, err := reader.GetRecordReader(ctx, leaves, nil)
	if err != nil {
		return nil, err
	}
	defer batches.Release()
	for len(into.Rows) < into.Limit && batches.Next() {
		into.Add(batches.RecordBatch())
		if into.NestedValues < 0 {
			return nil, codec.ErrTooManyValues
		}
	}
	return into.Rows, cmp.Or(batches.Err(), ctx.Err())
}

// pageBytes is the buffer that Arrow takes for each column of each file, however small.
const pageBytes = 16 << 10

var sparePages = sync.Pool{New: func() any { return new([pageBytes]byte) }}

// pageAllocator reuses those buffers, which would be most of the garbage of reading
// many small files.
type pageAllocator struct{ memory.Allocator }

func (a pageAllocator) Allocate(size int) []byte {
	if size != pageBytes {
		return a.Allocator.Allocate(size)
	}
	page := sparePages.Get().(*[pageBytes]byte)
	clear(page[:])
	return page[:]
}

func (a pageAllocator) Free(buffer []byte) {
	if len(buffer) == pageBytes {
		sparePages.Put((*[pageBytes]byte)(buffer))
	}
}
