package server_test

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

const figuresFolder = "../lessons/testdata/figures"

func TestAPassageIsAPageThatCountsForNothing(t *testing.T) {
	app := apptest.Start(t, func(c *server.Config) { c.Lessons = apptest.Lessons(t, os.DirFS(figuresFolder)) })
	student := app.Student()
	first := student.Get("/lessons/figures").Want(http.StatusOK, "Explicación")
	wantSame(t, "the caption", first.Text("#item-look figcaption"), "The catalog leads to the metadata.")
	wantSame(t, "buttons that run", first.Find(".run, [data-run]").Length(), 0)
	wantSame(t, "the next page", first.Find("[rel=next]").AttrOr("href", ""), "/lessons/figures/steps/make")
	student.Post("/lessons/figures/steps/look").Want(http.StatusNotFound)
	student.Get("/embed/figures/after").Want(http.StatusOK, "a[Left]")

	student.RunSteps("figures", "make")
	wantSame(t, "finished", student.Get("/lessons/figures").Find("[data-finished]").Length(), 1)
	order := student.Get("/lessons/figures" + whole).Find("section.item").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("id", "") })
	wantSame(t, "the whole lesson", order, []string{"item-look", "item-make", "item-after"})
}

func TestAnImageIsServedToAnyoneForAsLongAsItsRevisionIsRead(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(figuresFolder)); err != nil {
		t.Fatal(err)
	}
	app := apptest.Start(t, apptest.Under(t, "http://example.org/playground"), func(c *server.Config) { c.Lessons = apptest.Lessons(t, os.DirFS(dir)) })
	student := app.Student().With("X-Tempano-Session", strings.Repeat("a", 32))
	student.RunSteps("figures", "make")
	for name, content := range map[string]string{"square.svg": `<svg xmlns="http://www.w3.org/2000/svg"/>`, "lesson.yaml": "version: 1\n" +
		"steps: [id: look, {id: make, ops: [{op: create_table, table: a.b, columns: [{name: c, type: int}]}]}, id: after]"} {
		if err := os.WriteFile(filepath.Join(dir, "figures", name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	app.Config.Lessons = apptest.Lessons(t, os.DirFS(dir))
	app.Restart()

	path, underBase := strings.CutPrefix(student.Get("/lessons/figures/steps/look").Find(".prose img").AttrOr("src", ""), "/playground")
	wantSame(t, "under the base path", underBase, true)
	header := app.Student().Get(path).Want(http.StatusOK, "steelblue").Header
	wantSame(t, "type and cookie", header.Get("Content-Type")+header.Get("Set-Cookie"), "image/svg+xml")
	wantSame(t, "sandboxed", strings.HasSuffix(header.Get("Content-Security-Policy"), "sandbox"), true)
	student.Get(filepath.ToSlash(filepath.Dir(path)) + "/lesson.yaml").Want(http.StatusNotFound)
	student.Get("/lesson-images/figures/0/" + filepath.Base(path)).Want(http.StatusNotFound)
}

func TestTheHomePageOffersTwoWaysInAndThenTheWayOn(t *testing.T) {
	student := apptest.Start(t).Student()
	offered := func() []string {
		return student.Get("/").Find(".way-in a").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("href", "") })
	}
	wantSame(t, "for a newcomer", offered(), []string{"/lessons/why-iceberg", addColumn})
	student.RunSteps("add-column", "create")
	wantSame(t, "once begun", offered(), []string{addColumn})
}

func TestTheFirstLessonsFiguresAreThoseOfTheStudentsFolder(t *testing.T) {
	student := apptest.Start(t).Student()
	student.RunSteps("why-iceberg", "load", "unfinished", "replaced")
	student.Get("/lessons/why-iceberg/steps/unfinished").Want(http.StatusOK, "de la carpeta tienen 5 filas", "La tabla tiene 3.")
	page := student.Get("/lessons/why-iceberg/steps/replaced").Want(http.StatusOK, "de la carpeta tienen 8 filas", "no entró en la tabla", "otra versión")
	wantSame(t, "the files in the list", slices.Sorted(slices.Values(foldedTexts(page.Find(".stored-file .file b")))), []string{"sales 1–3", "sales 1–3", "sales 4–5"})
	wantWithin(t, page, "[data-fate=stray] b", "sales 4–5")
	for sum, files := range map[int]string{180: ".stored-file:not(.outside)", 410: ".stored-file"} {
		total := 0
		for _, cell := range page.Find(files + " td:last-child").EachIter() {
			value, _ := strconv.Atoi(strings.TrimSpace(cell.Text()))
			total += value
		}
		wantSame(t, "the sum of "+files, total, sum)
		page.Want(http.StatusOK, strconv.Itoa(sum))
	}
}
