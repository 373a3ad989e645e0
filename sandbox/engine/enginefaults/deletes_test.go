package enginefaults

import (
	"testing"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
)

func (b *bareTable) deleteAs(mode string, where iceberg.BooleanExpression) {
	b.t.Helper()
	check(b.t, b.update(table.NewSetPropertiesUpdate(iceberg.Properties{table.WriteDeleteModeKey: mode})))
	_, err := b.load().Delete(b.t.Context(), where, nil)
	check(b.t, err)
}

func TestMergeOnReadDeletesNothingInAHalfNullFile(t *testing.T) {
	b := withValues(t, text, `"a"`, `"b"`, `null`, `null`)
	b.deleteAs(table.WriteModeMergeOnRead, iceberg.EqualTo(v, "a"))
	stillGives(t, len(b.allRows()), "4")
}

func TestCopyOnWriteRevivesTheRowsThatADeleteFileHid(t *testing.T) {
	b := withValues(t, integer, `1`, `2`, `3`)
	b.deleteAs(table.WriteModeMergeOnRead, iceberg.EqualTo(v, int32(1)))
	b.deleteAs(table.WriteModeCopyOnWrite, iceberg.EqualTo(v, int32(2)))
	stillGives(t, b.allRows(), `[{"v":1} {"v":3}]`)
}
