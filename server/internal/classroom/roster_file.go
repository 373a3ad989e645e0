package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tempano/sandbox"
	"tempano/sandbox/sheet"
	"tempano/server/domain"
)

// RosterError says why a spreadsheet is no roster.
type RosterError struct {
	// Code is one of: header, columns, empty, cell, rounded, repeated and too_long.
	Code string
	// Row is as a spreadsheet numbers it. Value is the cell at fault, or the limit.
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
		{canvasLogin},
		{"id", "identificacion", "documento", "cedula", "dni", "rut"},
	}
	fullNameHeadings = []string{"fullname", "studentname", "student", "nombrecompleto", "nombresyapellidos", "nombreyapellido", "apellidosynombres", "apellidoynombre", "apellidosynombre", "nombreyapellidos", "apellidosnombres", "nombredelestudiante", "nombredelalumno", "estudiante", "alumno"}
	namePartHeadings = []string{"name", "firstname", "nombre", "nombres", "lastname", "surname", "apellido", "apellidos", "apellidopaterno", "apellidomaterno", "primerapellido", "segundoapellido"}
)

// canvasLogin is a heading that every export of Canvas's gradebook has.
const canvasLogin = "sisloginid"

// canvasExtraRows is the most rows of that export that are no person's: two under its
// headings, which have no login, and its test student's.
const canvasExtraRows = 3

var canvasTestStudents = []string{domain.NameKey("Test Student"), domain.NameKey("Estudiante de prueba"), domain.NameKey("Alumno de prueba")}

var (
	// A spreadsheet that took a long id for a number has lost its last digits.
	roundedID = regexp.MustCompile(`^\d[.,]\d+E\+\d+$`)
	// This is how an id is written to stay text in a spreadsheet.
	quotedID = regexp.MustCompile(`^="(.*)"$`)
	// pandas writes whole numbers so, if their column has a blank.
	floatID = regexp.MustCompile(`^(\d{4,})[.,]0$`)
)

// SetRoster replaces a class's roster with a CSV or TSV file's. If it has student
// ids, the class asks for them from then on. The error of a file that cannot be
// read is a *sandbox.Refusal or a RosterError.
func (c *Classes) SetRoster(ctx context.Context, class domain.Class, file []byte, options sheet.Options) error {
	roster, err := parseRoster(file, options, c.size)
	if err != nil {
		return err
	}
	return c.store.SetExpected(ctx, class.Code, roster)
}

// ClearRoster deletes a class's roster.
func (c *Classes) ClearRoster(ctx context.Context, class domain.Class) error {
	return errors.Join(c.store.SetExpected(ctx, class.Code, nil), c.store.Scrub(ctx))
}

// parseRoster reads all of a file or none of it. It ignores other columns, and the
// rows above the headings.
func parseRoster(file []byte, options sheet.Options, most int) ([]domain.Expected, error) {
	// Rows that come twice, or are no person's, do not count towards the limit.
	text, refusal := sheet.ReadText(file, isHeading, options, 2*most+canvasExtraRows)
	switch {
	case refusal == nil:
	case refusal.Code == sheet.NoHeaderFound:
		return nil, RosterError{Code: "header"}
	case refusal.Code == sandbox.NoRows:
		return nil, RosterError{Code: "empty"}
	case refusal.Code == sandbox.TooManyRows:
		return nil, RosterError{Code: "too_long", Value: fmt.Sprint(most)}
	default:
		return nil, refusal
	}
	columns := columnsOf(text)
	if len(columns.ids) > 1 {
		return nil, RosterError{Code: "columns"}
	}
	return columns.read(text.Rows, most)
}

var knownHeadings = slices.Concat(slices.Concat(idHeadings...), fullNameHeadings, namePartHeadings)

func isHeading(cell string) bool { return slices.Contains(knownHeadings, heading(cell)) }

// rosterColumns is where a file has its ids and names.
type rosterColumns struct {
	ids, names []int
	// logins is set only for Canvas's export.
	logins []int
}

func columnsOf(text sheet.Text) rosterColumns {
	named := func(headings ...string) (positions []int) {
		for i, cell := range text.Headings {
			if slices.Contains(headings, heading(cell)) {
				positions = append(positions, i)
			}
		}
		return positions
	}
	found := rosterColumns{names: named(namePartHeadings...), logins: named(canvasLogin)}
	if full := named(fullNameHeadings...); len(full) > 0 {
		found.names = full[:1]
	}
	for _, group := range idHeadings {
		if len(found.ids) == 0 {
			found.ids = named(group...)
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
	}, domain.FoldName(cell))
}

func (c rosterColumns) read(rows []sheet.TextRow, most int) (roster []domain.Expected, err error) {
	names := map[string]string{} // by folded id
	for _, row := range rows {
		entry, err := c.entry(row)
		if err != nil {
			return nil, err
		}
		name, repeated := names[domain.FoldStudentID(entry.StudentID)]
		switch {
		case heading(entry.StudentID+entry.Name) == "", repeated && name == entry.Name, c.isCanvasExtra(entry):
			continue
		case repeated:
			return nil, RosterError{"repeated", row.Number(), entry.StudentID}
		case len(roster) == most:
			return nil, RosterError{Code: "too_long", Value: fmt.Sprint(most)}
		case entry.StudentID != "":
			names[domain.FoldStudentID(entry.StudentID)] = entry.Name
		}
		roster = append(roster, entry)
	}
	if len(roster) == 0 {
		return nil, RosterError{Code: "empty"}
	}
	return roster, nil
}

func (c rosterColumns) isCanvasExtra(entry domain.Expected) bool {
	return c.logins != nil && (entry.StudentID == "" || slices.Contains(canvasTestStudents, domain.NameKey(entry.Name)))
}

func (c rosterColumns) entry(row sheet.TextRow) (domain.Expected, error) {
	cells := func(positions []int) string {
		var words []string
		for _, i := range positions {
			words = append(words, strings.Fields(row.Cell(i))...)
		}
		return strings.Join(words, " ")
	}
	// Canvas knows a student by their login if the school gave it no id for them.
	typed := cmp.Or(cells(c.ids), cells(c.logins))
	typed = floatID.ReplaceAllString(quotedID.ReplaceAllString(typed, "$1"), "$1")
	if roundedID.MatchString(typed) {
		return domain.Expected{}, RosterError{"rounded", row.Number(), typed}
	}
	id, err := domain.CleanStudentID(strings.TrimPrefix(typed, "'"))
	if err != nil {
		return domain.Expected{}, RosterError{"cell", row.Number(), sandbox.Clip(typed, domain.MaxName)}
	}
	name, err := domain.CleanText(cells(c.names), 2*domain.MaxName)
	if err != nil && !errors.Is(err, domain.ErrNameMissing) {
		return domain.Expected{}, RosterError{"cell", row.Number(), sandbox.Clip(cells(c.names), domain.MaxName)}
	}
	return domain.Expected{StudentID: id, Name: name}, nil
}
