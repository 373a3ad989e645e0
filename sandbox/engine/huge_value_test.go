package engine

import (
	"strings"
	"testing"
)

func TestFiltersAreRightOnAColumnWithNoStatistics(t *testing.T) {
	huge := `"` + strings.Repeat("x", hugeValueBytes+1) + `"`
	for filter, matches := range map[string]int{"v IS NULL": 1, "v IS NOT NULL": 2, "v = 'a'": 1, "v > 'a'": 1, "v < 'a'": 0} {
		b := newBench(t, createOne("string", 2), appendValues(`"a"`, `null`, huge))
		found := b.run(where("scan", filter)).Scan.RowCount
		if left := b.run(where("delete", filter)).State.RowCount; found != matches || left != 3-matches {
			t.Errorf("%s finds %d rows, and its delete leaves %d", filter, found, left)
		}
	}
}
