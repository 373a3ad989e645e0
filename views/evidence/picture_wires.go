package evidence

import (
	"strings"

	"tempano/lessons"
	"tempano/sandbox"
)

// mostWires is how many columns the picture shows.
const mostWires = 7

// wire is a column of the table beside the file's column of the same field id.
type wire struct {
	sandbox.Link
	// change is what the last change did to the table's column.
	change sandbox.Change
}

// readAnotherSchema is true after a scan of a snapshot whose columns are not today's.
func (e Evidence) readAnotherSchema() bool {
	return e.Scan != nil && !e.Scan.TableSchema().Equal(e.Diff.After.Schema)
}

// aboutColumns reports whether the picture has anything to say of the columns.
func (e Evidence) aboutColumns() bool {
	if e.still() {
		return !e.NoColumns
	}
	return len(e.Diff.ChangedFields()) > 0 || e.readAnotherSchema() || e.DiagramKind == string(lessons.FieldIDsDiagram)
}

// wires returns the columns that say the most, and counts the rest.
func (e Evidence) wires() (shown []wire, hidden int) {
	schema, changes := e.Diff.After.Schema, map[int]sandbox.Change{}
	if e.readAnotherSchema() {
		schema = e.Scan.TableSchema()
	} else {
		for _, field := range ownChanges(e.Diff) {
			changes[field.Field().ID] = field.Change
		}
	}
	links := e.Wiring.Links
	if links == nil {
		links = sandbox.Join(schema, sandbox.ParquetContents{})
	}
	all := make([]wire, len(links))
	for i, link := range links {
		all[i] = wire{link, changes[max(link.Table.ID, link.File.ID)]}
	}
	shown = mostTelling(all, mostWires, func(_ int, w wire) int {
		switch {
		case w.change != "":
			return 2
		case w.Reading != sandbox.ReadByID || w.Promoted():
			return 1
		}
		return 0
	})
	return shown, len(all) - len(shown)
}

// missingValue is what a column reads from a file that lacks it.
func (w wire) missingValue() string {
	const mostRunes = 14
	return sandbox.Clip(sandbox.Quote(w.Table.Default), mostRunes)
}

// dottedBreaks keeps a name short, and lets a nested one wrap after its dots.
func dottedBreaks(name string) string {
	const mostRunes = 40
	return strings.ReplaceAll(sandbox.Clip(name, mostRunes), ".", ".\u200b")
}
