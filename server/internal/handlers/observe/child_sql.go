package observe

import (
	"encoding/json"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/sql"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sqlcode"
	"tempano/server/internal/handlers"
	"tempano/views/learn"
	"tempano/views/ui"
)

func (r reading) openTable(name string) (*inspect.Table, error) {
	table := r.warehouse.Table(name)
	if err := table.Load(); err != nil {
		return nil, err
	}
	return table.Open()
}

// sql fails as a whole at a file that it cannot read, since any part of an answer could be wrong without it.
func (r reading) sql() (a answer, err error) {
	editor := learn.SQLEditor{ID: editorID, Base: r.Path}
	if r.SQL.Runs {
		// Thousands of files take seconds to open. The other half of the time is for finding the tables and replying.
		tables := sql.Tables{Names: r.warehouse.Names(), Open: r.openTable, QueryTime: r.Limits.Child.Time / 2}
		ran, err := sql.Read(r.ctx, tables, r.SQL.Text, r.SQL.Namespace)
		if a.Refused = ran.Failure != nil; err != nil {
			return a, err
		}
		if r.SQL.JSON {
			a.Body, err = json.Marshal(handlers.NewSQLJSON(r.translator(), ran))
			return a, err
		}
		editor.Namespace, editor.Script = ran.Namespace, handlers.ScriptView(r.SQL.Text, ran.Results, ran.Failure)
	}
	switch {
	case r.SQL.Runs && r.SQL.HTMX:
		a.Body, err = r.render(ui.Fragments(append(editor.Regions(), ui.Announcement(editor.Script.Verdict(r.translator()).String()))...))
	case r.SQL.HTMX:
		a.Body, err = r.render(ui.Fragments(r.loaded(editor).Region()))
	default:
		a.Body, err = r.render(ui.Slot(r.loaded(editor).Region()))
	}
	return a, err
}

func (r reading) loaded(editor learn.SQLEditor) learn.SQLEditor {
	editor.Loaded, editor.Names = true, r.describeTables()
	editor.Words = learn.SQLWords{Functions: spark.FunctionNames(), MetadataTables: sql.MetadataTables()}
	if table := r.warehouse.Table(""); table != nil {
		editor.Starter = "SELECT " + usableColumns(editor.Names, table.Name) + " FROM " + sqlcode.TableName(table.Name) + " LIMIT 20;"
	}
	if editor.Text = editor.Starter; r.SQL.Runs {
		editor.Text, editor.Focus = r.SQL.Text, true
	}
	return editor
}

// usableColumns is a * without the columns of a table that no query can use, or a count if that leaves none.
func usableColumns(tables learn.SQLNames, name string) string {
	var schema sandbox.Schema
	for _, table := range tables {
		if table.Table == name {
			schema = table.Schema
		}
	}
	var unknown []string
	for _, column := range schema {
		if _, known := spark.TypeOf(column.Type); !known {
			unknown = append(unknown, sqlcode.Name(column.Name))
		}
	}
	switch len(unknown) {
	case 0:
		return "*"
	case len(schema):
		return "count(*)"
	}
	return "* EXCEPT (" + strings.Join(unknown, ", ") + ")"
}

// describeTables leaves out a table that cannot be read, whose own page says why.
func (r reading) describeTables() (names learn.SQLNames) {
	for _, table := range r.warehouse.Tables {
		if opened, err := r.openTable(table.Name); err == nil {
			state := opened.Describe()
			state.Files = nil
			names = append(names, state)
		}
		table.Unload()
	}
	return names
}

func (r reading) sqlNames() (a answer, err error) {
	a.Title = "sql.names"
	a.Body, err = r.render(learn.SQLEditor{Names: r.describeTables()}.NamesRegion().Content)
	return a, err
}
