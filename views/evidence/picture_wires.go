package evidence

import (
	"strings"

	"tempano/sandbox"
)

// mostWires is how many columns the picture shows.
const mostWires = 7

// Wiring joins the table's columns to those of one data file. It is zero for a
// table that reads no file.
type Wiring struct {
	Path  string
	Links []sandbox.Link
}

// wire is a column of the table beside the file's column of the same field id.
type wire struct {
	sandbox.Link
	// change is what the last change did to the table's column.
	change sandbox.Change
}

// wires returns the columns that say the most, and counts the rest.
func (e Evidence) wires() (shown []wire, hidden int) {
	links := e.Wiring.Links
	if links == nil {
		links = sandbox.Join(e.Diff.After.Schema, sandbox.ParquetContents{})
	}
	changes := map[int]sandbox.Change{}
	for _, field := range ownChanges(e.Diff) {
		changes[field.Field().ID] = field.Change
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
