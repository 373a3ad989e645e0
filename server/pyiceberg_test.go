package server_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tempano/sandbox/python/pytest"
	"tempano/server/internal/apptest"
)

// wantFlagged lists the steps where PyIceberg does not do as Témpano does, and
// the page says so. Their code works round it, so their output is compared too.
var wantFlagged = []string{
	"atomic-commit/race: stray_files",
	"types-and-defaults/default: format_v3 after_v3",
	"types-and-defaults/written-null: after_v3",
	"types-and-defaults/default-on-v2: default_on_v2",
}

// The code and the output are taken from the page, as a student would copy them.
func TestTheCodeOnThePagePrintsTheOutputOnThePage(t *testing.T) {
	pytest.Require(t)
	app := apptest.Start(t)
	var flagged []string
	for _, lesson := range app.Config.Lessons {
		student, path := app.Student(), "/lessons/"+lesson.ID
		for _, step := range lesson.Steps {
			student.RunSteps(lesson.ID, step.ID)
		}
		for _, mistake := range lesson.Mistakes {
			student.Post(path + "/mistakes/" + mistake.ID)
		}
		page := student.Get(path + "?view=all")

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
				flagged = append(flagged, name+": "+strings.Join(flags, " "))
			}
			shown := pytest.Mask(item.Find(".output samp").Text())
			if item.Find(".verdict").Length() == 0 || result.Error != "" {
				t.Errorf("%s has not run on the page, or its code fails: %s", name, result.Error)
			}
			wantSame(t, "what "+name+" prints", pytest.Mask(result.Stdout), shown)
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
	wantSame(t, "flagged steps", flagged, wantFlagged)
}
