package clients_test

import (
	"encoding/json"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tempano/sandbox"
	"tempano/server"
	"tempano/server/testkit/apptest"
)

func catalogFolders(t *testing.T, app *apptest.App) []string {
	t.Helper()
	folders, err := filepath.Glob(filepath.Join(app.Config.DataDir, "catalogs", "????????????????"))
	check(t, err)
	return folders
}

func TestATokenOpensOneCatalogUntilItIsReplaced(t *testing.T) {
	app := apptest.Start(t)
	c, other := connect(t, app).withOrders(), connect(t, app)
	other.rest("GET "+orders, "", http.StatusNotFound)
	other.withOrders().bucket = c.bucket
	other.s3("GET ?list-type=2", "", http.StatusForbidden, "AccessDenied")
	other.storage["s3.access-key-id"] = c.storage["s3.access-key-id"]
	other.s3("GET ?list-type=2", "", http.StatusForbidden, "SignatureDoesNotMatch")
	app.Student().With("X-Tempano-Session", c.Token).Get("/lab/catalog/state.json").Want(http.StatusNotFound)
	c.student.Get("/lab/catalog").Want(http.StatusOK, "YOUR_TOKEN", "in no backup").Lacks(c.Token)

	check(t, filepath.WalkDir(app.Config.DataDir, func(path string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(path)
		for _, secret := range []string{c.Token, c.storage["s3.access-key-id"], c.storage["s3.secret-access-key"]} {
			if strings.Contains(strings.ToLower(string(content)), strings.ToLower(secret)) {
				t.Errorf("%s holds a secret", path)
			}
		}
		return err
	}))

	renewed := connectAs(t, c.student, "")
	c.rest("GET /config", "", http.StatusUnauthorized, "NotAuthorizedException")
	c.s3("GET ?list-type=2", "", http.StatusForbidden, "InvalidAccessKeyId")
	renewed.loadOrders()
	renewed.s3("GET ?list-type=2", "", http.StatusOK, "<KeyCount>1<")
}

func TestACatalogLastsThroughARestoreUntilItsEnd(t *testing.T) {
	app := apptest.Start(t)
	backup := filepath.Join(t.TempDir(), "backup.db")
	check(t, server.Backup(t.Context(), app.Config.DataDir, backup))
	c := connect(t, app).withOrders()
	app.Stop()
	_, err := server.Restore(t.Context(), app.Config.DataDir, backup, false)
	check(t, err)
	// This is what a crash leaves of a catalog that was being made or deleted.
	check(t, os.MkdirAll(filepath.Join(app.Config.DataDir, "catalogs", "0123456789abcdef", "files"), 0o700))
	app.Restart()

	const day = 24 * time.Hour
	app.Wait(6 * day)
	ends, err := time.Parse(time.RFC3339, c.student.Get("/lab/catalog").Want(http.StatusOK, "shop.orders").Find("[data-ends] time").AttrOr("datetime", ""))
	if check(t, err); time.Until(ends).Round(time.Hour) != 13*day {
		t.Errorf("it ends at %v", ends)
	}
	app.Wait(6 * day)
	c.loadOrders()
	app.Wait(2 * day)
	c.rest("GET "+orders, "", http.StatusUnauthorized)
	if left := catalogFolders(t, app); left != nil {
		t.Errorf("%v are left", left)
	}
}

func TestAMergeKeepsBothCatalogsAndDeletingOnesDataDeletesThem(t *testing.T) {
	app := apptest.Start(t)
	kept, old := connect(t, app).withOrders(), connect(t, app)
	var issued struct{ Code string }
	kept.student.PostJSON("/me/code", "{}").Want(http.StatusOK).Decode(&issued)
	old.student.Post("/resume", "code", issued.Code, "merge", "true")
	old.rest("GET /namespaces", "", http.StatusOK)
	old.student.Get("/lab/catalog").Want(http.StatusOK, "shop.orders", "another catalog")

	old.student.Post("/me/delete").Want(http.StatusSeeOther)
	old.rest("GET /namespaces", "", http.StatusUnauthorized)
	kept.s3("GET ?list-type=2", "", http.StatusForbidden)
	if left := catalogFolders(t, app); left != nil {
		t.Errorf("%v are left", left)
	}
}

func TestTheZipHasTheCatalogsNames(t *testing.T) {
	c := connectAs(t, apptest.Start(t).Student(), "lab")
	c.rest("POST /tables/rename", `{"source":{"namespace":["kiosko"],"name":"dim_store"},"destination":{"namespace":["kiosko"],"name":"shops"}}`, http.StatusNoContent)
	c.student.Get("/lab/catalog").Want(http.StatusOK).Lacks("motor desconocido")
	c.student.PostJSON("/lab/catalog", `{"from":"lab"}`).Want(http.StatusConflict, "catalog_not_empty")
	config := server.DefaultInspectConfig()
	config.Path = filepath.Join(t.TempDir(), "catalog.zip")
	check(t, os.WriteFile(config.Path, []byte(c.student.Get("/lab/catalog/catalog.zip").Want(http.StatusOK).Body), 0o600))
	printed, err := config.Export(t.Context())
	check(t, err)
	var all struct{ Tables []sandbox.State }
	if check(t, json.Unmarshal(printed, &all)); len(all.Tables) != 1 || all.Tables[0].Table != "kiosko.shops" || len(all.Tables[0].Rows) != 3 {
		t.Errorf("the zip has %.2000s", printed)
	}
	c.student.Post("/lab/catalog/delete").Want(http.StatusSeeOther)
	c.rest("GET /config", "", http.StatusUnauthorized)
}

func TestAFlagTurnsItOff(t *testing.T) {
	app := apptest.Start(t)
	c := connect(t, app)
	c.student.Get("/lab").Want(http.StatusOK, `"/lab/catalog"`)
	app.Config.NoCatalog = true
	app.Restart()
	c.student.Get("/lab").Want(http.StatusOK).Lacks("/lab/catalog")
	c.student.Post("/lab/catalog").Want(http.StatusNotFound)
	c.rest("GET /config", "", http.StatusNotFound)
}

func TestAReloadDoesNotEndTheToken(t *testing.T) {
	for _, from := range []string{"empty", "lab"} {
		student := apptest.Start(t).Student()
		for _, fields := range [][]string{{"from", from}, nil} { // the form that makes it, and the one that replaces its token
			form := student.Get("/lab/catalog").Want(http.StatusOK).Find(`form[action="/lab/catalog"].actions`)
			shown := student.Submit(form, fields...).Want(http.StatusOK)
			student.Submit(form, fields...).Want(http.StatusSeeOther)
			c := &connection{t: t, URI: shown.Text("[data-uri]"), Token: shown.Text("[data-token]")}
			c.rest("GET /config", "", http.StatusOK)
		}
	}
}
