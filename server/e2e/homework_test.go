package e2e_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

// The lesson in testdata/homework has two exercises, which weigh 1 and 3.
const (
	authorExercise = "/lessons/libros/exercises/author"
	cityExercise   = "/lessons/libros/exercises/city"
)

func signInWith(browser *browsertest.Browser, app *apptest.App, key string) *browsertest.Page {
	page := browser.OpenIsolated(app.URL + "/instructor")
	page.Type("[name=key]", key)
	page.Click("main .primary")
	page.WaitText("h1", "Tus clases")
	return page
}

// inviteByForm returns the key of the person whom a page of staff invites.
func inviteByForm(page *browsertest.Page, name string) string {
	page.Type("#invite [name=name]", name)
	page.Click("#invite .primary")
	return page.Text(".staff-key")
}

func addColumnIn(page *browsertest.Page, url, name string) {
	page.Go(url)
	page.Type(".bench [name=name]", name)
	page.Click(".bench .run")
	page.WaitFor(".goals.solved")
}

func TestATeacherAnAssistantAndThreeStudentsThroughADeadline(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	app := apptest.Start(t, func(config *server.Config) {
		config.InstructorKey = instructorKey
		config.Lessons = apptest.Lessons(t, os.DirFS("../testdata/homework"))
	})
	browser := browsertest.New(t, browsertest.Options{Width: 360, TimeZone: "America/Bogota"})
	owner := signInWith(browser, app, instructorKey)
	owner.Click(`a[href="/instructor/staff"]`)

	teacher := signInWith(browser, app, inviteByForm(owner, "Marta"))
	teacher.Type("[name=name]", "Datos I")
	teacher.Click("[name=ask_id]")
	teacher.Click("main .primary")
	link, class := teacher.Text(".invitation div > a"), teacher.URL()
	teacher.Click(`#class-tabs a[href$="/staff"]`)
	assistantKey := inviteByForm(teacher, "Luis")
	assertSound(teacher)

	// Bogotá is five hours behind UTC all year. A date field takes no typed text.
	due := time.Now().UTC().Add(time.Hour - 5*time.Hour).Format("2006-01-02T15:04")
	teacher.Click(`#class-tabs a[href$="/assignments"]`)
	teacher.Type("[name=title]", "Tarea 1")
	teacher.Click("[name=lesson]")
	teacher.Eval(`document.querySelector("[name=due]").value = "`+due+`"`, nil)
	teacher.Click("#assignment-form .primary")
	teacher.WaitText("main", due[len(due)-5:]+" (America/Bogota)")
	assignment := teacher.URL()

	// A reader in another zone sees their own clock.
	app.Student().With("Authorization", "Bearer "+instructorKey).Post(strings.TrimPrefix(assignment, app.URL), "due", due+":00-05:00", "zone", "Asia/Tokyo")
	teacher.Reload()
	teacher.WaitText("time[title*=Tokyo]", due[len(due)-5:]+" (America/Bogota)")
	teacher.WaitJS(`document.querySelector("#edit-assignment:not([open]) [name=zone]").value === "Asia/Tokyo"`)

	join := func(name, id string) *browsertest.Page {
		page := browser.OpenIsolated(link)
		page.Type("[name=student_id]", id)
		joinAs(page, name)
		page.WaitText("[data-assignment]", "te faltan 2 ejercicios")
		return page
	}
	ana, beto, carla := join("Ana", "007"), join("Beto", "008"), join("Carla", "009")
	assertSound(ana)
	addColumnIn(ana, app.URL+authorExercise, "autor")
	addColumnIn(ana, app.URL+cityExercise, "ciudad")
	ana.WaitText("[data-mark]", "Nota: 10")
	addColumnIn(beto, app.URL+authorExercise, "autor")
	carla.Go(app.URL + cityExercise)
	carla.Type(".written-answer textarea", "Solo cambian los metadatos.")
	carla.Click(".written-answer [name=only]")
	carla.WaitFor("[data-saved]")
	carla.Click("[data-reveal] summary")
	carla.Click("[data-reveal] button")
	carla.WaitFor(".solution")
	addColumnIn(carla, app.URL+cityExercise, "ciudad")

	app.Wait(2 * time.Hour)
	app.Restart()
	addColumnIn(beto, app.URL+cityExercise, "ciudad")
	beto.WaitText("[data-assignment]", "Venció el")
	wantFile := func(rows ...string) {
		t.Helper()
		teacher.Go(class + "/assignments")
		want := "\uFEFFstudent_id,name,Tarea 1,total\r\n" + strings.Join(rows, "\r\n") + "\r\n"
		if _, file := teacher.Download(`a[href$="grades.csv"]`); string(file) != want {
			t.Errorf("grades.csv is:\n%s\nwant:\n%s", file, want)
		}
	}
	wantFile("007,Ana,10,10", "008,Beto,2.5,2.5", "009,Carla,0,0")

	assistant := signInWith(browser, app, assistantKey)
	assistant.Go(assignment)
	assistant.WaitText("#member-2", "✓ ◷")
	assistant.WaitText("#member-3", "○ ◉")
	assistant.Click(`a[href$="/review"]`)
	assistant.Click("#tasks a:last-child")
	assistant.WaitText("#member-3", "Solo cambian los metadatos.")
	assistant.Type("#member-3 [name=score]", "40")
	assistant.Type("#member-3 [name=comment]", "Buena explicación")
	assistant.Click("#member-3 button")
	assistant.WaitFor("#member-3 [data-saved]")
	assertSound(assistant)
	carla.Go(app.URL)
	carla.Click("[data-assignment] summary")
	carla.WaitText("[data-assignment]", "Luis: Buena explicación")
	wantFile("007,Ana,10,10", "008,Beto,2.5,2.5", "009,Carla,3,3")

	for _, url := range []string{class + "/assignments", assignment, assignment + "/members/3", class + "/roster"} {
		teacher.Go(url)
		assertSound(teacher)
	}
}
