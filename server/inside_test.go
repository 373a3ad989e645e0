package server_test

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tempano/sandbox"
	"tempano/server"
	"tempano/server/testkit/apptest"
	"tempano/views/paths"
	"tempano/views/ui"
)

const (
	filesLesson = "/lessons/files"
	freeTable   = filesLesson + "/exercises/free"
)

var filesSteps = []string{"create", "load", "evolve", "crash", "race", "backfill", "travel", "back"}

// insideStudent has run the steps of the test lesson, up to and including one.
func insideStudent(t *testing.T, last string) *apptest.Client {
	t.Helper()
	student := apptest.Start(t, func(c *server.Config) { c.Lessons = apptest.Lessons(t, os.DirFS("testdata/inside")) }).Student()
	student.RunSteps("files", filesSteps[:slices.Index(filesSteps, last)+1]...)
	return student
}

func runFree(student *apptest.Client, ops ...string) {
	for _, op := range ops {
		student.PostJSON(freeTable+"/ops", op).Want(http.StatusOK)
	}
}

func viewerPath(place, path string, query ...any) string {
	return paths.WithQuery(place+"/file", append([]any{"path", path, "region", "here"}, query...)...)
}

func foldedTexts(found *goquery.Selection) []string {
	return found.Map(func(_ int, s *goquery.Selection) string { return strings.Join(strings.Fields(s.Text()), " ") })
}

func wantWithin(t *testing.T, reply apptest.Reply, selector string, texts ...string) {
	t.Helper()
	got := strings.Join(foldedTexts(reply.Find(selector)), " | ")
	for _, text := range texts {
		if !strings.Contains(got, text) {
			t.Errorf("%s lacks %q: %s", selector, text, got)
		}
	}
}

func followLink(student *apptest.Client, reply apptest.Reply, selector string) apptest.Reply {
	return student.HTMX().Get(reply.Find(selector).AttrOr("hx-get", "/no-such-link")).Want(http.StatusOK)
}

func TestAParquetFileIsJoinedToTheSchemaByID(t *testing.T) {
	student := insideStudent(t, "evolve")
	path := student.State(filesLesson).LiveData()[0].Path
	reply := student.HTMX().Get(viewerPath(filesLesson, path)).Want(http.StatusOK)

	wantSame(t, "the sides", foldedTexts(reply.Find(".join .side")), []string{
		"Esquema: 1 store_id string", "Archivo: 1 store_id string",
		"Esquema: 2 shop string", "Archivo: 2 store_name string",
		"Esquema: 4 units long", "Archivo: 4 units int",
		"Esquema: 5 city string", "Archivo: no tiene el id 5",
		"Esquema: 6 currency string", "Archivo: no tiene el id 6",
		"Esquema: no tiene el id 3", "Archivo: 3 city string",
	})
	wantWithin(t, reply, "[data-reading=renamed] p", "el nombre anterior, store_name")
	wantWithin(t, reply, ".promoted p", "como int y se amplía a long")
	wantWithin(t, reply, "[data-reading=as_null] p", "se leen como None", "city del archivo tiene el id 3")
	wantWithin(t, reply, "[data-reading=as_default] p", "por defecto, 'USD'")
	wantWithin(t, reply, "[data-reading=dropped] p", "siguen en el archivo")
	wantWithin(t, reply, ".schema td", "2 | store_name | BYTE_ARRAY", "4 | units | INT32")
	wantWithin(t, reply, ".stored :not(tr, thead, tbody, div, span)", "3 city − eliminada", "S01 | Kiosko Centro | Bogota | 7")

	earlier := student.HTMX().Get(viewerPath(filesLesson, path, "to", 2))
	wantSame(t, "columns found as they are, before evolving", earlier.Find("[data-reading=by_id]:not(.promoted)").Length(), 4)
}

func TestNoTypeIsMistakenForAPromotion(t *testing.T) {
	student := insideStudent(t, "")
	var columns []string
	for i, kind := range append(sandbox.SimpleTypes(), sandbox.Decimal(5, 2), sandbox.Decimal(30, 4)) {
		columns = append(columns, fmt.Sprintf(`{"name":"c%d","type":%q}`, i, kind))
	}
	runFree(student, `{"op":"create_table","table":"a.b","columns":[`+strings.Join(columns, ",")+`]}`, `{"op":"append","rows":[{"c0":"x"}]}`)
	state := student.State(freeTable)
	reply := student.Get(viewerPath(freeTable, state.LiveData()[0].Path))
	wantSame(t, "columns found as they are", reply.Find("[data-reading=by_id]:not(.promoted)").Length(), len(columns))
}

func TestLinksLeadFromTheMetadataDownToTheRows(t *testing.T) {
	student := insideStudent(t, "evolve")
	state := student.State(filesLesson)
	metadata := student.HTMX().Get(viewerPath(filesLesson, state.Pointer)).Want(http.StatusOK)
	wantWithin(t, metadata, ".keys .value", "6 = igual", "4 → 5 ~ cambió", state.CurrentSnapshot+" = igual")
	wantWithin(t, metadata, ".lines ins", `+ "current-schema-id": 5`, `"type": "long"`)
	wantWithin(t, metadata, ".lines del", `− "current-schema-id": 4`)

	list := followLink(student, metadata, `a.file[href*="snap-"]`)
	wantWithin(t, list, ".entry .pairs > div > *", "added_snapshot_id | "+state.CurrentSnapshot, "added_rows_count | 1")
	manifest := followLink(student, list, "a.file")
	wantWithin(t, manifest, ".entry dd", "1 (added)")
	wantWithin(t, manifest, ".entry tbody tr > *", "2 shop | Kiosko Centro | Kiosko Centro | 1 | 0", "3 − eliminada | Bogota")
	data := followLink(student, manifest, "a.file")
	wantWithin(t, data, "hx-partial#here .stored", "Bogota")
	wantSame(t, "focused elements", data.Find("[autofocus]").Length(), 1)
}

func TestALinkInASentenceStandsApart(t *testing.T) {
	student := apptest.Start(t).Student()
	file := student.Get("/lab/file?path=" + student.State("/lab").Pointer).Want(http.StatusOK)
	if text := file.Find(".viewer").Text(); !strings.Contains(text, " Manifest list ") || !strings.Contains(text, "de Metadata 00000") {
		t.Errorf("a link touches the word before it in: %s", text)
	}
}

func TestEveryFileOpensAtEveryPointAndNothingElseDoes(t *testing.T) {
	student := insideStudent(t, "back")
	state := student.State(filesLesson)
	for _, file := range state.Files {
		student.Get(viewerPath(filesLesson, file.Path)).Want(http.StatusOK, "<!doctype html>", file.SHA256)
		student.Get(viewerPath(filesLesson, file.Path, "lang", "en", "page", -3, "json", true)).Want(http.StatusOK)
	}
	for _, path := range []string{"", "kiosko_catalog.db", "../" + state.Pointer, state.Pointer + "x"} {
		student.Get(viewerPath(filesLesson, path)).Want(http.StatusNotFound)
	}
	student.Get(viewerPath(filesLesson, state.Pointer, "to", 1)).Want(http.StatusNotFound)
	student.Get(viewerPath(filesLesson, state.Pointer, "to", 99)).Want(http.StatusNotFound)
}

func TestAStepsFileIsOneLineThatOpens(t *testing.T) {
	student := insideStudent(t, "backfill")
	page := student.Get(filesLesson + whole).Want(http.StatusOK)
	wantSame(t, "viewers before a line is opened", page.Find(".viewer").Length(), 0)
	page = student.Unfold(page)
	wantSame(t, "viewers with no data to show", page.Find("#item-create .viewer").Length(), 0)
	wantWithin(t, page, "#item-load .viewer .keys", "ninguno →")
	wantWithin(t, page, "#item-evolve .viewer .stored", "Bogota")
	wantWithin(t, page, "#item-backfill .viewer .stored", "Quito")
}

func TestTheTreeMarksWhatIsNewRetiredAndStray(t *testing.T) {
	student := insideStudent(t, "backfill")
	tree := followLink(student, student.Unfold(student.Get(filesLesson+"/steps/backfill")), ".tree-link a")
	wantSame(t, "snapshots", foldedTexts(tree.Find(".tree summary")), []string{
		"Snapshot 3 actual + nuevo append · 2 filas", "Snapshot 2 + nuevo delete · 0 filas", "Snapshot 1 append · 1 fila",
	})
	wantSame(t, "open snapshots", foldedTexts(tree.Find(".tree details[open] > summary b")), []string{"Snapshot 3"})
	tree.Body = regexp.MustCompile(`<code>[0-9a-f]{6}</code>`).ReplaceAllString(tree.Body, "")
	wantWithin(t, tree, ".node", " S01–S02 + nuevo 2 filas", " S01 − retirado sigue en el disco", " S01 1 fila")
	wantWithin(t, tree, ".more > summary", "archivos sueltos", "8 metadata anteriores")

	stray := followLink(student, tree, `.more[open] a[href$=".parquet&to=11"]`)
	wantWithin(t, stray, ".viewer", "S99", "El snapshot actual no usa este archivo")
	wantSame(t, "regions for the file", tree.Find("#"+stray.Find("hx-partial").AttrOr("id", "none")).Length(), 1)

	student.Get(filesLesson+"/tree?to=0").Want(http.StatusOK, "ninguna tabla")
	student.Get(filesLesson+"/tree?to=1").Want(http.StatusOK, "Aún no hay snapshots")
}

func TestTheTreeAndTheViewerArePaged(t *testing.T) {
	student := insideStudent(t, "")
	runFree(student, `{"op":"create_table","table":"a.b","columns":[{"name":"n","type":"int"}]}`)
	for range 12 {
		runFree(student, `{"op":"append","rows":[`+strings.Repeat(`{"n":1},`, ui.PageSize)+`{"n":77}]}`)
	}
	state := student.State(freeTable)

	tree := student.HTMX().Get(freeTable + "/tree?region=here").Want(http.StatusOK)
	wantSame(t, "manifests under the current snapshot", tree.Find(`.tree details[open] a[href*="-m0.avro"]`).Length(), 5)
	rest := followLink(student, tree, "#here-next")
	wantSame(t, "the second page", foldedTexts(rest.Find(".tree summary b")), []string{"Snapshot 2", "Snapshot 1"})
	list := followLink(student, tree, ".tree details[open] a.quiet")
	wantWithin(t, list, "h4", "12 entradas")
	wantSame(t, "the last entries", followLink(student, list, "#here-viewer-last").Find(".entry").Length(), 2)

	rows := followLink(student, student.HTMX().Get(viewerPath(freeTable, state.LiveData()[0].Path)), "#here-next")
	wantSame(t, "the second page of rows", rows.Text(".stored tbody"), "77")
	wantSame(t, "focused elements after turning a page", rows.Find("[autofocus]").Length(), 0)

	json := followLink(student, student.HTMX().Get(viewerPath(freeTable, state.Pointer)), "#here-json-last")
	wantSame(t, "the last line of JSON", json.Find("hx-partial#here-json .lines span").Last().Text(), "}")
}
