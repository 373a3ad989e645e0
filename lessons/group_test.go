package lessons_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"tempano/lessons"
)

// addLesson writes a lesson of one exercise, with more keys for each of the two.
func addLesson(folder fstest.MapFS, id, lessonKeys, exerciseKeys string) fstest.MapFS {
	folder[id+"/es.md"] = &fstest.MapFile{Data: []byte("# Título\n\n## Uno {#one}\n")}
	folder[id+"/lesson.yaml"] = &fstest.MapFile{Data: []byte("version: 1\n" + lessonKeys + `
exercises:
  - id: one
    forms: [upgrade_format]
    goals: [format_version: 3]
    solution: [{op: upgrade_format, to: 3}]
` + exerciseKeys)}
	return folder
}

func TestLessonsAreGroupedByTheModuleThatTheyName(t *testing.T) {
	folder := fstest.MapFS{}
	addLesson(folder, "a", "module: Semana 1", "")
	addLesson(folder, "b", "", "")
	addLesson(folder, "c", "module: {es: Semana 1, en: Week 1}\nstart_here: true", "")
	addLesson(folder, "d", "module: {es: Semana 2}", "")
	module := load(t, folder)
	var got []string
	for _, group := range module.Groups() {
		for _, lesson := range group.Lessons {
			got = append(got, group.Title("en")+"/"+lesson.ID)
		}
	}
	if diff := cmp.Diff([]string{"Week 1/a", "Week 1/c", "/b", "Semana 2/d"}, got); diff != "" {
		t.Error(diff)
	}
	if module.WaysIn()[0].ID != "c" || module[:2].WaysIn()[0].ID != "a" {
		t.Errorf("newcomers start at %s, and at %s if no lesson is marked", module.WaysIn()[0].ID, module[:2].WaysIn()[0].ID)
	}
}

func TestMinutesAndWeightHaveDefaults(t *testing.T) {
	folder := addLesson(fstest.MapFS{}, "a", "", "")
	module := load(t, addLesson(folder, "b", "minutes: 40", "    weight: 5"))
	got := []int{module[0].Minutes, module[0].Exercises[0].Weight, module[1].Minutes, module[1].Exercises[0].Weight}
	if diff := cmp.Diff([]int{3, 1, 40, 5}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheLoaderChecksAnExercisesCodeAndWeight(t *testing.T) {
	const solution = "    solution_code: |\n      print(1)\n"
	for keys, want := range map[string]string{
		solution:                        `"code" is missing`,
		"    code: |\n      print(1)\n": `"solution_code" is missing`,
		"    code: |\n      print(1)\n" + solution:   "same as its solution",
		"    code: >\n      print(2)\n" + solution:   "would join the lines",
		"    code: |\n      print(“a”)\n" + solution: "curly quotes",
		"    weight: 0": "from 1 to 1000",
	} {
		_, problems := lessons.Load(addLesson(fstest.MapFS{}, "a", "", keys))
		if !strings.Contains(problems.Error(), want) {
			t.Errorf("%q gives %q, want %q", keys, problems, want)
		}
	}
}
