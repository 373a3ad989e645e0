package enginefaults

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet"
	"github.com/apache/arrow-go/v18/parquet/file"
	"github.com/apache/iceberg-go"
	icebergio "github.com/apache/iceberg-go/io"
	"github.com/apache/iceberg-go/table"
)

func TestAHalfNullRowGroupCountsAsAllNull(t *testing.T) {
	stillGives(t, withValues(t, text, `"a"`, `null`).rows(iceberg.EqualTo(v, "a")), `[]`)
}

func TestNotInMatchesNull(t *testing.T) {
	stillGives(t, withValues(t, text, `"a"`, `"c"`, `null`).rows(iceberg.NotIn(v, "a", "b")), `[{"v":"c"} {"v":null}]`)
}

func TestAFileWithNoneOfTheColumnsCannotBeRead(t *testing.T) {
	b := withValues(t, integer, `1`)
	check(t, b.evolve(addColumn("w", integer, nil)))
	check(t, b.evolve(dropColumn("v")))
	_, err := b.scan()
	stillFails(t, err, "no leaf column readers matched")
}

func TestAFileWithNoneOfAStructsFieldsCannotBeRead(t *testing.T) {
	b := newTable(t, field(1, "id", integer), field(2, "v", structOf(field(3, "a", integer))))
	check(t, b.append(`[{"id":1,"v":{"a":1}}]`))
	check(t, b.evolve(func(u *table.UpdateSchema) { u.AddColumn([]string{"v", "b"}, integer, "", false, nil) }))
	check(t, b.evolve(dropColumn("v", "a")))
	_, err := b.scan()
	stillFails(t, err, "cannot find v")
}

func TestPlanningFailsOnTheBoundsOfAWidenedColumn(t *testing.T) {
	b := withValues(t, integer, `-1`, `5`)
	check(t, b.evolve(widen("v", long)))
	_, err := b.scan(table.WithRowFilter(iceberg.LessThan(v, int64(0))))
	stillFails(t, err, "expected 8 bytes")
}

func TestTheDefaultFileSystemOpensAnyPath(t *testing.T) {
	outside := filepath.Join(t.TempDir(), "outside")
	check(t, os.WriteFile(outside, nil, 0o600))
	files, err := icebergio.LoadFS(t.Context(), nil, t.TempDir())
	check(t, err)
	opened, err := files.Open(outside)
	if stillAccepts(t, err); err == nil {
		check(t, opened.Close())
	}
}

func TestArrowTakes16KBToReadAColumnOfOneValue(t *testing.T) {
	allocator := memory.NewCheckedAllocator(memory.DefaultAllocator)
	path := withValues(t, integer, `1`).tasks()[0].File.FilePath()
	reader, err := file.OpenParquetFile(path, false, file.WithReadProps(parquet.NewReaderProperties(allocator)))
	check(t, err)
	_, err = reader.RowGroup(0).GetColumnPageReader(0)
	check(t, err)
	stillGives(t, allocator.CurrentAlloc(), "16384")
	check(t, reader.Close())
}
