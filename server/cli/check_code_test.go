package cli_test

import (
	"cmp"
	"os"
	"strings"
	"testing"

	"tempano/server/testkit/pytest"
)

func TestCheckRunsAnExercisesCode(t *testing.T) {
	pytest.Require(t)
	python := cmp.Or(os.Getenv("TEMPANO_TEST_PYTHON"), "python3")
	for fault, change := range map[string][2]string{
		"":                             {"", ""},
		"meets the goals already":      {`update.add_column("country", StringType())`, `update.add_column("country", StringType()).commit()`},
		"ZeroDivisionError":            {"solution_code: |\n", "solution_code: |\n      1 / 0\n"},
		"code does not meet the goals": {"solution_code: |\n", "solution_code: |\n      raise SystemExit\n"},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir+"/mi-leccion", os.DirFS("../../lessons/builtin/add-column")); err != nil {
			t.Fatal(err)
		}
		edit(t, dir, "lesson.yaml", change[0], change[1])
		code, output := run(t, "", "check", "--python", python, dir)
		if (code == 0) != (fault == "") || !strings.Contains(output, fault) {
			t.Errorf("want %q, got exit %d:\n%s", fault, code, output)
		}
	}
}
