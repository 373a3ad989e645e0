package server_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

func TestScheduledBackups(t *testing.T) {
	dir, now := filepath.Join(t.TempDir(), "backups"), time.Date(2090, 3, 1, 10, 0, 0, 0, time.UTC)
	config := server.DefaultConfig()
	config.DataDir, config.Backups.Dir, config.Backups.Keep = t.TempDir(), dir, 2
	config.Now = func() time.Time { return now }
	start := func() *server.Server {
		s, err := server.New(t.Context(), config)
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	s := start()
	defer func() { s.Close() }()
	// These are the host's own, and one from a wrong clock.
	const own, future = "monday.db", "tempano-2099-01-01T000000Z.db"
	wantAfter := func(wait time.Duration, times ...string) {
		t.Helper()
		now = now.Add(wait)
		server.BackUpIfDue(t.Context(), s)
		want, got := []string{own}, []string{}
		for _, at := range times {
			want = append(want, "tempano-2090-03-"+at+"00Z.db")
		}
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			got = append(got, entry.Name())
		}
		wantSame(t, "the backups at "+now.String(), got, append(want, future))
	}
	for _, name := range []string{own, future, ".tempano-partial-1"} {
		writeFile(t, filepath.Join(dir, name), nil)
	}

	wantAfter(0, "01T1000")
	s.Close()
	s = start()
	wantAfter(23*time.Hour, "01T1000")
	wantAfter(time.Hour, "01T1000", "02T1000")
	wantAfter(72*time.Hour, "02T1000", "05T1000")

	// A failure deletes nothing, and is tried again after an hour.
	database := filepath.Join(config.DataDir, "tempano.db")
	rename := func(from, to string) {
		if err := os.Rename(from, to); err != nil {
			t.Fatal(err)
		}
	}
	rename(database, database+".away")
	wantAfter(24*time.Hour, "02T1000", "05T1000")
	rename(database+".away", database)
	wantAfter(59*time.Minute, "02T1000", "05T1000")
	wantAfter(time.Minute, "05T1000", "06T1100")
}

func TestAScheduledBackupHoldsTheWork(t *testing.T) {
	dir := t.TempDir()
	app := apptest.Start(t, func(c *server.Config) { c.Backups.Dir = dir })
	student := app.Student()
	student.RunSteps("add-column", "create", "load")
	server.BackUpIfDue(t.Context(), app.Server)
	student.RunSteps("add-column", "evolve")

	backups, _ := filepath.Glob(filepath.Join(dir, "*"))
	restoreWith(t, app, append(backups, discardNewer), 0, "Restored")
	wantSame(t, "the restored ops", len(student.Log("/lessons/add-column").Ops), 2)
}
