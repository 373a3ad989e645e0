package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tempano/server/testkit"
)

func TestCheckPassesOnTheLessonsThatShip(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out running every lesson")
	}
	if code, output := run(t, "", "check", "../../lessons/testdata/v1"); code != 0 || strings.Count(output, "ok  ") != 2 {
		t.Errorf("lessons of version 1: exit %d\n%s", code, output)
	}
	t.Run("built in", func(t *testing.T) {
		testkit.Long(t)
		builtin, _ := os.ReadDir("../../lessons/builtin")
		if code, output := run(t, "", "check"); code != 0 || strings.Count(output, "ok  ") != len(builtin) || strings.Contains(output, "warning") {
			t.Errorf("exit %d\n%s", code, output)
		}
	})
}

func newLessons(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if code, output := run(t, "", "new", dir); code != 0 {
		t.Fatal(output)
	}
	return dir
}

func edit(t *testing.T, dir, file, from, to string) {
	t.Helper()
	path := filepath.Join(dir, "mi-leccion", file)
	data, _ := os.ReadFile(path) // a missing file is made
	if !strings.Contains(string(data), from) {
		t.Fatalf("%s lacks %q", file, from)
	}
	if err := os.WriteFile(path, []byte(strings.Replace(string(data), from, to, 1)), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestNewWritesASoundLessonAndOverwritesNothing(t *testing.T) {
	dir := newLessons(t)
	if code, output := run(t, "", "check", dir); code != 0 {
		t.Error(output)
	}
	if code, output := run(t, "", "new", dir); code != 2 || !strings.Contains(output, "exists already") {
		t.Errorf("exit %d: %s", code, output)
	}
}

func TestCheckNamesTheFileTheLineAndTheFix(t *testing.T) {
	const ops = "lesson.yaml"
	for _, test := range []struct{ file, from, to, want string }{
		{"es.md", "tiene tres filas.", "![Tres libros](libros.png)", `es.md:7: there is no image "libros.png"`},
		{ops, "version: 1", "version: 2", "lesson.yaml:2: unknown format version 2. Fix: write `version: 1`"},
		{ops, "    print:", "    prnit:", `lesson.yaml:18: unknown key "prnit". Fix: write "print".`},
		{ops, "    print:", "\tprint:", "this is not valid YAML"},
		{ops, "number: 1", "number: 1\nnumber: 2", `lesson.yaml:4: this is not valid YAML: mapping key "number" already defined`},
		{ops, "op: rename_column", "op: rename", `lesson.yaml:17: unknown op "rename". Fix: use one of add_column,`},
		{ops, "number: 1", "continues: otra", `lesson.yaml:3: unknown lesson "otra"`},
		{ops, "number: 1", "continues: mi-leccion", "in a circle"},
		{ops, "    forms:", "    from: renam\n    forms:", `lesson.yaml:29: unknown step "renam". Fix: write "rename".`},
		{ops, "    forms:", "    may_lose: {columns: [pagina]}\n    forms:", `lesson.yaml:29: unknown column "pagina". Fix: write "paginas".`},
		{ops, "    forms:", "    may_lose: {rows: autor IS NULL}\n    forms:", "lesson.yaml:29: this is not a filter on the starting table"},
		{ops, "libros.csv", "libro.csv", `lesson.yaml:12: there is no file "libro.csv"`},
		{ops, "forms: [add_column]", "forms: [append]", "students have no form"},
		{ops, "id: add-author", "id: rename", `the id "rename" is taken`},
		{ops, "name: titulo, to", "name: title, to", `lesson.yaml:15: op 1 of "rename" (rename_column) is refused: There is no column named “title”`},
		{ops, "to: nombre}", "to: nombre, refused: column_exists}", "is not refused"},
		{ops, "answer: kept", "answer: lost", `lesson.yaml:24: in "rename", the marked answer "lost" is not what happens`},
		{ops, "lost: [values: {column: nombre, all: null}]", "lost: [committed: true]", `the option "lost" is what happens`},
		{ops, "    print:", "    expect: [row_count: 4]\n    print:", `"Rows in the table: 4" is not so (found: 3)`},
		{ops, "- column: {name: autor, type: string}", "- row_count: 3", `"add-author" passes untouched`},
		{ops, "name: autor, type: string}\n    #", "name: author, type: string}\n    #", "fails with its own solution"},
		{ops, "name: autor, type: int", "name: autor, type: string", `lesson.yaml:37: wrong answer 1 to "add-author" passes`},
		{ops, "name: paginas, type: int", "name: paginas, type: entero", "lesson.yaml:11: “entero” is not a type"},
		{"libros.csv", "96", "muchas", "libros.csv:3: "},
		{"notas.txt", "", "x", "notas.txt:1: nothing uses this file"},
		{"es.md", "{#rename}", "{#renme}", `es.md:5: lesson.yaml has nothing with the id "renme". Fix: write "rename".`},
		{"es.md", "### option kept", "### option keep", "add `### option kept`"},
		{"es.md", "\nEl archivo guarda también el field id, y ese no cambia.\n", "", "es.md:13: this wrong answer has no reply"},
		{"en.md", "### hint\n\nThe type for text is `string`.\n", "", "en.md:1: hint 1 of {#add-author} is in es.md and not here"},
	} {
		dir := newLessons(t)
		edit(t, dir, test.file, test.from, test.to)
		if code, output := run(t, "", "check", dir); code != 1 || !strings.Contains(output, test.want) {
			t.Errorf("with %q in %s: exit %d, want 1 and %q in:\n%s", test.to, test.file, code, test.want, output)
		}
	}
}

func TestAnExerciseFailsOnALossThatNoGoalNames(t *testing.T) {
	dir := newLessons(t)
	edit(t, dir, "lesson.yaml", "type: int}]", "type: string}, {op: drop_column, name: paginas}]")
	if code, output := run(t, "", "check", dir); code != 0 || strings.Contains(output, "warning") {
		t.Errorf("exit %d: %s", code, output)
	}
	edit(t, dir, "lesson.yaml", "    goals:\n", "    may_lose: {columns: [paginas]}\n    goals:\n")
	if code, output := run(t, "", "check", dir); code != 1 || !strings.Contains(output, `wrong answer 1 to "add-author" passes`) {
		t.Errorf("exit %d: %s", code, output)
	}
}

// The exercise's only form is add_column.
func TestCheckSearchesWithOpsThatHaveNoForm(t *testing.T) {
	for want, change := range map[string][2]string{
		`passes after losing data of the column "paginas", by add_column autor, then `:     {"    goals:\n", "    may_lose: {columns: [paginas]}\n    goals:\n"},
		"passes with 4 rows where its solution leaves 3, by add_column autor, then append": {"      - data_untouched: true\n", ""},
	} {
		dir := newLessons(t)
		edit(t, dir, "lesson.yaml", change[0], change[1])
		if code, output := run(t, "", "check", dir); code != 0 || !strings.Contains(output, want) {
			t.Errorf("want %q, got exit %d: %s", want, code, output)
		}
	}
}

func TestALessonThatLiesIsNotServed(t *testing.T) {
	dir := newLessons(t)
	edit(t, dir, "lesson.yaml", "answer: kept", "answer: lost")
	if code, output := run(t, "", "--lessons", dir, "--data-dir", t.TempDir()); code != 1 || !strings.Contains(output, "have problems") {
		t.Errorf("exit %d: %s", code, output)
	}
}

func TestWatchReloadsEditedLessons(t *testing.T) {
	dir := newLessons(t)
	url := serve(t, "--lessons", dir, "--watch") + "lessons/mi-leccion"
	edit(t, dir, "es.md", "Renombrar una columna", "Otro título")
	for deadline := time.Now().Add(time.Minute); !strings.Contains(get(t, url), "Otro título"); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the edit never appeared")
		}
	}
}
