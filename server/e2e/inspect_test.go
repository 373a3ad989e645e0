package e2e_test

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"tempano/server"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
	"tempano/server/testkit/pytest"
)

const openOwnCatalog = `
import pyarrow as pa
from pathlib import Path
from pyiceberg.catalog.sql import SqlCatalog
from pyiceberg.types import StringType
Path("kiosko_warehouse").mkdir(exist_ok=True)
catalog = SqlCatalog("kiosko", uri="sqlite:///kiosko_catalog.db", warehouse=f"file://{Path('kiosko_warehouse').resolve()}")
columns = pa.schema([pa.field(name, pa.string(), nullable=False) for name in ("store_id", "store_name", "city")])
`

func TestTheInspectorShowsEachOfPyIcebergsCommitsWithoutAReload(t *testing.T) {
	pytest.Require(t)
	config := server.DefaultInspectConfig()
	config.Path = t.TempDir()
	inspector := httptest.NewServer(server.NewInspector(config))
	t.Cleanup(inspector.Close)
	page := browsertest.New(t, phone).Open(inspector.URL)
	page.WaitFor("[data-waiting]")
	page.Eval(`window.loadedOnce = true`, new(bool))

	for _, script := range []struct{ code, verdict string }{
		{`catalog.create_namespace("kiosko"); catalog.create_table("kiosko.dim_store", columns)`, "con 3 columnas"},
		{`catalog.load_table("kiosko.dim_store").append(pa.table([["S01", "S02", "S03"], ["Kiosko Centro", "Kiosko Norte", "Kiosko Sur"], ["Bogota", "Lima", "Santiago"]], schema=columns))`, "de 0 a 3 filas"},
		{`catalog.load_table("kiosko.dim_store").update_schema().add_column("country", StringType()).commit()`, "country con el id 4"},
	} {
		if result := pytest.Run(t, config.Path, openOwnCatalog+script.code); result.Error != "" {
			t.Fatal(result.Error)
		}
		page.WaitText("[data-verdict]", script.verdict)
	}
	page.WaitJS(`window.loadedOnce`)
	page.WaitText("[data-engine]", "PyIceberg")
	page.Click(`[data-picture] a[href*=".parquet"]`)
	page.WaitText(".viewer", "Santiago")
	page.Click(`[data-part="diagram"] summary`)
	waitForDiagram(page, "#observed-result", "country")
	page.Click("#observed-sql > summary")
	page.Click("#observed-editor-run")
	page.WaitText("#observed-sql output", "Kiosko Sur")
	assertSound(page)
	page.Click(`[data-commit="1"]`)
	page.WaitText("[data-row=added]", "Kiosko Centro")
	assertSound(page)
}

func TestTheLabsOwnZipOpensThroughTheFormForFiles(t *testing.T) {
	app := apptest.Start(t)
	zip := filepath.Join(t.TempDir(), "mi tabla.zip")
	if err := os.WriteFile(zip, []byte(app.Student().Get("/lab/warehouse.zip").Body), 0o600); err != nil {
		t.Fatal(err)
	}
	page := browsertest.New(t, phone).Open(app.URL + "/lab?way=file")
	page.Upload(`form[action$="/import"] input[type=file]`, zip)
	page.Click(`form[action$="/import"] .run`)
	page.WaitText("[data-table]", "kiosko.dim_store")
	page.WaitText(".observed > header", "mi_tabla.zip")
	assertSound(page)
}
