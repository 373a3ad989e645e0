package sql

import (
	"cmp"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/sandbox/sql/query"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// target is the branch of a table whose rows a statement changes.
type target struct {
	table
	branch string // "" for main
	schema sandbox.Schema
	with   []syntax.CommonTable
	// relation is the target in a FROM, where qualifier goes before its columns.
	relation  syntax.Relation
	qualifier []string
}

func (s *session) findTarget(written syntax.Target) (target, error) {
	found, err := s.findTable(written.Table)
	if err != nil {
		return target{}, err
	}
	t := target{table: found, schema: found.State.Schema, with: written.With, qualifier: found.fullName()}
	if branch, isBranch := strings.CutPrefix(t.suffix, branchPrefix); isBranch {
		if ref, _ := t.findRef(branch); ref.Kind == sandbox.Tag {
			return t, t.at.Refuse(sandbox.NotABranch, "name", branch)
		}
		t.branch, err = branch, t.checkRef(branch)
	} else if t.suffix != "" {
		err = sandbox.Refuse(NotWritable, "name", written.Table, "table", t.name)
	}
	// No name of a WITH can hide the full one.
	written.Table.Parts = t.fullName()
	if t.relation = written.Relation(); written.Alias != "" {
		t.qualifier = []string{written.Alias}
	}
	return t, locate(t.at, cmp.Or(err, checkReserved(t.schema)))
}

// op returns an op on the target's branch.
func (t target) op(kind sandbox.Kind) sandbox.Op {
	return sandbox.Op{Kind: kind, Table: t.name, Branch: t.branch}
}

// assignment gives a value to a column or to a struct's field.
type assignment struct {
	path  sandbox.Path
	field sandbox.Field
	value *syntax.Assign
}

// assignments checks a SET, or the columns and values that a MERGE inserts.
func (t target) assignments(written []syntax.Assignment) (all []assignment, err error) {
	for _, one := range written {
		path, field, err := findField(t.schema, t.unqualified(one.Column))
		if err != nil {
			return nil, err
		}
		if ancestors := t.schema.Ancestors(path); t.schema.InCollection(path) {
			i := slices.IndexFunc(ancestors, sandbox.Field.IsCollection)
			return nil, one.Column.Refuse(sandbox.NotAStruct, "name", path[:i+1], "type", ancestors[i].Type)
		}
		for _, other := range all {
			if shared := min(len(path), len(other.path)); slices.Equal(path[:shared], other.path[:shared]) {
				return nil, one.Column.Refuse(syntax.Repeated, "name", path[:shared])
			}
		}
		if err := query.Scalar(one.Value); err != nil {
			return nil, err
		}
		all = append(all, assignment{path, field, &syntax.Assign{Position: one.Value.Pos(), Value: orDefault(one.Value, field), To: field, ByName: true}})
	}
	return all, nil
}

// unqualified takes any end of the target's qualifier off a column's name.
func (t target) unqualified(name syntax.Name) syntax.Name {
	for n := min(len(t.qualifier), len(name.Parts)-1); n > 0; n-- {
		if slices.EqualFunc(name.Parts[:n], t.qualifier[len(t.qualifier)-n:], strings.EqualFold) && indexFold(t.schema.Names(), name.Parts[n]) >= 0 {
			return nameAt(name.Position, name.Parts[n:]...)
		}
	}
	return name
}

// orDefault stands a field's default, or null, in for the word DEFAULT.
func orDefault(value syntax.Expr, field sandbox.Field) syntax.Expr {
	switch _, isDefault := value.(*syntax.Default); {
	case !isDefault:
		return value
	case field.Default == nil:
		return &syntax.Literal{Position: value.Pos(), Kind: syntax.Null}
	}
	return &syntax.Constant{Position: value.Pos(), Value: field.Default, Type: field.Type}
}

// checkOmitted refuses to leave out a column that needs a value, even if no row is written.
func checkOmitted(schema sandbox.Schema, given []string) error {
	for _, field := range schema {
		if field.Required && field.Default == nil && !slices.Contains(given, field.Name) {
			return sandbox.Refuse(spark.NullInRequired, "name", field.Name)
		}
	}
	return nil
}

// changedColumns returns the columns of a row that some assignments change, given their values.
func (t target) changedColumns(old []sandbox.Value, set []assignment, values []sandbox.Value) (sandbox.Row, error) {
	assigned := make([]rules.Assignment, len(set))
	for i, one := range set {
		assigned[i] = rules.Assignment{Path: one.path, Field: one.field, Value: values[i]}
	}
	row, refusal := rules.Outline{Schema: t.schema}.Assign(old, assigned)
	if refusal != nil {
		return nil, refusal
	}
	changed := sandbox.Row{}
	for _, one := range set {
		changed[one.path[0]] = row[t.schema.Index(one.path[0])]
	}
	return changed, nil
}

// holds reports whether any part of an expression, outside its subqueries, passes a test.
func holds(x syntax.Expr, test func(syntax.Expr) bool) bool {
	var parts []syntax.Expr
	switch x := x.(type) {
	case nil:
		return false
	case *syntax.Call:
		parts = x.Args
	case *syntax.Cast:
		parts = append(parts, x.Value)
	case *syntax.Assign:
		parts = append(parts, x.Value)
	case *syntax.Member:
		parts = append(parts, x.Of)
	}
	return test(x) || slices.ContainsFunc(parts, func(part syntax.Expr) bool { return holds(part, test) })
}

func is[T syntax.Expr](x syntax.Expr) bool {
	_, same := x.(T)
	return same
}
