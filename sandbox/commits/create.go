package commits

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
)

// asCommit turns a CreateTableRequest into the commit that a staged table ends with. iceberg-go's
// own NewMetadata would give nested fields other ids than PyIceberg and Iceberg Java do.
func asCommit(create object) (object, error) {
	schema, isObject := create["schema"].(object)
	if !isObject {
		return nil, errors.New("a new table needs a schema")
	}
	ids := freshIDs{}
	if err := ids.assign(schema); err != nil {
		return nil, err
	}
	identifiers, _ := schema["identifier-field-ids"].([]any)
	for i, id := range identifiers {
		identifiers[i] = ids.of(id)
	}
	schema["schema-id"] = 0
	partitions, sorts := ids.withSources(create["partition-spec"]), ids.withSources(create["write-order"])
	for i, field := range partitions {
		field["field-id"] = iceberg.PartitionDataIDStart + i
	}
	properties, _ := create["properties"].(object)
	version := json.Number(fmt.Sprint(cmp.Or(properties[table.PropertyFormatVersion], any(table.DefaultFormatVersion))))
	delete(properties, table.PropertyFormatVersion)

	const lastAdded = -1
	updates := []any{
		object{"action": table.UpdateUpgradeFormatVersion, "format-version": version},
		object{"action": table.UpdateAddSchema, "schema": schema},
		object{"action": table.UpdateSetCurrentSchema, "schema-id": lastAdded},
		object{"action": table.UpdateAddSpec, "spec": object{"spec-id": 0, "fields": partitions}},
		object{"action": table.UpdateSetDefaultSpec, "spec-id": lastAdded},
		object{"action": table.UpdateAddSortOrder, "sort-order": object{"order-id": min(len(sorts), 1), "fields": sorts}},
		object{"action": table.UpdateSetDefaultSortOrder, "sort-order-id": lastAdded},
	}
	if properties != nil {
		updates = append(updates, object{"action": table.UpdateSetProperties, "updates": properties})
	}
	if location, _ := create["location"].(string); location != "" {
		updates = append(updates, object{"action": table.UpdateSetLocation, "location": strings.TrimSuffix(location, "/")})
	}
	return object{"requirements": []any{table.AssertCreate()}, "updates": updates}, nil
}

// freshIDs has the new id of each field, by the one that its client gave it.
type freshIDs map[string]int

// of returns 0, which no field has, for an id that is not in the schema.
func (ids freshIDs) of(given any) int { return ids[fmt.Sprint(given)] }

// assign numbers a type's own fields before those inside them.
func (ids freshIDs) assign(value any) (err error) {
	nested, isNested := value.(object)
	if !isNested {
		return nil
	}
	renumber := func(holder object, key string) {
		if given, has := holder[key]; has && ids.of(given) != 0 {
			err = fmt.Errorf("two fields have the id %v", given)
		} else if has {
			holder[key] = len(ids) + 1
			ids[fmt.Sprint(given)] = len(ids) + 1
		}
	}
	for _, field := range objects(nested["fields"]) {
		renumber(field, "id")
	}
	for _, key := range []string{"element-id", "key-id", "value-id"} {
		renumber(nested, key)
	}
	for _, inner := range innerTypes(nested) {
		err = cmp.Or(err, ids.assign(inner))
	}
	return err
}

// withSources returns the fields of a partition spec or a sort order, with the new ids of their sources.
func (ids freshIDs) withSources(value any) []object {
	holder, _ := value.(object)
	fields := objects(holder["fields"])
	for _, field := range fields {
		field["source-id"] = ids.of(field["source-id"])
	}
	return fields
}
