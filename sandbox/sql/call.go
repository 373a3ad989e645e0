package sql

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// procedure is one of Iceberg's, whose first parameter is always the table.
type procedure struct {
	// parameters lists the others in order, as in a struct's type. A required one is "not null".
	parameters string
	// lacking names those that are not offered.
	lacking string
	run     func(*session, table, arguments) error
	// onlyReads is true if it also runs on tables that cannot be written.
	onlyReads bool
}

// procedures has those that are offered. The file that defines one registers it.
var procedures = map[string]procedure{}

var otherProcedures = strings.Fields(`cherrypick_snapshot publish_changes rewrite_manifests rewrite_position_delete_files rewrite_table_path
	snapshot migrate add_files register_table compute_table_stats compute_partition_stats`)

// Procedures lists what may follow CALL system, sorted.
func Procedures() []string { return slices.Sorted(maps.Keys(procedures)) }

// arguments holds the values of a call that are not null, each of its parameter's type.
type arguments struct {
	procedure string
	values    sandbox.Row
	places    map[string]syntax.Position
}

func (a arguments) has(name string) bool { return a.values[name] != nil }

func (a arguments) text(name string) string {
	if !a.has(name) {
		return ""
	}
	return sandbox.Text(a.values[name])
}

func (a arguments) time(name string, otherwise time.Time) time.Time {
	if moment, given := sandbox.ParseInstant(a.text(name)); given {
		return moment
	}
	return otherwise
}

func (a arguments) list(name string) (texts []string) {
	values, _ := a.values[name].([]any)
	for _, value := range values {
		texts = append(texts, sandbox.Text(value))
	}
	return texts
}

func (a arguments) properties(name string) (properties sandbox.Properties) {
	if values, _ := a.values[name].(map[string]any); len(values) > 0 {
		properties = sandbox.Properties{}
		for key, value := range values {
			properties[key] = sandbox.Text(value)
		}
	}
	return properties
}

// locate shows a refusal at an argument.
func (a arguments) locate(name string, err error) error { return locate(a.places[name], err) }

func (a arguments) missing(name string) error {
	return sandbox.Refuse(MissingArgument, "name", name, "procedure", a.procedure)
}

func (s *session) call(st *syntax.CallProcedure) error {
	parts := withoutCatalog(st.Name.Parts, 2)
	name := strings.ToLower(st.Name.Last())
	p, offered := procedures[name]
	switch inSystem := len(parts) == 2 && strings.EqualFold(parts[0], "system"); {
	case inSystem && slices.Contains(otherProcedures, name):
		return st.Name.NotOffered("CALL system." + name)
	case !inSystem || !offered:
		return st.Name.Refuse(NoSuchProcedure, "name", st.Name, "known", sandbox.List(Procedures()), "suggestion", nearestProcedure(name))
	case s.journal == nil && !p.onlyReads:
		return sandbox.Refuse(ReadOnly)
	}
	args, err := s.arguments(name, p, st.Args)
	if err != nil {
		return err
	}
	typed, err := syntax.ParseExpr(args.text("table"), syntax.DefaultLimits())
	tableName := nameAt(args.places["table"], args.text("table"))
	if parsed, isName := typed.(*syntax.Name); isName && err == nil {
		tableName.Parts = parsed.Parts
	}
	t, err := s.wholeTable(tableName)
	if err != nil {
		return err
	}
	return p.run(s, t, args)
}

func nearestProcedure(name string) string {
	for _, known := range Procedures() {
		if known == syntax.Nearest(name, Procedures()) || strings.HasPrefix(known, name) {
			return "system." + known
		}
	}
	return ""
}

func (s *session) arguments(name string, p procedure, written []syntax.Argument) (arguments, error) {
	parameters := sandbox.Type("struct<table: string not null, " + p.parameters + ">").Fields()
	args := arguments{name, sandbox.Row{}, map[string]syntax.Position{}}
	for i, argument := range written {
		switch {
		case argument.Name != "":
			i = indexFold(parameters.Names(), argument.Name)
		case i > 0 && written[i-1].Name != "":
			return args, argument.Refuse(ArgumentOrder)
		}
		if i < 0 || i >= len(parameters) {
			return args, argument.Refuse(NoSuchArgument, "name", argument.Name, "procedure", name, "known", sandbox.List(parameters.Names()))
		}
		parameter := parameters[i]
		if _, repeated := args.places[parameter.Name]; repeated {
			return args, argument.Refuse(syntax.Repeated, "name", parameter.Name)
		}
		value, err := s.argumentValue(name, argument.Value, parameter.Type)
		if err != nil {
			return args, err
		}
		if value != nil && slices.Contains(strings.Fields(p.lacking), parameter.Name) {
			return args, argument.NotOffered(name + "(" + parameter.Name + " => …)")
		}
		args.values[parameter.Name], args.places[parameter.Name] = value, argument.Position
	}
	for _, parameter := range parameters {
		if parameter.Required && !args.has(parameter.Name) {
			return args, args.missing(parameter.Name)
		}
	}
	return args, nil
}

// argumentValue casts only as Spark does by itself: a number does not become a time.
func (s *session) argumentValue(procedure string, x syntax.Expr, to sandbox.Type) (sandbox.Value, error) {
	// Spark binds a call before it has worked out a subquery, or a time that needs a zone.
	needsZone := func(part syntax.Expr) bool {
		call, isCall := part.(*syntax.Call)
		return to == sandbox.TimestampTZ && (is[*syntax.Interval](part) || is[*syntax.Cast](part) || (isCall && call.Name == "to_timestamp"))
	}
	if holds(x, is[*syntax.Subquery]) || holds(x, needsZone) {
		return nil, x.Pos().Refuse(ComputedArgument)
	}
	_, from, err := s.env.Value(s.ctx, x)
	if err != nil {
		return nil, err
	}
	wanted, _ := spark.TypeOf(to)
	if from.Kind.Exact() != wanted.Kind.Exact() && from.Kind != spark.String && from.Kind != spark.Void && wanted.Kind != spark.String {
		return nil, x.Pos().Locate(spark.Mismatch(procedure, from))
	}
	value, _, err := s.env.Value(s.ctx, castTo(x, to))
	return value, err
}

func number[N int | int64](n N) sandbox.Value { return json.Number(strconv.FormatInt(int64(n), 10)) }

// idValue returns a snapshot's id as a bigint, or null for none.
func idValue(id string) sandbox.Value {
	if id == "" {
		return nil
	}
	return json.Number(id)
}
