package opform

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tempano/sandbox"
)

// DecimalChoice is the option of a type list that takes a precision and a scale.
const DecimalChoice = "decimal"

type reader struct {
	values  url.Values
	schema  sandbox.Schema
	op      sandbox.Op
	refusal *sandbox.Refusal
}

// Read turns a form into an op for a table with that schema. It refuses only
// what is malformed; the op itself may still be refused when it runs.
func Read(values url.Values, schema sandbox.Schema) (sandbox.Op, *sandbox.Refusal) {
	kind := sandbox.Kind(values.Get("op"))
	if forms[kind] == nil {
		return sandbox.Op{}, sandbox.RefuseKind(kind)
	}
	r := &reader{values: values, schema: schema, op: sandbox.Op{Kind: kind}}
	for key, given := range values {
		if !utf8.ValidString(given[0]) {
			r.malformed(key, given[0])
		}
	}
	for _, control := range forms[kind] {
		control.read(r, values.Get(control.Key))
	}
	if kind.Writes() {
		commit := r.flag("commit", values.Get("commit"))
		r.op.Uncommitted = commit != nil && !*commit
		r.op.Base = r.number("base", values.Get("base"))
	}
	return r.op, r.refusal
}

func (r *reader) malformed(key, value string) {
	r.refusal = sandbox.Refuse(sandbox.BadField, "field", key, "value", value)
}

func (r *reader) number(key, text string) *int {
	if text == "" {
		return nil
	}
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		r.malformed(key, text)
	}
	return &n
}

func (r *reader) flag(key, text string) *bool {
	if text == "" {
		return nil
	}
	on, err := strconv.ParseBool(text)
	if err != nil && text != "on" {
		r.malformed(key, text)
	}
	return new(on || text == "on")
}

func (r *reader) required(text string) { r.op.Required = r.flag("required", text) }

func (r *reader) doc(text string) {
	if text = strings.TrimSpace(text); text != "" {
		r.op.Doc = &text
	}
}

// columnName undoes what a browser does to line breaks in a list's value.
func (r *reader) columnName(sent string) string {
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	i := slices.IndexFunc(r.schema, func(f sandbox.Field) bool { return lines.Replace(f.Name) == lines.Replace(sent) })
	if i < 0 || r.schema.Index(sent) >= 0 {
		return sent
	}
	return r.schema[i].Name
}

func (r *reader) position(after string) {
	first := r.flag("first", r.values.Get("first"))
	r.op.After = r.columnName(after)
	r.op.First = (first != nil && *first) || (after == "" && r.values.Has("after"))
}

func (r *reader) columnType(string) { r.op.Type = r.typeAt("type") }

func (r *reader) typeAt(key string) sandbox.Type {
	chosen := r.values.Get(key)
	if chosen != DecimalChoice {
		return sandbox.Type(chosen)
	}
	return sandbox.Type(fmt.Sprintf("decimal(%s,%s)", r.values.Get(key+".precision"), r.values.Get(key+".scale")))
}

func (r *reader) defaultValue(text string) {
	columnType, _ := r.op.Type.Canonical()
	if text = strings.TrimSpace(text); text != "" {
		r.op.Default = cellValue(columnType, text)
	}
}

// rows skips blank lines, and omits blank cells so that defaults apply.
func (r *reader) rows(string) {
	lines := make([]sandbox.Row, Lines(r.values))
	for key, given := range r.values {
		parts := strings.SplitN(key, ".", 3)
		if len(parts) != 3 || parts[0] != "row" || strings.TrimSpace(given[0]) == "" {
			continue
		}
		line, lineErr := strconv.Atoi(parts[1])
		name, nameErr := url.QueryUnescape(parts[2])
		if lineErr != nil || nameErr != nil || line < 0 || line >= len(lines) {
			r.malformed(key, given[0])
			continue
		}
		// A column that has gone since the form was shown is kept, to be refused.
		columnType := sandbox.String
		if i := r.schema.Index(name); i >= 0 {
			columnType = r.schema[i].Type
		}
		if lines[line] == nil {
			lines[line] = sandbox.Row{}
		}
		lines[line][name] = cellValue(columnType, given[0])
	}
	for _, row := range lines {
		if row != nil {
			r.op.Rows = append(r.op.Rows, row)
		}
	}
}

func (r *reader) columns(string) {
	for line := range Lines(r.values) {
		key := func(name string) string { return CellKey("column", line, name) }
		if name := strings.TrimSpace(r.values.Get(key("name"))); name != "" {
			required := r.flag("required", r.values.Get(key("required")))
			r.op.Columns = append(r.op.Columns, sandbox.Column{
				Name: name, Type: cmp.Or(r.typeAt(key("type")), sandbox.String), Required: required != nil && *required,
			})
		}
	}
}

// cellValue reads a box as Python would: None is null, and quotes around a text
// are not part of it, which is how to write an empty one.
func cellValue(t sandbox.Type, text string) sandbox.Value {
	trimmed := []rune(strings.TrimSpace(text))
	if string(trimmed) == "None" {
		return nil
	}
	for _, quotes := range []string{`"“”`, `'‘’`} {
		last := len(trimmed) - 1
		if last >= 1 && strings.ContainsRune(quotes, trimmed[0]) && strings.ContainsRune(quotes, trimmed[last]) &&
			!strings.ContainsAny(string(trimmed[1:last]), quotes) {
			return t.FromText(string(trimmed[1:last]))
		}
	}
	return t.FromText(text)
}
