package server_test

import (
	"net/http"
	"testing"

	"tempano/server/testkit/apptest"
)

// BenchmarkThreeSteps runs the first three steps of add-column for a new student.
func BenchmarkThreeSteps(b *testing.B) {
	app := apptest.Start(b)
	steps := app.Config.Lessons.Find("add-column").Steps[:3]
	for b.Loop() {
		student := app.Student().HTMX()
		for _, step := range steps {
			student.Post("/lessons/add-column/steps/" + step.ID).Want(http.StatusOK)
		}
	}
}
