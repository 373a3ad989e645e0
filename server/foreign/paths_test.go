package foreign_test

import (
	"bytes"
	"compress/gzip"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tempano/sandbox"
	"tempano/server/testkit/apptest"
)

func TestEveryKindOfPathGivesTheSameTable(t *testing.T) {
	warehouse, lab := labWith(t, apptest.Start(t), everyKindOfFile...)
	dir, table := warehouse.write(t), path.Dir(path.Dir(lab.Pointer))
	zipOf := func(f files) string { return filepath.Join(files{"a.zip": []byte(f.zip(t))}.write(t), "a.zip") }
	onlyTable := func(prefix string) files {
		return warehouse.renamed(func(name string) string {
			if rest, inside := strings.CutPrefix(name, table+"/"); inside {
				return prefix + rest
			}
			return ""
		})
	}
	fromAMac := onlyTable("shop/orders/")
	fromAMac["__MACOSX/shop/orders/metadata/._00099-a.metadata.json"], fromAMac["shop/orders/.DS_Store"] = []byte("x"), []byte("x")

	for name, c := range map[string]struct {
		path   string
		chosen sandbox.PointerChoice
	}{
		"the folder of a catalog": {dir, sandbox.ChosenByCatalog},
		"a catalog":               {filepath.Join(dir, "kiosko_catalog.db"), sandbox.ChosenByCatalog},
		"a warehouse":             {filepath.Join(dir, "kiosko_warehouse"), sandbox.ChosenByVersion},
		"a table":                 {filepath.Join(dir, table), sandbox.ChosenByVersion},
		"its metadata folder":     {filepath.Join(dir, table, "metadata"), sandbox.ChosenByVersion},
		"a metadata file":         {filepath.Join(dir, lab.Pointer), sandbox.ChosenByUser},
		"a copy, as Hive has it":  {onlyTable("a b/ñ/shop.db/orders/").write(t), sandbox.ChosenByVersion},
		"a zip":                   {zipOf(warehouse), sandbox.ChosenByCatalog},
		"a zip of a folder":       {zipOf(warehouse.renamed(func(name string) string { return "copy/" + name })), sandbox.ChosenByCatalog},
		"a zip of the inside":     {zipOf(onlyTable("")), sandbox.ChosenByVersion},
		"a zip from a Mac":        {zipOf(fromAMac), sandbox.ChosenByVersion},
		"a zip from Windows":      {zipOf(warehouse.renamed(func(name string) string { return strings.ReplaceAll(name, "/", `\`) })), sandbox.ChosenByCatalog},
	} {
		t.Run(name, func(t *testing.T) {
			state := inspect(t, c.path).table(t, "shop.orders")
			wantWhole(t, state, lab.Rows)
			if state.Chosen != c.chosen || len(state.Files) != len(lab.Files) {
				t.Errorf("chosen by %s, with %d files of %d", state.Chosen, len(state.Files), len(lab.Files))
			}
		})
	}

	state := inspect(t, dir).table(t, "shop.orders")
	state.Observation = sandbox.Observation{}
	if diff := cmp.Diff(lab, state); diff != "" {
		t.Errorf("-lab +inspect\n%s", diff)
	}
	if diff := cmp.Diff(warehouse, readFiles(t, os.DirFS(dir))); diff != "" {
		t.Errorf("inspect wrote in its path:\n%s", diff)
	}
}

func withoutCatalog(warehouse files) files {
	warehouse = maps.Clone(warehouse)
	delete(warehouse, "kiosko_catalog.db")
	return warehouse
}

func gzipped(t testing.TB, content []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(content)
	check(t, err)
	check(t, writer.Close())
	return packed.Bytes()
}

func TestWithNoCatalogItSaysHowItChoseTheMetadataFile(t *testing.T) {
	warehouse, lab := labWith(t, apptest.Start(t), createOrders, firstRows, moreRows)
	folder := path.Dir(lab.Pointer)
	later := bytes.Replace(warehouse[lab.Pointer], []byte(`"last-updated-ms":1`), []byte(`"last-updated-ms":2`), 1)
	for name, c := range map[string]struct {
		added  files
		chosen sandbox.PointerChoice
		ending string
		rows   int
	}{
		"a hint":           {files{folder + "/version-hint.text": []byte("\uFEFF1\r\n")}, sandbox.ChosenByHint, "00001-", 3},
		"a hint of none":   {files{folder + "/version-hint.text": []byte("7")}, sandbox.ChosenByVersion, "00002-", 5},
		"v10 after v9":     {files{folder + "/v9.metadata.json": later, folder + "/v10.gz.metadata.json": gzipped(t, later)}, sandbox.ChosenByVersion, "v10.gz", 5},
		"a stale hint":     {files{folder + "/v9.metadata.json": later, folder + "/v10.metadata.json": later, folder + "/version-hint.text": []byte("9")}, sandbox.ChosenByVersion, "v10.", 5},
		"a table redone":   {files{folder + "/00000-0123abcd.metadata.json": later}, sandbox.ChosenByTime, "00000-0123abcd", 5},
		"saved on Windows": {files{lab.Pointer: append([]byte("\uFEFF"), warehouse[lab.Pointer]...)}, sandbox.ChosenByVersion, "00002-", 5},
	} {
		all := withoutCatalog(warehouse)
		maps.Copy(all, c.added)
		state := inspect(t, all.write(t)).table(t, "shop.orders")
		if state.Chosen != c.chosen || !strings.HasPrefix(path.Base(state.Pointer), c.ending) || len(state.Rows) != c.rows {
			t.Errorf("%s: chose %s by %s, with %d rows; unread: %v", name, state.Pointer, state.Chosen, len(state.Rows), state.Unread)
		}
	}
}

func fileOf(state sandbox.State, kind sandbox.FileKind) string {
	for _, file := range state.Files {
		if file.Kind == kind && file.Live {
			return file.Path
		}
	}
	return ""
}

func TestATablesPathsNeverLeadOutside(t *testing.T) {
	warehouse, lab := labWith(t, apptest.Start(t), createOrders, firstRows)
	elsewhere, list := warehouse.write(t), fileOf(lab, sandbox.ManifestListFile)
	for _, location := range []string{
		filepath.Join(elsewhere, list), "file://" + filepath.Join(elsewhere, list), "../" + filepath.Base(elsewhere) + "/" + list,
		path.Dir(list) + "/../../../../../" + filepath.Base(elsewhere) + "/" + list, "s3://other/" + list,
	} {
		changed := maps.Clone(warehouse)
		changed[lab.Pointer] = bytes.Replace(changed[lab.Pointer], []byte(list), []byte(filepath.ToSlash(location)), 1)
		state := inspect(t, changed.write(t)).table(t, "shop.orders")
		wantGap(t, state.Unread, sandbox.GapOutside, path.Base(list))
		if len(state.Rows) > 0 {
			t.Errorf("%s was followed", location)
		}
	}

	data := fileOf(lab, sandbox.DataFile)
	for _, link := range []string{data, path.Dir(data)} {
		dir := warehouse.write(t)
		check(t, os.RemoveAll(filepath.Join(dir, link)))
		check(t, os.Symlink(filepath.Join(elsewhere, link), filepath.Join(dir, link)))
		state := inspect(t, dir).table(t, "shop.orders")
		wantGap(t, state.Unread, sandbox.GapOutside, data)
		if len(state.Rows) > 0 {
			t.Errorf("the link at %s was followed", link)
		}
	}
}

func TestWhatIsMissingIsNamedAndOnlySureRowsAreShown(t *testing.T) {
	warehouse, lab := labWith(t, apptest.Start(t), everyKindOfFile...)
	for _, file := range lab.Files {
		if !file.Live || file.Kind == sandbox.MetadataFile {
			continue
		}
		changed := maps.Clone(warehouse)
		delete(changed, file.Path)
		state := inspect(t, changed.write(t)).table(t, "shop.orders")
		wantGap(t, state.Unread, sandbox.GapMissing, file.Path)
		wantOnlyTrueRows(t, state, lab)
		if len(state.Snapshots) != len(lab.Snapshots) || !state.Sampled || (file.Kind == sandbox.DataFile && len(state.Rows) == 0) {
			t.Errorf("without %s, it shows %d snapshots and the rows %v", file.Path, len(state.Snapshots), state.Rows)
		}
	}
}

func wantOnlyTrueRows(t testing.TB, state, truth sandbox.State) {
	t.Helper()
	for _, row := range sorted(state.Rows) {
		if !strings.Contains(strings.Join(sorted(truth.Rows), ""), row) {
			t.Errorf("it shows the row %s, which the table lacks; unread: %v", row, state.Unread)
		}
	}
	if state.RowCount != truth.RowCount && state.RowCount != 0 { // which is how null decodes
		t.Errorf("it counts %d rows of %d; unread: %v", state.RowCount, truth.RowCount, state.Unread)
	}
}

func TestRowsAreAStatedSample(t *testing.T) {
	warehouse, _ := labWith(t, apptest.Start(t), everyKindOfFile...)
	if state := inspect(t, warehouse.write(t), "--max-rows", "2").Tables[0]; len(state.Rows) != 2 || state.RowCount != 3 || !state.Sampled {
		t.Errorf("got %d rows of %d", len(state.Rows), state.RowCount)
	}
}

func TestTheCommandRefusesWhatItCannotUse(t *testing.T) {
	dir := files{"bad.zip": []byte("PK nothing"), "empty/readme.txt": nil}.write(t)
	for _, c := range []struct {
		args []string
		code int
		want string
	}{
		{[]string{filepath.Join(dir, "nowhere")}, 2, "nowhere"},
		{[]string{"--json", filepath.Join(dir, "bad.zip")}, 2, "bad.zip is damaged"},
		{[]string{"--json", filepath.Join(dir, "empty")}, 0, `{"tables":[]}`},
		{[]string{"--addr", "0.0.0.0:0", dir}, 2, "loopback only"},
		{[]string{"--addr", ":0", dir}, 2, "loopback only"},
	} {
		if code, output := run(t, append([]string{"inspect"}, c.args...)...); code != c.code || !strings.Contains(output, c.want) {
			t.Errorf("%v: exit %d, %s", c.args, code, output)
		}
	}
}

func TestAnotherProgramsMetadataIsNoTable(t *testing.T) {
	all := inspect(t, files{"results/run_metadata.json": []byte("{}"), "model/metadata.json": []byte("{}")}.write(t))
	if len(all.Tables) > 0 || all.Unread != nil {
		t.Errorf("%d tables, and unread %v", len(all.Tables), all.Unread)
	}
}
