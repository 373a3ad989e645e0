package e2e_test

import (
	"net/http"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

// hostClass returns a server with one class, that class's code, and a way to get its progress.csv.
func hostClass(t *testing.T) (*apptest.App, string, func() apptest.Reply) {
	app := apptest.Start(t, func(config *server.Config) { config.InstructorKey = instructorKey })
	instructor := app.Student().With("Authorization", "Bearer "+instructorKey)
	var class struct{ Code string }
	instructor.With("Accept", "application/json").Post("/instructor/classes", "name", "Datos 101").Decode(&class)
	return app, class.Code, func() apptest.Reply { return instructor.Get("/instructor/classes/" + class.Code + "/progress.csv") }
}

const joinLink = `footer [hx-get*="/join"]`

func joinFromFrame(frame *browsertest.Page, code, name string) {
	frame.Click(joinLink)
	frame.Type("#frame-join [name=code]", code)
	frame.Type("#frame-join [name=name]", name)
	assertSound(frame)
	frame.Click("#frame-join .primary")
	frame.WaitText("#frame-join", "Datos 101")
}

func TestJoiningAClassFromAFrameAndComingBackLater(t *testing.T) {
	t.Parallel()
	app, code, progress := hostClass(t)
	host := browsertest.New(t, browsertest.Options{Width: 360, BlockThirdPartyCookies: true}).Open(guideTo(t, app, oneElement))
	frame := shownFrame(host, "#a")
	joinFromFrame(frame, code, "Estudiante uno")
	runSteps(frame, "create")
	progress().Want(http.StatusOK, "Estudiante uno")

	app.Wait(2 * time.Hour)
	host.Reload()
	frame = shownFrame(host, "#a")
	frame.WaitFor("[data-dormant]")
	if made := app.Warehouses(); made != nil {
		t.Errorf("looking rebuilt %v", made)
	}
	frame.Click("[data-dormant] button")
	frame.WaitText(".verdict", "Se creó")
	frame.WaitGone("[data-dormant]")
}

func TestTheNextStudentAtAComputerTakesOverItsFrames(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	for name, options := range map[string]browsertest.Options{
		"third-party cookies blocked": {BlockThirdPartyCookies: true},
		"all storage blocked":         {BlockStorage: true},
	} {
		t.Run(name, func(t *testing.T) {
			app, code, progress := hostClass(t)
			host := browsertest.New(t, options).Open(guideTo(t, app, threeFrames))
			first, last := host.Frame("#a"), host.Frame("#b")
			joinFromFrame(first, code, "Estudiante uno")
			runSteps(first, "create")
			last.WaitText(".run", "Ejecutar del 2 al 3")

			first.Click(joinLink)
			first.WaitText("#frame-join .notice", "el avance de Estudiante uno")
			first.Click("#frame-join .notice button")
			first.WaitGone(".verdict")
			last.WaitText(".run", "Ejecutar del 1 al 3")
			joinFromFrame(first, code, "Estudiante dos")
			runSteps(first, "create")
			last.WaitText(".run", "Ejecutar del 2 al 3")
			progress().Want(http.StatusOK, "Estudiante uno", "Estudiante dos")
		})
	}
}

func TestAStudentOnTheSiteLinksTheGuidesFrames(t *testing.T) {
	t.Parallel()
	app, code, progress := hostClass(t)
	browser := browsertest.New(t, browsertest.Options{Width: 360, BlockThirdPartyCookies: true})
	site := browser.Open(browsertest.OnHost(app.URL, "playground.test") + "/join/" + code)
	submit(site, "[name=name]", "Estudiante uno")
	site.WaitText("[data-owner]", "Avance de Estudiante uno")

	host := browser.Open(guideTo(t, app, threeFrames))
	frame := host.Frame("#a")
	frame.WaitText("[data-owner]", "Tu avance aquí")
	runSteps(frame, "create")
	tab := frame.NewTab("#frame-link")
	tab.WaitText("h1", "¿Los dos avances son tuyos?")
	assertSound(tab)
	tab.Click("[value=merge]")
	tab.WaitFor("[data-class]")
	progress().Want(http.StatusOK, "Estudiante uno", "yes")

	host.Reload()
	frame.WaitText("[data-owner]", "Avance de Estudiante uno")
}

func TestAFrameSaysWhoseItIsAndFollowsAChangeOfStudent(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	app, code, _ := hostClass(t)
	var resume struct{ Code string }
	phone := app.Student().With("Accept", "application/json")
	phone.Post("/join/"+code, "name", "Estudiante dos")
	phone.Post("/me/code").Decode(&resume)

	browser, guide := browsertest.New(t, browsertest.Options{Width: 360, BlockThirdPartyCookies: true}), guideTo(t, app, oneElement)
	frame := shownFrame(browser.Open(guide), "#a")
	joinFromFrame(frame, code, "Estudiante uno")
	frame.WaitText("header [data-owner]", "Avance de Estudiante uno")
	frame.WaitJS(`document.querySelector("[data-owner]").getBoundingClientRect().bottom <= document.querySelector("main").offsetTop`)

	site := frame.NewTab("#frame-me")
	site.WaitText("[data-owner]", "Avance de Estudiante uno")
	site.Go(browsertest.OnHost(app.URL, "playground.test") + "/resume")
	submit(site, "[name=code]", resume.Code)
	site.WaitText("[data-owner]", "Avance de Estudiante dos")

	frame = shownFrame(browser.Open(guide), "#a")
	frame.WaitText("header [data-owner]", "Tu avance aquí")
	joinFromFrame(frame, code, "Estudiante tres")
	frame.Click(`header [hx-get*="/join"]`)
	frame.Click("#frame-switch .notice button")
	frame.WaitText("header [data-owner]", "Tu avance aquí")
}
