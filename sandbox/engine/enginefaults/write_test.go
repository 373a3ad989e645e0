package enginefaults

import (
	"testing"

	"github.com/apache/arrow-go/v18/parquet/file"
	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
)

func (b *bareTable) operations() (names []table.Operation) {
	for _, snapshot := range b.load().Metadata().Snapshots() {
		names = append(names, snapshot.Summary.Operation)
	}
	return names
}

func TestADeleteTakesTheRowsWhereItsFilterIsNull(t *testing.T) {
	b := withValues(t, text, `"a"`, `"b"`, `null`)
	_, err := b.load().Delete(t.Context(), iceberg.EqualTo(v, "a"), nil)
	check(t, err)
	stillGives(t, b.allRows(), `[{"v":"b"}]`)
}

// PyIceberg records an overwrite for the delete, and a delete and an append for the overwrite.
func TestDeletesAndOverwritesRecordOtherOperations(t *testing.T) {
	b := withValues(t, integer, `1`, `2`)
	_, err := b.load().Delete(t.Context(), iceberg.EqualTo(v, int32(1)), nil)
	check(t, err)
	_, err = b.load().Overwrite(t.Context(), b.records(rowsOf(`3`)), nil)
	check(t, err)
	stillGives(t, b.operations(), `[append delete overwrite]`)
}

func TestASmallDecimalIsStoredAsBytes(t *testing.T) {
	b := withValues(t, iceberg.DecimalTypeOf(9, 2), `"1.50"`)
	parquet, err := file.OpenParquetFile(b.tasks()[0].File.FilePath(), false)
	check(t, err)
	stillGives(t, parquet.MetaData().Schema.Column(0).PhysicalType(), "FIXED_LEN_BYTE_ARRAY")
	check(t, parquet.Close())
}

func TestNamesThatParquetSpellsAlikeCannotBeWritten(t *testing.T) {
	b := newTable(t, field(1, "a b", integer), field(2, "a_x20b", integer))
	stillFails(t, b.append(`[{"a b":1,"a_x20b":2}]`), "duplicate sanitized name")
}

func TestANullInARequiredStringReadsAsEmpty(t *testing.T) {
	b := newTable(t, iceberg.NestedField{ID: 1, Name: "v", Type: text, Required: true})
	records := b.records(rowsOf(`null`))
	_, err := b.load().Append(t.Context(), records, nil)
	stillAccepts(t, err)
	stillGives(t, b.allRows(), `[{"v":""}]`)
}

func TestALocationOutsideASCIIIsEncodedInPaths(t *testing.T) {
	provider, err := table.LoadLocationProvider("warehouse/año", nil)
	check(t, err)
	stillGives(t, provider.NewDataLocation("a.parquet"), "warehouse/a%C3%B1o/data/a.parquet")
}
