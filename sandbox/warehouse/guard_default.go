package warehouse

import (
	"strconv"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
)

// storedDefault is a literal that tells the engine what to put in the metadata.
// Left to itself, it writes a decimal in a form that it cannot read back, and a
// float with too few digits to keep its value once widened.
type storedDefault struct {
	iceberg.Literal
	columnType iceberg.Type
	stored     any
}

func (d storedDefault) Type() iceberg.Type { return d.columnType }
func (d storedDefault) Any() any           { return d.stored }

// defaultLiteral turns a canonical default into the engine's, or nil into nil.
func defaultLiteral(name string, t sandbox.Type, value sandbox.Value) (iceberg.Literal, error) {
	if value == nil {
		return nil, nil
	}
	stored, whole := storageOf(t).storeDefault(value)
	if !whole {
		return nil, sandbox.Refuse(sandbox.DefaultUnsupported, "name", name, "type", t)
	}
	return storedDefault{iceberg.NewLiteral(sandbox.Text(value)), engineType(t), stored}, nil
}

// survivesFloat64 reports whether an integer keeps its digits in metadata, whose
// numbers the engine reads as float64 and writes again at every commit.
func survivesFloat64(n int64) bool {
	digits := strconv.FormatInt(n, 10)
	return strconv.FormatFloat(float64(n), 'f', 0, 64) == digits && strconv.FormatFloat(float64(n), 'f', -1, 64) == digits
}

// checkDefaultsFit refuses a table whose defaults, with the added one and written
// out in every row, would be over the quota. They take no room on disk, but the
// engine makes a copy for each row that it reads or writes.
func (j *job) checkDefaultsFit(added sandbox.Value, rows int) error {
	text, _ := added.(string)
	perRow, most := len(text), int64(rows)
	for _, field := range j.from.Schema {
		text, _ := field.Default.(string)
		perRow += len(text)
	}
	for _, snapshot := range j.from.Snapshots {
		most = max(most, snapshot.Records)
	}
	if int64(perRow)*most > j.warehouse.limits.WarehouseBytes {
		return j.warehouse.full()
	}
	return nil
}
