package e2e_test

import (
	"os"
	"testing"

	"tempano/server"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

func TestAnAuthorsFiguresAreDrawnAndAnSVGRunsNoScript(t *testing.T) {
	app := apptest.Start(t, func(c *server.Config) { c.Lessons = apptest.Lessons(t, os.DirFS("../../lessons/testdata/figures")) })
	page := browsertest.New(t, phone).Open(app.URL + "/lessons/figures")
	page.WaitJS(`document.querySelector(".prose img").naturalWidth === 900`)
	waitForDiagram(page, "#item-look", "Metadata")
	assertSound(page)

	var image string
	page.Eval(`document.querySelector(".prose img").src`, &image)
	page.Go(app.URL + "/lessons/figures/steps/after")
	waitForDiagram(page, "#item-after", "Right")
	assertSound(page)

	page.Go(image)
	var ran bool
	page.Eval(`document.querySelector("rect").parentNode.hasAttribute("data-ran")`, &ran)
	if ran {
		t.Error("the image's script ran")
	}
}
