package syntax

import "tempano/sandbox"

// The reasons to refuse the clauses of a MERGE.
const (
	MergeOrder  sandbox.Code = "sql_merge_order"
	MergeValues sandbox.Code = "sql_merge_values"
)

// readOrWrite reads the statements that may begin with WITH.
func (p *parser) readOrWrite(at Position) Statement {
	with := p.with()
	switch p.oneOf("INSERT", "UPDATE", "DELETE FROM", "MERGE INTO") {
	case "INSERT":
		return p.insert(at, with)
	case "UPDATE":
		update := &Update{Position: at, Target: p.target(with)}
		p.expect("SET")
		update.Set = list(p, p.assignment)
		p.otherDialect("FROM", "MERGE INTO … USING … ON … WHEN MATCHED THEN UPDATE SET …")
		update.Where = p.exprAfter("WHERE")
		return update
	case "DELETE FROM":
		return &Delete{Position: at, Target: p.target(with), Where: p.exprAfter("WHERE")}
	case "MERGE INTO":
		return p.merge(&Merge{Position: at, Target: p.target(with)})
	}
	return p.queryAfter(at, with)
}

func (p *parser) target(with []CommonTable) Target {
	target := Target{With: with, Table: p.name()}
	p.notOffered("WITH (")
	p.wanted = append(p.wanted, "WHERE", "SET", "USING")
	target.Alias = p.alias()
	p.wanted = nil
	return target
}

func (p *parser) assignment() Assignment {
	column := p.name()
	p.expect("=", "==")
	return Assignment{column, p.storedValue()}
}

func (p *parser) insert(at Position, with []CommonTable) Statement {
	insert := &Insert{Position: at, Overwrite: p.expect("INTO", "OVERWRITE") == "OVERWRITE"}
	p.take("TABLE")
	insert.Table = p.name()
	p.notOffered("WITH (")
	if p.accept("PARTITION") {
		insert.Partition = enclosed(p, func() Assignment { return Assignment{p.simpleName(), p.exprAfter("=")} })
	}
	switch {
	case p.sees("(") && !p.seesSubquery():
		insert.Columns = enclosed(p, p.simpleName)
	case p.take("BY NAME"):
		insert.ByName = true
	case !insert.Overwrite && p.take("REPLACE WHERE"):
		insert.ReplaceWhere = p.expr()
	}
	if insert.Query = p.query(); with != nil {
		insert.Query = &Query{Position: at, With: with, Body: insert.Query}
	}
	p.otherDialect("ON CONFLICT", "MERGE INTO …")
	p.otherDialect("ON DUPLICATE KEY", "MERGE INTO …")
	return insert
}

func (p *parser) merge(merge *Merge) Statement {
	p.expect("USING")
	merge.Source = p.relation()
	p.wanted = nil
	p.expect("ON")
	merge.On = p.expr()
	for len(merge.Clauses) == 0 || p.sees("WHEN") {
		clause := p.mergeClause()
		if n := len(merge.Clauses); n > 0 {
			if last := merge.Clauses[n-1]; last.When > clause.When || last.When == clause.When && last.Condition == nil {
				panic(clause.Refuse(MergeOrder))
			}
		}
		merge.Clauses = append(merge.Clauses, clause)
	}
	return merge
}

func (p *parser) mergeClause() MergeClause {
	clause := MergeClause{Position: p.here()}
	p.expect("WHEN")
	actions := []string{"UPDATE", "DELETE"}
	switch p.expect("MATCHED", "NOT MATCHED BY SOURCE", "NOT MATCHED BY TARGET", "NOT MATCHED") {
	case "MATCHED":
	case "NOT MATCHED BY SOURCE":
		clause.When = NotMatchedBySource
	default:
		clause.When, actions = NotMatched, []string{"INSERT"}
	}
	clause.Condition = p.exprAfter("AND")
	p.expect("THEN")
	switch clause.Action = p.expect(actions...); clause.Action {
	case "UPDATE":
		p.expect("SET")
		if clause.Star = clause.When == Matched && p.accept("*"); !clause.Star {
			clause.Set = list(p, p.assignment)
		}
	case "INSERT":
		p.otherDialect("VALUES", "INSERT (a, b) VALUES (…, …) · INSERT *")
		if clause.Star = p.accept("*"); !clause.Star {
			clause.Set = p.insertedValues()
		}
	}
	return clause
}

func (p *parser) insertedValues() []Assignment {
	columns := enclosed(p, p.name)
	at := p.here()
	p.expect("VALUES")
	values := enclosed(p, p.storedValue)
	if len(values) != len(columns) {
		panic(at.Refuse(MergeValues, "columns", len(columns), "values", len(values)))
	}
	assignments := make([]Assignment, len(columns))
	for i, column := range columns {
		assignments[i] = Assignment{column, values[i]}
	}
	return assignments
}
