package commits

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// iceberg-go reads a column's default as a float64, so it would write 0.0 as 0 and a large long
// with other digits. While it works, each default is therefore kept as text in its field's doc.

const hiddenMark = "\x00"

var hiddenKeys = []string{"doc", "initial-default", "write-default"}

// object is a JSON object whose numbers are as they were written.
type object = map[string]any

// objects returns those of a JSON list, and never nil.
func objects(value any) []object {
	list, _ := value.([]any)
	found := []object{}
	for _, each := range list {
		if o, isObject := each.(object); isObject {
			found = append(found, o)
		}
	}
	return found
}

func innerTypes(nested object) (types []any) {
	for _, field := range objects(nested["fields"]) {
		types = append(types, field["type"])
	}
	return append(types, nested["element"], nested["key"], nested["value"])
}

func eachField(of any, visit func(field object)) {
	if nested, isNested := of.(object); isNested {
		for _, field := range objects(nested["fields"]) {
			visit(field)
		}
		for _, inner := range innerTypes(nested) {
			eachField(inner, visit)
		}
	}
}

func hideDefaults(schema any) {
	eachField(schema, func(field object) {
		hidden := object{}
		for _, key := range hiddenKeys {
			if field[key] != nil {
				hidden[key] = field[key]
			}
			delete(field, key)
		}
		if len(hidden) > 0 {
			text, _ := json.Marshal(hidden) // it came from JSON
			field["doc"] = hiddenMark + string(text)
		}
	})
}

// schemasOf includes the one that format v1 repeats.
func schemasOf(metadata object) []any {
	schemas, _ := metadata["schemas"].([]any)
	return append([]any{metadata["schema"]}, schemas...)
}

func decodeMetadata(content []byte) (table.Metadata, error) {
	var metadata object
	if !json.Valid(content) || sandbox.DecodeJSON(content, &metadata) != nil {
		return nil, errors.New("the metadata file is not a JSON object")
	}
	for _, schema := range schemasOf(metadata) {
		hideDefaults(schema)
	}
	content, err := json.Marshal(metadata)
	if err != nil {
		return nil, err
	}
	return table.ParseMetadataBytes(content)
}

// encodeMetadata refuses what could not be loaded again.
func encodeMetadata(next table.Metadata) ([]byte, error) {
	content, err := json.Marshal(next)
	if err != nil {
		return nil, err
	}
	var metadata object
	if _, err = table.ParseMetadataBytes(content); err == nil {
		err = sandbox.DecodeJSON(content, &metadata)
	}
	for _, schema := range schemasOf(metadata) {
		eachField(schema, func(field object) {
			doc, _ := field["doc"].(string)
			if hidden, has := strings.CutPrefix(doc, hiddenMark); has {
				delete(field, "doc")
				err = errors.Join(err, sandbox.DecodeJSON([]byte(hidden), &field))
			}
			if _, isText := field["doc"].(string); !isText && field["doc"] != nil {
				err = errors.New("a field's doc must be text")
			}
			if field["initial-default"] != nil && next.Version() < 3 {
				err = errors.New("an initial default needs format version 3")
			}
		})
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(metadata)
}
