//go:build linux

package faults_test

import (
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"tempano/server/testkit/apptest"
)

func diskUsed(t *testing.T, dirs ...string) (bytes int64) {
	for _, dir := range dirs {
		must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
			info, err := os.Stat(path)
			if err == nil {
				bytes += info.Size()
			}
			return err
		}))
	}
	return bytes
}

type footprint struct{ heapKB, descriptors, goroutines, databaseKB int }

func measure(t *testing.T, app *apptest.App) footprint {
	descriptors, err := os.ReadDir("/proc/self/fd")
	must(t, err)
	goroutines := runtime.NumGoroutine()
	// The second collection empties the pools.
	runtime.GC()
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return footprint{int(memory.HeapAlloc >> 10), len(descriptors), goroutines, int(metric(app, "tempano_database_bytes")) >> 10}
}

// It measures the whole process, so it does not run beside the other tests.
func TestASoakLeaksNothing(t *testing.T) {
	const atOnce = 8
	app := apptest.Start(t)
	wave := func() {
		students := make([]student, atOnce)
		each := func(act func(student)) {
			var all []func()
			for _, s := range students {
				all = append(all, func() { act(s) })
			}
			together(all...)
		}
		for i := range students {
			students[i] = newStudent(t, app)
		}
		each(func(s student) {
			s.Get(addColumn).Want(http.StatusOK)
			s.RunSteps("add-column", steps...)
			s.add("A").Want(http.StatusOK)
			s.PostJSON("/lab/ops", `{"op": "drop_column", "name": "none"}`).Want(refused)
			s.HTMX().Post("/lab/undo").Want(http.StatusOK)
			s.Get("/lab/warehouse.zip").Want(http.StatusOK)
			s.HTMX().Post(addColumn + "/reset").Want(http.StatusOK)
		})
		app.Wait(app.Config.IdleLife + time.Minute)
		each(func(s student) { s.has("A") })
		app.Wait(app.Config.ProgressLife + time.Hour)
		if left := app.Warehouses(); len(left) > 0 || metric(app, "tempano_warehouses") > 0 {
			t.Fatalf("expiry left %v, and counts %v", left, metric(app, "tempano_warehouses"))
		}
	}

	wave()
	warm := measure(t, app)
	for range *waves {
		wave()
	}
	// Connections may still be closing. The slack is for the database's pool, and
	// is less than a descriptor or a goroutine for each student.
	var now footprint
	defer func() { t.Logf("after %d students: %+v; after %d more: %+v", atOnce, warm, *waves*atOnce, now) }()
	eventually(t, "the footprint is back where it was", func() bool {
		now = measure(t, app)
		return now.descriptors <= warm.descriptors+atOnce && now.goroutines <= warm.goroutines+2 &&
			now.heapKB <= warm.heapKB+1024 && now.databaseKB <= warm.databaseKB+64
	})
}
