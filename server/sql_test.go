package server_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/sqlcode"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/views/paths"
)

const (
	sqlForm     = "[data-sql] form"
	insertStore = "insert into kiosko.dim_store values ('S04', '<b>Este</b>', 'Quito')"
)

type sqlReply struct {
	Code, Message string
	Line, Column  int
	Results       json.RawMessage
}

func postSQL(student *apptest.Client, base, text string, status int) (reply sqlReply) {
	student.PostJSON(base+"/sql", sandbox.JSONText(map[string]string{"sql": text})).Want(status).Decode(&reply)
	return reply
}

// typeSQL sends an editor's own form with some text in it.
func typeSQL(student *apptest.Client, base, text string) apptest.Reply {
	return student.HTMX().Submit(student.Get(base+"/sql").Want(http.StatusOK).Find(sqlForm), "sql", text)
}

func TestAScriptGetsEachStatementsResult(t *testing.T) {
	student := apptest.Start(t).Student()
	reply := postSQL(student, "/lab", insertStore+"; SELECT city, 1.50 AS n, NULL AS x FROM kiosko.dim_store WHERE store_id = 'S04'", http.StatusOK)
	wantSame(t, "the results", string(reply.Results), `[{"columns":[],"rows":[]},{"columns":[{"name":"city","type":"string"},`+
		`{"name":"n","type":"decimal(3,2)"},{"name":"x","type":"void"}],"rows":[["Quito","1.50",null]]}]`)

	reply = postSQL(student, "/lab", "SELECT 1 AS a;\r\nDELETE FROM kiosko.dim_store WHERE cty = 'Lima';\nDROP TABLE kiosko.dim_store", http.StatusUnprocessableEntity)
	wantSame(t, "the failure", []any{reply.Line, reply.Column, strings.Contains(reply.Message, "city"), string(reply.Results)},
		[]any{2, 36, true, `[{"columns":[{"name":"a","type":"int"}],"rows":[[1]]}]`})
	wantSame(t, "the code", postSQL(student, "/lab", "CREATE VIEW v AS SELECT 1", http.StatusUnprocessableEntity).Code, "not_offered")
	wantSame(t, "no statement", string(postSQL(student, "/lab", " -- nada", http.StatusOK).Results), "[]")
	student.PostJSON("/lab/sql", `{"query": "SELECT 1"}`).Want(http.StatusBadRequest, "no_sql")
	wantSame(t, "the rows", student.State("/lab").RowCount, 4)
}

func TestAShortAnswerIsShownWhole(t *testing.T) {
	shown := typeSQL(apptest.Start(t).Student(), "/lab", "SHOW CREATE TABLE kiosko.dim_store").Want(http.StatusOK).Text("output tbody")
	if !strings.Contains(shown, "'format-version' = '2'") {
		t.Error(shown)
	}
}

func TestSQLThatIsSentTwiceRunsOnce(t *testing.T) {
	app := apptest.Start(t)
	student := app.Student()
	const text = insertStore + ";\nSELECT count(*) * 111 FROM kiosko.dim_store;\n" + insertStore
	form := student.Get("/lab/sql").Find(sqlForm)
	for _, client := range []*apptest.Client{student, student, student.HTMX()} {
		wantSame(t, "the answer", client.Submit(form, "sql", text).Want(http.StatusOK).Text("output tbody"), "444")
		app.Restart()
	}
	keyed := student.With("Idempotency-Key", "k")
	wantSame(t, "a script's answers", postSQL(keyed, "/lab", text, http.StatusOK), postSQL(keyed, "/lab", text, http.StatusOK))
	wantSame(t, "the rows", student.State("/lab").RowCount, 7)

	student.Post("/lab/undo").Want(http.StatusSeeOther)
	wantSame(t, "the rows once a whole script is undone", student.State("/lab").RowCount, 5)
	page := student.Get("/lab/sql").Want(http.StatusOK)
	wantSame(t, "the history", page.Find(".timeline .typed-sql").First().Text(), insertStore)
	wantSame(t, "the saved text", page.Find("textarea[name=sql]").Text(), text)
	wantSame(t, "the id to tap", page.Find("[data-insert-id]").Last().Text(), student.State("/lab").CurrentSnapshot)
}

func TestAFailedStatementIsMarkedAndKept(t *testing.T) {
	student := apptest.Start(t).Student()
	const text = "\nSELECT 'ñ<i>', cty FROM kiosko.dim_store"
	page := student.Submit(student.Get("/lab/sql").Find(sqlForm), "sql", text).Want(http.StatusUnprocessableEntity, "Línea 2, columna 16")
	wantSame(t, "the page", []string{page.Text("[data-failure] mark"), page.Find("textarea[name=sql]").Text(), page.Find("output").AttrOr("data-state", "")},
		[]string{"cty", text, "error"})
	student.HTMX().Post("/lab/sql/save", "sql", "SELECT a medias").Want(http.StatusNoContent)
	student.Get("/lab?way=sql").Want(http.StatusOK, "SELECT a medias")
}

func TestAQueryShowsTheFilesThatItSkipped(t *testing.T) {
	student := apptest.Start(t).Student()
	typeSQL(student, "/lab", insertStore).Want(http.StatusOK).Lacks("<b>Este")
	reply := typeSQL(student, "/lab", "SELECT * FROM kiosko.dim_store WHERE city = 'Lima' AND store_id < 'S04'").Want(http.StatusOK)
	wantSame(t, "the verdict", reply.Text("[data-verdict]"), "La consulta devolvió 1 fila.")
	wantSame(t, "the files", []int{reply.Find("[data-read] li").Length(), reply.Find("[data-read] [data-skipped=bounds]").Length(), reply.Find("[data-picture]").Length()}, []int{2, 1, 1})
}

func TestTheChoiceOfSQLIsRemembered(t *testing.T) {
	student := apptest.Start(t).Student()
	const step = "/lessons/add-column/steps/evolve"
	page := student.Get(step)
	wantSame(t, "the SQL", page.Text(".in-sql code"), "ALTER TABLE kiosko.dim_store ADD COLUMN country STRING;")
	wantSame(t, "the first choice", page.Find("html").AttrOr("data-code", ""), "python")
	student.Get(page.Find(`[data-show-code=sql]`).AttrOr("href", ""))
	wantSame(t, "the choice", student.Get("/lab").Find("html").AttrOr("data-code", ""), "sql")
	student.Get("/lab/script.sql").Want(http.StatusOK, "CREATE TABLE kiosko.dim_store", "'Kiosko Centro'")
}

func TestAStepsSQLHasTheStudentsOwnIDs(t *testing.T) {
	student := apptest.Start(t).Student()
	const lesson = "/lessons/merge"
	student.Get(lesson+"/steps/old-price").Want(http.StatusOK, "<kiosko.dim_product#1>")
	student.RunSteps("merge", "staging", "merge", "repeated")
	first := student.State(lesson).Snapshots[0].ID
	student.RunSteps("merge", "old-price", "expired", "validity")
	page := student.Get(lesson + "/steps/old-price").Want(http.StatusOK)
	wantSame(t, "the step, once its snapshot has expired", []any{strings.Contains(page.Text("code.language-sql"), first), foldedTexts(page.Find(".answer td"))},
		[]any{true, []string{"Empanada", "2.25"}})
	student.Get(lesson+"/steps/repeated").Want(http.StatusOK, "sql_merge_twice", "falló y no cambió nada")

	// The copy has ids of its own, and keeps them when a run starts again.
	form := student.Get(lesson + "/steps/old-price/sql").Find(sqlForm)
	student.HTMX().Submit(form, "sql", "DROP TABLE kiosko.dim_product").Want(http.StatusOK)
	student.HTMX().Submit(form, "sql", form.Find("textarea").Text(), "fresh", "on").Want(http.StatusOK, "2.25")
}

func TestTheNextStepTakesBackSQLOnTheLessonsTable(t *testing.T) {
	student := apptest.Start(t).Student()
	const lesson = "/lessons/add-column"
	student.RunSteps("add-column", "create", "load")
	postSQL(student, lesson, "ALTER TABLE kiosko.dim_store DROP COLUMN city", http.StatusOK)
	wantSame(t, "the columns", student.State(lesson).Schema.Names(), []string{"store_id", "store_name"})
	student.RunSteps("add-column", "evolve")
	wantSame(t, "the columns", student.State(lesson).Schema.Names(), []string{"store_id", "store_name", "city", "country"})
}

// Each is solved with the text that its solution shows, which earns what its ops would.
func TestEveryExerciseCanBeSolvedInSQL(t *testing.T) {
	app := apptest.Start(t)
	for _, lesson := range testkit.Sample(apptest.Lessons(t, lessons.Builtin()), 4) {
		student := app.Student()
		for _, e := range lesson.Exercises {
			base := paths.Exercise(lesson.ID, e.ID)
			if page := student.Get(base).Want(http.StatusOK); page.Find("[data-needs-forms]").Length() > 0 {
				continue
			}
			solveInSQL(t, student, base)
		}
	}
}

// solveInSQL types the solution that the page shows, a statement at a time, with the ids that it has by then.
func solveInSQL(t *testing.T, student *apptest.Client, base string) {
	t.Helper()
	var reply apptest.Reply
	shown := student.HTMX().Post(base + "/solution").Want(http.StatusOK).Find("code.language-sql").Text()
	for statement := range strings.SplitSeq(strings.TrimSuffix(shown, ";\n"), ";\n\n") {
		var tables []sandbox.State
		for _, name := range student.State(base).Tables {
			var table sandbox.State
			student.Get(base + "/state.json?table=" + name).Decode(&table)
			tables = append(tables, table)
		}
		reply = typeSQL(student, base, sqlcode.Fill(statement, tables))
	}
	if reply.Find(".goals.solved").Length() == 0 {
		t.Errorf("%s is not solved by\n%s%s%q", base, shown, reply.Text("[data-failure]"), foldedTexts(reply.Find(".goals .unmet")))
	}
}

func TestTheTeacherReadsTheSQLThatWasTyped(t *testing.T) {
	h := startHomework(t, "open")
	ana := h.enrol("Ana", "1")
	typed := []string{"alter table escuela.libros add column titulo string", "alter table escuela.libros\n  add column ciudad string"}
	typeSQL(ana, cityExercise, typed[0]).Want(http.StatusUnprocessableEntity)
	typeSQL(ana, cityExercise, typed[1]).Want(http.StatusOK)
	h.wantGrades(t, "with SQL", "1,Ana,7.5,7.5")
	page := h.instructor.Get(h.assignment + "/review?task=libros/city").Want(http.StatusOK)
	if got := page.Find("#member-1 .typed-sql").Map(func(_ int, s *goquery.Selection) string { return s.Text() }); !slices.Equal(got, typed) {
		t.Errorf("the review has %q", got)
	}
}

func TestAGuidesSQLBlockRunsOnce(t *testing.T) {
	frame := inFrame(apptest.Start(t).Student())
	block := guideBlock{Client: frame, base: frame.Get("/embed/_code/sql?warehouse=w").Want(http.StatusOK).Find("#block").AttrOr("data-base", "")}
	for range 2 {
		frame.Post(block.base+"/sql", "run", runOf("1", 1), "sql", "CREATE NAMESPACE a; CREATE TABLE a.t AS SELECT 7 AS n").Want(http.StatusOK, "a.t", "Deshacer")
	}
	frame.Post(block.base+"/sql", "run", runOf("2", 1), "sql", "SELECT n * 111 FROM a.t").Want(http.StatusOK, "777").Lacks("Deshacer")
	wantSame(t, "the blocks that wrote", block.status().Written, []string{"11111111"})
}
