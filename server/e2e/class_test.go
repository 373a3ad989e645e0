package e2e_test

import (
	"strings"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

const instructorKey = "a key that is long enough"

// openClass signs in, makes a class, and returns its page and its code.
func openClass(t *testing.T, options browsertest.Options) (*apptest.App, *browsertest.Browser, *browsertest.Page, string) {
	t.Helper()
	app := apptest.Start(t, func(config *server.Config) { config.InstructorKey = instructorKey })
	browser := browsertest.New(t, options)
	page := browser.Open(app.URL + "/instructor")
	page.Type("[name=key]", instructorKey)
	page.Click("main .primary")
	page.Type("[name=name]", "Ingeniería de datos")
	page.Click("main .primary")
	return app, browser, page, page.Text(".class-code")
}

func joinAs(page *browsertest.Page, name string) {
	page.Type("[name=name]", name)
	page.Click("main .primary")
	page.WaitText("[data-class]", name)
}

func TestAnInstructorAndThreeStudentsThroughARestart(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	app, browser, instructor, code := openClass(t, browsertest.Options{})
	instructor.Click("#tab-add-column")
	instructor.WaitFor(`#tab-add-column[aria-current="true"]`)

	// The first works before joining, and types the code; the others follow the link.
	ana := browser.OpenIsolated(app.URL + addColumn)
	ana.Click("#item-create button[value=nothing]")
	ana.WaitFor(`#item-create [aria-pressed="true"]`)
	runSteps(ana, "create")
	ana.Go(app.URL + "/join")
	ana.Type("[name=code]", strings.ToLower(code))
	joinAs(ana, "Ana")
	link := instructor.Text(".invitation div > a")
	namesake, beto := browser.OpenIsolated(link), browser.OpenIsolated(link)
	namesake.Type("[name=name]", "Ana")
	namesake.Click("main .primary")
	namesake.Click("[name=confirmed]")
	namesake.WaitText("[data-class]", "Ana")
	joinAs(beto, "=Beto")
	for _, student := range []*browsertest.Page{ana, namesake, beto} {
		student.Go(app.URL + addColumn)
	}
	const exercise = "#item-required"
	turnTo(beto, "required")
	beto.Type(exercise+" [name=name]", "country")
	beto.Click(exercise + " [name=required]")
	beto.Click(exercise + " .bench .run")
	beto.WaitFor(exercise + " .verdict.refused")

	instructor.WaitText("#member-1", "Ana #1 ✓")
	instructor.WaitText("#member-2", "Ana #2")
	instructor.WaitText("#member-3", "E2 Rechazo: No se puede agregar country como obligatoria sin un valor por defecto.")
	instructor.WaitText("#item-create--chart [data-option=nothing] > b", "1")
	instructor.Eval(`document.querySelector("#member-2 a").focus(); scrollTo(0, 300); window.neverReloaded = true`, nil)

	app.Stop()
	instructor.WaitText("#live-stale", "El servidor no responde")
	app.Restart()
	instructor.WaitJS(`document.querySelector("#live-stale:empty")`)

	runSteps(ana, "load")
	runSteps(namesake, "create")
	beto.Click(exercise + ` form[action$="/solution"] button`)
	instructor.WaitText("#member-1", "✓ ✓")
	instructor.WaitText("#member-2", "✓")
	instructor.WaitText("#member-3", "✗◉")
	instructor.WaitJS(`window.neverReloaded && scrollY === 300 && document.activeElement.matches("#member-2 a") && !document.querySelector("[data-transient]")`)
	instructor.AssertAccessible()

	if _, file := instructor.Download(`a[href$="progress.csv"]`); strings.Count(string(file), "\n") != 4 || !strings.Contains(string(file), "\n'=Beto,") {
		t.Errorf("progress.csv is:\n%s", file)
	}
	instructor.Click("#member-3 a")
	instructor.Click("button[name=scope]")
	instructor.WaitJS(`location.pathname === "/lab"`)
	instructor.WaitText("main", "required_needs_default")
}

func TestTheInstructorsPagesOnAPhone(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	app, _, page, code := openClass(t, browsertest.Options{Width: 360, Dark: true})
	class := page.URL()
	student := app.Student()
	student.Post("/join/"+code, "name", strings.Repeat("W", 60))
	student.PostJSON(addColumn+"/exercises/required/ops", `{"op": "add_column", "name": "country", "type": "string", "required": true}`)
	student.Post(addColumn+"/exercises/new-id/answer", "answer", strings.Repeat("W", 200))
	page.Go(class)
	page.WaitInView("#member-1")
	for _, url := range []string{
		class, class + "/members/1", class + "/invitation", class + "/settings", class + "/delete",
		app.URL + "/instructor", app.URL + "/join", class + "/predictions?lesson=add-column&item=create&reveal=true",
	} {
		page.Go(url)
		assertSound(page)
	}

	student.Post(addColumn+"/predictions/create", "option", "parquet")
	page.WaitText("[data-option=parquet] > b", "1")
	// A page that can no longer update says so, and does not go stale in silence.
	app.Wait(13 * time.Hour)
	page.WaitFor("[name=key]")
	page.AssertAccessible()
}

func TestAClassIsDeletedWithoutJavaScript(t *testing.T) {
	t.Parallel()
	_, _, page, _ := openClass(t, browsertest.Options{NoJavaScript: true})
	page.Click(`a[href$="/settings"]`)
	page.Click(`a[href$="/delete"]`)
	page.Click(".destructive")
	page.WaitText("main", "Aún no hay clases")
}
