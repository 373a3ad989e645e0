package lessons_test

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"tempano/lessons"
)

func load(t *testing.T, folder fs.FS) lessons.Module {
	t.Helper()
	module, problems := lessons.Load(folder)
	if problems != nil {
		t.Fatal(problems)
	}
	return module
}

// rewritten copies a folder, passing each file through a function.
func rewritten(t testing.TB, folder fs.FS, rewrite func(string) string) fstest.MapFS {
	t.Helper()
	names, _ := fs.Glob(folder, "*/*")
	copied := fstest.MapFS{}
	for _, name := range names {
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			t.Fatal(err)
		}
		copied[name] = &fstest.MapFile{Data: []byte(rewrite(string(data)))}
	}
	return copied
}

func TestTheModuleIsCompleteInBothLanguages(t *testing.T) {
	var ids []string
	for _, lesson := range load(t, lessons.Builtin()) {
		ids = append(ids, lesson.ID)
		if problems := lesson.CheckTranslations(); problems != nil || !slices.Equal(lesson.Languages(), []string{"en", "es"}) {
			t.Errorf("%s is in %v\n%v", lesson.ID, lesson.Languages(), problems)
		}
	}
	want := []string{
		"why-iceberg", "atomic-commit", "add-column", "rename-and-drop", "backfill", "time-travel", "types-and-defaults", "challenge",
		"nested-fields", "schema-drift", "partitions", "upsert", "branches", "maintenance",
	}
	// The prose cites these by number. Others may follow.
	if len(ids) < len(want) || !slices.Equal(ids[:len(want)], want) {
		t.Errorf("the lessons are %v", ids)
	}
}

func TestFilesSavedOnWindowsLoadTheSame(t *testing.T) {
	want := load(t, lessons.Starter())[0]
	for name, encode := range map[string]func(string) (string, error){
		"UTF-8 with a BOM": unicode.UTF8BOM.NewEncoder().String,
		"UTF-16":           unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
		"Windows-1252":     charmap.Windows1252.NewEncoder().String,
	} {
		folder := rewritten(t, lessons.Starter(), func(text string) string {
			saved, _ := encode(strings.ReplaceAll(text, "\n", "\r\n"))
			return saved
		})
		folder["mi-leccion/Thumbs.db"] = &fstest.MapFile{}
		got := load(t, folder)[0]
		if diff := cmp.Diff(want.Text("es"), got.Text("es")); diff != "" || got.Revision != want.Revision {
			t.Errorf("%s: revision %s, want %s\n%s", name, got.Revision, want.Revision, diff)
		}
	}
}

func TestAHeadingMayHaveANoBreakSpace(t *testing.T) {
	folder := rewritten(t, lessons.Starter(), strings.NewReplacer("# ", "#\u00A0").Replace)
	wantText := load(t, lessons.Starter())[0].Text("es")
	if diff := cmp.Diff(wantText, load(t, folder)[0].Text("es")); diff != "" {
		t.Error(diff)
	}
}

func TestRawHTMLIsShownAndNotRun(t *testing.T) {
	const markup = "<script>alert(1)</script>\n\nUn <img src=x onerror=alert(1)> y [un enlace](javascript:alert(1))."
	folder := rewritten(t, lessons.Starter(), strings.NewReplacer("Agrega una columna", markup, "# Renombrar", "# <b>Renombrar").Replace)
	text := load(t, folder)[0].Text("es")
	html := string(text.Title + text.Sections["add-author"].Body)
	for _, live := range []string{"<script", "<img", "<b>", "javascript:"} {
		if strings.Contains(html, live) {
			t.Errorf("%s is in %s", live, html)
		}
	}
	if !strings.Contains(html, "&lt;script&gt;") || text.Title.Plain() != "<b>Renombrar una columna" {
		t.Errorf("the markup is not shown as text: %s", html)
	}
}

func TestAFrozenLessonThawsWithWhatItInherited(t *testing.T) {
	lesson := load(t, os.DirFS("testdata/v1")).Find("every-key")
	frozen, err := lesson.Freeze()
	if err != nil {
		t.Fatal(err)
	}
	thawed, err := lessons.Thaw(frozen)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(lessons.Ops(lesson.End()), lessons.Ops(thawed.End())); diff != "" || thawed.Revision != lesson.Revision {
		t.Errorf("revision %s, want %s\n%s", thawed.Revision, lesson.Revision, diff)
	}
}

func FuzzLoad(f *testing.F) {
	folder := rewritten(f, os.DirFS("testdata/v1"), strings.Clone)
	f.Add(folder["every-key/lesson.yaml"].Data, folder["every-key/en.md"].Data)
	f.Fuzz(func(t *testing.T, ops, prose []byte) {
		folder["every-key/lesson.yaml"], folder["every-key/en.md"] = &fstest.MapFile{Data: ops}, &fstest.MapFile{Data: prose}
		if module, problems := lessons.Load(folder); (module.Find("every-key") == nil) == (problems == nil) {
			t.Errorf("a lesson must either load or have problems: %v", problems)
		}
	})
}
