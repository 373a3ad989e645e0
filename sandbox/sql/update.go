package sql

import (
	"cmp"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

// An UPDATE or a DELETE that a form could have written becomes that form's op. Any other
// is run as a query, and becomes the edits that it found.

func (s *session) delete(st *syntax.Delete) error {
	t, err := s.findTarget(st.Target)
	if err != nil {
		return err
	}
	// Spark hands such a condition to Iceberg, which fails to find the column.
	onMetadata := func(x syntax.Expr) bool {
		name, isName := x.(*syntax.Name)
		return isName && sandbox.MetadataColumns().Index(name.Last()) >= 0
	}
	if holds(st.Where, onMetadata) && !holds(st.Where, is[*syntax.Subquery]) {
		return st.Where.Pos().NotOffered("DELETE … WHERE _file, _pos, _row_id")
	}
	where, plain, err := s.plainFilter(t, st.Where)
	if err != nil {
		return err
	}
	if !plain {
		return s.editWhere(t, sandbox.AsDelete, nil, st.Where)
	}
	if where != "" {
		if _, err := s.checkCoverage(t, where, st.Where); err != nil {
			return err
		}
	}
	op := t.op(sandbox.Delete)
	op.Where, op.Spark = cmp.Or(where, "true"), true
	return s.apply(op)
}

// checkCoverage reports whether a filter removes only whole files. It refuses one with which
// Spark would lose rows, because neither that nor any other answer would be right.
func (s *session) checkCoverage(t target, where string, written syntax.Expr) (whole bool, err error) {
	scan, err := s.scan(t.table, sandbox.Op{Where: where, Ref: t.branch})
	if err != nil {
		return false, err
	}
	coverage, err := scan.Coverage(s.ctx)
	if coverage.LosesNulls {
		err = written.Pos().Locate(notOffered("WHERE "+where).With("reason", LosesNulls))
	}
	return coverage.Whole, err
}

func (s *session) update(st *syntax.Update) error {
	t, err := s.findTarget(st.Target)
	if err != nil {
		return err
	}
	set, err := t.assignments(st.Set)
	if err != nil {
		return err
	}
	where, plain, err := s.plainFilter(t, st.Where)
	if err != nil {
		return err
	}
	varies := func(one assignment) bool {
		return holds(one.value, is[*syntax.Name]) || holds(one.value, is[*syntax.Subquery])
	}
	if !plain || slices.ContainsFunc(set, varies) {
		return s.editWhere(t, sandbox.AsUpdate, set, st.Where)
	}
	op := t.op(sandbox.Update)
	op.Where, op.Spark, op.Set = where, true, sandbox.Row{}
	for _, one := range set {
		if op.Set[one.path.String()], _, err = s.env.Value(s.ctx, one.value); err != nil {
			return err
		}
	}
	return s.apply(op)
}

// plainFilter returns a condition, which may be nil, as an op's "where", if one can say the same.
func (s *session) plainFilter(t target, condition syntax.Expr) (where string, plain bool, err error) {
	if condition == nil || holds(condition, is[*syntax.Subquery]) {
		return "", condition == nil, nil
	}
	where, plain, err = s.env.Filter(s.ctx, t.relation, condition)
	if neverTrue(condition) {
		return "false", true, err
	}
	return where, plain, err
}

// neverTrue finds the common mistake "x = NULL", for which Spark plans no DELETE at all.
func neverTrue(condition syntax.Expr) bool {
	isNull := func(x syntax.Expr) bool {
		literal, isLiteral := x.(*syntax.Literal)
		return isLiteral && literal.Kind == syntax.Null
	}
	call, isCall := condition.(*syntax.Call)
	switch {
	case !isCall:
		return false
	case call.Name == "AND":
		return slices.ContainsFunc(call.Args, neverTrue)
	case call.Name == "NOT" && is[*syntax.Call](call.Args[0]):
		call = call.Args[0].(*syntax.Call)
	}
	return slices.Contains([]string{"=", "<", "<=", ">", ">="}, call.Name) && slices.ContainsFunc(call.Args, isNull)
}

// editWhere assigns values in the rows that meet a condition, or with no assignments deletes them.
func (s *session) editWhere(t target, as sandbox.Statement, set []assignment, condition syntax.Expr) error {
	e, values := s.newEdits(t, as)
	for _, one := range set {
		values = append(values, one.value)
	}
	found, err := s.env.Run(s.ctx, selection(t.with, values, t.relation, condition))
	if err != nil {
		return err
	}
	for _, row := range found.Rows {
		e.changes[addressOf(row)] = rowChange{set, row[addressWidth:]}
	}
	return s.applyEdits(e)
}
