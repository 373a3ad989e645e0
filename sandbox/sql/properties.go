package sql

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/sandbox/sql/syntax"
)

const (
	versionProperty      = "format-version"
	fileFormatProperty   = "write.format.default"
	distributionProperty = "write.distribution-mode"
	commentProperty      = "comment"
)

// tableProperties takes the format version, which is no property once a table exists, from the others.
func tableProperties(written []syntax.Property) (properties sandbox.Properties, version int, err error) {
	for _, property := range written {
		construct := fmt.Sprintf("TBLPROPERTIES ('%s' = '%s')", property.Key, property.Value)
		if property.Key == versionProperty {
			switch version, _ = strconv.Atoi(property.Value); version {
			case 2, 3:
				continue
			case 1, 4:
				return nil, 0, property.NotOffered(construct)
			}
			return nil, 0, property.Refuse(sandbox.BadFormatVersion, "version", property.Value)
		}
		// Spark stores any property, with any value.
		one := sandbox.Op{Kind: sandbox.SetProperties, Properties: sandbox.Properties{property.Key: property.Value}}
		if _, refusal := (rules.Outline{Table: "any.table"}).Apply(one, sandbox.DefaultLimits()); refusal != nil {
			near := syntax.Nearest(property.Key, append(rules.PropertyNames(), versionProperty))
			if refusal.Code == sandbox.BadProperty {
				near = syntax.Nearest(property.Value, strings.Split(refusal.Args["allowed"], ", "))
			}
			return nil, 0, property.Locate(notOffered(construct).With("suggestion", near))
		}
		if properties == nil {
			properties = sandbox.Properties{}
		}
		properties[property.Key] = property.Value
	}
	return properties, version, nil
}

func propertyOps(t table, change *syntax.SetProperties) (ops []sandbox.Op, err error) {
	op := t.op(sandbox.SetProperties)
	if change.Unset {
		for _, property := range change.Properties {
			if _, set := t.Properties[property.Key]; set && !slices.Contains(rules.PropertyNames(), property.Key) {
				return nil, property.NotOffered("UNSET TBLPROPERTIES ('" + property.Key + "')")
			}
			op.Remove = append(op.Remove, property.Key)
		}
		return []sandbox.Op{op}, nil
	}
	upgrade := t.op(sandbox.UpgradeFormat)
	if op.Properties, upgrade.FormatVersion, err = tableProperties(change.Properties); upgrade.FormatVersion != 0 {
		ops = append(ops, upgrade)
	}
	if op.Properties != nil {
		ops = append(ops, op)
	}
	return ops, err
}

// shownProperties returns the pairs of key and value that Spark lists. Some are worked out from the metadata.
func (t table) shownProperties() (pairs [][2]string) {
	all := sandbox.Properties{"current-snapshot-id": "none", "format": "iceberg/parquet", versionProperty: strconv.Itoa(t.FormatVersion)}
	maps.Copy(all, t.Properties)
	for _, reserved := range []string{commentProperty, "owner"} {
		delete(all, reserved)
	}
	if id := t.State.CurrentSnapshot; id != "" {
		all["current-snapshot-id"] = id
	}
	if format := t.Properties[fileFormatProperty]; format != "" {
		all["format"] = "iceberg/" + format
	}
	if t.Identifier != nil {
		all["identifier-fields"] = "[" + strings.Join(t.IdentifierNames(), ",") + "]"
	}
	var order []string
	for _, field := range t.SortOrder {
		direction, nulls := " ASC", " NULLS FIRST"
		if field.Descending {
			direction = " DESC"
		}
		if field.NullsLast {
			nulls = " NULLS LAST"
		}
		order = append(order, t.transformText(field.Transform, field.SourceID)+direction+nulls)
		all["sort-order"] = sandbox.List(order)
	}
	for _, key := range slices.Sorted(maps.Keys(all)) {
		pairs = append(pairs, [2]string{key, all[key]})
	}
	return pairs
}
