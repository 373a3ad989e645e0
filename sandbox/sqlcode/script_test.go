package sqlcode_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/logfile"
	"tempano/sandbox/rules"
	"tempano/sandbox/sql"
	"tempano/sandbox/sqlcode"
	"tempano/sandbox/workspace"
	"tempano/server/testkit"
)

// The logs are those that the code for PyIceberg is tested with, and a few that only SQL finds hard.
func TestTheScriptBuildsTheSameTablesInSpark(t *testing.T) {
	var cases []struct {
		Name string
		Log  json.RawMessage
	}
	for _, file := range []string{"testdata/cases.json", "../python/testdata/cases.json"} {
		more := cases[:0:0]
		if err := json.Unmarshal(must(os.ReadFile(file)), &more); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, more...)
	}
	for _, c := range testkit.Sample(cases, 100) {
		t.Run(c.Name, func(t *testing.T) {
			file, refusal := logfile.Parse(c.Log, sandbox.DefaultLimits())
			if refusal != nil {
				t.Fatal(refusal)
			}
			inScratch(t, file.Ops, func(log *workspace.Workspace) {
				tables := must(log.Catalog(log.Len()))
				answers := newSpark(t, log.Heads()).Must(t, statementsOf(scriptOf(log))...)
				// The script ends by describing and reading each table.
				for i, table := range tables {
					wantTable(t, answers[len(answers)-2*(len(tables)-i)+1], must(log.WholeAt(log.Len(), table.Table)).State)
				}
			})
		})
	}
}

func TestEveryKindOfOpHasItsStatementOrItsReason(t *testing.T) {
	history := []sandbox.Entry{
		{Op: sandbox.Op{Kind: sandbox.CreateTable, Table: "k.t", Columns: []sandbox.Column{{Name: "order_id", Type: sandbox.Int, Required: true}, {Name: "b", Type: sandbox.String}}}},
		{Op: sandbox.Op{Kind: sandbox.AddPartition, Column: "b"}}, {Op: sandbox.Op{Kind: sandbox.CreateBranch, Name: "audit"}},
	}
	lacking := map[sandbox.Kind]bool{sandbox.EditRows: true, sandbox.GenerateOrders: true, sandbox.Transaction: true}
	for _, kind := range sandbox.Kinds() {
		op, _ := rules.LastTable(history).Example(kind)
		code := sqlcode.Snippet{History: history, Entries: []sandbox.Entry{{Op: op}}}.Code(english)
		switch hasStatement := len(statementsOf(code.Text)) > 0; {
		case strings.Contains(code.Text, "⟦"), code.Text == "", hasStatement == code.Lacking:
			t.Errorf("%s is written as\n%s", kind, code.Text)
		case code.Lacking && !lacking[kind]:
			t.Logf("%s has no SQL; if Spark has some, add it to this package", kind)
		case !code.Lacking && lacking[kind]:
			t.Errorf("%s is said to be\n%s", kind, code.Text)
		}
	}
}

func TestWhatSparkCouldNotRunHasItsNote(t *testing.T) {
	create := func(table, column string) sandbox.Entry {
		return sandbox.Entry{Op: sandbox.Op{Kind: sandbox.CreateTable, Table: table, Columns: []sandbox.Column{{Name: column, Type: sandbox.Int}}}}
	}
	history := []sandbox.Entry{create("k.plain", "id"), create("k.odd", "_Row_ID")}
	textOf := func(op sandbox.Op) string {
		return sqlcode.Snippet{History: history, Entries: []sandbox.Entry{{Op: op}}}.Code(english).Text
	}
	for table, noted := range map[string]bool{"k.plain": false, "k.odd": true} {
		if text := textOf(sandbox.Op{Kind: sandbox.Scan, Table: table}); strings.Contains(text, "metadata columns") != noted {
			t.Errorf("a scan of %s is written as\n%s", table, text)
		}
	}
	if text := textOf(sandbox.Op{Kind: sandbox.DropTable}); !strings.Contains(text, "which table") || strings.Contains(text, "DROP") {
		t.Errorf("an op that names none of two tables is written as\n%s", text)
	}
}

func TestTheScriptHasNothingThatOnlyThePlaygroundForgives(t *testing.T) {
	inScratch(t, nil, func(log *workspace.Workspace) {
		must(sql.Run(t.Context(), log, "CREATE TABLE k.t AS SELECT 'a' AS s;\nUPDATE k.t SET s = s || “O'Higgins” /* ‘ */ WHERE\u200bs IN (‘a’, '’')", sql.Options{}))
		if script, want := scriptOf(log), `UPDATE k.t SET s = s || 'O\'Higgins' /* ‘ */ WHERE s IN ('a', '’');`; !strings.Contains(script, want) {
			t.Errorf("no %s in\n%s", want, script)
		}
	})
}

func TestAnyTextStaysText(t *testing.T) {
	pieces := []string{"'", `"`, "`", `\`, `\n`, "\n", "\r", ";", "--", "/*", "${x}", "%", "_", "ñ", "😀", "\u202e", "\x00", " ", "a", "<k.t#1>", "’", "; DROP TABLE k.t; "}
	for seed := range uint64(testkit.Size(10, 60)) {
		random := rand.New(rand.NewPCG(seed, 0))
		draw := func() (text string) {
			for range 1 + random.IntN(5) {
				text += pieces[random.IntN(len(pieces))]
			}
			return text
		}
		// The statement that keeps Spark from replacing this in a name is not offered here.
		name, value := "c"+strings.NewReplacer("$", "", ".", "").Replace(draw()), draw()
		where := `"` + strings.ReplaceAll(name, `"`, `""`) + `" = '` + strings.ReplaceAll(value, "'", "''") + "'"
		entries := []sandbox.Entry{
			{Op: sandbox.Op{Kind: sandbox.CreateTable, Table: "k.t", Columns: []sandbox.Column{{Name: name, Type: sandbox.String}}}},
			{Op: sandbox.Op{Kind: sandbox.Append, Rows: []sandbox.Row{{name: value}, {name: value + "x"}}}},
			{Op: sandbox.Op{Kind: sandbox.AddColumn, Name: name + "2", Type: sandbox.Type(draw())}, Refusal: sandbox.Refuse(sandbox.UnknownType)},
			{Op: sandbox.Op{Kind: sandbox.Scan, Where: where}},
		}
		text := sqlcode.Snippet{Entries: entries}.Code(english).Text
		inScratch(t, nil, func(log *workspace.Workspace) {
			ran := must(sql.Run(t.Context(), log, text, sql.Options{}))
			if ran.Failure != nil || len(ran.Results) != 4 {
				t.Fatalf("seed %d: %d statements ran, and then %v:\n%s", seed, len(ran.Results), ran.Failure, text)
			}
			if read := ran.Results[3]; read.Columns[0].Name != name || !sandbox.Same(read.Rows[0][0], value) || len(read.Rows) != 1 {
				t.Errorf("seed %d: got %q and %q, want %q and %q", seed, read.Columns[0].Name, read.Rows, name, value)
			}
		})
	}
}
