package lessons

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/sandbox/sheet"
)

// csvKeys let a write take its rows from a file beside lesson.yaml.
var csvKeys = []string{"rows_from", "dates", "decimal"}

// csvRows reads an op's "rows_from" for one of the tables that the earlier entries leave.
func (p *parser) csvRows(m mapping, table string, earlier []sandbox.Entry) []sandbox.Row {
	from, files := m.get("rows_from"), p.lesson.source.Files
	name := from.text()
	if rows := m.get("rows"); rows.present() {
		rows.fail("the op has both `rows:` and `rows_from:`", "keep one")
	}
	if _, found := files[name]; !found {
		sheets := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(f string) bool { return f == opsFile || languageFile.MatchString(f) })
		fix := "put it beside " + opsFile
		if len(sheets) > 0 {
			fix += ", or " + choose(name, sheets)
		}
		from.fail(fmt.Sprintf("there is no file %q", name), fix)
		return nil
	}
	p.read[name] = true
	outline, refusal := rules.CatalogAfter(earlier).Find(table)
	if refusal != nil && refusal.Code != sandbox.NoTable {
		p.reportFirst(from, Problem{File: from.file, Line: from.Line, What: refusal.Error(), Refusal: refusal})
		return nil
	} else if refusal != nil {
		p.reportFirst(from, Problem{File: from.file, Line: from.Line, What: "there is no table for these rows", Fix: "put a `create_table` before them"})
		return nil
	}
	options := sheet.Options{
		Dates:   oneOf(m.get("dates"), "date order", []string{sheet.DayFirst, sheet.MonthFirst}),
		Decimal: oneOf(m.get("decimal"), "decimal mark", []string{sheet.DecimalComma, sheet.DecimalPoint}),
		Guess:   true,
	}
	parsed, refusal := sheet.Parse([]byte(files[name]), outline.Schema, options, sandbox.NoLimits())
	for _, note := range parsed.Notes {
		fix, warns := map[sheet.NoteKind]string{
			sheet.AssumedMark:  "give the op `decimal: comma` or `decimal: point`",
			sheet.DroppedZeros: "make the column a string, or remove the zeros",
		}[note.Kind]
		if warns {
			reporter{path.Join(p.lesson.ID, name), &p.lesson.warnings}.report(note.Row,
				fmt.Sprintf("%s in %q is taken for %s", note.Example, note.Column, note.Value), fix)
		}
	}
	if refusal != nil {
		row, _ := strconv.Atoi(refusal.Args["row"])
		problem := Problem{File: path.Join(p.lesson.ID, name), Line: max(row, 1), What: refusal.Error(), Refusal: refusal}
		problem.Fix = map[sandbox.Code]string{
			sheet.AmbiguousDate:    "give the op `dates: day-first` or `dates: month-first`",
			sheet.AmbiguousNumber:  "give the op `decimal: comma` or `decimal: point`",
			sheet.ShortYear:        "write the year with four digits",
			sheet.AmbiguousPercent: "write the number without its percent sign",
			sheet.TotalRow:         "delete that row, or change its label",
		}[refusal.Code]
		p.reportFirst(from, problem)
	}
	return parsed.Rows
}

// reportFirst reports a problem with a file's rows, unless an earlier op left the
// table other than its author meant: then that op is the cause.
func (p *parser) reportFirst(from node, problem Problem) {
	if p.refused != nil {
		problem = *p.refused
	}
	if !slices.Contains(*from.problems, problem) {
		*from.problems = append(*from.problems, problem)
	}
}
