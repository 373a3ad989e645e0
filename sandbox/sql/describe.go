package sql

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/query"
	"tempano/sandbox/sql/syntax"
)

const descriptionColumns, infoColumns = "col_name string, data_type string, comment string", "info_name string, info_value string"

func (s *session) describe(st *syntax.Describe) error {
	switch {
	case st.Query != nil:
		return s.describeQuery(st.Query)
	case st.Namespace:
		name, err := s.findNamespace(st.Name)
		if err != nil {
			return err
		}
		return s.answer(infoColumns, row("Catalog Name", Catalog), row("Namespace Name", name))
	}
	schema, t, err := s.shownSchema(st.Name)
	if err != nil {
		return err
	}
	if st.Column.Parts != nil {
		return s.describeColumn(schema, st.Column)
	}
	var rows [][]sandbox.Value
	for _, field := range schema {
		rows = append(rows, fieldRow(field.Name, field))
	}
	if t.Table == nil || isMetatable(t.suffix) {
		if st.Extended {
			return st.NotOffered("DESCRIBE EXTENDED " + st.Name.String())
		}
		return s.answer(descriptionColumns, rows...)
	}
	if rows = append(rows, t.partitionRows()...); st.Extended {
		details, err := t.detailRows()
		if err := cmp.Or(err, checkReserved(schema)); err != nil {
			return err
		}
		rows = append(rows, details...)
	}
	return s.answer(descriptionColumns, rows...)
}

// shownSchema returns the columns of SELECT *, and the table unless the name is a view's.
func (s *session) shownSchema(name syntax.Name) (sandbox.Schema, table, error) {
	found, err := s.relation(s.ctx, query.Reference{Name: name})
	if err != nil {
		return nil, table{}, locate(name.Position, err)
	}
	t, _ := s.findTable(name) // only a view is not found
	return found.Schema[:len(found.Schema)-found.Hidden], t, nil
}

func (s *session) describeQuery(q *syntax.Query) error {
	columns, err := s.env.Describe(s.ctx, q)
	if err != nil {
		return err
	}
	var rows [][]sandbox.Value
	for _, column := range columns {
		rows = append(rows, row(column.Name, column.Type.String(), nil))
	}
	return s.answer(descriptionColumns, rows...)
}

func (s *session) describeColumn(schema sandbox.Schema, name syntax.Name) error {
	path, field, err := findField(schema, name)
	switch {
	case err != nil:
		return err
	case len(path) > 1:
		return name.NotOffered("DESCRIBE … " + name.String())
	case field.Doc == "":
		field.Doc = "NULL"
	}
	return s.answer(infoColumns, row("col_name", field.Name), row("data_type", sparkType(field)), row("comment", field.Doc))
}

func fieldRow(name string, field sandbox.Field) []sandbox.Value {
	if field.Doc == "" {
		return row(name, sparkType(field), nil)
	}
	return row(name, sparkType(field), field.Doc)
}

func heading(title string) [][]sandbox.Value {
	return [][]sandbox.Value{row("", "", ""), row("# "+title, "", "")}
}

// partitionRows has Hive's layout if every field is a plain column.
func (t table) partitionRows() [][]sandbox.Value {
	fields := t.Spec().Fields
	if len(fields) == 0 {
		return nil
	}
	if slices.ContainsFunc(fields, func(f sandbox.PartitionField) bool { return f.Transform != sandbox.Identity }) {
		rows := heading("Partitioning")
		for i, text := range t.partitionTexts() {
			rows = append(rows, row(fmt.Sprint("Part ", i), text, ""))
		}
		return rows
	}
	rows := [][]sandbox.Value{row("# Partition Information", "", ""), row("# col_name", "data_type", "comment")}
	for _, field := range fields {
		path, source, _ := t.State.Schema.ByID(field.SourceID)
		rows = append(rows, fieldRow(quotedName(path...), source))
	}
	return rows
}

// detailRows leaves out the owner, since the playground has no users, and Spark's estimate of the size.
func (t table) detailRows() ([][]sandbox.Value, error) {
	columns, err := t.metadataColumns()
	rows := heading("Metadata Columns")
	for _, column := range columns {
		if rows = append(rows, row(column.Name, sparkType(column), "")); column.Name == sandbox.PositionColumn {
			rows = append(rows, row(sandbox.DeletedColumn, "boolean", ""))
		}
	}
	rows = append(append(rows, heading("Detailed Table Information")...), row("Name", Catalog+"."+t.name, ""), row("Type", "MANAGED", ""))
	if comment, has := t.Properties[commentProperty]; has {
		rows = append(rows, row("Comment", comment, ""))
	}
	var properties []string
	for _, pair := range t.shownProperties() {
		properties = append(properties, pair[0]+"="+pair[1])
	}
	rows = append(rows, row("Location", t.Metadata().Location(), ""), row("Provider", "iceberg", ""), row("Table_type", "EXTERNAL", ""),
		row("Table Properties", "["+strings.Join(properties, ",")+"]", ""))
	for _, field := range t.State.Schema {
		if field.Default != nil {
			rows = append(append(rows, heading("Column Default Values")...), row(field.Name, sparkType(field), defaultText(field)))
		}
	}
	return rows, err
}
