package server_test

import (
	"net/http"
	"testing"

	"tempano/lessons"
	"tempano/server/testkit/apptest"
	"tempano/views/paths"
)

const (
	createSales = `{"op": "create_table", "table": "k.sales", "columns": [{"name": "id", "type": "int", "required": true}, {"name": "at", "type": "date"},
		{"name": "address", "type": "struct<street: string, number: int>"}], "partition_by": [{"column": "at", "transform": "month"}]}`
	appendSales = `{"op": "append", "rows": [{"id": 1, "at": "2025-01-10", "address": {"street": "Arce", "number": 12}}, {"id": 2, "at": "2025-02-01"}]}`
	appendMarch = `{"op": "append", "rows": [{"id": 3, "at": "2025-03-05"}]}`
)

func salesStudent(t *testing.T, ops ...string) *apptest.Client {
	t.Helper()
	student := apptest.Start(t).Student()
	student.Post(paths.Lab+"/start", "from", ":empty").Want(http.StatusSeeOther)
	for _, op := range append([]string{createSales, appendSales}, ops...) {
		student.PostJSON(paths.Lab+"/ops", op).Want(http.StatusOK)
	}
	return student
}

func diagramAt(student *apptest.Client, kind lessons.Diagram, to int) apptest.Reply {
	return student.Get(paths.WithQuery(paths.Lab+"/diagram.mmd", "kind", kind, "to", to))
}

func TestNestedFieldsAreJoinedByID(t *testing.T) {
	student := salesStudent(t,
		`{"op": "update_schema", "changes": [{"op": "rename_column", "name": ["address", "street"], "to": "calle"}, {"op": "drop_column", "name": ["address", "number"]}]}`,
		`{"op": "add_column", "name": ["address", "zip"], "type": "string"}`)
	reply := student.HTMX().Get(viewerPath(paths.Lab, student.State(paths.Lab).LiveData()[0].Path)).Want(http.StatusOK)
	wantSame(t, "the nested sides", foldedTexts(reply.Find(".join .nested .side")), []string{
		"Esquema: 4 address. calle string", "Archivo: 4 address. street string",
		"Esquema: 6 address. zip string", "Archivo: no tiene el id 6",
		"Esquema: no tiene el id 5", "Archivo: 5 address. number int",
	})
	wantWithin(t, reply, ".schema td", "3 | address | group", "4 | address.street | BYTE_ARRAY", "5 | address.number | INT32")
	wantWithin(t, reply, ".stored td", `{"street": "Arce", "number": 12}`)
	wantWithin(t, reply, ".viewer p", "at_month=2025-01, del spec 0")

	diagramAt(student, lessons.FieldIDsDiagram, 4).Want(http.StatusOK, "id 4<br>address#46;<br>calle", "sin id 6", "address.number (id 5)")
	diagramAt(student, lessons.ChangeDiagram, 4).Want(http.StatusOK, "address.zip<br>None, None", "3 columnas · 5 ids")
}

func TestPartitionsAreShownInManifestsMetadataAndDiagrams(t *testing.T) {
	student := salesStudent(t, `{"op": "drop_partition", "name": "at_month"}`, `{"op": "add_partition", "column": "at", "transform": "day"}`)
	metadata := student.HTMX().Get(viewerPath(paths.Lab, student.State(paths.Lab).Pointer)).Want(http.StatusOK)
	wantSame(t, "the specs", foldedTexts(metadata.Find("[data-key=partition-specs] dd")), []string{"at_month = month(id 2)", "[]", "at_day = day(id 2) + nuevo"})
	manifest := followLink(student, followLink(student, metadata, `a.file[href*="snap-"]`), "a.file")
	wantWithin(t, manifest, "[data-partition] > div > *", "at_month | 2025-01", "at_month | 2025-02")

	student.PostJSON(paths.Lab+"/ops", appendMarch).Want(http.StatusOK)
	student.PostJSON(paths.Lab+"/ops", `{"op": "scan", "where": "at >= '2025-02-01'"}`).Want(http.StatusOK)
	diagramAt(student, lessons.ChangeDiagram, 4).Want(http.StatusOK, "El spec 0, month(at), tiene 2 archivos de datos en 2 particiones.", "sin archivos")
	diagramAt(student, lessons.PartitionsDiagram, 6).Want(http.StatusOK, "La lectura abrió 2 archivos de datos y omitió 1.",
		"2025#45;01<br>1 archivo<br>omitido", "2025#45;03#45;05<br>1 archivo<br>abre 1")
}

func TestRefsAndExpiryAreShown(t *testing.T) {
	student := salesStudent(t, `{"op": "create_branch", "name": "audit"}`, `{"op": "delete", "where": "id = 1", "branch": "audit"}`,
		`{"op": "fast_forward", "name": "audit"}`, `{"op": "expire_snapshots", "snapshots": [1]}`, `{"op": "create_tag", "name": "enero"}`)
	diagramAt(student, lessons.SnapshotsDiagram, 4).Want(http.StatusOK, "El actual es el 1. La rama audit apunta al 2.")
	diagramAt(student, lessons.SnapshotsDiagram, 5).Want(http.StatusOK, "main avanzó del 1 al 2").Lacks("rollback")
	diagramAt(student, lessons.SnapshotsDiagram, 6).Want(http.StatusOK, "Expiró 1 snapshot: Snapshot 1.", "(1 archivo de datos)")
	diagramAt(student, lessons.ChangeDiagram, 7).Want(http.StatusOK, "Tag enero")
	for to := range 8 {
		for _, kind := range lessons.Diagrams() {
			student.Get(paths.WithQuery(paths.Lab+"/diagram.mmd", "from", to/2, "to", to, "kind", kind)).
				Want(http.StatusOK, "flowchart LR").Lacks("Snapshot 0", "Parquet 0", "\n   ", " \n")
		}
	}

	state := student.State(paths.Lab)
	metadata := student.HTMX().Get(viewerPath(paths.Lab, state.Pointer)).Want(http.StatusOK)
	wantWithin(t, metadata, "[data-key=refs] > div > *", "enero | tag → "+state.CurrentSnapshot+" + nuevo", "main | branch → "+state.CurrentSnapshot)
	tree := student.Get(paths.Lab+"/tree").Want(http.StatusOK, "ya no está en el disco").Lacks("Parquet 0")
	wantWithin(t, tree, ".tree summary .tag", "Rama audit | Tag enero")
}
