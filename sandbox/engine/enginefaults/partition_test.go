package enginefaults

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
)

func TestNullAndTheTextNullShareAPartition(t *testing.T) {
	b := partitionedByValue(t, text)
	check(t, b.append(rowsOf(`"null"`, `null`)))
	stillGives(t, len(b.tasks()), "1")
}

func TestAPartitionFieldOutsideASCIICannotBeWritten(t *testing.T) {
	b := newTable(t, field(1, "v", integer)).partition("v", iceberg.IdentityTransform{}, "año")
	stillFails(t, b.append(rowsOf(`1`)), "invalid field name")
}

// File systems allow a name of 255 bytes.
func TestALongPartitionValueMakesTooLongAFolder(t *testing.T) {
	loaded := partitionedByValue(t, text).load()
	spec := loaded.Spec()
	stillGives(t, len(spec.PartitionToPath(record{strings.Repeat("x", 300)}, loaded.Schema())), "302")
}

// record implements iceberg.StructLike.
type record []any

func (r record) Size() int            { return len(r) }
func (r record) Get(i int) any        { return r[i] }
func (r record) Set(i int, value any) { r[i] = value }

func TestTruncatingTheLeastIntegerWrapsRound(t *testing.T) {
	least := iceberg.Optional[iceberg.Literal]{Valid: true, Val: iceberg.Int32Literal(math.MinInt32)}
	stillGives(t, iceberg.TruncateTransform{Width: 10}.Apply(least).Val, "2147483646")
}

func TestAnEmptyPartitionValueLeavesNoBound(t *testing.T) {
	b := partitionedByValue(t, text)
	check(t, b.append(rowsOf(`""`)))
	stillGives(t, b.manifest().Partitions()[0].LowerBound, "<nil>")
}

func TestAManifestOmitsADecimalsScaleOfZero(t *testing.T) {
	b := partitionedByValue(t, iceberg.DecimalTypeOf(3, 0))
	check(t, b.append(rowsOf(`"7"`)))
	manifest, err := os.ReadFile(b.manifest().FilePath())
	check(t, err)
	stillGives(t, []bool{bytes.Contains(manifest, []byte(`"precision":3`)), bytes.Contains(manifest, []byte(`"scale":`))}, "[true false]")
}

func TestTwoDecimalPartitionFieldsCannotBeWritten(t *testing.T) {
	b := newTable(t, field(1, "v", iceberg.DecimalTypeOf(9, 2)), field(2, "w", iceberg.DecimalTypeOf(12, 2)))
	b.partition("v", iceberg.IdentityTransform{}, "v").partition("w", iceberg.IdentityTransform{}, "w")
	stillFails(t, b.append(`[{"v":"1.50","w":"1.50"}]`), "conflicting definitions")
}

func TestASecondUUIDPartitionFieldReadsAsBytes(t *testing.T) {
	const id = `"f79c3e09-677c-4bbd-a479-3f349cb785e7"`
	b := newTable(t, field(1, "v", iceberg.PrimitiveTypes.UUID), field(2, "w", iceberg.PrimitiveTypes.UUID))
	b.partition("v", iceberg.IdentityTransform{}, "v").partition("w", iceberg.IdentityTransform{}, "w")
	check(t, b.append(`[{"v":`+id+`,"w":`+id+`}]`))
	values := b.tasks()[0].File.Partition()
	stillGives(t, fmt.Sprintf("%T %T", values[1000], values[1001]), "uuid.UUID [16]uint8")
}

func TestCompactionFailsOnInterleavedPartitions(t *testing.T) {
	b := withValues(t, integer, `1`, `2`, `1`)
	check(t, b.append(rowsOf(`2`, `1`)))
	b.partition("v", iceberg.IdentityTransform{}, "v")
	_, err := b.load().RewriteDataFiles(t.Context(), []table.CompactionTaskGroup{{Tasks: b.tasks()}}, table.RewriteDataFilesOptions{})
	stillFails(t, err, "violate the clustering assumption")
}
