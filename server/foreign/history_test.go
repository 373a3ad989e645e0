package foreign_test

import (
	"errors"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/observed"
	"tempano/server/testkit/apptest"
)

func TestAMissingCommitsChangesAreNotGivenToTheNext(t *testing.T) {
	warehouse, lab := labWith(t, apptest.Start(t), createOrders, firstRows, moreRows)
	for name := range warehouse {
		if strings.HasPrefix(name, path.Dir(lab.Pointer)+"/00001-") {
			delete(warehouse, name)
		}
	}
	dir := warehouse.write(t)
	page := serve(t, dir)
	for _, address := range []string{"/inspect?table=shop.orders", "/inspect?table=shop.orders&to=1"} {
		if unread := page.Get(address).Want(http.StatusOK).Lacks("from 0 to 5 rows").Text("[data-unread]"); !strings.Contains(unread, "00001-") {
			t.Errorf("%s says that it could not read %q", address, unread)
		}
	}
	page.Get("/inspect?table=shop.orders&from=0&to=2").Want(http.StatusOK, "from 0 to 5 rows")
	wantWhole(t, inspect(t, dir).table(t, "shop.orders"), lab.Rows)
}

// A reading that finds the journal rolls the commit back, so the page must read again once it is gone.
func TestTheEndOfACatalogsCommitIsNoticed(t *testing.T) {
	for _, given := range []string{".", "catalog.db"} {
		dir := files{"catalog.db": nil, "catalog.db-journal": nil}.write(t)
		source := observed.Source{Path: filepath.Join(dir, given)}
		during := source.Version()
		check(t, os.Remove(filepath.Join(dir, "catalog.db-journal")))
		if source.Version() == during {
			t.Errorf("the version of %s is the same", given)
		}
	}
}

func TestAPageDoesNotVouchForBytesThatItNeverSaw(t *testing.T) {
	warehouse, lab := labWith(t, apptest.Start(t), createOrders, firstRows, `{"op":"add_column","name":"n","type":"int"}`)
	warehouse[fileOf(lab, sandbox.DataFile)][10]++
	serve(t, warehouse.write(t)).Get("/").Want(http.StatusOK, "No data file was written", "The table named this file before").
		Lacks("byte for byte", "not one byte", "a single byte")
}

func TestAPageNoticesTheFilesOfASlowCopy(t *testing.T) {
	warehouse, lab := labWith(t, apptest.Start(t), createOrders, firstRows)
	manifest, data := fileOf(lab, sandbox.ManifestFile), fileOf(lab, sandbox.DataFile)
	for _, given := range []string{".", lab.Pointer} {
		dir := warehouse.write(t)
		check(t, errors.Join(os.Remove(filepath.Join(dir, manifest)), os.Remove(filepath.Join(dir, data))))
		c := serve(t, filepath.Join(dir, given))
		page := poll(c, c.Get("/").Want(http.StatusOK, "is missing")).Want(http.StatusOK)
		arrives := func(name string, content []byte) apptest.Reply {
			poll(c, page).Want(http.StatusNoContent)
			check(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
			page = poll(c, page).Want(http.StatusOK)
			return page
		}
		arrives(manifest, warehouse[manifest]).Want(http.StatusOK, "is missing", path.Base(data))
		arrives(data, warehouse[data][:20]).Want(http.StatusOK, "data-unread").Lacks("is missing")
		arrives(data, warehouse[data]).Want(http.StatusOK, "Quito").Lacks("data-unread")
		poll(c, page).Want(http.StatusNoContent)
	}
}
