package i18n

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template"
)

// arguments maps each of a language's message ids to the arguments that it uses.
func arguments(t *testing.T, language string) map[string][]string {
	t.Helper()
	names, _ := filepath.Glob(language + "/*.yaml")
	all := map[string][]string{}
	for _, name := range names {
		messages, err := parse(filepath.ToSlash(name))
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range messages {
			if _, repeated := all[m.ID]; repeated || m.Other == "" || strings.Contains(m.One+m.Other, "`") {
				t.Errorf("%s: %s is repeated or empty, or has an odd backtick", name, m.ID)
			}
			if _, err := template.New(m.ID).Parse(m.One + m.Other); err != nil {
				t.Error(err)
			}
			used := regexp.MustCompile(`\{\{\.\w+`).FindAllString(m.Other, -1)
			slices.Sort(used)
			all[m.ID] = slices.Compact(used)
		}
	}
	return all
}

func TestEveryMessageIsInEveryLanguage(t *testing.T) {
	for _, source := range Languages() {
		for _, target := range Languages() {
			translated := arguments(t, target)
			for id, used := range arguments(t, source) {
				if other, found := translated[id]; !found || !slices.Equal(used, other) {
					t.Errorf("%s is missing from %s, or has other arguments than in %s", id, target, source)
				}
			}
		}
	}
}

func sourceCode(t *testing.T) string {
	t.Helper()
	var code strings.Builder
	err := filepath.WalkDir("../..", func(path string, entry os.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			data, err := os.ReadFile(path)
			code.Write(data)
			return err
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return code.String()
}

func TestEveryMessageThatTheCodeNamesExists(t *testing.T) {
	code, want := sourceCode(t), map[string]bool{}
	for pattern, ids := range map[string][]string{
		`(?:\bT\(ctx, |\bSay\(|\.Text\(|\.Message\()"([a-z_]+\.[a-z_.0-9]*[a-z0-9])"[,)]`: {"$"},
		`\bCode = "(\w+)"`:    {"refusal.$.what", "refusal.$.fix"},
		`, Code: "(\w+)"[,}]`: {"problem.$.title", "problem.$.text"},
	} {
		matches := regexp.MustCompile(pattern).FindAllStringSubmatch(code, -1)
		if len(matches) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, match := range matches {
			for _, id := range ids {
				want[strings.Replace(id, "$", match[1], 1)] = true
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(want)) {
		if !For(Default).Has(id) {
			t.Errorf("the catalog lacks %s", id)
		}
	}
}

func TestMessages(t *testing.T) {
	es := For("es")
	for got, want := range map[string]string{
		es.Text("count.rows", "n", 1):                                      "1 fila",
		es.Text("count.rows", "n", 20000):                                  "20\u202F000 filas",
		For("en").Text("count.rows", "n", 20000):                           "20,000 rows",
		For("xx").Language():                                               "es",
		es.Message("condition.column", "name", "<b>`{{.x}}`\uE001").HTML(): "Existe la columna <code>&lt;b&gt;`{{.x}}`\uFFFD</code>",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
