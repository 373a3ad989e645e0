package sql

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

func (s *session) createTable(st *syntax.CreateTable) error {
	name, err := s.newName(st.Name)
	if err != nil {
		return err
	}
	tables, err := s.tables()
	switch exists := slices.Contains(tables, name); {
	case err != nil, exists && st.IfNotExists:
		return err
	case exists && st.Replace:
		return st.Locate(notOffered("REPLACE TABLE").With("reason", Replaces))
	case st.Replace && !st.OrCreate:
		_, err = s.findTable(st.Name)
		return err
	}
	op, err := s.definition(st)
	if err != nil {
		return err
	}
	if op.Table = name; st.As == nil {
		return locate(st.Name.Position, s.apply(op))
	}
	plan, refusal := rules.CatalogOf(sandbox.State{Tables: tables}).Plan(op, s.limits)
	if refusal != nil {
		return st.Name.Locate(refusal)
	}
	rows, err := s.storedRows(st.As, plan.After.Schema, false)
	if err := cmp.Or(err, checkReserved(plan.After.Schema)); err != nil {
		return err
	}
	return s.apply(op, sandbox.Op{Kind: sandbox.Append, Table: name, Rows: rows})
}

// definition returns a create_table without its name.
func (s *session) definition(st *syntax.CreateTable) (op sandbox.Op, err error) {
	op.Kind = sandbox.CreateTable
	if op.Columns, err = s.newColumns(st); err != nil {
		return op, err
	}
	var schema sandbox.Schema
	for _, column := range op.Columns {
		schema = append(schema, sandbox.Field{Name: column.Name, Fields: new(column.Type.Fields())})
	}
	for _, written := range st.PartitionedBy {
		by, err := partitionBy(written)
		if err != nil {
			return op, err
		}
		// Only in a new table does Spark ignore the letter case. The rules refuse a name that is not there.
		if path, _, err := findField(schema, nameAt(written.Position, strings.Split(by.Column, ".")...)); err == nil {
			by.Column = path.String()
		}
		// Only in a new table does Spark leave the number out of these names.
		if name, n := by.Transform.Parts(); n > 0 {
			by.Name = by.Column + "_" + strings.TrimSuffix(name, "ate")
		}
		op.PartitionBy = append(op.PartitionBy, by)
	}
	properties := slices.Clone(st.Properties)
	switch using := strings.ToLower(st.Using.String()); using {
	case "", "iceberg":
	case "parquet", "orc", "avro":
		properties = append(properties, syntax.Property{Position: st.Using.Position, Key: fileFormatProperty, Value: using})
	default:
		return op, st.Using.Refuse(NotIceberg, "name", st.Using)
	}
	if st.Comment != nil {
		properties = append(properties, syntax.Property{Position: st.Position, Key: commentProperty, Value: *st.Comment})
	}
	op.Properties, op.FormatVersion, err = tableProperties(properties)
	return op, err
}

func (s *session) newColumns(st *syntax.CreateTable) (columns []sandbox.Column, err error) {
	var names []syntax.Name
	if st.As != nil {
		if st.Columns != nil {
			return nil, st.Columns[0].Refuse(ColumnsAndQuery)
		}
		if columns, err = s.columnsOf(st.As); err != nil {
			return nil, err
		}
		for _, column := range columns {
			names = append(names, nameAt(st.As.Position, column.Name))
		}
	}
	for _, written := range st.Columns {
		column, err := declaredColumn(written)
		if err != nil {
			return nil, err
		}
		columns, names = append(columns, column), append(names, written.Name)
	}
	return columns, checkDistinct(names)
}

func (s *session) columnsOf(q *syntax.Query) (columns []sandbox.Column, err error) {
	described, err := s.env.Describe(s.ctx, q)
	for _, column := range described {
		t, storable := column.Type.Iceberg()
		if !storable {
			return nil, q.Refuse(UntypedColumn, "name", column.Name, "type", column.Type.SQL())
		}
		columns = append(columns, sandbox.Column{Name: column.Name, Type: t})
	}
	return columns, err
}

// checkDistinct refuses two names that differ only in letter case, if at all.
func checkDistinct(names []syntax.Name) error {
	seen := map[string]bool{}
	for _, name := range names {
		key := strings.ToLower(name.String())
		if seen[key] {
			return name.Refuse(syntax.Repeated, "name", name)
		}
		seen[key] = true
	}
	return nil
}

func declaredColumn(written syntax.Column) (column sandbox.Column, err error) {
	column = sandbox.Column{Name: written.Last(), Required: written.NotNull}
	if written.Default != nil {
		return column, written.Default.Pos().Refuse(NoDefaults)
	}
	if written.Comment != nil {
		column.Doc = *written.Comment
	}
	column.Type, err = declaredType(written.Type)
	return column, err
}

// declaredType keeps the NOT NULL of a struct's fields, which Spark's types here leave out.
func declaredType(written syntax.Type) (sandbox.Type, error) {
	t, mistake := spark.Declared(written)
	if mistake != nil {
		return "", mistake
	}
	if written.Fields == nil {
		stored, storable := t.Iceberg()
		if !storable {
			return "", written.NotOffered(written.Name)
		}
		return stored, nil
	}
	var children sandbox.Schema
	var names []syntax.Name
	for _, field := range written.Fields {
		child, err := declaredColumn(field)
		if err != nil {
			return "", err
		}
		if field.Comment != nil {
			return "", field.NotOffered("STRUCT<… COMMENT '…'>")
		}
		children = append(children, sandbox.Field{Name: child.Name, Type: child.Type, Required: child.Required})
		if t.Kind == spark.Struct {
			names = append(names, field.Name)
		}
	}
	family := map[spark.Kind]sandbox.Family{spark.Array: sandbox.ListFamily, spark.Map: sandbox.MapFamily, spark.Struct: sandbox.StructFamily}[t.Kind]
	return sandbox.Field{}.Nest(family, children).Type, checkDistinct(names)
}

var transforms = map[string]sandbox.Transform{
	"": sandbox.Identity, "identity": sandbox.Identity, "year": sandbox.Year, "years": sandbox.Year, "month": sandbox.Month, "months": sandbox.Month,
	"day": sandbox.Day, "days": sandbox.Day, "date": sandbox.Day, "hour": sandbox.Hour, "hours": sandbox.Hour, "date_hour": sandbox.Hour,
}

// partitionBy leaves the column's name as it was typed, because in ALTER TABLE Spark minds its letter case.
func partitionBy(written syntax.Transform) (by sandbox.PartitionBy, err error) {
	var columns []string
	var numbers []int
	for _, argument := range written.Args {
		if literal, isLiteral := argument.(*syntax.Literal); isLiteral {
			n, _ := strconv.Atoi(literal.Text) // the rules refuse a 0
			numbers = append(numbers, n)
		} else {
			columns = append(columns, argument.(*syntax.Name).String())
		}
	}
	switch by.Transform = transforms[written.Function]; {
	case len(columns) == 1 && len(numbers) == 1 && written.Function == "bucket":
		by.Transform = sandbox.Bucket(numbers[0])
	case len(columns) == 1 && len(numbers) == 1 && written.Function == "truncate":
		by.Transform = sandbox.Truncate(numbers[0])
	case len(columns) != 1 || numbers != nil || by.Transform == "":
		known := strings.Fields("year month day hour bucket truncate")
		near := syntax.Nearest(written.Function, slices.DeleteFunc(known, func(name string) bool { return name == written.Function }))
		return by, written.Refuse(BadTransform, "name", written.Function, "suggestion", near)
	}
	by.Column = columns[0]
	return by, nil
}

func (s *session) dropTable(st *syntax.DropTable) error {
	t, err := s.wholeTable(st.Name)
	switch refusal, refused := errors.AsType[*sandbox.Refusal](err); {
	case refused && refusal.Code == NoSuchTable && st.IfExists:
		return nil
	case err != nil:
		return err
	case st.Purge:
		return st.NotOffered("DROP TABLE … PURGE")
	}
	return s.apply(t.op(sandbox.DropTable))
}
