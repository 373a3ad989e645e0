package e2e_test

import (
	"net/http"
	"testing"

	"tempano/server"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
	"tempano/server/testkit/ltitest"
)

func TestAPlatformsFrameWorksWithThirdPartyCookiesBlocked(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	app := apptest.Start(t, func(c *server.Config) { c.InstructorKey = instructorKey })
	platform := ltitest.Start(t, app)
	platform.SetLineItem(ltitest.Claims{"scoreMaximum": 10})
	app.Student().With("Authorization", "Bearer "+instructorKey).Post("/instructor/platforms", platform.Fields()...).Want(http.StatusSeeOther)
	browser := browsertest.New(t, browsertest.Options{Width: 360, Height: 740, BlockThirdPartyCookies: true})
	link := ltitest.Custom("lesson", "add-column").With(ltitest.Graded(platform.LineItem()))
	teacher := ltitest.Person("prof", "Profesora", "#Instructor")

	course := browser.Open(platform.CoursePage(teacher.With(platform.Picking(true))))
	frame := course.Frame("#tool")
	frame.WaitFor("#pick")
	assertSound(frame)
	frame.Click(`[value="add-column"]`)
	frame.Click("#pick .primary")
	frame.WaitText("#picked", "lesson:add-column")

	course.Go(platform.CoursePage(link.With(ltitest.Person("ana", "Ana", "#Learner"))))
	frame.WaitText("[data-owner]", "Ana")
	runSteps(frame, "create")
	assertSound(frame)
	tab := frame.NewTab("#frame-open")
	tab.WaitText("[data-owner]", "Ana")

	second := browser.Open(platform.CoursePage(link.With(teacher))).Frame("#tool")
	second.WaitText("[data-owner]", "Vista de docente")
	tab.Reload()
	tab.WaitGone("[data-owner]")
	frame.Eval(`document.getElementById("frame-loader")?.click()`, nil) // as when its tab is shown again
	frame.WaitText("[data-ended]", "desde tu curso")
	second.NewTab("#frame-class").WaitText("#grid", "Ana")

	// A sandboxed frame can neither load the scripts nor store anything.
	frame = browser.Open(platform.CoursePage(link.With(ltitest.Person("beto", "Beto", "#Learner"))) + "&sandbox=true").Frame("#tool")
	frame.NewTab("#new-tab").WaitText("[data-owner]", "Beto")
}
