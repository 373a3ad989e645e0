package e2e_test

import (
	"testing"

	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
	"tempano/server/testkit/pytest"
)

func TestAClientsCommitAppearsBesideTheLinesThatConnectedIt(t *testing.T) {
	pytest.Require(t)
	page := browsertest.New(t, phone).Open(apptest.Start(t).URL + "/lab")
	page.Click(`a[href="/lab/catalog"]`)
	page.Click(`button[value="lab"]`)
	page.WaitFor("[data-token]")
	page.Click("[data-token] + [data-copy]")
	page.WaitText("#announcer", "Cop")
	var lines string
	page.Eval(`document.querySelector("[data-client=pyiceberg] pre").textContent`, &lines)
	const rename = "\n" + `catalog.load_table("kiosko.dim_store").update_schema().rename_column("city", "town").commit()`
	if result := pytest.Run(t, t.TempDir(), lines+rename); result.Error != "" {
		t.Fatal(result.Error)
	}
	page.WaitText("[data-verdict]", "town")
	page.WaitInView("[data-verdict]")
	page.WaitText("[data-engine]", "PyIceberg")
	page.WaitFor("[data-token]")
	assertSound(page)
}
