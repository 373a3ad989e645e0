package sandbox_test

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
)

func fixture(t testing.TB) ([]byte, sandbox.Log) {
	t.Helper()
	file, err := os.ReadFile("testdata/log-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	log, refusal := sandbox.ParseLog(file, sandbox.DefaultLimits())
	if refusal != nil {
		t.Fatal(refusal)
	}
	return file, log
}

func TestFixtureUsesEveryOpAndKey(t *testing.T) {
	_, log := fixture(t)
	file, err := os.ReadFile("testdata/log-v2-ops.json")
	if err != nil {
		t.Fatal(err)
	}
	later, refusal := sandbox.ParseLog(file, sandbox.DefaultLimits())
	if written, _ := later.File(); refusal != nil || !bytes.Equal(written, file) {
		t.Fatalf("version 2's ops: %v, written as %s", refusal, written)
	}
	used := map[string]bool{}
	for _, op := range append(log.Ops, later.Ops...) {
		var keys map[string]any
		if text, err := json.Marshal(op); err != nil || json.Unmarshal(text, &keys) != nil {
			t.Fatalf("%+v: %v", op, err)
		}
		for key := range keys {
			used[key], used[string(op.Kind)+" "+key] = true, true
		}
	}
	for _, kind := range sandbox.Kinds() {
		for _, key := range kind.Keys() {
			if shared := key == "commit" || key == "base"; !used[string(kind)+" "+key] && (!shared || !used[key]) {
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
			if got, refusal := sandbox.ParseLog(data, sandbox.DefaultLimits()); err != nil || !reflect.DeepEqual(got, want) {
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
		`{"version":3,"ops":[]}`:                `unknown_log_version known="2" version="3"`,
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
		if _, refusal := sandbox.ParseLog([]byte(text), limits); refusal == nil || !strings.HasPrefix(refusal.Error(), want) {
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
		log, refusal := sandbox.ParseLog(data, sandbox.DefaultLimits())
		if refusal != nil {
			return
		}
		var outline sandbox.Outline
		for _, op := range log.Ops {
			outline, _ = outline.Apply(op, sandbox.DefaultLimits())
		}
		saved, err := log.File()
		if again, refusal := sandbox.ParseLog(saved, sandbox.NoLimits()); err != nil || !reflect.DeepEqual(again, log) {
			t.Fatalf("saved as %s: %v, %v", saved, err, refusal)
		}
	})
}
