package sql

import (
	"slices"
	"strconv"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

// A MERGE is one query for each kind of clause: a join for the rows that match, and an anti
// join each way for those that do not. So a clause sees only the columns that Spark lets it.

type mergeClause struct {
	at        syntax.Position
	condition syntax.Expr
	set       []assignment // nil for DELETE
}

// merging is a MERGE whose clauses have been checked.
type merging struct {
	*edits
	source  syntax.Relation
	on      syntax.Expr
	address []syntax.Expr
	clauses map[syntax.Match][]mergeClause
}

func (s *session) merge(st *syntax.Merge) error {
	m, err := s.checkMerge(st)
	if err != nil {
		return err
	}
	for _, find := range []func(*merging) error{s.mergeMatched, s.mergeNew, s.mergeMissing} {
		if err := find(m); err != nil {
			return err
		}
	}
	if len(m.clauses) > 1 || m.clauses[syntax.NotMatched] == nil {
		return s.applyEdits(m.edits)
	}
	op := m.op(sandbox.Append) // as in Spark, a merge that can only insert
	op.Rows, s.result.Reads = append([]sandbox.Row{}, m.inserts...), nil
	return s.apply(op)
}

func (s *session) checkMerge(st *syntax.Merge) (*merging, error) {
	t, err := s.findTarget(st.Target)
	if err != nil {
		return nil, err
	}
	m := &merging{on: st.On, clauses: map[syntax.Match][]mergeClause{}}
	m.edits, m.address = s.newEdits(t, sandbox.AsMerge)
	var qualifier []string
	if m.source, qualifier = namedSource(st.Source); qualifier == nil {
		return nil, st.Source.Pos().Refuse(MergeSource)
	}
	conditions := []syntax.Expr{st.On}
	for _, written := range st.Clauses {
		clause, err := t.mergeClause(written, qualifier)
		if err != nil {
			return nil, err
		}
		m.clauses[written.When], conditions = append(m.clauses[written.When], clause), append(conditions, written.Condition)
	}
	for _, condition := range conditions {
		if holds(condition, is[*syntax.Subquery]) {
			return nil, condition.Pos().Refuse(MergeSubquery)
		}
	}
	return m, nil
}

// namedSource returns what qualifies a source's columns, or nil for a source that Spark does not take.
func namedSource(source syntax.Relation) (_ syntax.Relation, qualifier []string) {
	switch source := source.(type) {
	case *syntax.Table:
		if source.Version == nil && source.Timestamp == nil {
			return source, []string{source.Last()}
		}
	case *syntax.Query:
		const alias = "__auto_generated_subquery_name"
		return &syntax.Aliased{Position: source.Position, Relation: source, Alias: alias}, []string{alias}
	case *syntax.Aliased:
		if _, inner := namedSource(source.Relation); inner != nil && source.Columns == nil {
			return source, []string{source.Alias}
		}
	}
	return nil, nil
}

func (t target) mergeClause(written syntax.MergeClause, source []string) (clause mergeClause, err error) {
	for i := 0; i < len(t.schema) && written.Star; i++ {
		name := t.schema[i].Name
		written.Set = append(written.Set, syntax.Assignment{Column: nameAt(written.Position, name), Value: new(nameAt(written.Position, append(slices.Clone(source), name)...))})
	}
	clause = mergeClause{at: written.Position, condition: written.Condition}
	if clause.set, err = t.assignments(written.Set); err != nil || written.When != syntax.NotMatched {
		return clause, err
	}
	var given []string
	for i, one := range clause.set {
		if len(one.path) > 1 {
			return clause, written.Set[i].Column.Refuse(InsertedField, "name", one.path, "column", one.path[0])
		}
		given = append(given, one.field.Name)
	}
	return clause, locate(written.Position, checkOmitted(t.schema, given))
}

// eachMerged joins two sides, and visits each row with the change of its first clause whose
// condition holds, or nil. The row begins with the leading values.
func (s *session) eachMerged(m *merging, when syntax.Match, join syntax.Join, leading []syntax.Expr, visit func([]sandbox.Value, *rowChange) error) error {
	clauses := m.clauses[when]
	if clauses == nil {
		return nil
	}
	values := append(leading, chosen(clauses, func(n int) syntax.Expr {
		return &syntax.Literal{Position: clauses[n].at, Kind: syntax.Number, Text: strconv.Itoa(n)}
	}))
	starts := make([]int, len(clauses)) // of each clause's values in a row
	for n, clause := range clauses {
		starts[n] = len(values)
		for _, one := range clause.set {
			values = append(values, chosen(clauses[:n+1], func(other int) syntax.Expr {
				if other == n {
					return one.value
				}
				return &syntax.Literal{Position: clause.at, Kind: syntax.Null}
			}))
		}
	}
	join.Position, join.On = m.on.Pos(), m.on
	found, err := s.env.Run(s.ctx, selection(m.with, values, &join, nil))
	for i := 0; i < len(found.Rows) && err == nil; i++ {
		row, change := found.Rows[i], (*rowChange)(nil)
		if n, none := strconv.Atoi(sandbox.Text(row[len(leading)])); none == nil {
			change = &rowChange{clauses[n].set, row[starts[n]:]}
		}
		err = visit(row, change)
	}
	return err
}

// chosen returns the CASE that computes a value only for the first clause whose condition holds.
func chosen(clauses []mergeClause, value func(clause int) syntax.Expr) syntax.Expr {
	var args []syntax.Expr
	for n, clause := range clauses {
		if clause.condition == nil {
			clause.condition = &syntax.Literal{Position: clause.at, Kind: syntax.Boolean, Text: "true"}
		}
		args = append(args, clause.condition, value(n))
	}
	return syntax.Apply(clauses[len(clauses)-1].at, "CASE", args...)
}

func (s *session) mergeMatched(m *merging) error {
	clauses, seen := m.clauses[syntax.Matched], map[address]bool{}
	// Deleting a row twice is the same as deleting it once.
	harmless := len(clauses) == 1 && clauses[0].set == nil && clauses[0].condition == nil
	join := syntax.Join{Kind: syntax.Inner, Left: m.relation, Right: m.source}
	return s.eachMerged(m, syntax.Matched, join, m.address, func(row []sandbox.Value, change *rowChange) error {
		at := addressOf(row)
		if seen[at] && !harmless {
			return m.on.Pos().Refuse(MergeTwice)
		}
		if seen[at], m.matchedFiles[at[0]] = true, true; change != nil {
			m.changes[at] = *change
		}
		return nil
	})
}

func (s *session) mergeNew(m *merging) error {
	join := syntax.Join{Kind: syntax.Anti, Left: m.source, Right: m.relation}
	return s.eachMerged(m, syntax.NotMatched, join, nil, func(_ []sandbox.Value, change *rowChange) error {
		if change != nil {
			row := sandbox.Row{}
			for i, one := range change.set {
				row[one.field.Name] = change.values[i]
			}
			m.inserts = append(m.inserts, row)
		}
		return nil
	})
}

func (s *session) mergeMissing(m *merging) error {
	m.rewriteAll = m.clauses[syntax.NotMatchedBySource] != nil
	join := syntax.Join{Kind: syntax.Anti, Left: m.relation, Right: m.source}
	return s.eachMerged(m, syntax.NotMatchedBySource, join, m.address, func(row []sandbox.Value, change *rowChange) error {
		if change != nil {
			m.changes[addressOf(row)] = *change
		}
		return nil
	})
}
