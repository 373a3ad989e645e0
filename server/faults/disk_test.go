//go:build linux

package faults_test

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/sys/unix"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

const diskFull = "El disco del servidor está lleno."

// tinyDisk mounts a file system, which needs privileges.
func tinyDisk(t *testing.T) string {
	dir := t.TempDir()
	if err := unix.Mount("tmpfs", dir, "tmpfs", 0, "size=8m"); err != nil {
		t.Skip("cannot mount a small disk:", err)
	}
	t.Cleanup(func() { must(t, unix.Unmount(dir, unix.MNT_DETACH)) })
	return dir
}

// fill takes all the disk space that is left, until free is called.
func fill(t *testing.T, dir string) (free func()) {
	file, err := os.CreateTemp(dir, "ballast")
	must(t, err)
	for block := make([]byte, 4096); err == nil; {
		_, err = file.Write(block)
	}
	if !errors.Is(err, syscall.ENOSPC) {
		t.Fatal(err)
	}
	must(t, file.Close())
	return func() { must(t, os.Remove(file.Name())) }
}

func TestAFullDisk(t *testing.T) {
	t.Parallel()
	dir := tinyDisk(t)
	p := spawn(t, filepath.Join(dir, "data"))
	outlastFullDisk(t, p, func() func() { return fill(t, dir) })
}

// A limit on the size of files fails writes as a quota does, with no privileges.
func TestAQuota(t *testing.T) {
	t.Parallel()
	for name, bytes := range map[string]uint64{"in the warehouse": 512, "in the database": 60 << 10} {
		t.Run(name, func(t *testing.T) {
			p := spawn(t, t.TempDir())
			outlastFullDisk(t, p, func() func() {
				p.limit(unix.RLIMIT_FSIZE, bytes)
				return func() { p.limit(unix.RLIMIT_FSIZE, unix.RLIM_INFINITY) }
			})
		})
	}
}

func outlastFullDisk(t *testing.T, p *process, fill func() (free func())) {
	ana, eva := newStudent(t, p.App), newStudent(t, p.App)
	ana.add("A").Want(http.StatusOK)
	p.Student().Get("/readyz").Want(http.StatusOK)

	free := fill()
	p.Student().Get("/readyz").Want(http.StatusServiceUnavailable)
	p.Student().Get("/healthz").Want(http.StatusOK)
	ana.has("A")
	ana.Get("/lab").Want(http.StatusOK)
	ana.add("B").Want(http.StatusInsufficientStorage, diskFull)
	eva.HTMX().Post(addColumn+"/steps/create").Want(http.StatusInsufficientStorage, diskFull)
	eva.Get(addColumn).Want(http.StatusOK)
	ana.has("A")

	free()
	p.Student().Get("/readyz").Want(http.StatusOK)
	ana.add("B").Want(http.StatusOK)
	eva.RunSteps("add-column", steps...)
	p.kill()
	p.start()
	ana.has("A", "B")
}

func TestStartingOnAFullDisk(t *testing.T) {
	t.Parallel()
	// A clean stop deletes SQLite's side files, and a kill leaves them.
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			dir := tinyDisk(t)
			p := spawn(t, filepath.Join(dir, "data"))
			var class struct{ Code string }
			p.Student().With("Authorization", "Bearer "+instructorKey).With("Accept", "application/json").
				Post("/instructor/classes", "name", "Datos").Decode(&class)
			page := "/instructor/classes/" + class.Code
			ana := newStudent(t, p.App)
			ana.Post("/join/"+class.Code, "name", "Ana")
			ana.add("A").Want(http.StatusOK)
			must(t, p.child.Process.Signal(signal))
			_ = p.child.Wait()

			free := fill(t, dir)
			must(t, server.Backup(t.Context(), p.Config.DataDir, filepath.Join(t.TempDir(), "backup.db")))
			freeRest := fill(t, dir) // the backup may have emptied the write-ahead log
			p.start()
			p.Student().Get("/readyz").Want(http.StatusServiceUnavailable)
			teacher := p.Student()
			teacher.Post("/instructor/sign-in", "key", instructorKey).Want(http.StatusSeeOther)
			for _, path := range []string{"", "/progress.csv", "/members/1"} {
				teacher.Get(page+path).Want(http.StatusOK, "Ana")
			}
			teacher.Get(page + "/grades.csv").Want(http.StatusOK)
			teacher.Post(page+"/close").Want(http.StatusInsufficientStorage, diskFull)
			ana.has("A")
			ana.add("B").Want(http.StatusInsufficientStorage, diskFull)
			teacher.Post("/instructor/sign-out").Want(http.StatusSeeOther)
			teacher.Get(page).Want(http.StatusUnauthorized)

			free()
			freeRest()
			ana.add("B").Want(http.StatusOK)
			p.Student().Get("/readyz").Want(http.StatusOK)
			p.kill()
			p.start()
			ana.has("A", "B")
		})
	}
}

func TestALessonThatAFullDiskCouldNotTakeIsKeptOnceBegun(t *testing.T) {
	t.Parallel()
	dir := tinyDisk(t)
	app := apptest.Start(t, func(c *server.Config) { c.DataDir, c.Lessons = dir, nil })
	restartWith := func(column string) {
		app.Config.Lessons = apptest.Lessons(t, fstest.MapFS{
			"one/lesson.yaml": {Data: []byte("version: 1\nsteps:\n  - id: create\n    ops:\n      - {op: create_table, table: a.b, columns: [{name: " + column + ", type: int}]}\n")},
			"one/es.md":       {Data: []byte("# Uno\n\nUn paso.\n\n## Crear {#create}\n\nCrea.\n")},
		})
		app.Restart()
	}
	app.Stop()
	free := fill(t, dir)
	restartWith("older")
	free()
	student := app.Student()
	student.RunSteps("one", "create")
	restartWith("newer")
	student.Get("/lessons/one?view=all").Want(http.StatusOK, "older").Lacks("newer")
}

func TestIdleWarehousesFreeSpaceOnAFullDisk(t *testing.T) {
	t.Parallel()
	dir := tinyDisk(t)
	app := apptest.Start(t, func(c *server.Config) { c.DataDir = dir })
	students := make([]student, 10)
	for i := range students {
		students[i] = newStudent(t, app)
		students[i].add("A").Want(http.StatusOK)
	}
	app.Wait(2 * time.Minute)
	fill(t, dir)
	students[9].add("B").Want(http.StatusOK)
	students[9].has("A", "B")
	students[0].has("A")
}
