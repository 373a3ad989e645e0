//go:build linux

package faults_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"tempano/server/internal/apptest"
)

// The shapes that take the most memory for the bytes that the limits allow.
func TestTheWorstShapesFitInMemory(t *testing.T) {
	if !*worst {
		t.Skip("run with -worst")
	}
	header := list(100, func(i int) string { return fmt.Sprint("c", i) }) + "\n"
	sheet := header + strings.Repeat(list(100, func(int) string { return "7" })+"\n", 20_000)
	row := func(columns int) string {
		return "{" + list(columns, func(i int) string { return fmt.Sprintf(`"c%d":7`, i) }) + "}"
	}
	load := func(ops ...string) func(student) {
		return func(s student) {
			s.HTMX().Upload("/lab/load", logOf(append([]string{createWide(100, "int")}, ops...)...)).Want(http.StatusOK)
		}
	}
	upload := func(s student) {
		load()(s)
		s.HTMX().Upload("/lab/import", sheet).Want(http.StatusOK)
	}
	for name, shape := range map[string]struct {
		students int
		write    func(student)
	}{
		"4 MB upload of 100 columns": {1, upload},
		"16 MB log of one op":        {1, load(writeOf("append", 20_000, row(100)))},
		"16 MB log of 200,000 rows":  {1, load(slices.Repeat([]string{writeOf("overwrite", 20_000, row(11))}, 10)...)},
		"16 MB log of 300 ops":       {1, load(append(slices.Repeat([]string{writeOf("overwrite", 500, row(100))}, 40), scans(259)...)...)},
		"16 MB log of empty rows": {1, func(s student) {
			s.PostJSON("/lab/load", logOf(writeOf("append", 5_500_000, "{}"))).Want(refused, "200000 filas")
		}},
		"10 uploads at once": {10, upload},
	} {
		t.Run(name, func(t *testing.T) {
			p := spawnCapped(t, "--op-timeout=10m")
			var all []func()
			for i := range shape.students {
				// Each lane has room of its own, so both are filled.
				s := []func(*testing.T, *apptest.App) student{newStudent, newMember}[i%2](t, p.App)
				all = append(all, func() {
					shape.write(s)
					paths := []string{"", "/state.json", "/log.json", "/script.py", "/notebook.ipynb", "/warehouse.zip"}
					for _, path := range paths[:max(2, len(paths)/shape.students)] {
						s.Get("/lab" + path).Want(http.StatusOK)
					}
				})
			}
			together(all...)
		})
	}
}
