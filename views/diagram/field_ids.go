package diagram

import (
	"cmp"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

const (
	mostLinks = 6
	// nameRunes lets a pair of columns fit side by side on a phone.
	nameRunes = 13
)

// FieldIDs draws the table's columns joined by id to those of a data file.
func FieldIDs(t *i18n.Translator, links []sandbox.Link) Diagram {
	evolvedIn := map[int]bool{} // the nested fields that hold an evolved one
	for _, link := range keep(links, evolved) {
		evolvedIn[link.Parent] = link.Parent != 0
	}
	shown := pick(links, mostLinks, evolved, func(link sandbox.Link) bool { return evolvedIn[link.Parent] || evolvedIn[link.Table.ID] })
	c := newChart()
	// Headings are nodes, because two subgraphs are wider than a phone.
	c.edge(c.node(heading, t.Text("join.table")), unseen, c.node(heading, t.Text("kind.data")))
	sentences := []string{t.Text("diagram.ids_text")}
	var asWritten []string
	for _, link := range shown {
		style, path, id := solid, link.TableName, link.Table.ID
		if link.Reading == sandbox.NotRead {
			style, path, id = unseen, link.FileName, link.File.ID
		} else if link.File.ID == 0 {
			style = dotted
		}
		c.edge(tableColumn(c, t, link), style, fileColumn(c, t, link))
		name := t.Text("diagram.ids_column", "name", cmp.Or(path, link.Table.Name), "id", id)
		if !evolved(link) {
			asWritten = append(asWritten, name)
			continue
		}
		sentences = append(sentences, name+":")
		for _, reason := range Reasons(t, link) {
			sentences = append(sentences, reason.String())
		}
	}
	if len(asWritten) > 0 {
		sentences = append(sentences, t.Text("diagram.ids_same", "names", strings.Join(asWritten, ", ")))
	}
	if hidden := len(links) - len(shown); hidden > 0 {
		sentences = append(sentences, t.Text("diagram.ids_hidden", "n", hidden))
	}
	return c.finish(t.Text("diagram.ids_title"), strings.Join(sentences, " "))
}

// evolved reports whether a column differs between the schema and the file.
func evolved(link sandbox.Link) bool { return link.Reading != sandbox.ReadByID || link.Promoted() }

// Reasons says why a column reads as it does from a data file.
func Reasons(t *i18n.Translator, link sandbox.Link) []i18n.Message {
	reasons := []i18n.Message{t.Message("join."+string(link.Reading),
		"id", max(link.Table.ID, link.File.ID), "stored", link.File.Name, "value", sandbox.Clip(sandbox.Quote(link.Table.Default), 80))}
	if link.Depth > 0 && link.Reading == sandbox.ReadAsNull {
		reasons[0] = t.Message("join.nested_as_null", "id", link.Table.ID)
	}
	if link.Escaped() {
		reasons = append(reasons, t.Message("join.escaped", "stored", link.File.Name))
	}
	if link.Promoted() {
		reasons = append(reasons, t.Message("join.promoted", "from", link.File.Type, "to", link.Table.Type))
	}
	if link.Namesake != 0 {
		reasons = append(reasons, t.Message("join.namesake", "name", link.Table.Name, "id", link.Namesake))
	}
	return reasons
}

func tableColumn(c *chart, t *i18n.Translator, link sandbox.Link) nodeID {
	if link.Reading == sandbox.NotRead {
		return c.node(note, t.Text("diagram.no_id", "id", link.File.ID))
	}
	style, remark := same, ""
	switch {
	case link.File.ID == 0:
		style = plain
	case link.Promoted():
		style, remark = changed, "~ "+string(link.Table.Type)
	case link.Reading == sandbox.ReadRenamed:
		style, remark = changed, "~ "+t.Text("diagram.renamed")
	}
	return column(c, t, style, link.Table, link.TableName, remark)
}

func fileColumn(c *chart, t *i18n.Translator, link sandbox.Link) nodeID {
	switch {
	case link.File.ID == 0:
		return c.node(note, t.Text("diagram.no_id", "id", link.Table.ID), "→ "+sandbox.Clip(sandbox.Quote(link.Table.Default), nameRunes-2))
	case link.Reading == sandbox.NotRead:
		return column(c, t, removed, link.File, link.FileName, "− "+t.Text("diagram.not_read"))
	case link.Promoted():
		return column(c, t, same, link.File, link.FileName, string(link.File.Type))
	}
	return column(c, t, same, link.File, link.FileName, "")
}

// column puts a nested field's name under those of the fields that it is inside.
func column(c *chart, t *i18n.Translator, style tone, field sandbox.Field, path, remark string) nodeID {
	inside := sandbox.Clip(strings.TrimSuffix(path, field.Name), nameRunes)
	if remark == "" && field.Type.Nested() {
		remark = string(field.Type.Family())
	}
	return c.node(style, t.Text("diagram.id", "id", field.ID), inside, sandbox.Clip(field.Name, nameRunes), remark)
}
