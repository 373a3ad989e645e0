package opform

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

// KeepFilter gives a fresh form the filter of the op that has just run, if that is of
// the form's kind, so that the student can refine it. A read also keeps what it read.
func KeepFilter(values url.Values, log []sandbox.Entry) {
	if len(log) == 0 || string(log[len(log)-1].Op.Kind) != values.Get("op") {
		return
	}
	op := log[len(log)-1].Op
	for key, value := range map[string]string{"where": op.Where, "ref": op.Ref} {
		if value != "" {
			values.Set(key, value)
		}
	}
	if op.Where != "" && op.Branch != "" { // or the same filter would next change main
		values.Set("branch", op.Branch)
	}
	if op.Kind == sandbox.Scan && op.Snapshot != nil {
		values.Set("snapshot", strconv.Itoa(*op.Snapshot))
	}
}

// FilterExample returns a filter that fits a schema. It compares the first column that it
// can with a value that the log wrote there.
func FilterExample(schema sandbox.Schema, log []sandbox.Entry) string {
	for _, field := range schema {
		for _, entry := range slices.Backward(log) {
			if len(entry.Op.Rows) == 0 || entry.Refusal != nil {
				continue
			}
			if literal := shortLiteral(field, entry.Op.Rows[0][field.Name]); literal != "" {
				return filter.QuoteName(field.Name) + " = " + literal
			}
		}
	}
	if len(schema) == 0 {
		return ""
	}
	return filter.QuoteName(schema[0].Name) + " IS NOT NULL"
}

// shortLiteral is empty for a value that would make a poor example.
func shortLiteral(field sandbox.Field, written sandbox.Value) string {
	const longest = 30
	if field.Type.Nested() {
		return ""
	}
	value, fits := field.Type.Value(written)
	text := sandbox.Text(value)
	if !fits || value == nil || len(text) > longest {
		return ""
	}
	if _, isText := value.(string); isText {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return text
}
