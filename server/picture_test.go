package server_test

import (
	"net/http"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
)

const appendQuito = `{"op":"append","rows":[{"store_id":"S04","store_name":"Este","city":"Quito"}]}`

func TestThePictureIsWiredToAFileThatTheScanRead(t *testing.T) {
	student := apptest.Start(t).Student()
	ops(student, `{"op":"add_column","name":"country","type":"string"}`, strings.Replace(appendQuito, "append", "overwrite", 1))
	ops(student, `{"op":"scan","snapshot":1}`)
	page := student.Get("/lab").Want(http.StatusOK)
	wantSame(t, "the heading", page.Text(".wires > p > span:first-child"), "Columnas del snapshot 1")
	wantSame(t, "the wired file", page.Text(".wires > p code")+" abierto", page.Text(`.picture [data-fate=opened]`))
	wantSame(t, "the columns that the file lacks", page.Find(`.wires [data-reading="as_null"]`).Length(), 0)

	ops(student, `{"op":"scan"}`)
	wantSame(t, "columns in a read that is not about them", student.Get("/lab").Find(".wires").Length(), 0)
}

func TestTheDiagramDoesNotCallAFileThatWasJustReadUnused(t *testing.T) {
	student := apptest.Start(t).Student()
	source := student.Unfold(student.HTMX().Post("/lessons/time-travel/steps/past").Want(http.StatusOK)).Text("[data-diagram-source]")
	if !strings.Contains(source, "abierto") || strings.Contains(source, "sin uso") {
		t.Errorf("the diagram is:\n%s", source)
	}
}

func TestTheScriptKeepsTheSnapshotThatACompactionMade(t *testing.T) {
	student := apptest.Start(t).Student()
	ops(student, `{"op":"add_partition","column":"city"}`, appendQuito, `{"op":"compact"}`, `{"op":"create_branch","name":"b","snapshot":3}`)
	student.Get("/lab/script.py").Want(http.StatusOK, "snapshot_ids[3] = table.snapshots()[-1].snapshot_id", "snapshot_id = snapshot_ids[3]", `"b": "`)
}
