//go:build linux

package faults_test

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"tempano/server"
	"tempano/server/internal/apptest"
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

// fill takes all the room that is left, until free is called.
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

func TestIdleWarehousesMakeRoomOnAFullDisk(t *testing.T) {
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
