package e2e_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tempano/server"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

func openFilesLesson(t *testing.T) *browsertest.Page {
	t.Helper()
	app := apptest.Start(t, func(c *server.Config) { c.Lessons = apptest.Lessons(t, os.DirFS("../testdata/inside")) })
	return browsertest.New(t, browsertest.Options{Width: 360}).Open(app.URL + "/lessons/files?view=all")
}

func TestInsideTheFilesOnAPhone(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	page := openFilesLesson(t)
	for _, step := range [][2]string{
		{"create", "Después"}, {"load", "Manifest list"}, {"evolve", "store_name"}, {"crash", "sin commit"},
		{"race", "llegó tarde"}, {"backfill", "S01–S02"}, {"travel", "Lectura"}, {"back", "rollback"},
	} {
		runSteps(page, step[0])
		unfold(page, "#item-"+step[0], "diagram")
		waitForDiagram(page, "#item-"+step[0], step[1])
	}

	const step = "#item-backfill "
	unfold(page, step, "files")
	page.Click(step + ".tree-link a")
	page.WaitText(step+".viewer > summary:focus", "El árbol de archivos")
	page.Click(step + `.tree details[open] a[href*="-m0.avro"]`)
	page.WaitText(step+".viewer .viewer > summary:focus", "Manifest")
	assertSound(page)

	page.Click(step + ".entry a.file")
	page.WaitText(step+".viewer .viewer > summary:focus", "S01–S02")
	page.Press(kb.Enter)
	page.WaitGone(step + ".viewer .viewer .join")
	page.WaitFor(step + ".tree")
}

func TestHostileNamesAreDrawnAsText(t *testing.T) {
	t.Parallel()
	page := openFilesLesson(t)
	post := func(op map[string]any) {
		body, _ := json.Marshal(op)
		var status int
		page.Eval(fmt.Sprintf(`fetch("/lessons/files/exercises/free/ops", {method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(%s)}).then((r) => r.status)`, body), &status)
		if status != 200 {
			t.Fatalf("%s: status %d", body, status)
		}
	}
	// A name cannot hold a line break, but a default can.
	names := []string{`a"]-->x["`, "<b>b</b>🧊", "`c` %% #35;#;", "direction TB", "$$x$$ **y**"}
	var columns []map[string]any
	for _, name := range names {
		columns = append(columns, map[string]any{"name": name, "type": "string"})
	}
	post(map[string]any{"op": "create_table", "table": "a.b", "format_version": 3, "columns": columns})
	post(map[string]any{"op": "append", "rows": []map[string]any{{names[0]: "<b>v</b>"}}})
	post(map[string]any{"op": "add_column", "name": "end", "type": "string", "default": "e\nend"})

	page.Reload()
	unfold(page, "#item-free", "diagram")
	for _, name := range names {
		waitForDiagram(page, "#item-free", name)
	}
	page.Click(`#item-free [data-picture] a[href*=".parquet"]`)
	for _, name := range names {
		page.WaitText("#item-free .join", name)
	}
	page.WaitText("#item-free .stored", "<b>v</b>")
	assertSound(page)
}
