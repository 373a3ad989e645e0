package server_test

import (
	"net/http"
	"regexp"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit/apptest"
	"tempano/views/i18n"
	"tempano/views/learn"
)

func TestAResultShowsTheRowsThatItChanged(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	for path, want := range map[string][]string{
		"upsert/mistakes/half-a-row":           {"~4new → paid25 → None"},
		"maintenance/steps/forget":             {"−2C2c2@example.com"},
		"branches/steps/write":                 {"+390", "+4-999"},
		"time-travel/steps/past":               nil,
		"why-iceberg/steps/replaced?catch_up=": {"~215 → 50"},
	} {
		reply := student.Post("/lessons/" + path).Want(http.StatusOK)
		rows := foldedTexts(reply.Find("[data-rows]").Last().Find("[data-row]:not([data-row=unchanged])"))
		wantSame(t, path, append([]string(nil), rows...), want)
	}
}

func TestALargeTablesResultCountsEveryRowAndListsAFew(t *testing.T) {
	student := apptest.Start(t).Student()
	student.PostBody("/lab/import", "text/csv", storesCSV(200)).Want(http.StatusOK)
	ops(student, `{"op":"delete","where":"store_name LIKE 'Tienda 19%'"}`)
	page := student.Get("/lab").Want(http.StatusOK, "11 eliminadas", "Y 3 filas más.")
	wantSame(t, "the rows listed", page.Find("[data-rows] tbody tr").Length(), 8)
}

func TestGoalsAndRefusedOpsAreWords(t *testing.T) {
	module, code := apptest.Start(t).Config.Lessons, regexp.MustCompile(`\w=|⟦|"op"|\b(add|drop|update|rename|create)_\w+`)
	for _, language := range i18n.Languages() {
		translator := i18n.For(language)
		for _, lesson := range module {
			for _, exercise := range lesson.Exercises {
				for _, goal := range exercise.Goals {
					if text := learn.GoalText(translator, goal).String(); goal.Label(language) == "" && code.MatchString(text) {
						t.Errorf("%s/%s has the goal %q", lesson.ID, exercise.ID, text)
					}
				}
			}
		}
		for _, kind := range sandbox.Kinds() {
			if !translator.Has("attempt." + string(kind)) {
				t.Errorf("a verdict in %s cannot name a refused %s", language, kind)
			}
		}
	}
}
