package e2e_test

import (
	"net/http/httptest"
	"testing"

	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

func TestFirefox(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	page, app := browsertest.NewFirefox(t), apptest.Start(t)

	page.Go(app.URL + addColumn + "/steps/create")
	for _, step := range [][2]string{{"create", "kiosko.dim_store"}, {"load", "3 filas"}, {"evolve", "country"}} {
		page.Click(stepButton(step[0]))
		page.WaitText("[data-verdict]", step[1])
		page.Click(`a[rel="next"]`)
	}

	page.Go(app.URL + "/lab/code")
	page.Type(".prism-code-editor textarea", "print(6 * 7)")
	page.Click("#code-run")
	page.WaitText(`output[data-state="done"]`, "42")

	scripts := threeScripts(t)
	body := embedScript + `<tempano-lesson id="step" lesson="add-column" step="create">…</tempano-lesson>`
	playground := browsertest.OnHost(app.URL, "playground.localhost")
	page.Go(guideOn(t, "guide.localhost", httptest.NewServer, playground, codeBlock("a", "", scripts[0])+codeBlock("b", "", scripts[1])+body))
	block := page.Frame("#b")
	block.Click("#code-run")
	block.Click("#block-run-all")
	block.WaitText(`output[data-state="done"]`, "Filas: 3")
	block.WaitText("[data-verdict]", "3")

	step := page.Frame("#step")
	step.Click(stepButton("create"))
	step.WaitText("[data-verdict]", "kiosko.dim_store")
}
