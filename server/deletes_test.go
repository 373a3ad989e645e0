package server_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tempano/sandbox"
	"tempano/server/testkit/apptest"
	"tempano/views/i18n"
	"tempano/views/paths"
)

func inEnglish(t *testing.T) *apptest.Client {
	t.Helper()
	student := apptest.Start(t).Student()
	student.Get("/?lang=en")
	return student
}

func sizeText(files ...sandbox.File) string {
	var bytes int64
	for _, file := range files {
		bytes += file.Bytes
	}
	return plainSpaces(i18n.For("en").Bytes(bytes))
}

func plainSpaces(text string) string { return strings.Join(strings.Fields(text), " ") }

func textsOf(reply apptest.Reply, selector string) []string {
	return reply.Find(selector).Map(func(_ int, s *goquery.Selection) string { return plainSpaces(s.Text()) })
}

func wantTexts(t *testing.T, reply apptest.Reply, selector string, want ...string) {
	t.Helper()
	if got := textsOf(reply, selector); !slices.Equal(got, want) {
		t.Errorf("%s has %q, want %q", selector, got, want)
	}
}

func TestThreeDeletesShowTheBytesOfTheStudentsFiles(t *testing.T) {
	student := inEnglish(t)
	student.RunSteps("row-deletes", "rewrite", "positions", "vector")
	var want []string
	for _, table := range []string{"cow", "mor", "dv"} {
		var state sandbox.State
		student.Get("/lessons/row-deletes/state.json?table=kiosko.orders_" + table).Decode(&state)
		read := slices.Concat(state.LiveData(), state.LiveDeletes())
		want = append(want, sizeText(read[len(read)-1]), fmt.Sprint(len(read)), sizeText(read...))
	}
	page := student.Get(paths.Step("row-deletes", "vector"))
	wantTexts(t, page, "[data-runs] td", want...)
	wantTexts(t, page, `[data-cost="opened"]`, "Opened by the read: "+want[8]+" in 1 data file and 1 delete file.")
	wantTexts(t, page, "[data-picture] [data-masks] .detail", "hides 1 of 2000 rows")
	page.Want(http.StatusOK, "in 1 delete file and ")
	wantTexts(t, student.Get(paths.Step("row-deletes", "positions")), "[data-runs] td", want[:6]...)

	vector := student.Get(page.Find("[data-masks] a").AttrOr("href", ""))
	wantTexts(t, vector, ".entry .pairs > :first-child dd", "1")
	data := student.Get(vector.Find(".entry a.file").AttrOr("href", ""))
	wantTexts(t, data, `.stored [data-row="removed"] td:first-of-type del`, "2")
}

func TestAnEqualityDeleteHangsOnlyFromOlderFiles(t *testing.T) {
	student := inEnglish(t)
	student.RunSteps("change-streams", "stream", "later", "again")
	masks := func(step string) []int {
		var counts []int
		student.Get(paths.Step("change-streams", step)).Find("[data-picture] .read > ul > li").Each(func(_ int, file *goquery.Selection) {
			counts = append(counts, file.Find("[data-masks] .box").Length())
		})
		return counts
	}
	if later, again := masks("later"), masks("again"); !slices.Equal(later, []int{1, 0, 0}) || !slices.Equal(again, []int{2, 1, 1, 0}) {
		t.Errorf("the data files have %v delete files, and then %v", later, again)
	}
}

func TestTheRangeChartsLineCrossesJustTheFilesThatWereOpened(t *testing.T) {
	student := inEnglish(t)
	student.RunSteps("small-files", "trickle", "read", "compact", "sort")
	for step, want := range map[string][2]int{"read": {30, 30}, "compact": {5, 5}, "sort": {5, 1}} {
		rows, opened := student.Get(paths.Step("small-files", step)).Find("[data-ranges] li"), 0
		rows.Each(func(_ int, row *goquery.Selection) {
			var from, to, sought float64
			_, err := fmt.Sscanf(row.Find(".range").AttrOr("x1", "")+row.Find(".range").AttrOr("x2", "")+row.Find(".sought").AttrOr("x1", ""),
				"%f%%%f%%%f%%", &from, &to, &sought)
			crosses := from <= sought && sought <= to
			if err != nil || crosses != row.Is(`[data-fate="opened"]`) {
				t.Errorf("%s: %s is drawn from %v to %v, and the filter at %v (%v)", step, row.Text(), from, to, sought, err)
			}
			if crosses {
				opened++
			}
		})
		if got := [2]int{rows.Length(), opened}; got != want {
			t.Errorf("%s: the chart has %v files and opened files, want %v", step, got, want)
		}
	}
}
