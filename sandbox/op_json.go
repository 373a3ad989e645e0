package sandbox

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"reflect"
	"regexp"
	"slices"
)

// field returns a pointer to what a JSON key holds. "commit" is handled apart,
// because Op stores its negation.
func (op *Op) field(key string) any {
	switch key {
	case "table":
		return &op.Table
	case "columns":
		return &op.Columns
	case "format_version":
		return &op.FormatVersion
	case "rows":
		return &op.Rows
	case "where":
		return &op.Where
	case "snapshot":
		return &op.Snapshot
	case "name":
		if !op.Kind.IsChange() {
			return &op.Name
		}
		return &pathField{&op.Parent, &op.Name}
	case "type":
		return &op.Type
	case "required":
		return &op.Required
	case "default":
		return &op.Default
	case "doc":
		return &op.Doc
	case "first":
		return &op.First
	case "after":
		return &pathField{&op.TargetParent, &op.After}
	case "before":
		return &pathField{&op.TargetParent, &op.Before}
	case "changes":
		return &op.Changes
	case "names":
		return &op.Names
	case "on":
		return &op.On
	case "column":
		return &op.Column
	case "transform":
		return &op.Transform
	case "partition_by":
		return &op.PartitionBy
	case "branch":
		return &op.Branch
	case "ref":
		return &op.Ref
	case "snapshots":
		return &op.Snapshots
	case "base":
		return &op.Base
	case "set":
		if op.Kind == SetProperties {
			return &op.Properties
		}
		return &op.Set
	case "to":
		if op.Kind == UpgradeFormat {
			return &op.FormatVersion
		}
		return &op.NewName
	}
	return op.layoutField(key)
}

// layoutField is field for the keys that say how rows are changed and laid out in files.
func (op *Op) layoutField(key string) any {
	switch key {
	case "with":
		return &op.With
	case "parts":
		return &op.Parts
	case "as":
		return &op.As
	case "equality":
		return &op.Equality
	case "spark":
		return &op.Spark
	case "dynamic":
		return &op.Dynamic
	case "properties":
		return &op.Properties
	case "remove":
		return &op.Remove
	case "by":
		return &op.By
	case "strategy":
		return &op.Strategy
	case "options":
		return &op.Options
	case "count":
		return &op.Count
	case "seed":
		return &op.Seed
	case "start":
		return &op.Start
	case "commits":
		return &op.Commits
	}
	return nil
}

// Has reports whether the op has a value for one of its kind's keys.
func (op Op) Has(key string) bool {
	if key == "commit" {
		return op.Uncommitted
	}
	if path, isPath := op.field(key).(*pathField); isPath {
		return *path.name != "" || (key == "name" && len(op.Parent) > 0)
	}
	return !reflect.ValueOf(op.field(key)).Elem().IsZero()
}

// pathField is a key that holds a top-level name as a string, or a path as an array.
type pathField struct {
	parent *Path
	name   *string
}

func (p *pathField) MarshalJSON() ([]byte, error) {
	if len(*p.parent) == 0 {
		return json.Marshal(*p.name)
	}
	return json.Marshal(p.parent.Child(*p.name))
}

func (p *pathField) UnmarshalJSON(data []byte) error {
	if !isArray(data) {
		return json.Unmarshal(data, p.name)
	}
	var path Path
	if err := json.Unmarshal(data, &path); err != nil {
		return err
	}
	*p.parent, *p.name = path.Split()
	return nil
}

func isArray(value json.RawMessage) bool { return bytes.HasPrefix(value, []byte("[")) }

// MarshalJSON writes the op in the log format.
func (op Op) MarshalJSON() ([]byte, error) {
	out, err := json.Marshal(op.Kind)
	if err != nil {
		return nil, err
	}
	out = append([]byte(`{"op":`), out...)
	for _, key := range op.Kind.Keys() {
		if !op.Has(key) {
			continue
		}
		if key == "commit" {
			out = append(out, `,"commit":false`...)
			continue
		}
		if out = append(out, `,"`+key+`":`...); key == "rows" && op.Rows != nil {
			out, err = appendRows(out, op.Rows)
		} else {
			out, err = appendJSON(out, op.field(key))
		}
		if err != nil {
			return nil, err
		}
	}
	if op.SQL != "" {
		out = append(append(out, `,"`+sqlKey+`":`...), JSONText(op.SQL)...)
	}
	if op.Refused != nil {
		code, err := json.Marshal(op.Refused.Code)
		if err != nil {
			return nil, err
		}
		out = append(append(out, `,"`+refusedKey+`":`...), code...)
	}
	return append(out, '}'), nil
}

// UnmarshalJSON reads an op in the log format. Its error is a *Refusal.
func (op *Op) UnmarshalJSON(data []byte) error {
	parsed, refusal := parseRecordedOp(data)
	if refusal != nil {
		return refusal
	}
	*op = parsed
	return nil
}

// The keys that only an op of a log may have.
const refusedKey, sqlKey = "refused", "sql"

// ParseOp reads one op that is to be tried. It refuses a malformed one; whether a
// table would accept it is for package rules to say.
func ParseOp(data []byte) (Op, *Refusal) {
	fields, refusal := ParseObject(data)
	if refusal != nil {
		return Op{}, refusal
	}
	return opOf(fields)
}

// parseRecordedOp is ParseOp for an op of a log, which may say that it was refused, and
// what statement it came from.
func parseRecordedOp(data []byte) (Op, *Refusal) {
	fields, refusal := ParseObject(data)
	if refusal != nil {
		return Op{}, refusal
	}
	recorded, present := fields[refusedKey]
	typed := fields[sqlKey]
	delete(fields, refusedKey)
	delete(fields, sqlKey)
	op, refusal := opOf(fields)
	if refusal == nil && typed != nil && json.Unmarshal(typed, &op.SQL) != nil {
		return Op{}, Refuse(BadField, "field", sqlKey, "value", string(typed))
	}
	if refusal != nil || !present {
		return op, refusal
	}
	var code Code
	if json.Unmarshal(recorded, &code) != nil || !codeText.MatchString(string(code)) {
		return Op{}, Refuse(BadField, "field", refusedKey, "value", string(recorded))
	}
	op.Refused = AsRecorded(code)
	return op, nil
}

var codeText = regexp.MustCompile(`^[a-z][a-z0-9_]{0,63}$`)

func opOf(fields map[string]json.RawMessage) (Op, *Refusal) {
	var op Op
	// A missing or ill-typed "op" leaves the kind empty, which is unknown too.
	_ = json.Unmarshal(fields["op"], &op.Kind)
	if !op.Kind.Known() {
		return Op{}, RefuseKind(op.Kind)
	}
	delete(fields, "op")

	keys, commit := op.Kind.Keys(), true
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(keys, key) {
			return Op{}, refuseKey(key, keys)
		}
		if key == "changes" {
			var refusal *Refusal
			if op.Changes, refusal = parseChanges(fields[key]); refusal != nil {
				return Op{}, refusal
			}
			continue
		}
		target := op.field(key)
		if key == "commit" {
			target = &commit
		}
		if err := decodeField(fields[key], target); err != nil {
			return Op{}, Refuse(BadField, "field", key, "value", string(fields[key]))
		}
	}
	op.Uncommitted = !commit
	return op, nil
}

// refuseKey tells a key that belongs in the table's properties from a slip.
func refuseKey(key string, known []string) *Refusal {
	if key == "mode" || key == "merge_on_read" {
		return Refuse(MergeOnRead, "field", key)
	}
	return Refuse(UnknownField, "field", key, "known", List(known))
}

// parseChanges looks at each change's kind first, so that changes cannot nest.
func parseChanges(data json.RawMessage) ([]Op, *Refusal) {
	var objects []map[string]json.RawMessage
	if json.Unmarshal(data, &objects) != nil {
		return nil, Refuse(BadField, "field", "changes", "value", string(data))
	}
	var changes []Op
	for _, fields := range objects {
		var kind Kind
		// A missing or ill-typed "op" leaves the kind empty, which is no change either.
		_ = json.Unmarshal(fields["op"], &kind)
		if !kind.IsChange() || fields["commit"] != nil || fields["base"] != nil || fields["table"] != nil {
			return nil, RefuseChange(kind)
		}
		change, refusal := opOf(fields)
		if refusal != nil {
			return nil, refusal
		}
		changes = append(changes, change)
	}
	return changes, nil
}

// RefuseChange is the refusal of a kind of op that cannot be among the changes of update_schema.
func RefuseChange(kind Kind) *Refusal {
	return Refuse(BadChange, "op", kind, "known", List(slices.Sorted(slices.Values(changes))))
}

// DecodeJSON is json.Unmarshal for this package's values: numbers keep every
// digit, and unknown keys are errors.
func DecodeJSON(data []byte, target any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(target); err != nil {
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.New("text after the JSON value")
	}
	return nil
}

// ParseObject splits a JSON object into its keys.
func ParseObject(data []byte) (map[string]json.RawMessage, *Refusal) {
	var fields map[string]json.RawMessage
	err := json.Unmarshal(data, &fields)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, Refuse(BadJSON, "line", 1+bytes.Count(data[:syntax.Offset], []byte("\n")))
	}
	if err != nil || fields == nil {
		return nil, Refuse(NotAnObject)
	}
	return fields, nil
}
