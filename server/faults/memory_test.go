//go:build linux

package faults_test

import (
	"net/http"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
)

// A table can be far larger than its log, because each record is filled out with the
// schema's defaults.
func TestARequestReservesForTheTableThatAShortLogMakes(t *testing.T) {
	t.Parallel()
	const records, defaultBytes = 1000, 4000
	addDefault := `{"op":"add_column","type":"string","default":"` + strings.Repeat("x", defaultBytes) + `","name":`
	for name, ops := range map[string][]string{
		"rows":    {createWide(1, "int"), appendOf(records, "{}"), addDefault + `"d"}`},
		"structs": {createWide(1, "list<struct<a: int>>"), appendOf(1, `{"c0":[`+list(records, func(int) string { return "{}" })+`]}`), addDefault + `["c0","element","d"]}`},
	} {
		app := apptest.Start(t)
		ana := newStudent(t, app)
		reservedBy := func(send func()) float64 {
			defer app.Hold(apptest.BeforeOp, send)()
			return metric(app, "tempano_reserved_bytes")
		}
		ana.PostJSON("/lab/load", strings.Replace(logOf(ops...), `"version":1`, `"version":2`, 1)).Want(http.StatusOK)
		if bytes := reservedBy(func() { ana.PostJSON("/lab/ops", scan).Want(http.StatusOK) }); bytes < records*defaultBytes {
			t.Errorf("%s: a scan reserves %.0f bytes", name, bytes)
		}
		if bytes := reservedBy(func() { ana.RunSteps("add-column", "create") }); bytes > 1<<20 {
			t.Errorf("%s: a lesson's step reserves %.0f bytes for a lab that it does not read", name, bytes)
		}
	}
}
