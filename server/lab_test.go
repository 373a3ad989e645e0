package server_test

import (
	"archive/zip"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/server"
	"tempano/server/testkit/apptest"
	"tempano/views/opform"
)

const addCountry = `{"op":"add_column","name":"country","type":"string"}`

func ops(student *apptest.Client, texts ...string) {
	for _, text := range texts {
		student.PostJSON("/lab/ops", text).Want(http.StatusOK)
	}
}

// One row for each kind of op takes it through its form, its code, the engine
// and the log.
func TestEveryKindOfOpWorksAsAForm(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	student.Post("/lab/start", "from", ":empty").Want(http.StatusOK)
	var covered []sandbox.Kind
	for _, test := range []struct{ form, code, verdict, logged string }{
		{
			"op=create_table&table=mi.tabla&lines=3&column.0.name=n&column.0.type=int&column.0.required=true&column.2.name=precio+&column.2.type=decimal&column.2.type.precision=6&column.2.type.scale=2",
			"DecimalType(6, 2)", "Se creó mi.tabla con 2 columnas",
			`{"op":"create_table","table":"mi.tabla","columns":[{"name":"n","type":"int","required":true},{"name":"precio","type":"decimal(6,2)","required":false}]}`,
		},
		{"op=append&lines=3&row.0.n=1&row.0.precio=2.5&row.2.n=+2+&row.2.precio=None", `Decimal("2.50")`, "de 0 a 2 filas", `{"op":"append","rows":[{"n":1,"precio":"2.50"},{"n":2,"precio":null}]}`},
		{"op=upgrade_format&to=3", "v3", "formato v3", `{"op":"upgrade_format","to":3}`},
		{"op=add_column&name=nota&type=string&default=“”&doc=Libre", `"nota"`, "Se agregó nota con el id 3", `{"op":"add_column","name":"nota","type":"string","default":"","doc":"Libre"}`},
		{"op=rename_column&name=nota&to=<b>año</b>", "rename_column", "nota ahora se llama <b>año</b>", `{"op":"rename_column","name":"nota","to":"\u003cb\u003eaño\u003c/b\u003e"}`},
		{"op=move_column&name=precio&after=", "move_first", "precio cambió de posición", `{"op":"move_column","name":"precio","first":true}`},
		{"op=update_column&name=n&type=long&required=", "LongType", "n pasó de int a long", `{"op":"update_column","name":"n","type":"long"}`},
		{"op=drop_column&name=precio", "delete_column", "salió del esquema", `{"op":"drop_column","name":"precio"}`},
		{"op=delete&where=n+in+(1)", "table.delete", "de 2 a 1 fila", `{"op":"delete","where":"n in (1)"}`},
		{"op=overwrite&row.0.n=7&commit=false", "overwrite", "sin commit la tabla sigue igual", `{"op":"overwrite","rows":[{"n":7}],"commit":false}`},
		{"op=scan&snapshot=1&where=precio+is+null", "snapshots()[0]", "1 fila con las columnas del snapshot 1", `{"op":"scan","where":"precio is null","snapshot":1}`},
		{"op=rollback&snapshot=1&base=9", "rollback_to_snapshot", "volvió a ser el 1", `{"op":"rollback","snapshot":1,"base":9}`},
		{"op=set_identifier&names=n", "set_identifier_fields", "se identifican por n", `{"op":"set_identifier","names":["n"]}`},
		{"op=union_by_name&column.0.name=en&column.0.type=struct&column.0.type.inside=zip:+int", "union_by_name", "con el id 4", `"name":"en","type":"struct\u003czip: int\u003e"`},
		{
			"op=update_schema&lines=2&change.0.op=rename_column&change.0.column=en.zip&change.0.name=cp&change.1.op=add_column&change.1.name=en.piso&change.1.type=int",
			`("en", "piso")`, "en.cp", `[{"op":"rename_column","name":["en","zip"],"to":"cp"},{"op":"add_column","name":["en","piso"],"type":"int"}]`,
		},
		{"op=add_partition&column=n&transform=truncate&transform.n=10&name=decena", "TruncateTransform(10)", "se particiona por", `{"op":"add_partition","column":"n","transform":"truncate[10]","name":"decena"}`},
		{"op=drop_partition&name=decena", "remove_field", "ya no se particiona", `{"op":"drop_partition","name":"decena"}`},
		{"op=create_tag&name=antes+&snapshot=1", "create_tag", "el tag antes", `{"op":"create_tag","name":"antes","snapshot":1}`},
		{"op=create_branch&name=prueba&snapshot=", "create_branch", "la rama prueba", `{"op":"create_branch","name":"prueba"}`},
		{`op=upsert&row.0.n=3&row.0.en={"cp":1}&on=n&branch=prueba`, "table.upsert", "main sigue donde estaba", `"on":["n"],"branch":"prueba"}`},
		{"op=fast_forward&name=prueba", "set_current_snapshot", "main avanzó", `{"op":"fast_forward","name":"prueba"}`},
		{"op=drop_ref&name=antes", "remove_tag", "liminó el tag antes", `{"op":"drop_ref","name":"antes"}`},
		{"op=set_properties&update_mode=merge-on-read&delete_mode=", "set_properties", "write.update.mode ahora vale merge-on-read", `{"op":"set_properties","set":{"write.update.mode":"merge-on-read"}}`},
		{"op=update&row.0.n=4&where=n+=+3", "for row in rows", "Puffin", `{"op":"update","set":{"n":4},"where":"n = 3"}`},
		{"op=set_sort_order&by=desc:n&then=", "order.desc", "se ordenan por n DESC", `{"op":"set_sort_order","by":[{"column":"n","direction":"desc"}]}`},
		{"op=compact", "overwrite", "Parquet", `{"op":"compact"}`},
		{"op=expire_snapshots&snapshots=1&snapshots=2", "expire_snapshots", "2 snapshots", `{"op":"expire_snapshots","snapshots":[1,2]}`},
		{"op=remove_orphans&sure=true", "remove_orphans", "del disco", `{"op":"remove_orphans"}`},
		{"op=update_schema&change.0.op=drop_column&change.0.column=<b>año</b>", "delete_column", "salió del esquema", `"changes":[{"op":"drop_column"`},
		{"op=rename_column&name=n&to=order_id", "rename_column", "ahora se llama order_id", `"to":"order_id"`},
		{"op=generate_orders&count=6&commits=2", "kiosko_orders", "2 snapshots", `{"op":"generate_orders","count":6,"commits":2}`},
		{"op=rename_table&to=mi.otra+", "rename_table", "mi.tabla ahora se llama mi.otra. No se escribió", `{"op":"rename_table","table":"mi.tabla","to":"mi.otra"}`},
		{"op=drop_table&sure=true", "drop_table", "mi.otra salió del catálogo", `{"op":"drop_table","table":"mi.otra"}`},
	} {
		values, _ := url.ParseQuery(test.form)
		covered = append(covered, sandbox.Kind(values.Get("op")))
		const form = "application/x-www-form-urlencoded"
		student.Get("/lab/form?op="+values.Get("op")).Want(http.StatusOK, `name="op" value="`+values.Get("op"))
		student.PostBody("/lab/preview", form, values.Encode()).Want(http.StatusOK, test.code)
		student.PostBody("/lab/ops", form, values.Encode()).Want(http.StatusOK, test.verdict).Lacks("<b>año")
		student.Get("/lab/log.json").Want(http.StatusOK, test.logged)
	}
	wantSame(t, "kinds", slices.Compact(slices.Sorted(slices.Values(covered))), slices.Sorted(slices.Values(sandbox.FormKinds())))
}

func TestAnyFormCanBePreviewedAndSent(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	for _, kind := range sandbox.FormKinds() {
		for _, junk := range []string{"", "0", "-1", "99", "city", "'", "decimal", "\xff"} {
			fields := []string{"op", string(kind), "base", strings.Trim(junk, "city"), "row.0.city", junk}
			for _, control := range opform.Controls(kind) {
				fields = append(fields, control.Key, junk)
			}
			student.Post("/lab/preview", fields...).Want(http.StatusOK)
			if status := student.Post("/lab/ops", fields...).Status; status != http.StatusOK && status != http.StatusUnprocessableEntity {
				t.Errorf("%s with %q: status %d", kind, junk, status)
			}
		}
	}
	student.Get("/lab/script.py").Want(http.StatusOK)
}

func TestARefusalQuotesBrokenTextAsValidText(t *testing.T) {
	reply := apptest.Start(t).Student().HTMX().Post("/lab/ops", "op", "add_column", "name", "a\xffb", "type", "string")
	if text := reply.Want(http.StatusUnprocessableEntity).Text(".refusal .what"); !strings.Contains(text, "a\uFFFDb") {
		t.Errorf("the refusal says %q", text)
	}
}

func TestThePreviewFollowsTheServersLimits(t *testing.T) {
	preview := func(columns int) apptest.Reply {
		student := apptest.Start(t, func(c *server.Config) { c.Limits.Columns = columns }).Student().HTMX()
		return student.Post("/lab/preview", "op", "add_column", "name", "country", "type", "string")
	}
	preview(4).Want(http.StatusOK, "add_column")
	preview(3).Want(http.StatusOK).Lacks("add_column")
}

func TestJSONIsAnsweredWithJSON(t *testing.T) {
	student := apptest.Start(t).Student()
	wantSame(t, "rows at the start", student.State("/lab").RowCount, 3)
	student.PostJSON("/lab/ops", addCountry).Want(http.StatusOK, `"at":2`, `"last_column_id":4`).Lacks(`"code"`)
	before := student.State("/lab")

	student.PostJSON("/lab/ops", addCountry).Want(http.StatusUnprocessableEntity, `"code":"column_exists"`, "Ya hay una columna")
	student.PostJSON("/lab/ops", `{"op":"add_column","nombre":"x"}`).Want(http.StatusUnprocessableEntity, `"code":"unknown_field"`)
	student.PostJSON("/lab/ops", `{"op":"scan","where":"city = ‘Lima’ and country IS null"}`).Want(http.StatusOK, `"rows":[["S02","Kiosko Norte","Lima",null]]`)

	wantSame(t, "state", student.State("/lab"), before)
	wantSame(t, "refusals in the timeline", student.Get("/lab").Find(".timeline .chip.removed").Length(), 1)
}

func TestAFormSentTwiceAppliesOnce(t *testing.T) {
	student := apptest.Start(t).Student()
	once := student.Get("/lab?op=append").Find("#lab-bench [name=once]").AttrOr("value", "")
	send := func(id string) {
		student.Post("/lab/ops", "op", "append", "once", once, "row.0.store_id", id, "row.0.store_name", "x", "row.0.city", "y").Want(http.StatusSeeOther)
	}
	send("S04")
	send("S04")
	wantSame(t, "rows", student.State("/lab").RowCount, 4)
	send("S05") // after the Back button, with an edit
	wantSame(t, "rows", student.State("/lab").RowCount, 5)
}

func TestTheTimelineOpensOpsAndComparesPoints(t *testing.T) {
	student := apptest.Start(t).Student()
	ops(student, addCountry)
	withCountry := student.State("/lab")
	ops(student, `{"op":"delete","where":"city = 'Lima'"}`)

	student.Get("/lab?to=3").Want(http.StatusOK, "Operación 2", "quedó idéntico")
	student.HTMX().Get("/lab/compare?from=4&to=2").Want(http.StatusOK, "Operaciones 2 a 3", "Se agregó country con el id 4 y la tabla pasó de 3 a 2 filas")
	student.HTMX().Get("/lab/compare?from=2&to=2").Want(http.StatusUnprocessableEntity)

	student.Post("/lab/undo").Want(http.StatusSeeOther)
	wantSame(t, "state after undo", student.State("/lab"), withCountry)
}

func TestReplacingTheLabLosesNothing(t *testing.T) {
	student := apptest.Start(t).Student()
	ops(student, `{"op":"drop_column","name":"city"}`)
	mine := student.Log("/lab")

	student.RunSteps("add-column", "create", "load", "evolve")
	for range 2 {
		student.Post(addColumn + "/open-in-lab").Want(http.StatusSeeOther)
	}
	wantSame(t, "the copy", student.Log("/lab"), student.Log(addColumn))

	student.Upload("/lab/load", `{"version":1,"ops":[{"op":"nada"}]}`).Want(http.StatusUnprocessableEntity, "Operación 0 del log")
	student.Post("/lab/start", "from", ":previous").Want(http.StatusSeeOther)
	wantSame(t, "the lab that came back", student.Log("/lab"), mine)
}

func TestALogSavedOnWindowsLoads(t *testing.T) {
	app := apptest.Start(t)
	first, second := app.Student(), app.Student()
	ops(first, addCountry)
	first.PostJSON("/lab/ops", addCountry).Want(http.StatusUnprocessableEntity)
	file := first.Get("/lab/log.json").Body

	second.Upload("/lab/load", "\uFEFF"+strings.ReplaceAll(file, "\n", "\r\n")).Want(http.StatusSeeOther)
	wantSame(t, "log", second.Get("/lab/log.json").Body, file)
	wantSame(t, "rows", second.State("/lab").Rows, first.State("/lab").Rows)
}

func TestASharedLinkGivesACopy(t *testing.T) {
	app := apptest.Start(t)
	sharer, visitor := app.Student(), app.Student()
	ops(sharer, addCountry)
	path := strings.TrimPrefix(sharer.HTMX().Post("/lab/share").Want(http.StatusOK).Text("code"), app.URL)
	ops(sharer, `{"op":"drop_column","name":"city"}`)
	theirs := sharer.State("/lab")

	app.Restart()
	visitor.Get(path).Want(http.StatusOK, "add_column country")
	visitor.Post(path).Want(http.StatusSeeOther)
	wantSame(t, "columns", visitor.State("/lab").Columns, []string{"store_id", "store_name", "city", "country"})
	ops(visitor, `{"op":"delete","where":"true"}`)
	wantSame(t, "the sharer's state", sharer.State("/lab"), theirs)
	visitor.Get("/s/nada").Want(http.StatusNotFound, "ninguna tabla")
}

func TestImport(t *testing.T) {
	student := apptest.Start(t).Student()
	ops(student, `{"op":"add_column","name":"opened","type":"date"}`, `{"op":"add_column","name":"rent","type":"double"}`)
	const header = "store_id;store_name;city;opened;rent\r\n"
	last := func() string {
		rows := student.State("/lab").Rows
		return fmt.Sprint(len(rows), rows[len(rows)-1])
	}

	student.PostBody("/lab/import", "application/x-www-form-urlencoded", header+"S04;100% Este;Quito;15/03/2024;1.250,5").Want(http.StatusOK, `"row_count":4`)
	student.PostBody("/lab/import", "text/csv", header+"S05;a;b;;\r\nS06;a;b;ayer;").Want(http.StatusUnprocessableEntity, "fila 3", "opened", "ayer")
	wantSame(t, "last row", last(), "4 [S04 100% Este Quito 2024-03-15 1250.5]")

	ambiguous, answers := header+"S05;Peñón;Cusco;03/04/2024;1.234", ""
	for range 2 {
		reply := student.HTMX().Upload("/lab/import", ambiguous, "answers", answers).Want(http.StatusUnprocessableEntity)
		answers = reply.Find("button[name=answers]").AttrOr("value", "")
	}
	for range 2 {
		student.HTMX().Upload("/lab/import", ambiguous, "answers", answers, "once", "1").Want(http.StatusOK)
	}
	wantSame(t, "last row", last(), "5 [S05 Peñón Cusco 2024-04-03 1234]")

	page := student.Post("/lab/import", "text", "ciudad\nLima").Want(http.StatusUnprocessableEntity)
	wantSame(t, "the pasted text", page.Text("textarea"), "ciudad Lima")
}

func storesCSV(rows int) string {
	var csv strings.Builder
	csv.WriteString("store_id,store_name,city\n")
	for i := range rows {
		fmt.Fprintf(&csv, "T%d,Tienda %d,Lima\n", i, i)
	}
	return csv.String()
}

func TestLongListsArePaged(t *testing.T) {
	app := apptest.Start(t)
	student := app.Student()
	student.PostBody("/lab/import", "text/csv", storesCSV(200)).Want(http.StatusOK)
	for i := range 25 {
		ops(student, fmt.Sprintf(`{"op":"update_column","name":"city","doc":"%d"}`, i))
	}
	app.Wait(app.Config.IdleLife) // so that the rows come back from the stored log

	page := student.Get("/lab").Want(http.StatusOK, "1–20 de 203", "1–20 de 28").Lacks("Tienda 17")
	student.HTMX().Get(page.Find("#panel-rows-last").AttrOr("hx-get", "")).Want(http.StatusOK, "201–203 de 203", "Tienda 199")
	page = student.Unfold(page)
	// Beside the two data files and the new metadata, on this page and the next.
	page.Want(http.StatusOK, fmt.Sprintf("%d archivos de metadata más", len(student.State("/lab").Files)-3))
	student.Get(page.Find("#lab-proof-fold-files-files-next").AttrOr("href", "")).Want(http.StatusOK, "21–", "<html")
	student.HTMX().Get(page.Find("#lab-timeline-next").AttrOr("hx-get", "")).Want(http.StatusOK, "create_table kiosko.dim_store")
	student.Get("/lab?to=3").Want(http.StatusOK, "20 de las 200 filas")
	student.Get("/lab/script.py").Want(http.StatusOK, "Tienda 199")
}

func TestDownloads(t *testing.T) {
	student := apptest.Start(t).Student()
	student.Get(addColumn+"/warehouse.zip").Want(http.StatusUnprocessableEntity, "ninguna tabla")
	student.RunSteps("add-column", "create", "load", "evolve")
	student.Get(addColumn+"/notebook.ipynb").Want(http.StatusOK, `"nbformat"`, "add_column")

	data := student.Get(addColumn + "/warehouse.zip").Want(http.StatusOK).Body
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, file := range archive.File {
		got = append(got, file.Name)
	}
	want := []string{"README.md", "kiosko_catalog.db"}
	for _, file := range student.State(addColumn).Files {
		want = append(want, file.Path)
	}
	wantSame(t, "files", slices.Sorted(slices.Values(got)), want)
}
