package sandbox

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// replayOutline runs a log on an outline, and returns its entries.
func replayOutline(t *testing.T, text string) []Entry {
	t.Helper()
	log, refusal := ParseLog([]byte(text), DefaultLimits())
	if refusal != nil {
		t.Fatalf("%s: %v", text, refusal)
	}
	var outline Outline
	entries := make([]Entry, len(log.Ops))
	for i, op := range log.Ops {
		entries[i].Op = op
		outline, entries[i].Refusal = outline.Apply(op, DefaultLimits())
	}
	return entries
}

func version1Log(op string) string {
	return `{"version":1,"ops":[
{"op":"create_table","table":"a.b","columns":[{"name":"s","type":"string","required":false},{"name":"like","type":"double","required":false}]},
` + op + "\n]}\n"
}

func TestWhatVersion1RefusedStaysRefused(t *testing.T) {
	for op, want := range map[string]Code{
		`{"op":"add_column","name":"c","type":"timestamptz"}`:  UnknownType,
		`{"op":"add_column","name":"c","type":"list(string)"}`: UnknownType,
		`{"op":"update_column","name":"s","type":"binary"}`:    UnknownType,
		`{"op":"rename_column","name":"s","to":"a.b"}`:         DottedName,
		`{"op":"delete","where":"s LIKE 'a%'"}`:                FilterSyntax,
		`{"op":"delete","where":"s NOT BETWEEN 'a' AND 'b'"}`:  FilterSyntax,
		`{"op":"delete","where":"like IS NOT NAN"}`:            FilterSyntax,
		`{"op":"delete","where":"s.a = 1"}`:                    FilterSyntax,
	} {
		entries := replayOutline(t, version1Log(op))
		if got := entries[1]; got.Op.Refused != want || got.Refusal == nil || got.Refusal.Code != want {
			t.Errorf("%s: marked %q and refused with %v", op, got.Op.Refused, got.Refusal)
		}
		if file, _ := NewLog(entries).File(); string(file) != version1Log(op) {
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
	if names := OutlineAfter(entries).Schema.Names(); !slices.Equal(names, []string{"store_id", "country"}) {
		t.Errorf("the columns are %v", names)
	}
	if !entries[1].Refusal.Recorded() || entries[2].Refusal.Args["name"] != "store_id" {
		t.Errorf("the refusals are %v and %v", entries[1].Refusal, entries[2].Refusal)
	}
	if file, _ := NewLog(entries).File(); string(file) != string(fixture) {
		t.Errorf("it is written as %s", file)
	}
}

func TestALogThatMetALimitIsWrittenAsVersion2(t *testing.T) {
	entries := replayOutline(t, version1Log(`{"op":"add_column","name":"`+strings.Repeat("n", 200)+`","type":"int"}`))
	if log := NewLog(entries); log.Version != LatestLogVersion || log.Ops[1].Refused != NameTooLong {
		t.Errorf("got version %d, refused %q", log.Version, log.Ops[1].Refused)
	}
}

func TestOnlyAVersion2LogCanSayThatAnOpWasRefused(t *testing.T) {
	const op = `{"op":"scan","refused":"commit_conflict"}`
	_, alone := ParseOp([]byte(op))
	_, inVersion1 := ParseLog([]byte(version1Log(op)), DefaultLimits())
	if alone == nil || inVersion1 == nil {
		t.Errorf("got %v and %v", alone, inVersion1)
	}
}
