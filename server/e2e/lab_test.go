package e2e_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

func TestTheLabOnAPhone(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	page := browsertest.New(t, browsertest.Options{Width: 360}).Open(app.URL + "/lab")
	const bench = "#lab-bench"

	page.Type(bench+" [name=name]", "fecha de apertura, según el acta de la primera junta")
	page.Select(bench+" [name=type]", "date")
	page.WaitText(bench+" pre", "DateType()")
	page.Click(bench + " .run")
	page.WaitText("#lab-result .verdict", "con el id 4")
	page.WaitInView("[data-verdict]:focus")
	page.WaitInView(undoButton)
	page.WaitGone(bench)

	openTab(page, "act")
	page.WaitInView(undoButton)
	chooseOp(page, bench, "append")
	page.Type(bench+` [name="row.0.store_id"]`, "S04")
	page.Click("#lab-more")
	page.WaitFor(bench + ` [name="row.1.store_id"]`)
	submit(page, bench+` [name="row.0.store_name"]`, "Este")
	page.WaitText("#lab-result .refusal", "le falta un valor en city")
	openTab(page, "act")
	submit(page, bench+` [name="row.0.city"]`, "Quito")
	page.WaitText("#lab-result .verdict", "de 3 a 4 filas")

	file := filepath.Join(t.TempDir(), "tiendas.csv")
	csv := "store_id;store_name;city;\"fecha de apertura, según el acta de la primera junta\"\nS05;Oeste;Cusco;03/04/2024\n"
	if err := os.WriteFile(file, []byte(csv), 0o600); err != nil {
		t.Fatal(err)
	}
	openTab(page, "act")
	openTab(page, "file")
	page.Upload("#lab-import [type=file]", file)
	page.Click("#lab-import .run")
	page.WaitFor(`#lab-import [value="dates=day-first"]`)

	// The file is corrected and saved again after it was chosen.
	if err := errors.Join(os.WriteFile(file, []byte(csv+"\n"), 0o600), os.Chtimes(file, time.Now(), time.Now().Add(time.Minute))); err != nil {
		t.Fatal(err)
	}
	page.Click("#lab-import .run")
	page.WaitText("#lab-import .notice", "El archivo cambió")
	page.ForgetErrors()
	page.Upload("#lab-import [type=file]", file)
	page.Click("#lab-import .run")
	page.Click(`#lab-import [value="dates=day-first"]`)
	page.WaitText("[data-preview]", "2024-04-03")
	assertSound(page)
	page.Click("[data-confirm]")
	page.WaitText("#lab-result .verdict", "de 4 a 5 filas")
	openTab(page, "tables")
	page.WaitText("#panel .rows", "2024-04-03")
	assertSound(page)

	openTab(page, "act")
	openTab(page, "form")
	chooseOp(page, bench, "scan")
	submit(page, bench+" [name=where]", "city = ‘Quito’")
	page.WaitText("#lab-result", "abiertos: 2. Omitidos: 1.")
	assertSound(page)

	openTab(page, "history")
	assertSound(page)
	page.Click(".timeline li:last-child a")
	page.WaitText("#lab-result .verdict", "Se creó")
	openMenu(page, "lab-downloads")
	assertSound(page)
	if _, script := page.Download(`#lab-downloads [download="script.py"]`); !strings.Contains(string(script), "Cusco") {
		t.Errorf("script.py lacks the imported row:\n%s", script)
	}
}
