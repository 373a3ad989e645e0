//go:build linux

package faults_test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"tempano/server/testkit/apptest"
)

// SQLite goes on writing to a log that has been renamed, but it cannot be flushed
// under its old name.
func TestAWriteThatCannotBeFlushedIsNotAcknowledged(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	ana := newStudent(t, app)
	ana.add("A").Want(http.StatusOK)
	log := filepath.Join(app.Config.DataDir, "tempano.db-wal")

	resume := app.Hold(apptest.BeforeLogging, func() { ana.add("B").Want(http.StatusInternalServerError) })
	must(t, os.Rename(log, log+".away"))
	resume()
	must(t, os.Rename(log+".away", log))
	ana.Get("/lab").Want(http.StatusOK)

	ana.add("C").Want(http.StatusOK)
	ana.add("B").Want(http.StatusOK)
	ana.has("A", "B", "C")
}
