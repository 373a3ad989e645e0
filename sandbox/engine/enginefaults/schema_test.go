package enginefaults

import (
	"testing"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
)

// PyIceberg and Iceberg Java give w the id 2.
func TestNestedFieldsAreNumberedDepthFirst(t *testing.T) {
	b := newTable(t, field(1, "v", structOf(field(3, "a", integer))), field(2, "w", integer))
	stillGives(t, b.load().Schema().Field(1).ID, "3")
}

func TestTwoNamesCannotBeSwapped(t *testing.T) {
	err := newTable(t, field(1, "v", integer), field(2, "w", integer)).evolve(func(u *table.UpdateSchema) {
		u.RenameColumn([]string{"v"}, "w").RenameColumn([]string{"w"}, "v")
	})
	stillFails(t, err, "already exists")
}

func TestInvalidSchemasAreAccepted(t *testing.T) {
	for name, change := range map[string]func(*table.UpdateSchema){
		"an optional identifier": func(u *table.UpdateSchema) { u.SetIdentifierField([][]string{{"v"}}) },
		"a required struct with no default": func(u *table.UpdateSchema) {
			u.AddColumn([]string{"r"}, structOf(field(9, "a", integer)), "", true, nil)
		},
		"an empty struct":                       dropColumn("s", "a"),
		"no source for a partition":             dropColumn("v"),
		"a column named like a partition field": addColumn("p", integer, nil),
	} {
		t.Run(name, func(t *testing.T) {
			b := newTable(t, field(1, "v", integer), field(2, "s", structOf(field(3, "a", integer))))
			stillAccepts(t, b.partition("v", iceberg.BucketTransform{NumBuckets: 2}, "p").evolve(change))
		})
	}
}

func TestAColumnWithNoNameMakesTheTableUnloadable(t *testing.T) {
	b := newTable(t, field(1, "v", integer))
	stillAccepts(t, b.evolve(addColumn("", integer, nil)))
	_, err := table.ParseMetadataBytes(b.metadata)
	stillFails(t, err, "missing required 'name'")
}
