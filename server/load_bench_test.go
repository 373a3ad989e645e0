package server_test

import (
	"net/http"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
)

// BenchmarkLoadAppends loads a log of 150 appends into a new student's lab.
func BenchmarkLoadAppends(b *testing.B) {
	app := apptest.Start(b)
	log := `{"version":1,"ops":[{"op":"create_table","table":"a.b","columns":[{"name":"id","type":"string"},{"name":"city","type":"string"}]}` +
		strings.Repeat(`,{"op":"append","rows":[{"id":"S01","city":"Lima"}]}`, 150) + `]}`
	for b.Loop() {
		app.Student().PostJSON("/lab/load", log).Want(http.StatusOK)
	}
}
