package e2e_test

import (
	"slices"
	"testing"

	"tempano/lessons"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
	"tempano/views/learn"
)

var laptop = browsertest.Options{Width: 1280, Height: 800}

func TestRunAndTheVerdictAreInViewOnEveryStep(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	withSteps := slices.DeleteFunc(slices.Clone(app.Config.Lessons), func(l *lessons.Lesson) bool { return len(l.Steps) == 0 })
	for name, size := range map[string]browsertest.Options{"phone": phone, "laptop": laptop} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page := browsertest.New(t, size).Open(app.URL)
			for _, lesson := range testkit.Sample(withSteps, 10) {
				for _, step := range slices.Concat(lesson.Steps, lesson.Mistakes) {
					page.Go(app.URL + learn.PageOf(lesson, step.ID).Path)
					runInView(t, page)
					wantDiagram(t, page, step.ID == lesson.KeyStep)
				}
				page.Go(app.URL + "/lessons/" + lesson.ID + "/end")
				wantDiagram(t, page, true)
			}
			page.AssertNoErrors()
		})
	}
}

// runInView runs the page's step without scrolling, and finds Next where Run was.
func runInView(t *testing.T, page *browsertest.Page) {
	t.Helper()
	page.WaitInView("[data-run]")
	page.WaitInView(next + " .to-skip")
	wantReadable(t, page)
	run := boxOf(page, "[data-run]")

	page.Click("[data-run]")
	page.WaitInView("[data-verdict]:focus")
	page.WaitInView(next + " .go-on")
	if box := boxOf(page, next); box != run {
		t.Errorf("%s: Run was at %v, and Next is at %v", page.URL(), run, box)
	}
	page.WaitJS(`(document.querySelector("[data-rows] :is(tbody tr, p:not(.caption))")?.getBoundingClientRect().bottom ?? 0) < document.querySelector(".turn").offsetTop`)
	wantReadable(t, page)
	page.AssertNoSidewaysScroll()
}

func boxOf(page *browsertest.Page, selector string) (box [4]int) {
	page.Eval(`(({x, y, width, height}) => [x, y, width, height].map(Math.round))(document.querySelector('`+selector+`').getBoundingClientRect())`, &box)
	return box
}

// wantReadable checks that the words of the bar and of the picture are large enough, fit
// their boxes, and are not split between lines.
func wantReadable(t *testing.T, page *browsertest.Page) {
	t.Helper()
	page.WaitGone(".picture.empty a")
	var faults []string
	page.Eval(`(() => {
		document.getAnimations().filter((a) => a.effect.getComputedTiming().endTime !== Infinity).forEach((a) => a.finish());
		const faults = [];
		for (const element of document.querySelectorAll(":is(.turn, [data-run], [data-picture]) *")) {
			if (!element.checkVisibility() || element.closest(".visually-hidden")) continue;
			const box = element.closest(".box, .end, .button, .layer > span, [data-picture], .turn").getBoundingClientRect();
			for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
				for (const word of text.data.matchAll(/[\p{L}\p{N}_]+/gu)) {
					const range = new Range();
					range.setStart(text, word.index);
					range.setEnd(text, word.index + word[0].length);
					const { left, right } = range.getBoundingClientRect();
					if (parseFloat(getComputedStyle(element).fontSize) < 12) faults.push(word[0] + " is small");
					if (range.getClientRects().length > 1) faults.push(word[0] + " is split");
					if (left < box.left || right > box.right) faults.push(word[0] + " does not fit");
				}
			}
		}
		return faults;
	})()`, &faults)
	if len(faults) > 0 {
		t.Errorf("%s: %q", page.URL(), faults)
	}
}

func wantDiagram(t *testing.T, page *browsertest.Page, want bool) {
	t.Helper()
	var drawn bool
	if page.Eval(`document.querySelector(":not(.prose) > [data-diagram]") !== null`, &drawn); drawn != want {
		t.Errorf("%s has a diagram before any tap: %t, want %t", page.URL(), drawn, want)
	}
}

func TestAnExerciseKeepsItsFilterAndItsHelpInView(t *testing.T) {
	t.Parallel()
	page := browsertest.New(t, phone).Open(apptest.Start(t).URL + "/lessons/partitions/exercises/february?op=scan")
	for filter, result := range map[string]string{"sold at > 1": `"sold at"`, "sale_id = 3": "2025-02-03"} {
		submit(page, "[name=where]", filter)
		page.WaitText(".refusal, [data-rows]", result)
		for _, selector := range []string{"[data-verdict]:focus", `.help form[action$="/undo"] button`, ".hint > summary"} {
			page.WaitInView(selector)
		}
		page.WaitJS(`document.querySelector("[name=where]").value === "` + filter + `"`)
	}
	page.AssertAccessible()
}
