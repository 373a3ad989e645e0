package server_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"tempano/server/domain"
	"tempano/server/testkit/apptest"
)

// guideBlock is a guide's code block, as its frame reaches the server.
type guideBlock struct {
	*apptest.Client
	base, call string
}

func openBlock(frame *apptest.Client, warehouse string) guideBlock {
	page := frame.Get("/embed/_code/python?warehouse=" + warehouse).Want(http.StatusOK)
	return guideBlock{frame, page.Find("#block").AttrOr("data-base", ""), page.Find("#code-form").AttrOr("data-call", "")}
}

// runOf returns the id of a run of the block whose key is that digit, eight times.
func runOf(block string, n int) string { return fmt.Sprintf("%s%024d", strings.Repeat(block, 8), n) }

func (b guideBlock) create(run, table string) apptest.Reply {
	return b.PostJSON(b.call, fmt.Sprintf(`{"do":"run","run":%q,"op":{"op":"create_table","table":%q,"columns":[{"name":"c","type":"int"}]}}`, run, table))
}

func (b guideBlock) result(run string) apptest.Reply {
	return b.Post(b.base+"/code/result", "run", run, "report", "{}").Want(http.StatusOK)
}

type guideStatus struct {
	Written []string
	Full    bool
}

func (b guideBlock) status() (status guideStatus) {
	b.Get(b.base + "/blocks").Want(http.StatusOK).Decode(&status)
	return status
}

func TestAGuidesBlocksHaveAWarehouseOfTheirOwn(t *testing.T) {
	app := apptest.Start(t)
	frame := inFrame(app.Student())
	page, other := openBlock(frame, "page"), openBlock(frame, "other")
	wantSame(t, "the blocks before any run", page.status().Written, []string{})
	if made := app.Warehouses(); made != nil {
		t.Errorf("looking made %v", made)
	}

	page.create(runOf("1", 1), "a.first").Want(http.StatusOK)
	page.result(runOf("1", 1)).Want(http.StatusOK, "a.first", "Deshacer").Lacks("ya había escrito")
	page.create(runOf("2", 1), "a.second").Want(http.StatusOK)
	page.result(runOf("1", 1)).Lacks("Deshacer")
	page.create(runOf("1", 2), "a.third").Want(http.StatusOK)
	undo := page.result(runOf("1", 2)).Want(http.StatusOK, "ya había escrito").Find(`form[action$="/undo"] button`)
	frame.Post(page.base+"/code/undo", "digest", undo.AttrOr("value", "")).Want(http.StatusOK)

	app.Wait(2 * time.Hour)
	wantSame(t, "the blocks that wrote", page.status().Written, []string{"11111111", "22222222"})
	wantSame(t, "the page's tables", frame.State(page.base).Tables, []string{"a.first", "a.second"})
	wantSame(t, "another page's ops", len(frame.Log(other.base).Ops), 0)
	wantSame(t, "the lab's tables", frame.State("/lab").Tables, []string{"kiosko.dim_store"})
	wantSame(t, "another student's ops", len(app.Student().Log(page.base).Ops), 0)
	frame.Get(page.base).Want(http.StatusOK, "a.second")

	frame.Post(page.base+"/code/restart").Want(http.StatusOK, "está vacío")
	wantSame(t, "the blocks after starting again", page.status().Written, []string{})
	frame.Get("/_guide/lab/state.json").Want(http.StatusNotFound)

	policy := frame.Get("/embed/_code/worker.js").Want(http.StatusOK).Header.Get("Content-Security-Policy")
	if !strings.HasSuffix(policy, " "+app.URL+"/embed/_code/call") || strings.Contains(policy, "'self'") {
		t.Errorf("the worker has the policy %s", policy)
	}
}

func TestAStudentsGuidesAreBounded(t *testing.T) {
	frame := inFrame(apptest.Start(t).Student())
	var pages []guideBlock
	for i := range domain.MaxGuideWarehouses {
		pages = append(pages, openBlock(frame, strconv.Itoa(i)))
		pages[i].create(runOf("1", 1), "a.b").Want(http.StatusOK)
	}
	pages[0].create(runOf("2", 1), "a.c").Want(http.StatusOK)
	extra := openBlock(frame, "extra")
	wantSame(t, "which have no room", []bool{pages[1].status().Full, extra.status().Full}, []bool{false, true})
	extra.create(runOf("1", 1), "a.b").Want(http.StatusConflict, "too_many_guides")

	for range 2 {
		frame.Post(extra.base + "/make-room").Want(http.StatusNoContent)
	}
	extra.create(runOf("1", 1), "a.b").Want(http.StatusOK)
	for i, want := range []int{2, 0, 1} {
		wantSame(t, "the runs of page "+strconv.Itoa(i), len(pages[i].status().Written), want)
	}
}

func TestGuidesAreMergedDeletedAndExpiredWithTheirStudent(t *testing.T) {
	app := apptest.Start(t)
	browser := app.Student()
	browser.Get("/")
	// A frame reads no cookie, so the browser gets its guides by taking over another frame's record.
	const earlierToken = "fedcba9876543210fedcba9876543210"
	earlier := browser.HTMX().With("X-Tempano-Session", earlierToken)
	shared, alone := openBlock(earlier, "shared"), openBlock(earlier, "alone")
	shared.create(runOf("1", 1), "a.shorter").Want(http.StatusOK)
	alone.create(runOf("1", 1), "a.alone").Want(http.StatusOK)
	arriveFrom(browser, earlierToken).Want(http.StatusSeeOther)

	later := openBlock(inFrame(browser), "shared")
	later.create(runOf("1", 2), "a.longer").Want(http.StatusOK)
	later.create(runOf("2", 2), "a.more").Want(http.StatusOK)
	choose(browser, arriveFrom(browser, frameToken).Want(http.StatusOK), "merge").Want(http.StatusSeeOther)
	wantSame(t, "the warehouse that both had", later.State(shared.base).Tables, []string{"a.longer", "a.more"})
	wantSame(t, "the one that one had", later.State(alone.base).Tables, []string{"a.alone"})
	browser.Get("/lab/saved").Want(http.StatusOK, "a.shorter")

	browser.Post("/me/delete").Want(http.StatusSeeOther)
	if left := app.Warehouses(); left != nil {
		t.Errorf("deleting left %v", left)
	}

	idle := openBlock(app.Student().With("X-Tempano-Session", strings.Repeat("ab", 16)), "idle")
	idle.create(runOf("1", 1), "a.b").Want(http.StatusOK)
	app.Wait(app.Config.ProgressLife + 48*time.Hour)
	wantSame(t, "the blocks after expiry", idle.status().Written, []string{})
}
