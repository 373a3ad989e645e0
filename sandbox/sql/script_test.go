package sql_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit/sparktest"
)

// Each testdata/NAME.sql has scripts, written by a model as students would write them, and
// NAME.spark has what Spark answered. A script begins with "-- script: NAME", and may then
// name scripts of given.sql to start from. A statement ends with its line's semicolon. One that must
// fail has its code after that, as a comment. $id(T, N) and $time(T, N) stand for the id and the
// time of the Nth snapshot of kiosko.T.

type script struct {
	name       string
	given      []string
	statements []statement
}

type statement struct{ text, code string }

const notOffered = "not_offered"

var (
	scriptFiles   = []string{"tables", "evolution", "writes", "merge", "history", "guides"}
	givenLine     = regexp.MustCompile(`^-- given: (.*)\n`)
	statementText = regexp.MustCompile(`(?sm)^(\w.*?);(?: -- (\w+))?$`)
)

func readScripts(t testing.TB, file string) (scripts []script) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", file+".sql"))
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range strings.Split(string(text), "-- script: ")[1:] {
		var s script
		s.name, part, _ = strings.Cut(part, "\n")
		if match := givenLine.FindStringSubmatch(part); match != nil {
			s.given = strings.Fields(match[1])
		}
		for _, match := range statementText.FindAllStringSubmatch(part, -1) {
			s.statements = append(s.statements, statement{match[1], match[2]})
		}
		scripts = append(scripts, s)
	}
	return scripts
}

// engine answers a statement. code is the one that the playground must fail with, or "".
type engine func(text, code string) sparktest.Answer

// recorder runs a script, and writes down its answers without what differs on every run.
type recorder struct {
	t         *testing.T
	run       engine
	asked     []string
	answers   []sparktest.Answer
	snapshots []string // ids, in the order in which they were first listed
}

// transcript returns the script's answers, and then the definition, snapshots and rows of every table.
func transcript(t *testing.T, s script, run engine) string {
	r := &recorder{t: t, run: run}
	r.must("CREATE NAMESPACE kiosko")
	given := readScripts(t, "given")
	for _, name := range s.given {
		for _, st := range given[slices.IndexFunc(given, func(s script) bool { return s.name == name })].statements {
			r.must(st.text)
		}
	}
	diverged := false
	for _, st := range s.statements {
		if match := expiring.FindStringSubmatch(st.text); match != nil {
			r.listSnapshots(match[1])
		}
		if st.code == notOffered { // which counts only if Spark runs it
			if answer := run(r.fill(st.text), st.code); answer.Error != "" && answer.Error != notOffered {
				t.Errorf("%s\n%s", st.text, answer.Error)
			}
			diverged = true
			continue
		}
		r.note(st.text, run(r.fill(st.text), st.code))
	}
	if !diverged {
		r.noteTables()
	}
	return r.String()
}

var expiring = regexp.MustCompile(`expire_snapshots\(.*'(kiosko\.\w+)'`)

func (r *recorder) must(text string) sparktest.Answer {
	answer := r.run(text, "")
	if answer.Error != "" {
		r.t.Fatalf("%s\n%s", text, answer.Error)
	}
	return answer
}

func (r *recorder) note(asked string, answer sparktest.Answer) {
	r.asked, r.answers = append(r.asked, asked), append(r.answers, answer)
}

func (r *recorder) noteTables() {
	for _, namespace := range r.must("SHOW NAMESPACES").Rows {
		for _, row := range r.must(fmt.Sprint("SHOW TABLES IN ", namespace[0])).Rows {
			table := fmt.Sprint(row[0], ".", row[1])
			if strings.Contains(table, "-") {
				table = fmt.Sprintf("%s.`%s`", row[0], row[1])
			}
			definition := r.must("SHOW CREATE TABLE " + table)
			definition.Rows[0][0] = strings.Join(strings.Fields(sandbox.Text(definition.Rows[0][0])), " ")
			definition.Columns = nil
			r.note("then "+table, definition)
			snapshots := r.listSnapshots(table)
			snapshots.Columns = nil
			r.note("then its snapshots", snapshots)
			r.note("then its rows", r.must("SELECT * FROM "+table))
		}
	}
}

func (r *recorder) listSnapshots(table string) sparktest.Answer {
	answer := r.must("SELECT snapshot_id, parent_id, operation, summary FROM " + table + ".snapshots")
	for _, row := range answer.Rows {
		if id := sandbox.Text(row[0]); !slices.Contains(r.snapshots, id) {
			r.snapshots = append(r.snapshots, id)
		}
		var counts []string
		for key := range strings.FieldsSeq(`added-data-files deleted-data-files added-records deleted-records
			added-position-delete-files added-dvs added-position-deletes total-records`) {
			if count := row[3].(map[string]any)[key]; count != nil {
				counts = append(counts, fmt.Sprint(key, "=", count))
			}
		}
		row[3] = strings.Join(counts, " ")
	}
	return answer
}

var placeholder = regexp.MustCompile(`\$(id|time)\((\w+), (\d+)\)`)

func (r *recorder) fill(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(found string) string {
		match := placeholder.FindStringSubmatch(found)
		n, _ := strconv.Atoi(match[3])
		row := r.must("SELECT snapshot_id, committed_at FROM kiosko." + match[2] + ".snapshots").Rows[n-1]
		return sandbox.Text(row[map[string]int{"id": 0, "time": 1}[match[1]]])
	})
}

// masks hide paths, the clock, and the properties with which each engine starts a table.
var masks = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`[^"' ]*(?:warehouse|/kiosko)/[^"' ]*?(\.parquet|\.avro|\.puffin|\.json|)(["'])`), "PATH$1$2"},
	{regexp.MustCompile(`"20(2[5-9]|[3-9]\d)-[^"]*\+00:00"|\b[12]\d{12}\b`), "NOW"},
	{regexp.MustCompile(`,(\\n)? +'write\.(metadata\.previous-versions-max' = '20'|parquet\.compression-codec' = '(zstd|snappy)')`), ""},
	{regexp.MustCompile(`,write\.(metadata\.previous-versions-max=20|parquet\.compression-codec=(zstd|snappy))`), ""},
	{regexp.MustCompile(`^\["(write\.metadata\.previous-versions-max|Owner|Statistics)",.*`), ""},
}

// orderMatters is true of the statements whose rows come in an order that Spark defines.
var orderMatters = regexp.MustCompile(`(?i)order by [^()]*$|^(DESC|SHOW COLUMNS|CALL|then its snapshots)`)

func (r *recorder) String() string {
	var out strings.Builder
	for i, answer := range r.answers {
		fmt.Fprintln(&out, ">", strings.Join(strings.Fields(r.asked[i]), " "))
		if answer.Error != "" {
			fmt.Fprintln(&out, "fails")
			continue
		}
		var header, lines []string
		for _, column := range answer.Columns {
			header = append(header, column.Name+" "+column.Type)
		}
		for _, row := range answer.Rows {
			lines = append(lines, r.masked(answer.Columns, row))
		}
		if !orderMatters.MatchString(r.asked[i]) {
			slices.Sort(lines)
		}
		for _, line := range slices.Insert(lines, 0, sandbox.List(header)) {
			if line != "" {
				fmt.Fprintln(&out, line)
			}
		}
	}
	return out.String()
}

func (r *recorder) masked(columns []sparktest.Column, row []sandbox.Value) string {
	// The two engines write Parquet files of different sizes.
	if i := slices.IndexFunc(columns, func(c sparktest.Column) bool { return c.Name == "rewritten_bytes_count" }); i >= 0 {
		row[i] = sandbox.Text(row[i]) != "0"
	}
	line := sandbox.JSONText(row)
	for n, id := range r.snapshots {
		line = strings.ReplaceAll(line, id, fmt.Sprint("#", n+1))
	}
	for _, mask := range masks {
		line = mask.pattern.ReplaceAllString(line, mask.with)
	}
	return line
}

const sectionMark = "=== "

// recorded returns Spark's transcripts of a file's scripts, by name.
func recorded(t *testing.T, file string) map[string]string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", file+".spark"))
	if err != nil {
		t.Fatal(err)
	}
	transcripts := map[string]string{}
	for _, section := range strings.Split(string(text), sectionMark)[1:] {
		name, body, _ := strings.Cut(section, "\n")
		transcripts[name] = body
	}
	return transcripts
}
