package query

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/sql/spark"
)

// where writes the conditions that Iceberg can test as an op's "where", and reports whether that is all of them.
func (s *scan) where(conditions []*expr, limits sandbox.Limits) (where string, exact bool) {
	exact = true
	var parts []string
	for _, condition := range conditions {
		if condition.Constant && condition.Value != true {
			return "false", true
		}
		if condition.Constant {
			continue
		}
		text := s.predicate(condition)
		if condition.calls("OR") && len(conditions) > 1 && text != "" {
			text = "(" + text + ")"
		}
		if text != "" && s.accepts(strings.Join(append(parts, text), " AND "), limits) {
			parts = append(parts, text)
		} else {
			exact = false
		}
	}
	return strings.Join(parts, " AND "), exact
}

// pushLimit tells a scan how many rows are enough, if any of those that it returns will do.
func (r *run) pushLimit(o *ordering) {
	input, conditions := o.input, []*expr(nil)
	if filtered, is := input.node.(*selection); is {
		input, conditions = filtered.input, filtered.conditions
	}
	s, isTable := input.node.(*scan)
	if !isTable || len(o.keys) > 0 || o.limit < 0 || !slices.Equal(conditions, s.conditions) {
		return
	}
	if _, exact := s.where(s.conditions, r.Limits.Filter); exact {
		s.enough = max(int(o.limit+o.offset), 1)
	}
}

func (s *scan) accepts(where string, limits sandbox.Limits) bool {
	parsed, refusal := filter.Parse(where, limits)
	if refusal == nil {
		_, refusal = parsed.Bind(s.Schema)
	}
	return refusal == nil
}

var mirrored = map[string]string{"=": "=", "<=>": "<=>", "<": ">", "<=": ">=", ">": "<", ">=": "<="}

// predicate returns a filter that is true, false and null for the same rows as a condition, or "".
func (s *scan) predicate(e *expr) string {
	if o, found := s.operand(e); found {
		return o.name + " = true"
	}
	if e.fn == nil || e.Constant || len(e.args) == 0 {
		return ""
	}
	if e.calls("AND", "OR", "NOT") {
		return s.connective(e)
	}
	operator, args := e.fn.Name, e.args
	if mirrored[operator] != "" && args[0].Constant {
		operator, args = mirrored[operator], []*expr{args[1], args[0]}
	}
	o, found := s.operand(args[0])
	if !found || slices.ContainsFunc(args[1:], func(arg *expr) bool { return arg.Value == nil }) {
		return ""
	}
	switch operator {
	case "IS NULL", "isnull":
		return o.name + " IS NULL"
	case "IS NOT NULL", "isnotnull":
		return o.name + " IS NOT NULL"
	case "IN":
		if literals := each(args[1:], o.literal); !slices.Contains(literals, "") && !o.day {
			return o.name + " IN (" + strings.Join(literals, ", ") + ")"
		}
	case "LIKE", "startswith":
		prefix, open := args[1].Value.(string), true
		if operator == "LIKE" {
			prefix, open = strings.CutSuffix(prefix, "%")
		}
		if len(args) == 2 && !strings.ContainsAny(prefix, `%\`) && (operator != "LIKE" || !strings.Contains(prefix, "_")) {
			return o.name + map[bool]string{true: " LIKE " + quoted(prefix+"%"), false: " = " + quoted(prefix)}[open]
		}
	case "<=>":
		if equal := o.compared("=", args[1]); equal != "" {
			return o.name + " IS NOT NULL AND " + equal
		}
	case "=", "<", "<=", ">", ">=":
		return o.compared(operator, args[1])
	}
	return ""
}

func (s *scan) connective(e *expr) string {
	parts := each(e.args, s.predicate)
	if slices.Contains(parts, "") {
		return ""
	}
	if e.calls("NOT") {
		if o, found := s.operand(e.args[0].firstArg()); found && e.args[0].calls("=") && !o.day {
			return o.name + " !=" + strings.TrimPrefix(parts[0], o.name+" =")
		}
		return "NOT (" + parts[0] + ")"
	}
	for i, arg := range e.args {
		if arg.calls("OR") && e.calls("AND") {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	return strings.Join(parts, " "+e.fn.Name+" ")
}

func (e *expr) firstArg() *expr {
	if len(e.args) == 0 {
		return e
	}
	return e.args[0]
}

// operand is a column or a struct's field, as a filter names it.
type operand struct {
	name  string
	field sandbox.Field
	typ   spark.Type
	day   bool // it is a timestamp of which the condition takes the date
}

// operand sees through the casts that keep all values apart and in order.
func (s *scan) operand(e *expr) (o operand, found bool) {
	switch i := slices.Index(s.columns[:len(s.columns)-s.Hidden], e.column); {
	case i >= 0:
		o.field = s.Schema[i]
	case e.calls(".") && e.args[0].Type.Kind == spark.Struct && !e.args[0].calls("CAST"):
		n := e.args[0].Type.FieldIndex(e.fn.Member)
		if o, found = s.operand(e.args[0]); !found || n >= len(o.field.Children()) {
			return o, false
		}
		o.name, o.field = o.name+".", o.field.Children()[n]
	case e.calls("CAST", "to_date") && len(e.args) == 1:
		from, to := e.args[0].Type, e.Type
		o, found = s.operand(e.args[0])
		if to.Kind == spark.Date && (from.Kind == spark.Timestamp || from.Kind == spark.TimestampNTZ) && o.typ.Kind != spark.Date {
			o.day = true
			return o, found
		}
		return o, found && spark.Widens(from, to) && (!o.day || from.Same(to))
	default:
		return o, false
	}
	o.typ = e.Type
	o.name += filter.Name(o.field.Name)
	// Iceberg orders a UUID as bytes, and Spark as text. A filter has no way to write bytes.
	return o, o.field.Type != sandbox.UUID && o.typ.Kind != spark.Binary
}

func (o operand) compared(operator string, value *expr) string {
	if !o.day {
		if literal := o.literal(value); literal != "" {
			return o.name + " " + operator + " " + literal
		}
		return ""
	}
	// A day is the timestamps from its midnight to the next.
	day := value.Value.(int64)
	from, to := o.literal(value), o.literal(&expr{Arg: spark.Arg{Type: value.Type, Value: day + 1}})
	if from == "" || to == "" {
		return ""
	}
	from, to = o.name+" >= "+from, o.name+" < "+to
	return map[string]string{
		"=": from + " AND " + to, ">=": from, "<=": to, "<": "NOT (" + from + ")", ">": "NOT (" + to + ")",
	}[operator]
}

// literal writes a constant in the operand's own type, or returns "" if that would change it.
func (o operand) literal(e *expr) string {
	if e.Type.Kind.Exact() && o.typ.Kind.Exact() {
		return sandbox.Text(e.Type.Spell(e.Value)) // a filter compares any two of these exactly
	}
	v, exact := spark.Narrow(e.Value, e.Type, o.typ)
	if !exact {
		return ""
	}
	spelled := o.typ.Spell(v)
	if text, isText := spelled.(string); isText && o.typ.Kind != spark.Decimal {
		return quoted(text)
	}
	return sandbox.Text(spelled)
}

func quoted(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }
