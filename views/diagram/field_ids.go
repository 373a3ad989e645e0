package diagram

import (
	"slices"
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
	shown := pick(links, mostLinks, evolved)
	c := newChart()
	// Headings are nodes, because two subgraphs are wider than a phone.
	c.edge(c.node(heading, t.Text("join.table")), unseen, c.node(heading, t.Text("kind.data")))
	sentences := []string{t.Text("diagram.ids_text")}
	var asWritten []string
	for _, link := range shown {
		style, field := solid, link.Table
		if link.Reading == sandbox.NotRead {
			style, field = unseen, link.File
		} else if link.File.ID == 0 {
			style = dotted
		}
		c.edge(tableColumn(c, t, link), style, fileColumn(c, t, link))
		name := t.Text("diagram.ids_column", "name", field.Name, "id", field.ID)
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
	return column(c, t, style, link.Table, remark)
}

func fileColumn(c *chart, t *i18n.Translator, link sandbox.Link) nodeID {
	switch {
	case link.File.ID == 0:
		return c.node(note, t.Text("diagram.no_id", "id", link.Table.ID), "→ "+sandbox.Clip(sandbox.Quote(link.Table.Default), nameRunes-2))
	case link.Reading == sandbox.NotRead:
		return column(c, t, removed, link.File, "− "+t.Text("diagram.not_read"))
	case link.Promoted():
		return column(c, t, same, link.File, string(link.File.Type))
	}
	return column(c, t, same, link.File, "")
}

func column(c *chart, t *i18n.Translator, style tone, field sandbox.Field, remark string) nodeID {
	return c.node(style, t.Text("diagram.id", "id", field.ID), sandbox.Clip(field.Name, nameRunes), remark)
}

// pick keeps at most that many items, in their order: first those that matter,
// and then the earliest of the rest.
func pick[T any](items []T, most int, matters func(T) bool) []T {
	var kept []int
	for _, wanted := range []bool{true, false} {
		for i, item := range items {
			if len(kept) < most && matters(item) == wanted {
				kept = append(kept, i)
			}
		}
	}
	slices.Sort(kept)
	picked := make([]T, len(kept))
	for i, position := range kept {
		picked[i] = items[position]
	}
	return picked
}
