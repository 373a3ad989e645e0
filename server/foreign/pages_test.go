package foreign_test

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/server"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/views/i18n"
)

// sameBytes is the one clause that only the lab can vouch for.
var sameBytes = regexp.MustCompile(`The (\d+ )?Parquet files? (is|are) identical, byte for byte,?`)

func TestEachCommitHasTheVerdictAndTheRowsThatTheLabShows(t *testing.T) {
	app := apptest.Start(t)
	ops := append(slices.Clone(everyKindOfFile), `{"op":"add_column","name":"country","type":"string"}`, `{"op":"rollback","snapshot":2}`)
	warehouse, _ := labWith(t, app, ops...)
	lab, page := inEnglish(app.Student()), serve(t, warehouse.write(t))
	lab.PostJSON("/lab/load", `{"version":3,"ops":[`+strings.Join(ops, ",")+`]}`).Want(http.StatusOK)
	spans := [][2]int{{1, 5}}
	for commit := range ops {
		spans = append(spans, [2]int{commit - 1, commit})
	}
	for _, span := range testkit.Sample(spans, 2) {
		want := lab.Get(fmt.Sprintf("/lab?from=%d&to=%d", span[0]+1, span[1]+1)).Want(http.StatusOK)
		got := page.Get(fmt.Sprintf("/inspect?from=%d&to=%d", span[0], span[1])).Want(http.StatusOK, "data-picture")
		for _, part := range []string{"[data-verdict]", "[data-row=added]", "[data-row=changed]", "[data-row=removed]"} {
			if wanted := sameBytes.ReplaceAllString(want.Text(part), "No data file was written"); got.Text(part) != wanted {
				t.Errorf("%v, %s:\n got %s\nwant %s", span, part, got.Text(part), wanted)
			}
		}
	}
	page.Get("/").Want(http.StatusOK, "Commit 9", "branches and tags", "table created", "iceberg-go")
}

func TestEveryLinkOfACommitOpens(t *testing.T) {
	warehouse, lab := labWith(t, apptest.Start(t), testkit.Size(everyKindOfFile[:2], everyKindOfFile)...)
	moved := withoutCatalog(warehouse).renamed(func(name string) string { return "a copy/" + strings.TrimPrefix(name, "kiosko_warehouse/") })
	page := serve(t, moved.write(t))
	if opened := openEverything(t, page, "/"); opened < len(lab.Files) {
		t.Errorf("opened %d links, for %d files", opened, len(lab.Files))
	}
	page.Get("/").Want(http.StatusOK, "There is no catalog here", "highest version")
	for _, path := range []string{"/", "/inspect?to=2", "/inspect/tree", "/inspect/diagram?kind=tree", "/inspect/diagram.mmd?kind=tree"} {
		page.Get(path).Want(http.StatusOK).Lacks("Catalog", "The catalog", "pointer")
	}
	page.Get("/inspect/diagram.mmd").Want(http.StatusOK, "flowchart")
	page.Get("/inspect/file?path=../../etc/passwd").Want(http.StatusUnprocessableEntity, "is missing")
	page.Get("/inspect/rows?to=99").Want(http.StatusNotFound, "no such commit")
	page.Get("/inspect/state.json?table=other").Want(http.StatusNotFound, "not_observed")
}

// poll asks as the page does, and follows the redirect to its new regions.
func poll(c *apptest.Client, page apptest.Reply) apptest.Reply {
	reply := c.HTMX().Get(page.Find("#live-poll [hx-get]").AttrOr("hx-get", ""))
	if reply.Status == http.StatusSeeOther {
		return c.HTMX().Get(reply.Header.Get("Location"))
	}
	return reply
}

func TestAPageFollowsNewCommitsUnlessItNamesOne(t *testing.T) {
	warehouse, lab := labWith(t, apptest.Start(t), createOrders, `{"op":"add_column","name":"n","type":"int"}`, firstRows, moreRows)
	earlier := withoutCatalog(warehouse)
	delete(earlier, lab.Pointer)
	dir := earlier.write(t)
	c := serve(t, dir)
	following, pinned := c.Get("/").Want(http.StatusOK, "Commit 2"), c.Get("/inspect?to=0").Want(http.StatusOK, "Commit 0")
	poll(c, following).Want(http.StatusNoContent)

	check(t, os.WriteFile(filepath.Join(dir, lab.Pointer), warehouse[lab.Pointer], 0o600))
	updated := poll(c, following).Want(http.StatusOK, "Commit 3", "from 3 to 5 rows", "Cusco")
	poll(c, updated).Want(http.StatusNoContent)
	poll(c, pinned).Want(http.StatusOK, `data-commit="3"`).Lacks("data-verdict")

	check(t, os.RemoveAll(dir))
	poll(c, updated).Want(http.StatusOK, "no Iceberg table here yet")
}

func TestAdviceLinksToLessonsThatOpen(t *testing.T) {
	ops := []string{createOrders, `{"op":"set_properties","set":{"write.delete.mode":"merge-on-read"}}`}
	for range 5 {
		ops = append(ops, firstRows)
	}
	app := apptest.Start(t)
	warehouse, lab := labWith(t, app, append(ops, `{"op":"delete","where":"id = 2"}`)...)
	warehouse[path.Dir(fileOf(lab, sandbox.DataFile))+"/left.parquet"] = []byte("x")
	warehouse[lab.Pointer] = bytes.Replace(warehouse[lab.Pointer], []byte(`"properties":{`), []byte(`"properties":{"history.expire.max-snapshot-age-ms":"-1",`), 1)
	c := serve(t, warehouse.write(t))
	links := c.Get("/").Want(http.StatusOK, "5 small data files", "5 old snapshots", "One file is an orphan").Find("[data-advice] a")
	for _, link := range links.EachIter() {
		c.Get(link.AttrOr("href", "")).Want(http.StatusOK)
	}
	healthy, _ := labWith(t, app, createOrders, firstRows)
	if advice := inspect(t, healthy.write(t)).Tables[0].Advice; links.Length() != 4 || advice != nil {
		t.Errorf("%d links, and for a healthy table %v", links.Length(), advice)
	}
}

func TestCommitsWhoseFilesHaveExpiredClaimNothingAboutThem(t *testing.T) {
	warehouse, _ := labWith(t, apptest.Start(t), createOrders, firstRows, strings.Replace(moreRows, "append", "overwrite", 1), `{"op":"expire_snapshots","snapshots":[1,2]}`)
	c := serve(t, warehouse.write(t))
	c.Get("/").Want(http.StatusOK, "expired", "what became of its files is not known").Lacks("byte for byte", "data-unread")
	c.Get("/inspect?to=1").Want(http.StatusOK, "is missing", "A later expiry").Lacks("data-picture", "0 rows", "Lima")
}

func TestNamesAndPropertiesStayText(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)>`
	warehouse, lab := labWith(t, apptest.Start(t), createOrders, firstRows)
	warehouse = withoutCatalog(warehouse)
	warehouse[lab.Pointer] = []byte(strings.NewReplacer(
		`"name":"city"`, `"name":"`+markup+`"`, `"operation":"append"`, `"operation":"append","engine-name":"`+markup+`"`, `"location"`, `"`+markup+`":1,"location"`,
	).Replace(string(warehouse[lab.Pointer])))
	c := serve(t, warehouse.renamed(func(name string) string { return strings.Replace(name, "/orders/", "/"+markup+"/", 1) }).write(t))
	c.Unfold(c.Get("/")).Want(http.StatusOK, "Made by "+markup, "shop."+markup).Lacks(markup)
}

func TestTheInspectorAnswersOnlyToLocalNames(t *testing.T) {
	config := server.DefaultInspectConfig()
	config.Path = t.TempDir()
	inspector := server.NewInspector(config)
	for host, want := range map[string]int{"localhost:1": http.StatusOK, "[::1]:1": http.StatusOK, "rebound.example:1": http.StatusForbidden} {
		reply := httptest.NewRecorder()
		inspector.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+host+"/", nil))
		if reply.Code != want || (want == http.StatusOK && reply.Header().Get("Content-Security-Policy") == "") {
			t.Errorf("%s: status %d, with %v", host, reply.Code, slices.Collect(maps.Keys(reply.Header())))
		}
	}
}

func TestEveryReasonHasAMessage(t *testing.T) {
	for _, reason := range sandbox.GapReasons() {
		if text := i18n.For("es").Gap(sandbox.Gap{Reason: reason, Name: "x.orc"}).String(); strings.Contains(text, "⟦") || !strings.Contains(text, "x.orc") {
			t.Errorf("%s: %s", reason, text)
		}
	}
}
