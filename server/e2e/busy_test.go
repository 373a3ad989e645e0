package e2e_test

import (
	"net/http"
	"testing"

	"tempano/server"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

func TestABusyServerIsTriedAgain(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, func(c *server.Config) { c.Workers, c.QueueLength = 1, 0 })
	page := browsertest.New(t, browsertest.Options{Width: 360}).Open(app.URL + addColumn)
	occupy := func() (resume func()) {
		return app.Hold(apptest.BeforeOp, func() {
			// The page's own requests may be ahead of it.
			for app.Student().HTMX().Post(addColumn+"/steps/create").Status == http.StatusServiceUnavailable {
				continue
			}
		})
	}

	resume := occupy()
	page.Click(stepButton("create"))
	page.WaitText("#item-create [role=alert]", "El servidor está ocupado.")
	page.AssertNoSidewaysScroll()
	resume()
	page.WaitFor("#item-create .verdict")
	page.WaitGone("#item-create [data-transient]")

	resume = occupy()
	page.Reload()
	page.WaitText("main", "El servidor está ocupado.")
	resume()
	page.WaitFor("#item-create .verdict")
}
