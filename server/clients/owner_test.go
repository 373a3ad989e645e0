package clients_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"tempano/server/testkit/apptest"
)

// resumeCode also gives the student a row in the database.
func resumeCode(student *apptest.Client) string {
	var issued struct{ Code string }
	student.PostJSON("/me/code", "{}").Want(http.StatusOK).Decode(&issued)
	return issued.Code
}

func (c *connection) wantDeletedBy(student *apptest.Client, app *apptest.App) {
	c.t.Helper()
	student.Get("/lab/catalog").Want(http.StatusOK, "shop.orders")
	student.Post("/me/delete").Want(http.StatusSeeOther)
	c.rest("GET /namespaces", "", http.StatusUnauthorized)
	if left := catalogFolders(c.t, app); left != nil {
		c.t.Errorf("%v are left", left)
	}
}

func TestACrashDuringAMergeLeavesNoCatalogWithoutAStudent(t *testing.T) {
	app := apptest.Start(t)
	old, kept := connect(t, app).withOrders(), app.Student()
	resumeCode(old.student)
	record := filepath.Join(catalogFolders(t, app)[0], "catalog.json")
	beforeMerge, err := os.ReadFile(record)
	check(t, err)
	old.student.Post("/resume", "code", resumeCode(kept), "merge", "true")
	app.Stop()
	check(t, os.WriteFile(record, beforeMerge, 0o600))
	app.Restart()
	old.wantDeletedBy(kept, app)
}

func TestAStudentLastsAsLongAsTheirCatalog(t *testing.T) {
	app := apptest.Start(t)
	app.Config.ProgressLife = 3 * time.Hour
	app.Restart()
	c, elsewhere := connect(t, app).withOrders(), app.Student()
	elsewhere.Post("/resume", "code", resumeCode(c.student))
	for i := range 2 {
		app.Wait(2 * time.Hour)
		c.rest("POST /namespaces", fmt.Sprintf(`{"namespace":["n%d"]}`, i), http.StatusOK)
	}
	c.wantDeletedBy(elsewhere, app)

	// With no catalog, a student's sessions end as before.
	first, second := app.Student(), app.Student()
	second.Post("/resume", "code", resumeCode(first))
	app.Wait(4 * time.Hour)
	connectAs(t, first, "").withOrders()
	second.Get("/lab/catalog").Want(http.StatusOK).Lacks("shop.orders")
}
