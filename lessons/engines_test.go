package lessons_test

import (
	"os"
	"strings"
	"testing"

	"tempano/lessons"
	"tempano/sandbox/python"
	"tempano/server/testkit/pytest"
)

// startAtHome returns a folder in which PyIceberg has built the table that an exercise finds.
func startAtHome(t *testing.T, exercise lessons.Exercise) (folder string) {
	t.Helper()
	program, err := python.TakeHome{Entries: exercise.Start}.Program(func(string) string { return "text" })
	if err != nil {
		t.Fatal(err)
	}
	var script strings.Builder
	if err := program.WriteScript(&script); err != nil {
		t.Fatal(err)
	}
	folder = t.TempDir()
	if result := pytest.Run(t, folder, script.String()); result.Error != "" {
		t.Fatalf("the start of %s: %s", exercise.ID, result.Error)
	}
	return folder
}

func TestTheExercisesScriptsEndInPyIcebergAsTheirStatementsSay(t *testing.T) {
	pytest.Require(t)
	raises := map[string]string{
		"atomic-commit/refresh code":          "CommitFailedException",
		"types-and-defaults/all-or-none code": "Cannot change column type: rent",
		"schema-drift/let-it-in code":         "more columns: channel",
		"upsert/latest code":                  "Duplicate rows",
		"maintenance/protected code":          "is protected",
		"catalogs/swap code":                  "already exists",
		"challenge/clean-up solution_code":    "format version", // its prose says to leave the upgrade out
	}
	for _, lesson := range load(t, lessons.Builtin()) {
		for _, exercise := range lesson.Exercises {
			if exercise.Code == "" {
				continue
			}
			for key, code := range map[string]string{"code": exercise.Code, "solution_code": exercise.SolutionCode} {
				name := lesson.ID + "/" + exercise.ID + " " + key
				got := pytest.Run(t, startAtHome(t, exercise), code).Error
				if want := raises[name]; (got == "") != (want == "") || !strings.Contains(got, want) {
					t.Errorf("%s: want the error %q, got:\n%s", name, want, got)
				}
			}
		}
	}
}

func TestPyIcebergDoesWhatTheLessonsSay(t *testing.T) {
	pytest.Require(t)
	wantClaims(t, pytest.Run, "pyiceberg_claims.py")
}

func TestSparkDoesWhatTheLessonsSay(t *testing.T) {
	pytest.RequireSpark(t)
	wantClaims(t, pytest.RunSpark, "spark_claims.py")
}

// wantClaims runs a script that asserts what the lessons say of an engine.
func wantClaims(t *testing.T, run func(testing.TB, string, string) pytest.Result, file string) {
	t.Helper()
	code, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	if result := run(t, t.TempDir(), string(code)); result.Error != "" {
		t.Error(result.Error)
	}
}
