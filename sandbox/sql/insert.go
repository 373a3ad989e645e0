package sql

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

func (s *session) insert(st *syntax.Insert) error {
	t, err := s.findTarget(syntax.Target{Table: st.Table})
	if err != nil {
		return err
	}
	static, condition, err := s.staticPartition(t, st.Partition)
	if err != nil {
		return err
	}
	fields, err := s.insertedFields(t, st, static)
	if err != nil {
		return err
	}
	op := t.op(sandbox.Append)
	switch {
	case st.Overwrite && s.dynamicOverwrite:
		op.Kind, op.Dynamic = sandbox.Overwrite, true
	case st.Overwrite:
		op, err = s.overwrite(t, condition)
	case st.ReplaceWhere != nil:
		op, err = s.overwrite(t, st.ReplaceWhere)
	}
	if err != nil {
		return err
	}
	if op.Rows, err = s.storedRows(withDefaults(st.Query, fields), fields, st.ByName); err != nil {
		return err
	}
	for _, row := range op.Rows {
		maps.Copy(row, static)
	}
	return s.apply(op)
}

// staticPartition returns the values that PARTITION gives, and the condition that a row has them, or nil.
func (s *session) staticPartition(t target, written []syntax.Assignment) (values sandbox.Row, condition syntax.Expr, err error) {
	values = sandbox.Row{}
	var names []syntax.Name
	for _, one := range written {
		_, field, err := findField(t.schema, one.Column)
		if err != nil {
			return nil, nil, err
		}
		if !slices.ContainsFunc(t.Spec().Fields, func(f sandbox.PartitionField) bool { return f.SourceID == field.ID && f.Transform == sandbox.Identity }) {
			return nil, nil, one.Column.Refuse(NotPartition, "name", field.Name)
		}
		if names = append(names, one.Column); one.Value == nil {
			continue
		}
		at := one.Value.Pos()
		if values[field.Name], _, err = s.env.Value(s.ctx, &syntax.Assign{Position: at, Value: castTo(one.Value, field.Type), To: field}); err != nil {
			return nil, nil, err
		}
		test := syntax.Apply(at, "=", &one.Column, &syntax.Constant{Position: at, Value: values[field.Name], Type: field.Type})
		if values[field.Name] == nil {
			test = syntax.Apply(at, "IS NULL", &one.Column)
		}
		if condition != nil {
			test = syntax.Apply(at, "AND", condition, test)
		}
		condition = test
	}
	return values, condition, checkDistinct(names)
}

func castTo(value syntax.Expr, to sandbox.Type) syntax.Expr {
	return &syntax.Cast{Position: value.Pos(), Value: value, To: writtenType(sandbox.Field{Type: to})}
}

func writtenType(field sandbox.Field) syntax.Type {
	t, _ := spark.TypeOf(field.Type) // a type that Spark lacks is void, and a cast to that fails
	written := syntax.Type{Name: t.SQL()}
	if end := strings.IndexAny(written.Name, "(<"); end >= 0 {
		written.Name = written.Name[:end]
	}
	if t.Kind == spark.Decimal {
		written.Params = []int{t.Precision, t.Scale}
	}
	for _, child := range field.Type.Fields() {
		written.Fields = append(written.Fields, syntax.Column{Name: syntax.Name{Parts: []string{child.Name}}, Type: writtenType(child)})
	}
	return written
}

// insertedFields returns the column that each of the query's columns goes into.
func (s *session) insertedFields(t target, st *syntax.Insert, static sandbox.Row) (fields sandbox.Schema, err error) {
	names := st.Columns
	if st.ByName {
		columns, err := s.env.Describe(s.ctx, st.Query)
		if err != nil {
			return nil, err
		}
		for _, column := range columns {
			names = append(names, nameAt(st.Query.Position, column.Name))
		}
	}
	isStatic := func(field sandbox.Field) bool {
		_, given := static[field.Name]
		return given
	}
	if names == nil {
		return slices.DeleteFunc(slices.Clone(t.schema), isStatic), nil
	}
	for _, name := range names {
		_, field, err := findField(t.schema, name)
		if err != nil {
			return nil, err
		}
		if isStatic(field) || fields.Index(field.Name) >= 0 {
			return nil, name.Refuse(syntax.Repeated, "name", field.Name)
		}
		fields = append(fields, field)
	}
	return fields, locate(names[0].Position, checkOmitted(t.schema, slices.AppendSeq(fields.Names(), maps.Keys(static))))
}

// overwrite returns the op that replaces the rows for which a condition holds, or all for nil.
func (s *session) overwrite(t target, condition syntax.Expr) (op sandbox.Op, err error) {
	op = t.op(sandbox.Overwrite)
	if op.Spark = true; condition == nil {
		return op, nil
	}
	where, exact, err := s.env.Filter(s.ctx, t.relation, condition)
	if err != nil {
		return op, err
	}
	if !exact {
		return op, condition.Pos().NotOffered("REPLACE WHERE f(…)")
	}
	op.Where = where
	whole, err := s.checkCoverage(t, where, condition)
	if err == nil && !whole {
		err = condition.Pos().Refuse(PartialFile, "where", where)
	}
	return op, err
}

// withDefaults replaces each DEFAULT in the VALUES of an INSERT.
func withDefaults(q *syntax.Query, fields sandbox.Schema) *syntax.Query {
	switch body := q.Body.(type) {
	case *syntax.Query:
		withDefaults(body, fields)
	case *syntax.Values:
		for _, row := range body.Rows {
			for i := range min(len(row), len(fields)) {
				row[i] = orDefault(row[i], fields[i])
			}
		}
	}
	return q
}

// storedRows runs a query, and converts its columns for those fields, in order.
func (s *session) storedRows(q *syntax.Query, fields sandbox.Schema, byName bool) ([]sandbox.Row, error) {
	columns, err := s.env.Describe(s.ctx, q)
	if err != nil {
		return nil, err
	}
	if len(columns) != len(fields) {
		return nil, q.Refuse(ValueCount, "values", len(columns), "wanted", len(fields), "columns", sandbox.List(fields.Names()))
	}
	source := &syntax.Aliased{Position: q.Position, Relation: q, Alias: "source"}
	values := make([]syntax.Expr, len(fields))
	for i, field := range fields {
		at := columnPosition(q, i, len(fields))
		source.Columns = append(source.Columns, "c"+strconv.Itoa(i))
		values[i] = &syntax.Assign{Position: at, Value: new(nameAt(at, source.Columns[i])), To: field, ByName: byName}
	}
	found, err := s.env.Run(s.ctx, selection(nil, values, source, nil))
	rows := make([]sandbox.Row, len(found.Rows))
	for i, row := range found.Rows {
		rows[i] = fields.Row(row)
	}
	return rows, err
}

// columnPosition returns where a query's column of that index is written, if that is plain to see.
func columnPosition(q *syntax.Query, i, count int) syntax.Position {
	switch body := q.Body.(type) {
	case *syntax.Values:
		return body.Rows[0][i].Pos()
	case *syntax.Select:
		if len(body.Items) == count {
			return body.Items[i].Value.Pos()
		}
	}
	return q.Position
}

// selection returns WITH with SELECT values FROM from WHERE where.
func selection(with []syntax.CommonTable, values []syntax.Expr, from syntax.Relation, where syntax.Expr) *syntax.Query {
	body := &syntax.Select{Position: from.Pos(), From: from, Where: where}
	for _, value := range values {
		body.Items = append(body.Items, syntax.Item{Value: value}) // with an alias, a later value could name it
	}
	return &syntax.Query{Position: from.Pos(), With: with, Body: body}
}
