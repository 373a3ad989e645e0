package inspect

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"tempano/sandbox"
	"tempano/views/evidence"
)

const (
	linesPerPage = 200
	lineRunes    = 1000
)

// metadataKeys are the parts of a metadata file that the viewer explains.
type metadataKeys struct {
	FormatVersion   json.Number      `json:"format-version"`
	LastColumnID    json.Number      `json:"last-column-id"`
	CurrentSchema   json.Number      `json:"current-schema-id"`
	CurrentSnapshot json.Number      `json:"current-snapshot-id"`
	DefaultSpec     json.Number      `json:"default-spec-id"`
	Schemas         []metadataSchema `json:"schemas"`
	Specs           []metadataSpec   `json:"partition-specs"`
	Refs            map[string]struct {
		Type     string      `json:"type"`
		Snapshot json.Number `json:"snapshot-id"`
	} `json:"refs"`
	Snapshots []struct {
		ID           json.Number `json:"snapshot-id"`
		ManifestList string      `json:"manifest-list"`
	} `json:"snapshots"`
}

type metadataSchema struct {
	ID         json.Number     `json:"schema-id"`
	Fields     []metadataField `json:"fields"`
	Identifier []int           `json:"identifier-field-ids"`
}

type metadataField struct {
	Name    string          `json:"name"`
	Default json.RawMessage `json:"initial-default"`
	Type    metadataType    `json:"type"`
}

// metadataType is empty for a primitive type, which the JSON has as a string.
type metadataType struct {
	Fields  []metadataField `json:"fields"`
	Element *metadataType   `json:"element"`
	Value   *metadataType   `json:"value"`
}

func (t *metadataType) UnmarshalJSON(data []byte) error {
	type plain metadataType
	if bytes.HasPrefix(data, []byte(`"`)) {
		return nil
	}
	return json.Unmarshal(data, (*plain)(t))
}

// defaults lists each field's default, at any depth, after its dotted name.
func (t *metadataType) defaults(prefix string) []string {
	if t == nil {
		return nil
	}
	found := slices.Concat(t.Element.defaults(prefix), t.Value.defaults(prefix))
	for _, field := range t.Fields {
		if field.Default != nil {
			found = append(found, prefix+field.Name+": "+string(field.Default))
		}
		found = append(found, field.Type.defaults(prefix+field.Name+".")...)
	}
	return found
}

type metadataSpec struct {
	ID     json.Number `json:"spec-id"`
	Fields []struct {
		Name      string `json:"name"`
		Transform string `json:"transform"`
		SourceID  int    `json:"source-id"`
	} `json:"fields"`
}

// metadataKey is a key of the JSON, and its value or the length of its list.
type metadataKey struct {
	name, value string
	optional    bool // shown only where it has a value
}

func (k metadataKeys) list() []metadataKey {
	var schema metadataSchema
	if i := slices.IndexFunc(k.Schemas, func(s metadataSchema) bool { return s.ID == k.CurrentSchema }); i >= 0 {
		schema = k.Schemas[i]
	}
	defaults := (&metadataType{Fields: schema.Fields}).defaults("")
	var identifier, spec string
	if len(schema.Identifier) > 0 {
		identifier = strings.ReplaceAll(fmt.Sprint(schema.Identifier), " ", ", ")
	}
	if k.isPartitioned() {
		spec = k.DefaultSpec.String()
	}
	return []metadataKey{
		{name: "initial-default", value: sandbox.Clip(strings.Join(defaults, ", "), evidence.CellRunes), optional: true},
		{name: "identifier-field-ids", value: identifier, optional: true},
		{name: "default-spec-id", value: spec, optional: true},
		{name: "last-column-id", value: k.LastColumnID.String()},
		{name: "schemas", value: strconv.Itoa(len(k.Schemas))},
		{name: "current-schema-id", value: k.CurrentSchema.String()},
		{name: "snapshots", value: strconv.Itoa(len(k.Snapshots))},
		{name: "current-snapshot-id", value: k.CurrentSnapshot.String()},
		{name: "format-version", value: k.FormatVersion.String()},
	}
}

func (k metadataKeys) isPartitioned() bool {
	return slices.ContainsFunc(k.Specs, func(spec metadataSpec) bool { return len(spec.Fields) > 0 })
}

func (k metadataKeys) specs() []metadataKey {
	items := make([]metadataKey, len(k.Specs))
	for i, spec := range k.Specs {
		fields := make([]string, len(spec.Fields))
		for j, field := range spec.Fields {
			fields[j] = fmt.Sprintf("%s = %s(id %d)", field.Name, field.Transform, field.SourceID)
		}
		items[i] = metadataKey{name: "spec-id " + spec.ID.String(), value: strings.Join(fields, ", ")}
	}
	return items
}

func (k metadataKeys) refs() []metadataKey {
	var items []metadataKey
	for _, name := range slices.Sorted(maps.Keys(k.Refs)) {
		items = append(items, metadataKey{name: name, value: k.Refs[name].Type + " → " + k.Refs[name].Snapshot.String()})
	}
	return items
}

// keyDiff is an item as it last was, and what became of it.
type keyDiff struct {
	metadataKey
	change sandbox.Change
}

func compareKeys(before, after []metadataKey) []keyDiff {
	has := func(keys []metadataKey, name string) bool {
		return slices.ContainsFunc(keys, func(key metadataKey) bool { return key.name == name })
	}
	var diffs []keyDiff
	for _, key := range after {
		change := sandbox.Added
		if slices.Contains(before, key) {
			change = sandbox.Unchanged
		} else if has(before, key.name) {
			change = sandbox.Changed
		}
		diffs = append(diffs, keyDiff{key, change})
	}
	for _, key := range before {
		if !has(after, key.name) {
			diffs = append(diffs, keyDiff{key, sandbox.Removed})
		}
	}
	return diffs
}

// manifestList returns that of the current snapshot, or "".
func (k metadataKeys) manifestList() string {
	for _, snapshot := range k.Snapshots {
		if snapshot.ID == k.CurrentSnapshot {
			return snapshot.ManifestList
		}
	}
	return ""
}

// metadataReading is a metadata file set against the one that it replaced. The
// first file of a table is set against itself.
type metadataReading struct {
	before, after metadataKeys
	lines         []diffLine
}

// diffLine is a line of a diff. The zero line stands for those left out.
type diffLine struct {
	change sandbox.Change
	text   string
}

var lineChanges = map[udiff.OpKind]sandbox.Change{udiff.Insert: sandbox.Added, udiff.Delete: sandbox.Removed, udiff.Equal: sandbox.Unchanged}

func readMetadata(file sandbox.MetadataContents) (reading metadataReading, err error) {
	if file.PreviousPath == "" {
		file.PreviousJSON = file.JSON
	}
	if err := json.Unmarshal([]byte(file.PreviousJSON), &reading.before); err != nil {
		return reading, err
	}
	if err := json.Unmarshal([]byte(file.JSON), &reading.after); err != nil {
		return reading, err
	}
	const context = 2
	diff, err := udiff.ToUnifiedDiff("", "", file.PreviousJSON, udiff.Lines(file.PreviousJSON, file.JSON), context)
	for i, hunk := range diff.Hunks {
		if i > 0 {
			reading.lines = append(reading.lines, diffLine{})
		}
		for _, line := range hunk.Lines {
			reading.lines = append(reading.lines, diffLine{lineChanges[line.Kind], strings.TrimSuffix(line.Content, "\n")})
		}
	}
	return reading, err
}
