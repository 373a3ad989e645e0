package logfile_test

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"tempano/sandbox"
	"tempano/sandbox/logfile"
	"tempano/sandbox/rules"
)

func fixture(t testing.TB) ([]byte, logfile.Log) {
	t.Helper()
	file, err := os.ReadFile("testdata/log-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	log, refusal := logfile.Parse(file, sandbox.DefaultLimits())
	if refusal != nil {
		t.Fatal(refusal)
	}
	return file, log
}

func TestFixtureUsesEveryKeyOfItsOps(t *testing.T) {
	_, log := fixture(t)
	ops := log.Ops
	for _, name := range []string{"log-v2-ops.json", "log-v3.json", "log-v3-deletes.json"} {
		file, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		later, refusal := logfile.Parse(file, sandbox.DefaultLimits())
		if written, _ := later.File(); refusal != nil || !bytes.Equal(written, file) {
			t.Fatalf("%s: %v, written as %s", name, refusal, written)
		}
		ops = append(ops, later.Ops...)
	}
	used := map[string]bool{}
	for _, op := range ops {
		var keys map[string]any
		if text, err := json.Marshal(op); err != nil || json.Unmarshal(text, &keys) != nil {
			t.Fatalf("%+v: %v", op, err)
		}
		for key := range keys {
			used[key], used[string(op.Kind)+" "+key] = true, true
		}
	}
	for _, op := range ops {
		kind := op.Kind
		for _, key := range kind.Keys() {
			if shared := key == "commit" || key == "base" || key == "table"; !used[string(kind)+" "+key] && (!shared || !used[key]) {
				t.Errorf("no %s has %q", kind, key)
			}
		}
	}
}

func TestLogIsWrittenAsItWasRead(t *testing.T) {
	file, log := fixture(t)
	if written, err := log.File(); err != nil || !bytes.Equal(written, file) {
		t.Errorf("wrote %s, %v", written, err)
	}
}

func TestOpKeepsWhatLooksEmpty(t *testing.T) {
	for _, text := range []string{
		`{"op":"append","rows":[]}`, `{"op":"append"}`, `{"op":"append","rows":[{},{"a":null}],"base":0}`, `{"op":"scan","snapshot":0}`,
		`{"op":"add_column","name":"a","type":"int","required":false,"default":0,"doc":""}`,
		`{"op":"add_column","name":"a","type":"string","default":""}`, `{"op":"append","rows":[{"a":1.10}]}`,
	} {
		var op sandbox.Op
		if err := json.Unmarshal([]byte(text), &op); err != nil {
			t.Fatal(err)
		}
		if written, err := json.Marshal(op); err != nil || string(written) != text {
			t.Errorf("%s came back as %s, %v", text, written, err)
		}
	}
}

func TestParseLogReadsFilesAsPeopleSaveThem(t *testing.T) {
	file, want := fixture(t)
	for name, saved := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 BOM": unicode.UTF8BOM,
		"UTF-16LE BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			data, err := saved.NewEncoder().Bytes(bytes.ReplaceAll(file, []byte("\n"), []byte(ending)))
			if got, refusal := logfile.Parse(data, sandbox.DefaultLimits()); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s with %q: %v, %v", name, ending, err, refusal)
			}
		}
	}
}

func TestParseLogNamesWhatIsWrong(t *testing.T) {
	limits := sandbox.DefaultLimits()
	limits.Ops, limits.LogBytes = 2, 1024
	second := func(op string) string { return `{"version":1,"ops":[{"op":"scan"},` + op + `]}` }
	for text, want := range map[string]string{
		"{\"a\xF1o\": 1}":                       `not_unicode`,
		``:                                      `not_a_log`,
		"{\n\"version\": 1,\n]":                 `bad_json line="3"`,
		`[]`:                                    `not_an_object`,
		`null`:                                  `not_an_object`,
		`{"ops":[]}`:                            `not_a_log`,
		`{"version":1,"ops":{}}`:                `not_a_log`,
		`{"version":1,"ops":null}`:              `not_a_log`,
		`{"version":4,"ops":[]}`:                `unknown_log_version known="3" version="4"`,
		`{"version":1,"ops":[],"x":1}`:          `unknown_field field="x"`,
		strings.Repeat(" ", 1025):               `log_too_large limit="1 KB"`,
		second(`{},{}`):                         `too_many_ops limit="2"`,
		second(`7`):                             `not_an_object at="1"`,
		second(`{"op":"merge"}`):                `unknown_op at="1"`,
		second(`{"op":"scan","commit":false}`):  `unknown_field at="1" field="commit"`,
		second(`{"op":"scan","snapshot":"1"}`):  `bad_field at="1" field="snapshot"`,
		second(`{"op":"rename_column","to":3}`): `bad_field at="1" field="to"`,
		second(`{"op":"append","rows":[["S01"]]}`): `bad_field at="1" field="rows"`,
	} {
		if _, refusal := logfile.Parse([]byte(text), limits); refusal == nil || !strings.HasPrefix(refusal.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, refusal, want)
		}
	}
}

// A log that is accepted can be outlined, and survives being saved and loaded.
func FuzzParseLog(f *testing.F) {
	file, _ := fixture(f)
	f.Add(file)
	for _, line := range bytes.Split(file, []byte("\n")) {
		f.Add(slices.Concat([]byte(`{"version":1,"ops":[`), bytes.TrimSuffix(line, []byte(",")), []byte(`]}`)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		log, refusal := logfile.Parse(data, sandbox.DefaultLimits())
		if refusal != nil {
			return
		}
		var catalog rules.Catalog
		for _, op := range log.Ops {
			catalog, _ = catalog.Apply(op, sandbox.DefaultLimits())
		}
		saved, err := log.File()
		if again, refusal := logfile.Parse(saved, sandbox.DefaultLimits()); err != nil || !reflect.DeepEqual(again, log) {
			t.Fatalf("saved as %s: %v, %v", saved, err, refusal)
		}
	})
}

func TestOutlinesOfTheFixture(t *testing.T) {
	_, log := fixture(t)
	entries := make([]sandbox.Entry, len(log.Ops))
	for i, op := range log.Ops {
		entries[i].Op = op
	}
	catalogs := rules.Catalogs(entries)
	want := rules.Outline{Table: "kiosko.fact_sale", FormatVersion: 3, LastColumnID: 6, Schema: sandbox.Schema{
		{ID: 2, Name: "city", Type: sandbox.String},
		{ID: 1, Name: "sale_id", Type: sandbox.Long},
		{ID: 4, Name: "sold_at", Type: sandbox.Timestamp},
		{ID: 3, Name: "total", Type: "decimal(7,2)"},
		{ID: 6, Name: "paid", Type: sandbox.Boolean, Required: true, Default: false},
	}}
	want.Properties = catalogs[1][0].Properties // those of any new table
	if got := catalogs[len(entries)][0]; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := strings.Join(catalogs[1][0].Schema.Names(), " "); got != "sale_id store total sold_at" {
		t.Errorf("later ops changed an earlier outline to %s", got)
	}
}

func TestALogOfTinyObjectsIsTooDense(t *testing.T) {
	limits := sandbox.DefaultLimits()
	limits.Rows, limits.LogBytes = limits.Rows/100, limits.LogBytes/100
	dense := `{"version":1,"ops":[{"op":"append","rows":[{"a":[` + strings.Repeat(`{"":0},`, 20_000) + `0]}]}]}`
	if _, refusal := logfile.Parse([]byte(dense), limits); refusal == nil || refusal.Code != sandbox.LogTooDense {
		t.Errorf("got %v", refusal)
	}
}

func TestOnlyAVersion2LogTakesItsOpsAndKeys(t *testing.T) {
	file, err := os.ReadFile("testdata/log-v2-ops.json")
	if err != nil {
		t.Fatal(err)
	}
	log, _ := logfile.Parse(file, sandbox.DefaultLimits())
	for _, op := range log.Ops {
		text, _ := op.MarshalJSON()
		_, refusal := logfile.Parse([]byte(`{"version":1,"ops":[`+string(text)+`]}`), sandbox.DefaultLimits())
		plainAppend := op.Kind == sandbox.Append && op.Branch == ""
		if version := logfile.New([]sandbox.Entry{{Op: op}}).Version; (version == 1) != plainAppend || (refusal == nil) != plainAppend ||
			(refusal != nil && !refusal.NeedsVersion2()) {
			t.Errorf("%s is written as version %d, and version 1 says %v", text, version, refusal)
		}
	}
}

func TestAKeyThatVersion2LackedMakesALogVersion3(t *testing.T) {
	file, err := os.ReadFile("testdata/log-v3-deletes.json")
	log, refusal := logfile.Parse(file, sandbox.DefaultLimits())
	if err != nil || refusal != nil {
		t.Fatal(err, refusal)
	}
	for _, op := range append(log.Ops, sandbox.Op{Kind: sandbox.Compact, Where: "true"}) {
		if version := logfile.New([]sandbox.Entry{{Op: op}}).Version; version != logfile.Version3 {
			t.Errorf("a log of %s has version %d", op.Kind, version)
		}
	}
}
