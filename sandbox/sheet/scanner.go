package sheet

import (
	"slices"
	"strings"
	"unicode"

	"tempano/sandbox"
)

// cell is a cell that is not blank.
type cell struct {
	position int // in its row, from 0
	text     string
}

// record is a row that is not empty.
type record struct {
	number int // as a spreadsheet shows it
	width  int // in cells, blank ones included
	cells  []cell
	line   string // as it is written
}

// sample returns the first cells, for checks that read every row once for each cell.
func (r record) sample() []cell { return r.cells[:min(len(r.cells), 30)] }

// textAt returns the text at a position, or "".
func (r record) textAt(position int) string {
	if position < len(r.cells) && r.cells[position].position == position { // no blank comes before it
		return r.cells[position].text
	}
	if i, found := slices.BinarySearchFunc(r.cells, position, func(c cell, position int) int { return c.position - position }); found {
		return r.cells[i].text
	}
	return ""
}

// scanner splits text whose lines end in \n. encoding/csv would not do: it hides
// empty rows, which count in a spreadsheet's numbering, and it forgives a stray
// quote (5" nail) only by also letting an unclosed one swallow the rows below.
type scanner struct {
	rest      string
	delimiter byte
	row       int
	lastCells int              // in the last record, which the next is likely to have too
	refusal   *sandbox.Refusal // why it stopped before the end
}

// next returns the next record, or false when there is none.
func (s *scanner) next() (record, bool) {
	for s.rest != "" {
		s.row++
		r := record{number: s.row, line: s.rest}
		for more := true; more; r.width++ {
			text := s.cell()
			if s.refusal != nil {
				return record{}, false
			}
			if trim(text) != "" {
				if r.cells == nil {
					r.cells = make([]cell, 0, s.lastCells)
				}
				r.cells = append(r.cells, cell{r.width, text})
			}
			more = s.rest != "" && s.rest[0] == s.delimiter
			s.rest = s.rest[min(1, len(s.rest)):]
		}
		if r.cells != nil {
			s.lastCells = len(r.cells)
			r.line = trim(r.line[:len(r.line)-len(s.rest)])
			return r, true
		}
	}
	return record{}, false
}

// cell reads up to the delimiter or line end that follows a cell. Padding is
// kept only inside quotes.
func (s *scanner) cell() string {
	end := s.cellEnd(s.rest)
	plain := trim(s.rest[:end])
	if strings.HasPrefix(plain, `"`) {
		_, opened, _ := strings.Cut(s.rest, `"`)
		inside, after, closed := cutAtClosingQuote(opened)
		if padding := s.cellEnd(after); closed && trim(after[:padding]) == "" {
			s.rest = after[padding:]
			return strings.ReplaceAll(inside, `""`, `"`)
		}
		// Quotes that close within the cell, as in `"El Sol" norte`, are its text.
		if !closed || s.cellEnd(inside) < len(inside) {
			s.refusal = sandbox.Refuse(unclosedQuote, "row", s.row, "value", plain)
		}
	}
	s.rest = s.rest[end:]
	return plain
}

func (s *scanner) cellEnd(text string) int {
	for i := range len(text) {
		if text[i] == s.delimiter || text[i] == '\n' {
			return i
		}
	}
	return len(text)
}

func cutAtClosingQuote(text string) (inside, after string, closed bool) {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if !strings.HasPrefix(text[i+1:], `"`) {
			return text[:i], text[i+1:], true
		}
		i++
	}
	return text, "", false
}

func trim(text string) string { return strings.TrimFunc(text, isPadding) }

// isPadding includes the invisible marks that come along when text is copied.
func isPadding(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }
