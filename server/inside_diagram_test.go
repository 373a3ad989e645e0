package server_test

import (
	"net/http"
	"strings"
	"testing"

	"tempano/lessons"
	"tempano/views/paths"
)

func TestEachStepDrawsItsOwnDiagram(t *testing.T) {
	student := insideStudent(t, "backfill")
	backfilled := student.State(filesLesson).LiveData()[0]
	student.RunSteps("files", "travel", "back")
	hashes := []string{student.State(filesLesson).LiveData()[0].SHA256[:6], backfilled.SHA256[:6]}
	page := student.Get(filesLesson + whole).Want(http.StatusOK)
	wantSame(t, "diagrams drawn unasked: the key step's", page.Find("section.item .diagram").Length(), page.Find("#item-back .diagram").Length())
	page = student.Unfold(page)
	for step, want := range map[string]struct{ caption, source string }{
		"create":   {"Antes: sin tabla", "Después<br>4 columnas"},
		"load":     {"El catálogo apunta a Metadata 00001. Su snapshot actual es el 1, cuyo manifest list lleva a 1 manifest y a 1 archivo de datos en uso. Hay 4 archivos nuevos.", "S01<br>" + hashes[0] + "<br>#43; nuevo"},
		"evolve":   {"shop (id 2): Se encuentra por su id, aunque", "id 2<br>shop|id 2<br>store_name|sin id 5<br>→ None|id 3<br>city<br>#8722; no se lee"},
		"crash":    {"se detuvo antes del commit. El puntero del catálogo no se movió: sigue en Metadata 00006. Hay 3 archivos sueltos", "append<br>sin commit|escribió"},
		"race":     {"su commit fue rechazado. El puntero del catálogo pasó de Metadata 00006, que sigue en el disco, a Metadata 00007.", "add_column<br>first<br>commit|llegó tarde"},
		"backfill": {"El snapshot 2 (delete) tiene 0 filas y lee 0 archivos de datos. El snapshot 3 (append) tiene 2 filas y lee 1 archivo de datos. El actual es el 3. Sigue en el disco 1 archivo de datos", hashes[0] + "<br>sin uso|S01–S02<br>" + hashes[1] + "<br>en uso"},
		"travel":   {"La lectura usó el snapshot 1 y devolvió 1 fila con 4 columnas.", "Lectura<br>4 columnas"},
		"back":     {"el actual pasó del 3 al 1.", "rollback|" + hashes[0] + "<br>en uso|" + hashes[1] + "<br>sin uso"},
	} {
		wantWithin(t, page, "#item-"+step+" .diagram figcaption", want.caption)
		wantWithin(t, page, "#item-"+step+" [data-diagram-source]", strings.Split(want.source, "|")...)
	}
}

func TestAnUnknownKindOfDiagramDrawsTheChange(t *testing.T) {
	student := insideStudent(t, "load")
	for _, query := range []string{"", "kind=pie", "kind=tree&to=0", "kind=field-ids&to=1"} {
		student.Get(filesLesson+"/diagram.mmd?"+query).Want(http.StatusOK, "accTitle: La tabla antes y después")
	}
}

func TestEveryDiagramIsDrawnBetweenAnyTwoPoints(t *testing.T) {
	student := insideStudent(t, "back")
	for to := range len(student.Log(filesLesson).Ops) + 1 {
		for _, from := range []int{0, to / 2, to} {
			for _, kind := range lessons.Diagrams() {
				student.Get(paths.WithQuery(filesLesson+"/diagram.mmd", "from", from, "to", to, "kind", kind)).
					Want(http.StatusOK, "flowchart LR").Lacks("Snapshot 0", "\n   ", " \n")
			}
		}
	}
}
