package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
)

func TestNextLeadsThroughALessonToTheNextOne(t *testing.T) {
	app := apptest.Start(t)
	student, lesson := app.Student(), app.Config.Lessons.Find("add-column")
	path := addColumn
	for _, item := range lesson.Items() {
		page := student.Get(path).Want(http.StatusOK)
		wantSame(t, "the items at "+path, page.Find("section.item").Length(), 1)
		wantSame(t, "the item at "+path, page.Find("section.item").AttrOr("id", ""), "item-"+item.ID)
		wantSame(t, "the pictures at "+path, page.Find("[data-picture]").Length(), 1)
		path = page.Find(`a[rel="next"]`).AttrOr("href", "")
	}
	wantSame(t, "the last page", path, addColumn+"/end")

	student.RunSteps("add-column", "create", "load")
	end := student.Get(path).Want(http.StatusOK, "lo que te falta", "pasó de 0 a 3 filas").Lacks("Terminaste", "quedó idéntico")
	wantSame(t, "the way on", end.Find(`a[rel="next"]`).AttrOr("href", ""), "/lessons/rename-and-drop")
	student.Get(addColumn + "/steps/same-files").Want(http.StatusNotFound)
	student.Get(addColumn + "/steps/nothing").Want(http.StatusNotFound)
	student.Get(addColumn+"?in=new-id&op=add_column").Want(http.StatusOK, `id="item-new-id"`, `name="op" value="add_column"`)
}

func TestThePictureShowsTheTableThatIsWorkedOn(t *testing.T) {
	app := apptest.Start(t)
	student := app.Student()
	student.RunSteps("add-column", "create", "load", "evolve")
	const exercise = addColumn + "/exercises/same-files"
	student.PostJSON(exercise+"/ops", `{"op":"add_column","name":"pais","type":"string"}`).Want(http.StatusOK)

	page := student.Get(exercise).Want(http.StatusOK)
	picture := page.Text("[data-picture]")
	if !strings.Contains(picture, "pais") || strings.Contains(picture, "country") {
		t.Errorf("the exercise's picture reads %s", picture)
	}
	hash := hashOf(t, app.OnDisk(student.State(exercise).LiveData()[0].Path))
	wantSame(t, "the file", page.Text("[data-picture] .box.unchanged"), "dim_store S01–S03 "+hash[:6]+" igual")
	wantSame(t, "the pointer's move", []string{page.Find(".pointer").AttrOr("data-was", ""), page.Find(".pointer").AttrOr("data-slot", "")}, []string{"1", "2"})

	links := page.Find("[data-picture] a")
	wantSame(t, "the parts that open", links.Length(), 5)
	for _, link := range links.EachIter() {
		student.Get(link.AttrOr("href", "")).Want(http.StatusOK, `class="viewer"`)
	}
}

func TestThePictureGroupsWhatDoesNotFit(t *testing.T) {
	student := apptest.Start(t).Student()
	var columns []string
	for i := range 99 {
		columns = append(columns, fmt.Sprintf(`{"name":"c%d","type":"int"}`, i))
	}
	ops := `{"op":"create_table","table":"a.b","columns":[` + strings.Join(columns, ",") + `]},` +
		strings.Repeat(`{"op":"append","rows":[{"c0":1}]},`, 12) + `{"op":"add_column","name":"last","type":"int"}`
	student.PostJSON("/lab/load", `{"version":1,"ops":[`+ops+`]}`).Want(http.StatusOK)

	page := student.Get("/lab").Want(http.StatusOK, "y 93 columnas más")
	wantSame(t, "the boxes", foldedTexts(page.Find("[data-picture] .box")), []string{
		"… 11 más", "00011", "00012", "00013 nuevo", "… 9 más", "10 append", "11 append", "12 append", "12 archivos iguales",
	})
	wantSame(t, "the new column", page.Text(".wires .added"), "100last en el archivo: no está → None")
}

func TestTheLabsExperimentsRunOnce(t *testing.T) {
	student := apptest.Start(t).Student()
	for id, verdict := range map[string]string{
		"add": "Se agregó country", "rename": "ahora se llama name", "drop": "salió del esquema", "retype": "Se rechazó el intento de modificar la columna", "delete": "de 3 a 2 filas",
	} {
		form := student.Get("/lab").Find(`form[action="/lab/experiments/` + id + `"]`)
		for range 2 {
			student.HTMX().Submit(form).Want(http.StatusOK, verdict)
		}
	}
	wantSame(t, "the ops", len(student.Log("/lab").Ops), 7)
	wantSame(t, "those that no longer fit", student.Get("/lab").Find(".experiments [disabled]").Length(), 3)
}

func TestACopySaysSoAndMarksWhatWasRefused(t *testing.T) {
	app := apptest.Start(t)
	author, visitor := app.Student(), app.Student()
	author.PostJSON("/lab/ops", `{"op":"drop_column","name":"nada"}`).Want(http.StatusUnprocessableEntity)
	author.PostJSON("/lab/ops", `{"op":"drop_column","name":"city"}`).Want(http.StatusOK)
	var link struct{ Code string }
	author.PostJSON("/lab/share", "").Decode(&link)

	wantSame(t, "refused ops in the offer", visitor.Get("/s/"+link.Code).Find(".attempts .removed").Length(), 1)
	notice := visitor.HTMX().Post("/s/"+link.Code).Want(http.StatusOK, "Abriste una copia con 4 operaciones").Text("[data-copy-notice][autofocus] li")
	wantSame(t, "the refused op", notice, "drop_column nada ✗ rechazada")
	visitor.PostJSON("/lab/ops", `{"op":"scan"}`).Want(http.StatusOK)
	visitor.Get("/lab").Lacks("Abriste una copia")
}

func TestVerdictsOfPartitionsRefsAndMaintenance(t *testing.T) {
	student := apptest.Start(t).Student()
	const row = `"rows":[{"store_id":"S04","store_name":"Este","city":"Quito"}]`
	for _, step := range []struct{ op, verdict, picture string }{
		{`"add_column","name":"address","type":"struct<zip: int>"`, "Se agregó address con el id 4.", "address.\u200bzip"},
		{`"add_column","name":["address","street"],"type":"string"`, "Se agregó address.street con el id 6.", ""},
		{`"add_partition","column":"city"`, "se particiona por city. El archivo Parquet quedó idéntico", "Se parte porcity"},
		{`"create_branch","name":"audit"`, "Se creó la rama audit, que está en el snapshot 1", "audit rama → 1"},
		{`"append","branch":"audit",` + row, "La rama audit pasó al snapshot 2. Se escribió un archivo Parquet que main no lee y main sigue donde estaba.", "main → 1"},
		{`"fast_forward","name":"audit"`, "main avanzó al snapshot 2", "igual city=Quito"},
		{`"scan","where":"city = 'Lima'"`, "omitió 1 de 2 archivos Parquet", "omitido city=Quito"},
		{`"drop_ref","name":"audit"`, "Se eliminó la rama audit", ""},
		{`"compact"`, "Las filas son las mismas. Se escribieron 3 archivos Parquet y otro dejó de usarse", "retirado"},
		{`"expire_snapshots","snapshots":[1,2]`, "Expiraron 2 snapshots. Se borró un archivo Parquet del disco.", "borrado"},
	} {
		student.PostJSON("/lab/ops", `{"op":`+step.op+`}`).Want(http.StatusOK)
		page := student.Get("/lab").Want(http.StatusOK).Lacks("desapareci")
		wantWithin(t, page, "[data-verdict]", step.verdict)
		wantWithin(t, page, "[data-picture]", step.picture)
	}
	student.Get("/lab").Want(http.StatusOK, "En una tabla Iceberg real, los archivos borrados no vuelven.")
}
