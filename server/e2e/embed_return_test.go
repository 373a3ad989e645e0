package e2e_test

import (
	"net/http"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/internal/apptest"
	"tempano/server/internal/browsertest"
)

func TestJoiningAClassFromAFrameAndComingBackLater(t *testing.T) {
	const key = "a-key-that-only-this-test-knows"
	app := apptest.Start(t, func(config *server.Config) { config.InstructorKey = key })
	instructor := app.Student().With("Authorization", "Bearer "+key)
	var class struct{ Code string }
	instructor.With("Accept", "application/json").Post("/instructor/classes", "name", "Datos 101").Decode(&class)

	host := browsertest.New(t, browsertest.Options{Width: 360, BlockThirdPartyCookies: true}).Open(guideTo(t, app, oneElement))
	frame := shownFrame(host, "#a")
	frame.Click(`footer [hx-get*="/join"]`)
	frame.Type("#frame-join [name=code]", class.Code)
	frame.Type("#frame-join [name=name]", "Estudiante uno")
	assertSound(frame)
	frame.Click("#frame-join button")
	frame.WaitText("#frame-join", "Datos 101")
	runSteps(frame, "create")
	instructor.Get("/instructor/classes/"+class.Code+"/progress.csv").Want(http.StatusOK, "Estudiante uno")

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
