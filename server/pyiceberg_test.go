package server_test

import (
	"slices"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tempano/sandbox/python/pytest"
	"tempano/server/internal/apptest"
)

// unmatched lists the steps whose output PyIceberg does not reproduce. Each must
// be flagged on the page, and must really differ.
var unmatched = []string{}

// The code and the output are taken from the page, as a student would copy them.
func TestTheCodeOnThePagePrintsTheOutputOnThePage(t *testing.T) {
	pytest.Require(t)
	app := apptest.Start(t)
	var differing []string
	for _, lesson := range app.Config.Lessons {
		student, path := app.Student(), "/lessons/"+lesson.ID
		for _, step := range lesson.Steps {
			student.RunSteps(lesson.ID, step.ID)
		}
		for _, mistake := range lesson.Mistakes {
			student.Post(path + "/mistakes/" + mistake.ID)
		}
		page := student.Get(path)

		// play runs the setup and some items in a fresh folder, and compares the last.
		play := func(ids ...string) {
			folder := t.TempDir()
			result := pytest.Run(t, folder, page.Find(".setup code.language-python").Text())
			var item *goquery.Selection
			for _, id := range ids {
				if result.Error != "" {
					t.Fatalf("%s, before %s: %s", lesson.ID, id, result.Error)
				}
				item = page.Find("#item-" + id)
				result = pytest.Run(t, folder, item.Find("code.language-python").First().Text())
			}
			name := lesson.ID + "/" + ids[len(ids)-1]
			flags := item.Find("[data-difference]").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("data-difference", "") })
			if len(flags) > 0 {
				t.Logf("%s is flagged on the page: %v", name, flags)
			}
			shown := pytest.Mask(item.Find(".output samp").Text())
			if shown == "" || result.Error != "" {
				t.Errorf("%s shows no output, or its code fails: %s", name, result.Error)
			}
			if printed := pytest.Mask(result.Stdout); printed != shown {
				if differing = append(differing, name); len(flags) == 0 {
					t.Errorf("%s is not flagged, and PyIceberg prints\n%s\nwhere the page shows\n%s", name, printed, shown)
				}
			}
		}
		var ids []string
		for _, step := range lesson.Steps {
			ids = append(ids, step.ID)
			play(ids...)
		}
		for _, mistake := range lesson.Mistakes {
			before := 0
			for before < len(ids) && len(lesson.Steps[before].Start) < len(mistake.Start) {
				before++
			}
			play(append(slices.Clone(ids[:before]), mistake.ID)...)
		}
	}
	wantSame(t, "steps that PyIceberg does not match", differing, unmatched)
}
