package e2e_test

import (
	"fmt"
	"testing"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/sqlcode"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
	"tempano/views/learn"
)

// The most that a lesson may ask of a phone.
const (
	firstLoadBytes = 60_000
	screensBefore  = 3
	screensAfter   = 5
	// smallestScale leaves the text of a diagram 10 pixels high.
	smallestScale = 10.0 / 14
)

func TestEveryLessonCanBeFinishedOnAPhone(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	for _, lesson := range testkit.Sample(app.Config.Lessons, 10) {
		t.Run(lesson.ID, func(t *testing.T) {
			t.Parallel()
			page := browsertest.New(t, phone).Open(app.URL + "/lessons/" + lesson.ID)
			if bytes := page.BytesOnWire(); bytes > firstLoadBytes {
				t.Errorf("the first load is %d bytes", bytes)
			}
			items, pages := lesson.Items(), learn.Pages(lesson)
			for i, at := range pages[:len(pages)-1] {
				if i > 0 {
					turnPage(page, at.ID)
				}
				if exercise := lessons.Index(lesson.Exercises, at.ID); exercise >= 0 && lesson.Exercises[exercise].InSQL() {
					solveInSQL(page, lesson.Exercises[exercise])
				} else if exercise >= 0 {
					solveByForms(page, lesson.Exercises[exercise])
				} else if lesson.HasPassage(at.ID) {
					assertSound(page)
				} else {
					runWithinTargets(t, page, items[lessons.Index(items, at.ID)])
				}
			}
			assertSound(page)
			page.Click(next)
			page.WaitFor("[data-finished]")
			page.WaitText("#tally", "Lección completada")
			assertSound(page)
		})
	}
}

// runWithinTargets runs a step or a mistake after a wrong prediction, whose reply is the longer.
func runWithinTargets(t *testing.T, page *browsertest.Page, item lessons.Item) {
	t.Helper()
	page.WaitGone(".picture.empty a")
	if screens := page.Screens(); screens > screensBefore {
		t.Errorf("%s takes %.2f screens before it runs", item.ID, screens)
	}
	if item.Prediction != nil {
		page.Click(`.option:not([value="` + item.Prediction.Answer + `"])`)
		page.WaitFor(`.option[aria-pressed="true"]`)
	}
	page.Click(".run")
	page.WaitInView("[data-verdict]:focus")
	if item.Prediction != nil {
		page.WaitFor(".reply:not(.right)")
	}
	if screens := page.Screens(); screens > screensAfter {
		t.Errorf("%s takes %.2f screens after it runs", item.ID, screens)
	}
	unfold(page, ".evidence", "diagram")
	waitForDiagram(page, ".evidence", "")
	var drawing struct{ Overflow, Scale float64 }
	page.Eval(`(svg => ({
		overflow: svg.getBBox().width * svg.getScreenCTM().a - svg.parentElement.clientWidth,
		scale: svg.getScreenCTM().a,
	}))(document.querySelector(".evidence .diagram-canvas svg"))`, &drawing)
	if drawing.Overflow > 0 || drawing.Scale < smallestScale {
		t.Errorf("the diagram of %s is too wide for a phone: %+v", item.ID, drawing)
	}
	assertSound(page)
}

func solveByForms(page *browsertest.Page, exercise lessons.Exercise) {
	item := "#item-" + exercise.ID
	for i, entry := range exercise.Solution {
		fillOp(page, item, entry.Op)
		page.Click(item + " .bench .run")
		page.WaitFor(fmt.Sprintf("%s .attempts li:nth-child(%d)", item, i+1))
	}
	page.WaitFor(item + " .goals.solved")
}

// solveInSQL runs a query first, since a solution may need the ids of the student's own snapshots.
func solveInSQL(page *browsertest.Page, exercise lessons.Exercise) {
	page.Type(sqlBox, "SELECT 7 * 111")
	page.Click(sqlRun)
	page.WaitText(`output[data-state="done"]`, "777")
	var tables []sandbox.State
	page.Eval(`(get => get("").tables.map(name => get("?table=" + name)))(query => {
		const request = new XMLHttpRequest();
		request.open("GET", location.pathname + "/state.json" + query, false);
		request.send();
		return JSON.parse(request.response);
	})`, &tables)
	page.Type(sqlBox, sqlcode.Fill(exercise.SolutionSQL, tables))
	page.Click(sqlRun)
	page.WaitFor("#item-" + exercise.ID + " .goals.solved")
}
