package python

import (
	"regexp"
	"slices"
	"strings"
)

// Role says whether a page shows some of a script at first, or only in the whole of it.
type Role string

// The roles.
const (
	Point       Role = "point"       // what the ops do
	Bookkeeping Role = "bookkeeping" // the imports, the catalog, try and the prints
	MoreRows    Role = "more-rows"   // the end of a long list of rows
)

// Part is a piece of a script that has one role. The Point parts alone read as code too.
type Part struct {
	Role Role
	Text string
}

// The first lines of the statements that are bookkeeping, and of those of which only
// the body is the point.
var (
	bookkeeping = regexp.MustCompile(`^(# )?arrow_schema = |^except\b|^table\.refresh\(\)|^(earlier|version|\w+\.metadata) = `)
	wrapper     = regexp.MustCompile(`^(try:|with redirect_stdout\()`)
)

// A list of more than mostRowsShown rows shows only firstRowsShown.
const mostRowsShown, firstRowsShown = 5, 3

// parts gives each line of a script its role.
type parts struct {
	lines []roleLine
	// showsTables is true where there are several, so that loading one is no detail.
	showsTables bool
}

type roleLine struct {
	role Role
	// margin is the indentation that only bookkeeping gives the text.
	margin, text string
}

func (p *parts) add(role Role, lines block) { p.addAt("", role, lines) }

func (p *parts) addAt(margin string, role Role, lines block) {
	for _, line := range lines {
		p.lines = append(p.lines, roleLine{role, margin, line})
	}
}

// addPoint adds the code of some ops, and sets their bookkeeping apart.
func (p *parts) addPoint(lines block) { p.addStatements("", lines) }

func (p *parts) addStatements(margin string, lines block) {
	for len(lines) > 0 {
		statement := lines[:statementLength(lines)]
		lines = lines[len(statement):]
		switch first := statement[0]; {
		case bookkeeping.MatchString(first), !p.showsTables && strings.HasPrefix(first, mainHandle+" = catalog.load_table("):
			p.addAt(margin, Bookkeeping, statement)
		case wrapper.MatchString(first):
			p.addWrapped(margin, statement)
		case first == "rows = [":
			p.addRows(margin, statement)
		default:
			p.addAt(margin, Point, statement)
		}
	}
}

func (p *parts) addWrapped(margin string, statement block) {
	// A comment just before a silenced print is about that.
	for i := len(p.lines) - 1; statement[0] != "try:" && i >= 0 && strings.HasPrefix(p.lines[i].text, "#"); i-- {
		p.lines[i].role = Bookkeeping
	}
	p.addAt(margin, Bookkeeping, statement[:1])
	body := slices.Clone(statement[1:])
	for i, line := range body {
		body[i] = strings.TrimPrefix(line, indent)
	}
	p.addStatements(margin+indent, body)
}

func (p *parts) addRows(margin string, statement block) {
	var starts []int
	for i, line := range statement {
		if strings.HasPrefix(line, indent+"{") {
			starts = append(starts, i)
		}
	}
	last := len(statement) - 1
	cut := last
	if len(starts) > mostRowsShown {
		cut = starts[firstRowsShown]
	}
	p.addAt(margin, Point, statement[:cut])
	p.addAt(margin, MoreRows, statement[cut:last])
	p.addAt(margin, Point, statement[last:])
}

// statementLength counts the first line, and those that are indented under it or close it.
// A statement that is commented out is measured like any other.
func statementLength(lines block) int {
	prefix := ""
	if strings.HasPrefix(lines[0], "# ") {
		prefix = "# "
	}
	for i, line := range lines[1:] {
		if rest, found := strings.CutPrefix(line, prefix); !found || strings.IndexAny(rest, " )]}") != 0 {
			return i + 1
		}
	}
	return len(lines)
}

// after returns the parts of the whole script, given what comes before its lines.
func (p *parts) after(preamble string) []Part {
	p.hideSpareBlanks()
	var all []Part
	role, text := Bookkeeping, &strings.Builder{}
	write := func(next Role, piece string) {
		if piece != "" && next != role {
			all, role, text = append(all, Part{role, text.String()}), next, &strings.Builder{}
		}
		text.WriteString(piece)
	}
	write(Bookkeeping, preamble)
	for _, line := range p.lines {
		write(Bookkeeping, line.margin)
		write(line.role, line.text+"\n")
	}
	return append(all, Part{role, text.String()})
}

// hideSpareBlanks leaves in the point only the blank lines that part two others.
func (p *parts) hideSpareBlanks() {
	var blank *roleLine
	started := false
	for i := range p.lines {
		switch line := &p.lines[i]; {
		case line.text == "":
			line.role, blank = Bookkeeping, line
		case line.role == Point:
			if started && blank != nil {
				blank.role = Point
			}
			started, blank = true, nil
		}
	}
}
