package server_test

import (
	"os"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tempano/server/testkit/apptest"
	"tempano/server/testkit/pytest"
)

// wantFlagged lists the steps where PyIceberg does not do as Témpano does, and
// the page says so. Their code works round it, so their output is compared too.
var wantFlagged = []string{
	"atomic-commit/race: stray_files",
	"types-and-defaults/default: format_v3 after_v3",
	"types-and-defaults/written-null: after_v3",
	"types-and-defaults/default-on-v2: default_on_v2",
	"branches/diverged: ref_checks",
	"maintenance/compact: no_compaction",
	"maintenance/expire: expiry_keeps_files",
	"maintenance/release: expiry_keeps_files",
	"maintenance/no-rewrite: expiry_keeps_files",
	"row-deletes/positions: no_merge_on_read",
	"row-deletes/vector: format_v3 after_v3 no_merge_on_read",
	"row-deletes/again: no_merge_on_read after_v3",
	"row-deletes/compact: no_compaction after_v3",
	"row-deletes/only-v3: format_v3 after_v3",
	"row-deletes/not-erased: expiry_keeps_files",
	"change-streams/stream: equality_deletes",
	"change-streams/again: equality_deletes",
	"change-streams/row-ids: format_v3 no_compaction after_v3",
	"change-streams/update: after_v3 no_update no_merge_on_read",
	"change-streams/compact: no_compaction after_v3",
	"change-streams/new-identity: equality_deletes after_v3",
	"small-files/compact: no_compaction file_layout",
	"small-files/sort: no_compaction file_layout",
	"small-files/only-once: file_layout",
}

// The code and the output are taken from the page, as a student would copy them.
func TestTheCodeOnThePagePrintsTheOutputOnThePage(t *testing.T) {
	pytest.Require(t)
	app := apptest.Start(t)
	var flagged []string
	for _, lesson := range app.Config.Lessons {
		if lesson.SetupSQL != "" {
			continue // it shows no Python
		}
		student, path := app.Student(), "/lessons/"+lesson.ID
		for _, step := range lesson.Steps {
			student.RunSteps(lesson.ID, step.ID)
		}
		for _, mistake := range lesson.Mistakes {
			student.Post(path + "/mistakes/" + mistake.ID)
		}
		page := student.Get(path + "?view=all")

		// play runs an item in a copy of the folder that the earlier ones left.
		play := func(id, earlier string) (folder string) {
			folder = t.TempDir()
			if err := os.CopyFS(folder, os.DirFS(earlier)); err != nil {
				t.Fatal(err)
			}
			item, name := page.Find("#item-"+id), lesson.ID+"/"+id
			result := pytest.Run(t, folder, item.Find("code.language-python").First().Text())
			flags := item.Find("[data-difference]").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("data-difference", "") })
			if len(flags) > 0 {
				flagged = append(flagged, name+": "+strings.Join(flags, " "))
			}
			shown := pytest.Mask(item.Find(".output samp").Text())
			if link := "#item-" + id + " [data-part=output] [data-folded] a"; page.Find(link).Length() > 0 {
				shown = pytest.Mask(followLink(student, page, link).Find("samp").Text())
			}
			if item.Find(".verdict").Length() == 0 || result.Error != "" {
				t.Errorf("%s has not run on the page, or its code fails: %s", name, result.Error)
			}
			wantSame(t, "what "+name+" prints", pytest.Mask(result.Stdout), shown)
			return folder
		}
		folders := []string{t.TempDir()} // before each step, and after the last
		if setup := pytest.Run(t, folders[0], page.Find(".setup code.language-python").Text()); setup.Error != "" {
			t.Fatalf("the setup of %s: %s", lesson.ID, setup.Error)
		}
		for i, step := range lesson.Steps {
			folders = append(folders, play(step.ID, folders[i]))
		}
		for _, mistake := range lesson.Mistakes {
			before := 0
			for before < len(lesson.Steps) && len(lesson.Steps[before].Start) < len(mistake.Start) {
				before++
			}
			play(mistake.ID, folders[before])
		}
	}
	wantSame(t, "flagged steps", flagged, wantFlagged)
}
