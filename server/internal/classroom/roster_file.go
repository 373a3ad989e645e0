package classroom

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tempano/sandbox"
	"tempano/server/internal/store"
)

// RosterError says why a roster's file cannot be read.
type RosterError struct {
	// Code is one of: workbook, header, columns, empty, quotes, ragged, cell, rounded,
	// repeated and too_long.
	Code string
	// Row counts lines from 1. Value is the cell at fault, or the limit.
	Row   int
	Value string
}

func (e RosterError) Error() string { return fmt.Sprintf("roster: %s at row %d", e.Code, e.Row) }

// The headings of a roster's columns, as heading folds them. Among the ids, an
// earlier group wins: Moodle's export has both "ID number" and its own "id".
var (
	idHeadings = [][]string{
		{"studentid", "idnumber", "numerodeid", "numeroid", "iddeestudiante", "iddelestudiante", "studentnumber", "sisuserid"},
		{"matricula", "codigo", "codigodeestudiante", "codigodelestudiante", "carne", "carnet", "legajo", "numerodecuenta", "numerodecontrol"},
		{"id", "identificacion", "documento", "cedula", "dni", "rut"},
	}
	fullNameHeadings = []string{"fullname", "studentname", "student", "nombrecompleto", "nombresyapellidos", "nombreyapellido", "apellidosynombres", "apellidoynombre", "estudiante", "alumno"}
	namePartHeadings = []string{"name", "firstname", "nombre", "nombres", "lastname", "surname", "apellido", "apellidos", "apellidopaterno", "apellidomaterno", "primerapellido", "segundoapellido"}
)

var (
	// A spreadsheet that took a long id for a number has lost its last digits.
	roundedID = regexp.MustCompile(`^\d[.,]\d+E\+\d+$`)
	// This is how an id is written to stay text in a spreadsheet.
	quotedID = regexp.MustCompile(`^="(.*)"$`)
)

// SetRoster replaces a class's roster with a CSV or TSV file's. If it has student
// ids, the class asks for them from then on.
func (c *Classes) SetRoster(ctx context.Context, class store.Class, file []byte) error {
	roster, err := parseRoster(file, c.size)
	if err != nil {
		return err
	}
	return c.store.SetExpected(ctx, class.Code, roster)
}

// ClearRoster deletes a class's roster.
func (c *Classes) ClearRoster(ctx context.Context, class store.Class) error {
	return errors.Join(c.store.SetExpected(ctx, class.Code, nil), c.store.Scrub(ctx))
}

// parseRoster reads all of a file or none of it. It ignores other columns, and the
// rows above the headings.
func parseRoster(file []byte, most int) ([]store.Expected, error) {
	if bytes.HasPrefix(file, []byte("PK\x03\x04")) || bytes.HasPrefix(file, []byte("\xD0\xCF\x11\xE0")) {
		return nil, RosterError{Code: "workbook"}
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(sandbox.DecodeText(file))
	if strings.TrimSpace(text) == "" {
		return nil, RosterError{Code: "empty"}
	}
	var best rosterColumns
	for _, delimiter := range "\t;,|" {
		if found := findRosterColumns(text, delimiter); found.count() > best.count() {
			best = found
		}
	}
	switch {
	case best.count() == 0:
		return nil, RosterError{Code: "header"}
	case len(best.ids) > 1:
		return nil, RosterError{Code: "columns"}
	}
	return best.read(most)
}

// rosterColumns is where a file has its ids and names.
type rosterColumns struct {
	ids, names []int
	headings   []string
	// below reads the rows under the headings.
	below *csv.Reader
}

func (c rosterColumns) count() int { return len(c.ids) + len(c.names) }

// findRosterColumns returns the first row that names an id or, failing that, the
// first that names a name.
func findRosterColumns(text string, delimiter rune) rosterColumns {
	for _, needID := range []bool{true, false} {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma = delimiter
		reader.FieldsPerRecord = -1
		reader.TrimLeadingSpace = delimiter != '\t'
		for range 20 {
			row, err := reader.Read()
			if errors.Is(err, io.EOF) {
				break
			}
			found := columnsOf(row)
			found.below = reader
			if len(found.ids) > 0 || (!needID && found.count() > 0) {
				return found
			}
		}
	}
	return rosterColumns{}
}

func columnsOf(row []string) rosterColumns {
	named := func(headings []string) (positions []int) {
		for i, cell := range row {
			if slices.Contains(headings, heading(cell)) {
				positions = append(positions, i)
			}
		}
		return positions
	}
	found := rosterColumns{names: named(namePartHeadings), headings: row}
	if full := named(fullNameHeadings); len(full) > 0 {
		found.names = full[:1]
	}
	for _, group := range idHeadings {
		if len(found.ids) == 0 {
			found.ids = named(group)
		}
	}
	return found
}

// heading keeps only a cell's letters and digits, without case or accents.
func heading(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, foldName(cell))
}

func (c rosterColumns) read(most int) (roster []store.Expected, err error) {
	names := map[string]string{} // by folded id
	for {
		row, err := c.below.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, RosterError{Code: "quotes", Row: broken.StartLine}
		}
		if slices.Equal(row, c.headings) {
			continue
		}
		line, _ := c.below.FieldPos(0)
		entry, failure := c.entry(row)
		if failure.Code != "" {
			failure.Row = line
			return nil, failure
		}
		name, repeated := names[foldID(entry.StudentID)]
		switch {
		case heading(entry.StudentID+entry.Name) == "", repeated && name == entry.Name:
			continue
		case repeated:
			return nil, RosterError{"repeated", line, entry.StudentID}
		case len(roster) == most:
			return nil, RosterError{"too_long", line, fmt.Sprint(most)}
		case entry.StudentID != "":
			names[foldID(entry.StudentID)] = entry.Name
		}
		roster = append(roster, entry)
	}
	if len(roster) == 0 {
		return nil, RosterError{Code: "empty"}
	}
	return roster, nil
}

// entry reads one row. The error has no code if the row is sound.
func (c rosterColumns) entry(row []string) (store.Expected, RosterError) {
	if strings.TrimSpace(strings.Join(row[min(len(c.headings), len(row)):], "")) != "" {
		return store.Expected{}, RosterError{Code: "ragged"}
	}
	cells := func(positions []int) string {
		var words []string
		for _, i := range positions {
			if i < len(row) {
				words = append(words, strings.Fields(row[i])...)
			}
		}
		return strings.Join(words, " ")
	}
	typed := quotedID.ReplaceAllString(cells(c.ids), "$1")
	if roundedID.MatchString(typed) {
		return store.Expected{}, RosterError{Code: "rounded", Value: typed}
	}
	id, err := cleanID(strings.TrimPrefix(typed, "'"))
	if err != nil {
		return store.Expected{}, RosterError{Code: "cell", Value: sandbox.Clip(typed, MaxName)}
	}
	name, err := cleanText(cells(c.names), 2*MaxName)
	if err != nil && !errors.Is(err, ErrNameMissing) {
		return store.Expected{}, RosterError{Code: "cell", Value: sandbox.Clip(cells(c.names), MaxName)}
	}
	return store.Expected{StudentID: id, Name: name}, RosterError{}
}
