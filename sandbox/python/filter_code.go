package python

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

// PyIceberg's parser recurses through dozens of frames for each parenthesis.
const maxTextDepth = 4

var (
	filterKeywords = strings.Fields("and or not is in null nan like between true false")
	plainNumber    = regexp.MustCompile(`^-?\d+(\.\d+)?$`)
)

// filter writes a string when PyIceberg's parser reads it right, and otherwise
// objects, which take any name and any value.
func (w *writer) filter(f rowFilter) expr {
	switch {
	case !f.parsed:
		return atom(quote(f.text))
	case f.depth() <= maxTextDepth && !slices.ContainsFunc(f.flatten(), f.needsObjects):
		return atom(quote(f.sql(f.operator)))
	}
	return w.objects(f.condition)
}

func (w *writer) filterNotes(f rowFilter) block {
	var notes block
	if f.guarded {
		notes = w.comment("python.note.not_null")
	}
	if f.renamed {
		notes = concat(notes, w.comment("python.note.todays_names"))
	}
	return notes
}

func (f rowFilter) needsObjects(c condition) bool {
	if c.operands != nil || c.constant() {
		return c.constant() && f.operands != nil
	}
	if slices.ContainsFunc(c.path, func(name string) bool { return name == "" || !parsable(name) || strings.ContainsAny(name, `".`) }) {
		return true
	}
	if c.literals != nil && (c.field.Type == sandbox.Binary || (c.isPattern() && strings.Contains(sandbox.Text(c.literals[0]), "%"))) {
		return true
	}
	if c.field.ID == 0 && len(c.literals) > 1 {
		return true // the parser wants a list's literals to be of one kind
	}
	return slices.ContainsFunc(c.literals, func(literal sandbox.Value) bool {
		number, isNumber := literal.(json.Number)
		return !parsable(sandbox.Text(literal)) || (isNumber && !plainNumber.MatchString(string(number)))
	})
}

// parsable is false of what the parser unescapes, expands or stops at.
func parsable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r == '\\' || !unicode.IsPrint(r) })
}

func (c condition) sql(parent filter.Operator) string {
	if c.constant() {
		return strconv.FormatBool(c.operator == filter.Always)
	}
	var parts []string
	for _, operand := range c.operands {
		parts = append(parts, operand.sql(c.operator))
	}
	if text := strings.Join(parts, " "+string(c.operator)+" "); parts != nil && c.operator == parent {
		return text
	} else if parts != nil {
		return "(" + text + ")"
	}
	return c.predicateSQL()
}

func (c condition) predicateSQL() string {
	names := slices.Clone(c.path)
	for i, name := range names {
		if !identifier.MatchString(name) || slices.Contains(filterKeywords, strings.ToLower(name)) {
			names[i] = `"` + name + `"`
		}
	}
	name := names.String()
	if c.isPattern() {
		return name + " " + string(c.operator) + " " + quotedSQL(sandbox.Text(c.literals[0])+"%")
	}
	literals := make([]string, len(c.literals))
	for i, literal := range c.literals {
		literals[i] = sqlLiteral(c.field.Type, literal)
	}
	text := strings.Join(literals, ", ")
	if c.isList() {
		text = "(" + text + ")"
	}
	return strings.TrimSuffix(name+" "+string(c.operator)+" "+text, " ")
}

func (c condition) isPattern() bool { return c.operator == filter.StartsWith || c.operator == notLike }

func (c condition) isList() bool { return c.operator == filter.In || c.operator == notIn }

// sqlLiteral writes a literal as it was typed if its column is unknown.
func sqlLiteral(t sandbox.Type, literal sandbox.Value) string {
	if t != "" {
		return typeOf(t).sql(literal)
	}
	if _, isText := literal.(string); isText {
		return quotedSQL(literal)
	}
	return sandbox.Text(literal)
}

func (w *writer) objects(c condition) expr {
	var args []expr
	for _, operand := range c.operands {
		args = append(args, w.objects(operand))
	}
	if c.operands == nil && !c.constant() {
		args = append(args, atom(quote(c.path.String())))
	}
	literals := make([]expr, len(c.literals))
	for i, literal := range c.literals {
		literals[i] = w.literal(c.field.Type, literal)
	}
	if c.isList() {
		literals = []expr{list(literals...)}
	}
	return call(w.use("pyiceberg.expressions", operators[c.operator].class), append(args, literals...)...)
}
