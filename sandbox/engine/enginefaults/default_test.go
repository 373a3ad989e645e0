package enginefaults

import (
	"encoding/json"
	"regexp"
	"testing"

	"github.com/apache/arrow-go/v18/arrow/decimal128"
	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
)

// withDefault returns a table with one row from before its column d was added.
func withDefault(t *testing.T, of iceberg.Type, initial iceberg.Literal) *bareTable {
	t.Helper()
	b := withValues(t, integer, `1`)
	check(t, b.evolve(addColumn("d", of, initial)))
	return b
}

// withStoredDefault is withDefault, for a default as another engine writes it, in JSON.
func withStoredDefault(t *testing.T, of iceberg.Type, stored string) *bareTable {
	t.Helper()
	b := withValues(t, integer, `1`)
	added := iceberg.NestedField{ID: 2, Name: "d", Type: of, InitialDefault: json.RawMessage(stored)}
	check(t, b.update(table.NewAddSchemaUpdate(iceberg.NewSchema(1, field(1, "v", integer), added)), table.NewSetCurrentSchemaUpdate(-1)))
	return b
}

func (b *bareTable) storedDefault() string {
	return string(regexp.MustCompile(`"initial-default":([^,}]+)`).FindSubmatch(b.metadata)[1])
}

func TestADateDefaultIsStoredAsANumber(t *testing.T) {
	stillGives(t, withDefault(t, iceberg.PrimitiveTypes.Date, iceberg.DateLiteral(19797)).storedDefault(), "19797")
}

func TestADateDefaultCannotBeReadFromText(t *testing.T) {
	_, err := withStoredDefault(t, iceberg.PrimitiveTypes.Date, `"2024-03-15"`).scan()
	stillFails(t, err, "unsupported write-default value type string")
}

func TestADecimalDefaultBreaksEveryScan(t *testing.T) {
	_, err := withDefault(t, iceberg.DecimalTypeOf(9, 2), iceberg.DecimalLiteral{Val: decimal128.FromI64(150), Scale: 2}).scan()
	stillFails(t, err, "write-default decimal")
}

// A float that holds 0.1 is 0.10000000149011612 as a double.
func TestAFloatDefaultChangesWhenWidened(t *testing.T) {
	b := withDefault(t, iceberg.PrimitiveTypes.Float32, iceberg.Float32Literal(0.1))
	check(t, b.evolve(widen("d", iceberg.PrimitiveTypes.Float64)))
	stillGives(t, b.allRows(), `[{"d":0.1,"v":1}]`)
}

func TestACommitDropsThePointOfADoubleDefault(t *testing.T) {
	b := withStoredDefault(t, iceberg.PrimitiveTypes.Float64, `0.0`)
	check(t, b.append(rowsOf(`2`)))
	stillGives(t, b.storedDefault(), "0")
}

func TestALongDefaultLosesDigits(t *testing.T) {
	b := withStoredDefault(t, long, `9007199254740993`)
	check(t, b.append(rowsOf(`2`)))
	stillGives(t, b.storedDefault(), "9007199254740992")
}
