package server_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
)

func TestProblemsAreExplained(t *testing.T) {
	student := apptest.Start(t).Student()
	const step = addColumn + "/steps/create"
	for _, test := range []struct {
		reply  apptest.Reply
		status int
		text   string
	}{
		{student.Get("/nada"), 404, "Esta página no existe."},
		{student.Get("/lessons/nada"), 404, "Ir al mapa del módulo"},
		{student.Get("/static/0/js/nada.js"), 404, "Esta página no existe."},
		{student.Post(addColumn + "/steps/nada"), 404, "Volver"},
		{student.Get(addColumn + "/undo"), 405, "usa sus botones"},
		{student.Get(addColumn + "/rows?to=9"), 404, "ya no está en tu warehouse"},
		{student.With("Sec-Fetch-Site", "cross-site").Post(step), 403, "otro sitio"},
		{student.With("Origin", "https://elsewhere.test").Post(step), 403, "otro sitio"},
		{student.With("X-Tempano-Session", "../x").Post(step), 400, "32 dígitos"},
		{student.PostBody(step, "text/plain", strings.Repeat("x", 256<<10+1)), 413, "límite de 256 KB"},
		{student.HTMX().Post(addColumn + "/steps/load"), 409, `role="alert"`},
		{student.PostJSON(addColumn+"/steps/load", ""), 409, `"code":"out_of_order"`},
	} {
		test.reply.Want(test.status, test.text)
	}
	wantSame(t, "table", student.State(addColumn).Table, "")
}

func TestAFaultHidesItsCauseAndCanBeRetried(t *testing.T) {
	app := apptest.Start(t)
	student := app.Student()
	folder := filepath.Join(app.Config.DataDir, "warehouses")
	if err := os.Remove(folder); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(folder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	student.Post(addColumn+"/steps/create").Want(http.StatusInternalServerError, "Algo falló en el servidor.", "Volver").Lacks("not a directory")

	if err := os.Remove(folder); err != nil {
		t.Fatal(err)
	}
	student.RunSteps("add-column", "create")
}

func TestPagesAreLockedDown(t *testing.T) {
	reply := apptest.Start(t).Student().Get(addColumn).Want(http.StatusOK, `<html lang="es"`).Lacks("style=", "<style", "onclick")
	policy := reply.Header.Get("Content-Security-Policy")
	if strings.Contains(policy, "unsafe") || !strings.Contains(policy, "default-src 'none'") || !strings.Contains(policy, "frame-ancestors 'none'") {
		t.Errorf("policy = %s", policy)
	}
	if cookie := reply.Header.Get("Set-Cookie"); !strings.Contains(cookie, "HttpOnly") {
		t.Errorf("cookie = %s", cookie)
	}
}

func TestOnlyAHashOfTheTokenIsStored(t *testing.T) {
	const token = "00112233445566778899aabbccddeeff"
	app := apptest.Start(t)
	app.Student().With("X-Tempano-Session", token).RunSteps("add-column", "create")
	wantSame(t, "table", app.Student().With("X-Tempano-Session", token).State(addColumn).Table, "kiosko.dim_store")

	app.Stop()
	err := filepath.WalkDir(app.Config.DataDir, func(path string, _ os.DirEntry, err error) error {
		if data, _ := os.ReadFile(path); strings.Contains(path+string(data), token) {
			t.Errorf("%s holds the token", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
