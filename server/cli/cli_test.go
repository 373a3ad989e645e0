package cli_test

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tempano/server/cli"
)

func run(t *testing.T, input string, args ...string) (code int, output string) {
	t.Helper()
	var out strings.Builder
	code = cli.Run(t.Context(), cli.Console{In: strings.NewReader(input), Out: &out, Err: &out, Getenv: func(string) string { return "" }}, args)
	return code, out.String()
}

func TestCommands(t *testing.T) {
	const create = `{"op":"create_table","table":"a.b","columns":[{"name":"n","type":"long"}]}`
	log := func(ops ...string) string { return `{"version":1,"ops":[` + strings.Join(ops, ",\r\n") + `]}` }
	for _, test := range []struct {
		args, input string
		code        int
		want        string
	}{
		{"version", "", 0, "iceberg-go"},
		{"--help", "", 0, "TEMPANO_DATA_DIR"},
		{"nonsense", "", 2, `unknown command "nonsense"`},
		{"--max-rows 0", "", 2, "above zero"},
		{"--domain example.org:8443", "", 2, "with no port or path"},
		{"--domain 192.0.2.1", "", 2, "with no port or path"},
		{"--domain a.example.org,b.example.org", "", 2, "expected one name"},
		{"--domain aula.localhost", "", 2, "not a public name"},
		{"--domain a.test --acme-url http://127.0.0.1:1 --base-url https://b.test/", "", 2, "begin it with https://a.test"},
		{"--domain HTTPS://Año.test/ --acme-url http://127.0.0.1:1 --base-url http://xn--ao-zja.test/", "", 2, "begin it with https://xn--ao-zja.test"},
		{"--acme-url http://127.0.0.1:1", "", 2, "need --domain"},
		{"--acme-root cli.go", "", 2, "BEGIN CERTIFICATE"},
		{"--backup-every 1h", "", 2, "need --backup-dir"},
		{"replay", "", 2, "usage: tempano replay"},
		{"replay missing.json", "", 2, "missing.json"},
		{"replay -", "{", 2, "no es JSON válido"},
		{"replay - --lang en", log(create, `{"op":"truncate"}`), 2, "Op 1 of the log"},
		{"replay -", log(), 0, `{"refused":[],"state":{"table":null`},
		{"replay -", "\uFEFF" + log(create), 0, `"scan":null`},
		{"replay -", log(create, create), 1, `"refused":[{"at":1,"code":"table_exists","message":"Ya existe la tabla a.b.`},
		{"replay -", log(create, `{"op":"append","rows":[{"n":9007199254740993}]}`, `{"op":"scan"}`), 0, `"scan":{"columns":["n"],"rows":[[9007199254740993]]`},
	} {
		code, output := run(t, test.input, strings.Fields(test.args)...)
		if code != test.code || !strings.Contains(output, test.want) {
			t.Errorf("tempano %s: exit %d, want %d with %q in:\n%s", test.args, code, test.code, test.want, output)
		}
	}
}

// serve runs the command until the test ends, and returns the URL that it prints.
func serve(t *testing.T, args ...string) string {
	t.Helper()
	return serveLogging(t, t.Output(), args...)
}

func serveLogging(t *testing.T, log io.Writer, args ...string) string {
	t.Helper()
	variables := map[string]string{"TEMPANO_ADDR": "127.0.0.1:0", "TEMPANO_DATA_DIR": t.TempDir()}
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	exited := make(chan int)
	go func() {
		code := cli.Run(ctx, cli.Console{Out: out, Err: log, Getenv: func(name string) string { return variables[name] }}, args)
		out.Close()
		exited <- code
	}()
	t.Cleanup(func() {
		stop()
		if code := <-exited; code != 0 {
			t.Errorf("exit %d on shutdown", code)
		}
	})
	line, _ := bufio.NewReader(printed).ReadString('\n')
	go func() { _, _ = io.Copy(io.Discard, printed) }()
	return regexp.MustCompile(`https?://\S+`).FindString(line)
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(50 * time.Second); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain for", what)
		}
	}
}

func get(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(body)
}

func TestServePrintsItsURLAndShutsDownCleanly(t *testing.T) {
	if page := get(t, serve(t)); !strings.Contains(page, "Evolución de esquemas") {
		t.Errorf("the home page is:\n%s", page)
	}
}

func TestEveryFlagIsDocumented(t *testing.T) {
	_, help := run(t, "", "--help")
	manual, err := os.ReadFile("../../docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	names := func(pattern, text string) (found []string) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			found = append(found, match[1])
		}
		return slices.Sorted(slices.Values(found))
	}
	flags, documented := names(`(?m)^  (--[a-z-]+)`, help), names("(?m)^\\| `(--[a-z-]+)`", string(manual))
	if len(flags) == 0 || !slices.Equal(flags, documented) {
		t.Errorf("the flags are\n%v\nand the manual has\n%v", flags, documented)
	}
}

func TestTheDeployFilesSetOnlyKnownVariables(t *testing.T) {
	_, help := run(t, "", "--help")
	for _, file := range []string{"../../Dockerfile", "../deploy/compose.yaml", "../deploy/tempano.service"} {
		text, err := os.ReadFile(file)
		variables := regexp.MustCompile(`TEMPANO_[A-Z_]+`).FindAllString(string(text), -1)
		unknown := func(name string) bool { return !strings.Contains(help, "("+name+")") }
		if len(variables) == 0 || slices.ContainsFunc(variables, unknown) {
			t.Errorf("%s sets %v: %v", file, variables, err)
		}
	}
}

// Everyone who pasted such an example would be one student.
func TestNoExampleHasAFixedSession(t *testing.T) {
	manuals, _ := filepath.Glob("../../docs/*.md")
	for _, manual := range append(manuals, "../../README.md") {
		text, err := os.ReadFile(manual)
		if found := regexp.MustCompile(`(?i)session.{0,4}[0-9a-f]{32}`).Find(text); err != nil || found != nil {
			t.Errorf("%s has %q: %v", manual, found, err)
		}
	}
}
