package server_test

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

const day = 24 * time.Hour

func resumeCode(student *apptest.Client) string {
	return student.HTMX().Post("/me/code").Want(http.StatusOK).Find("code").First().Text()
}

func TestProgressSurvivesARestartAndTheLossOfEveryWarehouse(t *testing.T) {
	app := apptest.Start(t)
	student := app.Student()
	student.RunSteps("add-column", "create", "load")
	student.Post(addColumn+"/predictions/load", "option", "three")
	student.PostJSON(addColumn+"/exercises/same-files/ops", addCountry).Want(http.StatusOK)
	before := student.State(addColumn)

	app.Stop()
	if err := os.RemoveAll(filepath.Join(app.Config.DataDir, "warehouses")); err != nil {
		t.Fatal(err)
	}
	app.Restart()
	student.Get(wholeAddColumn).Want(http.StatusOK, "lo reconstruimos", "guarda muchas filas", "✓ Resuelto", "Completado: 3 de 7")
	wantSame(t, "rows", student.State(addColumn).Rows, before.Rows)
}

func TestAResumeCodeCarriesProgressOnce(t *testing.T) {
	app := apptest.Start(t)
	phone, laptop, stranger := app.Student(), app.Student(), app.Student()
	phone.RunSteps("add-column", "create")
	replaced, code := resumeCode(phone), resumeCode(phone)

	laptop.Get("/resume").Lacks("avance propio")
	ops(laptop, addCountry)
	laptop.Get("/resume").Want(http.StatusOK, "avance propio")
	laptop.Post("/resume", "code", replaced).Want(http.StatusUnprocessableEntity, "Ese código no sirve.")
	laptop.Post("/resume", "code", strings.ToLower(strings.ReplaceAll(code, "-", " "))).Want(http.StatusSeeOther)
	laptop.RunSteps("add-column", "load")
	wantSame(t, "state", phone.State(addColumn), laptop.State(addColumn))

	app.Wait(2 * time.Minute)
	stranger.Post("/resume", "code", code).Want(http.StatusUnprocessableEntity)
	unused := resumeCode(phone)
	app.Wait(day + time.Second)
	stranger.Post("/resume", "code", unused).Want(http.StatusUnprocessableEntity)
	wantSame(t, "the stranger's table", stranger.State(addColumn).Table, "")
}

func TestAStudentCanDeleteEverything(t *testing.T) {
	const secret = "una respuesta muy personal"
	app := apptest.Start(t)
	student, second, other := app.Student(), app.Student(), app.Student()
	other.RunSteps("add-column", "create")
	student.RunSteps("add-column", "create", "load")
	student.Post(addColumn+"/exercises/new-id/answer", "answer", secret)
	ops(student, `{"op":"update_column","name":"city","doc":"`+secret+`"}`)
	student.PostJSON("/lab/ops", `{"op":"drop_column","name":"`+secret+`"}`).Want(http.StatusUnprocessableEntity)
	link := strings.TrimPrefix(student.HTMX().Post("/lab/share").Text("code"), app.URL)
	second.Post("/resume", "code", resumeCode(student))

	student.Post("/me/delete").Want(http.StatusSeeOther)
	wantSame(t, "warehouses", len(app.Warehouses()), 1)
	wantSame(t, "tables", []string{second.State(addColumn).Table, other.State(addColumn).Table}, []string{"", "kiosko.dim_store"})
	other.Get(link).Want(http.StatusNotFound)
	app.Stop()
	if database, _ := os.ReadFile(filepath.Join(app.Config.DataDir, "tempano.db")); len(database) == 0 || bytes.Contains(database, []byte(secret)) {
		t.Error("the database is missing, or still holds the student's text")
	}
}

func TestAnonymousProgressExpiresWithoutVisits(t *testing.T) {
	app := apptest.Start(t)
	absent, visitor := app.Student(), app.Student()
	absent.RunSteps("add-column", "create")
	visitor.RunSteps("add-column", "create")
	link := strings.TrimPrefix(absent.HTMX().Post(addColumn+"/share").Text("code"), app.URL)

	app.Wait(29 * day)
	visitor.Get("/")
	app.Wait(2 * day)
	wantSame(t, "tables", []string{absent.State(addColumn).Table, visitor.State(addColumn).Table}, []string{"", "kiosko.dim_store"})
	visitor.Get(link).Want(http.StatusOK)
}

func TestASecondServerOnTheSameFolderIsRefused(t *testing.T) {
	app := apptest.Start(t)
	if _, err := server.New(t.Context(), app.Config); err == nil || !strings.Contains(err.Error(), "another tempano is using") {
		t.Errorf("the second server got %v", err)
	}
	app.Student().RunSteps("add-column", "create")
}

func TestReadinessChecksTheDatabaseAndTheDisk(t *testing.T) {
	for part, file := range map[string]string{"database": "tempano.db", "disk": "warehouses"} {
		app := apptest.Start(t)
		probe := app.Student()
		probe.Get("/readyz").Want(http.StatusOK)
		path := filepath.Join(app.Config.DataDir, file)
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
		if err := os.Symlink("nowhere/at/all", path); err != nil {
			t.Skip(err)
		}
		probe.Get("/readyz").Want(http.StatusServiceUnavailable, part)
		probe.Get("/healthz").Want(http.StatusOK)
	}
}

func TestLogsAndMetricsHoldNoSecrets(t *testing.T) {
	var logged bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewJSONHandler(&logged, &slog.HandlerOptions{Level: slog.LevelDebug})))

	const token = "00112233445566778899aabbccddeeff"
	app := apptest.Start(t)
	student := app.Student().With("X-Tempano-Session", token)
	student.RunSteps("add-column", "create")
	link := strings.TrimPrefix(student.HTMX().Post("/lab/share").Text("code"), app.URL)
	student.Get(link)
	student.Get("/sin-ruta")
	student.Get("/metrics").Lacks("tempano_requests_total")
	metrics := httptest.NewRecorder()
	app.Server.Metrics().ServeHTTP(metrics, httptest.NewRequest(http.MethodGet, "/", nil))
	app.Stop()

	all := logged.String() + metrics.Body.String()
	for text, want := range map[string]bool{
		`"route":"/lessons/:lesson/steps/:item","status":200`: true, `tempano_requests_total{route="/s/:code",status="200"} 1`: true,
		"tempano_warehouses 1": true, token: false, link: false, "sin-ruta": false, "127.0.0.1": false,
	} {
		if strings.Contains(all, text) != want {
			t.Errorf("%q: present should be %t", text, want)
		}
	}
}
