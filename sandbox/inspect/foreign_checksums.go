package inspect

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/apache/arrow-go/v18/parquet/metadata"
	"github.com/apache/thrift/lib/go/thrift"
)

// checkedBytes is how much of a file has its checksums checked, in whole row groups. No
// answer has the memory for the rows of more.
const checkedBytes = 64 << 20

// checkPages compares each page with its checksum, where the writer stored one as Java's
// does. Arrow ignores them, and would read a changed byte as another value.
func checkPages(file io.ReaderAt, footer *metadata.FileMetaData) error {
	var checked int64
	for i := 0; i < footer.NumRowGroups() && checked < checkedBytes; i++ {
		group := footer.RowGroup(i)
		for column := range group.NumColumns() {
			chunk, err := group.ColumnChunk(column)
			if err != nil {
				return err
			}
			start := chunk.DataPageOffset()
			if chunk.HasDictionaryPage() && chunk.DictionaryPageOffset() > 0 {
				start = min(start, chunk.DictionaryPageOffset())
			}
			if err := checkChunk(bufio.NewReaderSize(io.NewSectionReader(file, start, chunk.TotalCompressedSize()), 512)); err != nil {
				return fmt.Errorf("column %s: %w", chunk.PathInSchema(), err)
			}
			checked += chunk.TotalCompressedSize()
		}
	}
	return nil
}

func checkChunk(pages *bufio.Reader) error {
	for {
		if _, err := pages.Peek(1); errors.Is(err, io.EOF) {
			return nil
		}
		size, stored, err := readPageHeader(pages)
		if err != nil || stored == nil {
			return err
		}
		sum := crc32.NewIEEE()
		if _, err := io.CopyN(sum, pages, int64(size)); err != nil {
			return err
		}
		if sum.Sum32() != uint32(*stored) {
			return errors.New("a page does not match its checksum")
		}
	}
}

// readPageHeader reads two fields of Parquet's PageHeader, whose type Arrow does not export.
func readPageHeader(pages *bufio.Reader) (size int32, checksum *int32, err error) {
	const sizeField, checksumField = 3, 4
	ctx, header := context.Background(), thrift.NewTCompactProtocolConf(&thrift.StreamTransport{Reader: pages}, nil)
	for {
		_, kind, id, err := header.ReadFieldBegin(ctx)
		switch {
		case err != nil || kind == thrift.STOP:
			return size, checksum, err
		case kind == thrift.I32 && id == sizeField:
			size, err = header.ReadI32(ctx)
		case kind == thrift.I32 && id == checksumField:
			checksum = new(int32)
			*checksum, err = header.ReadI32(ctx)
		default:
			err = header.Skip(ctx, kind)
		}
		if err != nil {
			return 0, nil, err
		}
	}
}
