package opform

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tempano/sandbox"
)

// NothingChosen is the refusal of a form that was sent before choosing what it is about.
const NothingChosen sandbox.Code = "nothing_chosen"

type reader struct {
	sent    url.Values
	values  url.Values // sent, in NFC
	schema  sandbox.Schema
	op      sandbox.Op
	refusal *sandbox.Refusal
}

// Read turns a form into an op for a table with that schema, with its text in NFC.
// It refuses only what is malformed or has two readings; the op itself may still be refused when it runs.
func Read(values url.Values, schema sandbox.Schema) (sandbox.Op, *sandbox.Refusal) {
	kind := sandbox.Kind(values.Get("op"))
	if forms[kind] == nil {
		return sandbox.Op{}, sandbox.RefuseKind(kind)
	}
	r := &reader{sent: values, values: url.Values{}, schema: schema, op: sandbox.Op{Kind: kind}}
	for key, given := range values {
		if !utf8.ValidString(given[0]) {
			r.malformed(key, given[0])
		}
		r.values.Set(key, norm.NFC.String(given[0]))
	}
	for _, control := range forms[kind] {
		if control.MustChoose() && values.Get(control.Key) == "" {
			return r.op, sandbox.Refuse(NothingChosen)
		}
		control.read(r, r.values.Get(control.Key))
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
	text = strings.TrimSpace(text)
	if text != "" {
		r.op.Doc = &text
	}
}

// columnName returns the table's own spelling of a name, if it has the column. A
// browser rewrites line breaks, and a log may hold a name that is not in NFC.
func (r *reader) columnName(sent string) string {
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	i := slices.IndexFunc(r.schema, func(f sandbox.Field) bool {
		return lines.Replace(norm.NFC.String(f.Name)) == lines.Replace(sent)
	})
	if i < 0 || r.schema.Index(sent) >= 0 {
		return sent
	}
	return r.schema[i].Name
}

// newName trims a name, because a phone's keyboard ends a word with a space. One
// that looks like a column's becomes that column's, and is then refused as taken.
func (r *reader) newName(typed string) string { return r.columnName(strings.TrimSpace(typed)) }

// chosenColumn reads a list of columns. Its value is taken as it was sent, since a
// log may hold two names that differ only in their normal form.
func (r *reader) chosenColumn(key string) string {
	if sent := r.sent.Get(key); r.schema.Index(sent) >= 0 {
		return sent
	}
	return r.columnName(r.values.Get(key))
}

// filter spells each column as the table does.
func (r *reader) filter(typed string) {
	r.op.Where = strings.TrimSpace(typed)
	for _, field := range r.schema {
		if composed := norm.NFC.String(field.Name); r.schema.Index(composed) < 0 {
			r.op.Where = strings.ReplaceAll(r.op.Where, composed, field.Name)
		}
	}
}

// chosenField reads a list of fields at any depth, which sends their dotted names.
// It returns nil if none was chosen.
func (r *reader) chosenField(key string) sandbox.Path {
	if r.sent.Get(key) == "" {
		return nil
	}
	if path, _, found := r.schema.ByName(r.sent.Get(key)); found {
		return path
	}
	return sandbox.Path{r.chosenColumn(key)}
}

// newField returns the path of a field to add. Typing `address.zip` means a field
// of `address`, if the table has such a nested column.
func (r *reader) newField(parent sandbox.Path, typed string) sandbox.Path {
	typed = strings.TrimSpace(typed)
	if dot := strings.LastIndex(typed, "."); dot > 0 {
		path, field, found := r.schema.ByName(typed[:dot])
		if found && field.Fields != nil && (parent == nil || slices.Equal(parent, path)) {
			return path.Child(typed[dot+1:])
		}
	}
	if parent == nil {
		return sandbox.Path{r.newName(typed)}
	}
	return parent.Child(typed)
}

func (r *reader) checkedFields(key string) []string {
	return slices.DeleteFunc(slices.Clone(r.sent[key]), func(name string) bool { return name == "" || !utf8.ValidString(name) })
}

func (r *reader) snapshots(string) {
	for _, text := range r.sent["snapshots"] {
		if position := r.number("snapshots", text); position != nil {
			r.op.Snapshots = append(r.op.Snapshots, *position)
		}
	}
}

func (r *reader) position(after string) {
	first := r.flag("first", r.values.Get("first"))
	r.op.TargetParent, r.op.After = r.chosenField("after").Split()
	r.op.First = (first != nil && *first) || (after == "" && r.values.Has("after"))
}
