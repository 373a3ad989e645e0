package evidence

import (
	"strings"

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
	return e.Scan != nil && !e.Scan.Schema.Equal(e.Diff.After.Schema)
}

// wires returns the columns that say the most, and counts the rest.
func (e Evidence) wires() (shown []wire, hidden int) {
	schema, changes := e.Diff.After.Schema, map[int]sandbox.Change{}
	if e.readAnotherSchema() {
		schema = e.Scan.Schema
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

// wiredHash is how the picture names the file that the columns are wired to.
func (e Evidence) wiredHash() string {
	file, _ := e.Diff.After.File(e.Wiring.Path)
	return file.SHA256[:min(hashDigits, len(file.SHA256))]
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
