package logfile

import (
	"os"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// replayOutline runs a log on an outline, and returns its entries.
func replayOutline(t *testing.T, text string) []sandbox.Entry {
	t.Helper()
	log, refusal := Parse([]byte(text), sandbox.DefaultLimits())
	if refusal != nil {
		t.Fatalf("%s: %v", text, refusal)
	}
	var catalog rules.Catalog
	entries := make([]sandbox.Entry, len(log.Ops))
	for i, op := range log.Ops {
		entries[i].Op = op
		catalog, entries[i].Refusal = catalog.Apply(op, sandbox.DefaultLimits())
	}
	return entries
}

func version1Log(op string) string {
	return `{"version":1,"ops":[
{"op":"create_table","table":"a.b","columns":[{"name":"s","type":"string","required":false},{"name":"like","type":"double","required":false}]},
` + op + "\n]}\n"
}

func TestWhatVersion1RefusedStaysRefused(t *testing.T) {
	for op, want := range map[string]sandbox.Code{
		`{"op":"add_column","name":"c","type":"timestamptz"}`:  sandbox.UnknownType,
		`{"op":"add_column","name":"c","type":"list(string)"}`: sandbox.UnknownType,
		`{"op":"update_column","name":"s","type":"binary"}`:    sandbox.UnknownType,
		`{"op":"rename_column","name":"s","to":"a.b"}`:         sandbox.DottedName,
		`{"op":"delete","where":"s LIKE 'a%'"}`:                sandbox.FilterSyntax,
		`{"op":"delete","where":"s NOT BETWEEN 'a' AND 'b'"}`:  sandbox.FilterSyntax,
		`{"op":"delete","where":"like IS NOT NAN"}`:            sandbox.FilterSyntax,
		`{"op":"delete","where":"s.a = 1"}`:                    sandbox.FilterSyntax,
	} {
		entries := replayOutline(t, version1Log(op))
		if got := entries[1]; got.Op.Refused == nil || got.Refusal == nil || got.Refusal.Code != want {
			t.Errorf("%s: marked %v and refused with %v", op, got.Op.Refused, got.Refusal)
		}
		if file, _ := New(entries).File(); string(file) != version1Log(op) {
			t.Errorf("%s is written as %s", op, file)
		}
	}
	for _, value := range []string{`"NaN"`, `"Infinity"`, `[1]`} {
		if replayOutline(t, version1Log(`{"op":"append","rows":[{"like":`+value+`}]}`))[1].Refusal == nil {
			t.Errorf("the double %s is accepted", value)
		}
	}
}

func TestWhatVersion1AcceptedStaysAccepted(t *testing.T) {
	for _, where := range []string{"like = 1", "NOT like IS NOT NULL", "s NOT IN ('x like y') OR .5 < like"} {
		if refusal := replayOutline(t, version1Log(`{"op":"delete","where":"`+where+`"}`))[1].Refusal; refusal != nil {
			t.Errorf("%s: %v", where, refusal)
		}
	}
}

func TestVersion2KeepsItsRefusals(t *testing.T) {
	fixture, err := os.ReadFile("testdata/log-v2.json")
	if err != nil {
		t.Fatal(err)
	}
	entries := replayOutline(t, string(fixture))
	if names := rules.LastTable(entries).Schema.Names(); !slices.Equal(names, []string{"store_id", "country"}) {
		t.Errorf("the columns are %v", names)
	}
	if !entries[1].Refusal.Recorded() || entries[2].Refusal.Args["name"] != "store_id" {
		t.Errorf("the refusals are %v and %v", entries[1].Refusal, entries[2].Refusal)
	}
	if file, _ := New(entries).File(); string(file) != string(fixture) {
		t.Errorf("it is written as %s", file)
	}
}

func TestALogThatMetALimitIsWrittenAsVersion2(t *testing.T) {
	entries := replayOutline(t, version1Log(`{"op":"add_column","name":"`+strings.Repeat("n", 200)+`","type":"int"}`))
	if log := New(entries); log.Version != Version2 || log.Ops[1].Refused.Code != sandbox.NameTooLong {
		t.Errorf("got version %d, refused %v", log.Version, log.Ops[1].Refused)
	}
}

func TestOnlyAVersion2LogCanSayThatAnOpWasRefused(t *testing.T) {
	const op = `{"op":"scan","refused":"commit_conflict"}`
	_, alone := sandbox.ParseOp([]byte(op))
	_, inVersion1 := Parse([]byte(version1Log(op)), sandbox.DefaultLimits())
	if alone == nil || inVersion1 == nil {
		t.Errorf("got %v and %v", alone, inVersion1)
	}
}

const createOther = `{"op":"create_table","table":"a.c","columns":[{"name":"n","type":"int","required":false}]}`

func TestASecondTableStaysRefusedInALogOfOneTable(t *testing.T) {
	first := version1Log(createOther + ",\n" + `{"op":"append","rows":[{"s":"x"}]}`)
	for _, text := range []string{first, strings.Replace(first, `"version":1`, `"version":2`, 1)} {
		entries := replayOutline(t, text)
		if entries[1].Refusal == nil || entries[1].Refusal.Code != sandbox.TableExists || entries[2].Refusal != nil {
			t.Errorf("the refusals are %v and %v", entries[1].Refusal, entries[2].Refusal)
		}
		if file, _ := New(entries).File(); string(file) != first {
			t.Errorf("it is written as %s", file)
		}
	}
}

func TestSeveralTablesAreWrittenAsVersion3(t *testing.T) {
	fixture, err := os.ReadFile("testdata/log-v3.json")
	if err != nil {
		t.Fatal(err)
	}
	entries := replayOutline(t, string(fixture))
	if names := rules.CatalogAfter(entries).Names(); !slices.Equal(names, []string{"ventas.fact_orders"}) {
		t.Errorf("the tables are %v", names)
	}
	if file, _ := New(entries).File(); string(file) != string(fixture) {
		t.Errorf("it is written as %s", file)
	}
	// Nothing but its version tells this one from a log whose second table was refused.
	file, _ := New(entries[:2]).File()
	if names := rules.CatalogAfter(replayOutline(t, string(file))).Names(); len(names) != 2 {
		t.Errorf("%s has the tables %v", file, names)
	}
}

func TestALogOfOneTableLeavesItsNameOut(t *testing.T) {
	named := strings.Replace(version1Log(`{"op":"scan","table":"a.b"}`), `"version":1`, `"version":3`, 1)
	if file, _ := New(replayOutline(t, named)).File(); string(file) != version1Log(`{"op":"scan"}`) {
		t.Errorf("it is written as %s", file)
	}
}
