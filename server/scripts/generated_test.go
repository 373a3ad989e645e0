package scripts

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/pytest"
)

var (
	seeds     = flag.Uint64("seeds", testkit.Size[uint64](1, 3), "how many scripts of each sort to generate")
	firstSeed = flag.Uint64("first-seed", 0, "the seed of the first generated script")
)

// excuses are the notes and flags that tell a student that PyIceberg gives another result.
var excuses = []string{
	"null_filter", "float_files", "upsert_duplicates", "decimal_scale", "string_to_binary", "promoted_filter",
	"uuid_column", "null_partition", "dropped_source", "reused_name", "playground_rule",
}

// pair is one table in the editor, and the same in real PyIceberg.
type pair struct {
	t               *testing.T
	lab             *editor
	folder, opening string
	history         string
	tally           *tally
}

// tally keeps the comparison from passing because everything raises or is excused.
type tally struct{ returned, raised, excused int }

func (p *pair) run(code string) (ours ran, got, want []string) {
	p.t.Helper()
	ours, theirs := p.lab.run(p.opening+code), pytest.Run(p.t, p.folder, p.opening+code)
	if ours.Traceback != "" || theirs.Error != "" {
		p.t.Fatalf("%s%s\n%s%s", p.history, code, ours.Traceback, theirs.Error)
	}
	return ours, slices.Collect(strings.Lines(ours.Printed)), slices.Collect(strings.Lines(theirs.Stdout))
}

func shown(expression string) string { return "show(lambda: " + expression + ")\n" }

func (p *pair) count(line string) {
	if strings.HasPrefix(line, "'") && (strings.Contains(line, "Error' ") || strings.Contains(line, "Exception' ")) {
		p.tally.raised++
	} else {
		p.tally.returned++
	}
}

// read compares expressions that change nothing.
func (p *pair) read(count int, expression func() string) {
	p.t.Helper()
	lines := make([]string, count)
	for i := range lines {
		lines[i] = shown(expression())
	}
	_, got, want := p.run(strings.Join(lines, ""))
	for i, line := range lines {
		if got[i] == want[i] {
			p.count(got[i])
		} else {
			p.differs(p.lab.run(p.opening+line), line, got[i], want[i])
		}
	}
}

// write compares a change and the table that it leaves, and reports whether they are the same.
func (p *pair) write(expression string) bool {
	p.t.Helper()
	ours, got, want := p.run(shown(expression) + shown("state()"))
	// PyIceberg prints a drawing of a schema that does not fit, before these two lines.
	got, want = got[len(got)-2:], want[len(want)-2:]
	if !slices.Equal(got, want) {
		p.differs(ours, shown(expression), strings.Join(got, ""), strings.Join(want, ""))
		return false
	}
	p.count(got[0])
	p.history += shown(expression)
	return true
}

func (p *pair) differs(ours ran, code, got, want string) {
	p.t.Helper()
	said := ours.Result.Find("[data-note], [data-difference]").Map(func(_ int, s *goquery.Selection) string {
		return s.AttrOr("data-note", s.AttrOr("data-difference", ""))
	})
	if slices.ContainsFunc(said, func(kind string) bool { return slices.Contains(excuses, kind) }) {
		p.tally.excused++
		p.t.Logf("excused by %v: %s got: %.200swant: %.200s", said, code, got, want)
		return
	}
	p.t.Errorf("after\n%s\nDIFFERS: %s got: %swant: %sThe page says %v.", p.history, code, got, want, said)
}

func TestGeneratedScriptsDoAsInPyIceberg(t *testing.T) {
	pytest.Require(t)
	app := apptest.Start(t)
	for _, sort := range []struct {
		name    string
		columns int
		script  func(*pair, *generator)
	}{
		{"filters", len(columns), func(p *pair, g *generator) { p.read(100, g.scan) }},
		{"time zones", 1, func(p *pair, g *generator) { p.read(100, g.moment) }},
		{"writes", 4, func(p *pair, g *generator) {
			for i := 0; i < 12 && p.write(g.write()); i++ {
				p.read(1, g.scan)
			}
		}},
		{"schema changes", 5, func(p *pair, g *generator) {
			for i := 0; i < 6 && p.write(g.schemaChange()) && (!g.oneIn(2) || p.write(g.write())); i++ {
				p.read(3, g.scan)
			}
		}},
	} {
		var all tally
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			t.Run(fmt.Sprint(sort.name, " ", seed), func(t *testing.T) {
				g := newGenerator(seed, sort.columns)
				p := &pair{t: t, lab: emptyLab(t, app), folder: t.TempDir(), opening: readScript(t, "generated.py"), history: g.setUp(), tally: &all}
				p.run(p.history)
				sort.script(p, g)
			})
		}
		t.Logf("%s: %+v", sort.name, all)
		if all.returned < all.raised/2 || all.excused*5 > all.returned+all.raised {
			t.Errorf("%s: too few results were compared: %+v", sort.name, all)
		}
	}
}
