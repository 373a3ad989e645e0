package scripts

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/pytest"
)

// scriptCase is some scripts that run in turn on one warehouse.
type scriptCase struct {
	name    string
	scripts []string
}

// readCases reads testdata/*.txt. A case begins with "=== NAME", or with "=== NAME, on
// stores" to start with the three stores in the variable table. A line of "---" begins
// its next script. Each script gets the imports and the catalog of opening.py.
func readCases(t *testing.T) []scriptCase {
	t.Helper()
	steps := []string{readScript(t, "create.py"), readScript(t, "load.py"), readScript(t, "evolve.py")}
	cases := []scriptCase{{"the three steps", steps}, {"the three steps, each twice", []string{steps[0], steps[0], steps[1], steps[1], steps[2], steps[2]}}}
	files, _ := filepath.Glob("testdata/*.txt")
	for _, file := range files {
		for _, text := range strings.Split("\n"+readScript(t, filepath.Base(file)), "\n=== ")[1:] {
			title, body, _ := strings.Cut(text, "\n")
			name, onStores := strings.CutSuffix(title, ", on stores")
			c, opening := scriptCase{name: name}, readScript(t, "opening.py")
			if onStores {
				c.scripts, opening = steps[:2:2], opening+"table = catalog.load_table(\"kiosko.dim_store\")\n"
			}
			for script := range strings.SplitSeq(body, "\n---\n") {
				c.scripts = append(c.scripts, opening+script+"\n")
			}
			cases = append(cases, c)
		}
	}
	return cases
}

func TestScriptsDoAsInPyIceberg(t *testing.T) {
	pytest.Require(t)
	app, cases := apptest.Start(t), readCases(t)
	if len(cases) < 40 {
		t.Fatalf("found only %d cases", len(cases))
	}
	for _, c := range testkit.Sample(cases, 4) {
		t.Run(c.name, func(t *testing.T) {
			lab, folder := emptyLab(t, app), t.TempDir()
			for i, script := range c.scripts {
				ours, theirs := lab.run(script), pytest.Run(t, folder, script)
				// A script may put its warehouse under its own folder.
				got := strings.ReplaceAll(withoutWarnings(ours.Printed)+failure(ours.Traceback), lab.folder, "FOLDER")
				want := strings.ReplaceAll(theirs.Stdout+failure(theirs.Error), folder, "FOLDER")
				wantSame(t, fmt.Sprint("script ", i+1), mask(got), mask(want))
				if fails := strings.Contains(script, "# fails"); fails != (theirs.Error != "") && !strings.Contains(c.name, "twice") {
					t.Errorf("script %d: only one that says so may fail, and it must:\n%s", i+1, theirs.Error)
				}
			}
			// Real PyIceberg reads both tables.
			describe := readScript(t, "describe.py")
			ours, theirs := pytest.Run(t, unzipWarehouse(t, lab), describe), pytest.Run(t, folder, describe)
			wantSame(t, "the table", ours.Stdout+ours.Error+theirs.Error, theirs.Stdout)
		})
	}
}

var (
	studentLine = regexp.MustCompile(`File "script.py", line (\d+)`)
	lastFrame   = regexp.MustCompile(`(?s)^.*\n  File [^\n]*\n(?: [^\n]*\n)*`)
)

// failure keeps what two tracebacks must share: the student's line, and the exception.
func failure(traceback string) string {
	lines := studentLine.FindAllStringSubmatch(traceback, -1)
	if lines == nil {
		return traceback
	}
	return "line " + lines[len(lines)-1][1] + ": " + lastFrame.ReplaceAllString("\n"+traceback, "")
}

func unzipWarehouse(t *testing.T, e *editor) string {
	t.Helper()
	if e.student.State("/lab").Table == "" {
		return t.TempDir()
	}
	return takeHome(t, e.student, "/lab")
}
