package foreign_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

func uploadsOnDisk(t *testing.T, app *apptest.App) int {
	zips, err := filepath.Glob(filepath.Join(app.Config.DataDir, "uploads", "*", "*"))
	check(t, err)
	return len(zips)
}

func TestAnUploadIsTheStudentsAloneUntilItEnds(t *testing.T) {
	app := apptest.Start(t)
	warehouse, lab := labWith(t, app, everyKindOfFile...)
	student, other := inEnglish(app.Student()), inEnglish(app.Student())
	student.Get("/lab").Want(http.StatusOK, `href="/lab/upload"`)
	student.Get("/lab/upload").Want(http.StatusOK, "A zip of up to 32 MB")
	student.Upload("/lab/upload", warehouse.zip(t)).Want(http.StatusSeeOther)
	student.Get("/lab/upload").Want(http.StatusOK, "shop.orders", "Commit 7", "upload.zip")
	wantWhole(t, student.State("/lab/upload"), lab.Rows)
	other.Get("/lab/upload/state.json").Want(http.StatusNotFound)

	// The form for spreadsheets takes one too, and a script may send the bare file.
	if to := other.HTMX().Upload("/lab/import", warehouse.zip(t), "preview", "true").Header.Get("HX-Redirect"); to != "/lab/upload" {
		t.Errorf("redirected to %q", to)
	}
	other.PostBody("/lab/upload", "application/zip", warehouse.zip(t)).Want(http.StatusOK, `{"tables":["shop.orders"]}`)
	other.Post("/me/delete").Want(http.StatusSeeOther)
	if n := uploadsOnDisk(t, app); n != 1 {
		t.Errorf("%d zips after a student's deletion", n)
	}

	app.Restart()
	app.Wait(40 * time.Minute)
	student.Get("/lab/upload").Want(http.StatusOK, "shop.orders")
	app.Wait(40 * time.Minute)
	student.Get("/lab/upload/state.json").Want(http.StatusOK)
	app.Wait(40 * time.Minute)
	student.Get("/lab/upload").Want(http.StatusOK).Lacks("shop.orders")
}

func TestUploadsShareABoundedDisk(t *testing.T) {
	app := apptest.Start(t, func(c *server.Config) { c.DiskBytes = 8 * 128 << 10 })
	warehouse, _ := labWith(t, app, createOrders)
	students := []*apptest.Client{app.Student(), app.Student(), app.Student()}
	for _, student := range students {
		student.Upload("/lab/upload", warehouse.zip(t)).Want(http.StatusSeeOther)
		app.Wait(time.Minute)
	}
	students[0].Get("/lab/upload/state.json").Want(http.StatusNotFound)
	students[1].Get("/lab/upload/state.json").Want(http.StatusOK)
}

func TestABadZipIsRefusedByNameAndTheEarlierOneStays(t *testing.T) {
	app := apptest.Start(t, func(c *server.Config) { c.Limits.WarehouseBytes = 1 << 20 })
	warehouse, lab := labWith(t, app, createOrders, firstRows)
	student := inEnglish(app.Student())
	student.Upload("/lab/upload", warehouse.zip(t)).Want(http.StatusSeeOther)
	with := func(name string, content []byte) string {
		more := maps.Clone(warehouse)
		more[name] = content
		return more.zip(t)
	}
	var link bytes.Buffer
	archive, header := zip.NewWriter(&link), &zip.FileHeader{Name: "t/data"}
	header.SetMode(fs.ModeSymlink | 0o777)
	_, err := archive.CreateHeader(header)
	check(t, err)
	check(t, archive.Close())

	for content, want := range map[string]string{
		with("../up.txt", nil):                       "entry ../up.txt is a link, or would unpack outside",
		with(`a\..\..\up.txt`, nil):                  "entry a/../../up.txt",
		with("/etc/up.txt", nil):                     "entry /etc/up.txt",
		with(`C:\up.txt`, nil):                       "entry C:/up.txt",
		link.String():                                "entry t/data",
		with("zeros", make([]byte, 5<<20)):           "unpacks to more than 4 MB. It passes that limit at zeros",
		with(strings.Repeat("a/", 100)+"x", nil):     "nested too deeply",
		warehouse.zip(t)[:500]:                       "upload.zip is damaged",
		"id,city\n1,Lima\n":                          "upload.zip is damaged",
		files{"notes.txt": []byte("nothing")}.zip(t): "has no Iceberg table",
	} {
		student.Upload("/lab/upload", content).Want(http.StatusUnprocessableEntity, want)
	}
	student.Upload("/lab/upload", strings.Repeat("x", 2<<20)).Want(http.StatusRequestEntityTooLarge, "1 MB")
	wantWhole(t, student.State("/lab/upload"), lab.Rows)
	student.Post("/lab/upload/delete").Want(http.StatusSeeOther)
	if n := uploadsOnDisk(t, app); n != 0 {
		t.Errorf("%d zips are left", n)
	}
}
