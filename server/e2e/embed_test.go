package e2e_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tempano/server"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

func TestThreeBareFramesShareAWarehouse(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	for name, options := range map[string]browsertest.Options{
		"third-party cookies allowed": {},
		"third-party cookies blocked": {BlockThirdPartyCookies: true},
		"all storage blocked":         {BlockStorage: true},
	} {
		t.Run(name, func(t *testing.T) {
			app := apptest.Start(t)
			site := guideTo(t, app, threeFrames)
			browser := browsertest.New(t, options)
			host := browser.Open(site)
			first, last, diagram := host.Frame("#a"), host.Frame("#b"), host.Frame("#c")
			if made := app.Warehouses(); made != nil {
				t.Errorf("looking made %v", made)
			}

			runSteps(first, "create")
			last.WaitText(".run", "Ejecutar del 2 al 3")
			last.Click(stepButton("evolve"))
			last.WaitText(".verdict", "country")
			waitForDiagram(diagram, "main", "country")
			if made := app.Warehouses(); len(made) != 1 {
				t.Errorf("want one warehouse, got %v", made)
			}

			last.Click(`a[hx-get*="/file?"]`)
			last.WaitFor(".viewer")
			diagram.Click(".diagram summary")
			if _, source := diagram.Download("[download]"); !strings.Contains(string(source), "country") {
				t.Errorf("diagram.mmd is %s", source)
			}

			tab := last.NewTab("#frame-open")
			if options.BlockStorage {
				tab.WaitText("main", "Tu trabajo sigue en la página")
				last.WaitText("#frame-forgetful", "puedes perder tu avance")
				host.Reload() // nothing can outlive it, and the frames begin again together
				runSteps(first, "create")
				last.WaitText(".run", "Ejecutar del 2 al 3")
				return
			}
			tab.WaitText("#item-evolve .verdict", "country")
			host.Reload()
			first.WaitText(".verdict", "Se creó")
			host.Go(site + "/next-page")
			last.WaitText(".verdict", "country")
			host.AssertNoErrors()
			browser.Open(site).Frame("#b").WaitText(".verdict", "country")
		})
	}
}

func TestTheElement(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	far := strings.Repeat("<br>", 300) + `<tempano-lesson id="far" lesson="add-column" step="load" view="diagram">Lejos</tempano-lesson>`
	// With no storage, only the frames themselves can pass the session on.
	host := browsertest.New(t, browsertest.Options{Width: 360, BlockStorage: true}).Open(guideTo(t, app, oneElement+embedScript+far))
	recordEvents(host)
	frame := shownFrame(host, "#a")
	host.WaitGone("#own")
	host.WaitJS(`!document.querySelector("#far iframe")`)

	fresh := waitFitted(frame)
	runSteps(frame, "create")
	frame.WaitJS(`document.activeElement.matches(".verdict")`)
	waitFitted(frame)
	unfold(frame, "main", "diagram")
	waitForDiagram(frame, "main", "3 columnas")
	grown := waitFitted(frame)
	if grown <= fresh {
		t.Errorf("the height went from %d to %d", fresh, grown)
	}
	assertSound(frame)
	frame.Click(`form[action$="/undo"] button`)
	frame.WaitGone(".verdict")
	if shrunk := waitFitted(frame); shrunk >= grown {
		t.Errorf("the height was %d, and after an undo is %d", grown, shrunk)
	}
	runSteps(frame, "create")

	host.Eval(`a.setAttribute("theme", "dark")`, nil)
	frame.WaitJS(`getComputedStyle(document.documentElement).colorScheme === "dark"`)
	host.Eval(`a.lang = "en"`, nil)
	shownFrame(host, "#a").WaitText(".actions", "Undo")

	// Messages from any other window are not the frame's.
	host.Eval(`postMessage({tempano: "step-completed", detail: {step: "forged"}}, "*")`, nil)
	diagram := shownFrame(host, "#far")
	diagram.WaitText(".run", "Ejecutar y ver el diagrama")
	diagram.Click(".run")
	diagram.WaitFor(".diagram")
	host.WaitJS(`events.includes("load")`)
	var events []string
	host.Eval(`events`, &events)
	if !slices.Equal(events, []string{"create", "load"}) {
		t.Errorf("the events were %v", events)
	}
	host.AssertNoErrors()
}

func TestFinishingALessonFiresAnEvent(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, func(config *server.Config) {
		config.Lessons = apptest.Lessons(t, fstest.MapFS{
			"one/lesson.yaml": {Data: []byte("version: 1\nsteps:\n  - id: create\n    ops:\n      - {op: create_table, table: a.b, columns: [{name: c, type: int}]}\n")},
			"one/es.md":       {Data: []byte("# Uno\n\nUn paso.\n\n## Crear {#create}\n\nCrea la tabla.\n")},
		})
	})
	host := browsertest.New(t, browsertest.Options{}).Open(guideTo(t, app, embedScript+`<tempano-lesson id="a" lesson="one"></tempano-lesson>`))
	recordEvents(host)
	runSteps(shownFrame(host, "#a"), "create")
	host.WaitJS(`events.join() === "create,lesson"`)

	host.Reload()
	recordEvents(host)
	frame := shownFrame(host, "#a")
	frame.WaitText("#tally", "Lección completada")
	host.WaitJS(`events.length === 0`)
	frame.NewTab(`form[action$="/open-in-lab"] button`).WaitText("#panel", "a.b")
}

func TestLabFramesKeepWhatIsTyped(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	const lab = `width="600" height="700" src="PLAYGROUND/embed/lab"></iframe>`
	host := browsertest.New(t, browsertest.Options{BlockThirdPartyCookies: true}).Open(guideTo(t, app, `<iframe id="a" `+lab+`<iframe id="b" `+lab))
	typing, writing := host.Frame("#a"), host.Frame("#b")
	typing.Type("#lab-bench [name=name]", "a_medias")
	writing.Type("#lab-bench [name=name]", "country")
	writing.WaitText("#lab-bench pre", "country")
	writing.Click("#lab-bench .run")
	openTab(typing, "tables")
	typing.WaitText("#panel", "country")
	typing.WaitJS(`document.querySelector("#lab-bench [name=name]").value === "a_medias"`)

	openMenu(typing, "lab-downloads")
	if name, script := typing.Download(`#lab-downloads [download="script.py"]`); name != "script.py" || !strings.Contains(string(script), "country") {
		t.Errorf("%s is %s", name, script)
	}
	assertSound(typing)

	// The Python tab comes with the frame's own session, and so has the code that was saved.
	openTab(writing, "act")
	openTab(writing, "python")
	pasteCode(writing, "mine = 1")
	waitUntilSaved(writing)
	host.Reload()
	openTab(writing, "python")
	waitForCode(writing, "mine = 1")
}

func TestTheElementKeepsItsContentWhenItCannotLoad(t *testing.T) {
	t.Parallel()
	browser := browsertest.New(t, browsertest.Options{})
	t.Run("a disallowed host", func(t *testing.T) {
		app := apptest.Start(t, apptest.FramedBy(t, "https://other.test"))
		host := browser.Open(guideTo(t, app, oneElement))
		host.WaitText("[part=notice]", "No se pudo cargar")
		host.WaitFor("#own")

		// The author's preview is the playground's own.
		author := browser.Open(app.URL + "/embed")
		author.Select("[name=content]", "add-column/load")
		author.WaitText("#snippet", `step="load"`)
		shownFrame(author, "tempano-lesson").WaitText(".run", "Ejecutar del 1 al 2")
		assertSound(author)
	})
	t.Run("a stopped server", func(t *testing.T) {
		app := apptest.Start(t)
		site := guideTo(t, app, oneElement)
		apptest.FramedBy(t, site)(&app.Config)
		app.Restart()
		host := browser.Open(site)
		frame := shownFrame(host, "#a")
		app.Stop()
		frame.Click(".run")
		frame.WaitText(".notice", "No hay conexión")

		host.Go(site + "/next-page") // embed.js is in the cache
		host.WaitText("[part=notice]", "No se pudo cargar")
		host.WaitFor("#own")
	})
}

func TestAFrameWithoutJavaScript(t *testing.T) {
	t.Parallel()
	frame := browsertest.New(t, browsertest.Options{NoJavaScript: true}).Open(guideTo(t, apptest.Start(t), threeFrames)).Frame("#b")
	frame.WaitText("pre", "add_column")
	frame.WaitGone(".run")
	frame.NewTab("#frame-open").WaitFor(stepButton("evolve"))
}
