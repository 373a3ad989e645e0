package sql_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"tempano/sandbox"
	"tempano/sandbox/logfile"
	"tempano/sandbox/sql"
	"tempano/sandbox/workspace"
	"tempano/server/testkit"
	"tempano/server/testkit/sparktest"
	"tempano/views/i18n"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func inWorkspace(t testing.TB, ops []sandbox.Op, work func(*workspace.Workspace)) {
	t.Helper()
	scratch, err := workspace.NewScratch(sandbox.DefaultLimits())
	check(t, err)
	defer func() { check(t, scratch.Close()) }()
	check(t, scratch.Use(t.Context(), ops, func(log *workspace.Workspace) error {
		work(log)
		return nil
	}))
}

// playground runs each statement as a script of its own, as a student may. Those that
// set up a session are run again before it.
func playground(t *testing.T, log *workspace.Workspace) engine {
	var namespace, setting, views string
	return func(text, code string) sparktest.Answer {
		script := text
		switch {
		case strings.HasPrefix(text, "SET ") && code == "":
			script += "; INSERT OVERWRITE nothing VALUES (1)"
		case strings.HasPrefix(text, "INSERT OVERWRITE"):
			script = setting + text
		case strings.HasPrefix(text, "SELECT"):
			script = views + text
		}
		before, err := log.Listing()
		check(t, err)
		length := log.Len()
		ran, err := sql.Run(t.Context(), log, script, sql.Options{Namespace: namespace})
		check(t, err)
		if namespace = ran.Namespace; log.Len() > length {
			time.Sleep(2 * time.Millisecond) // so that no two commits have the same time
		}
		if ran.Failure != nil && !strings.HasSuffix(script, "nothing VALUES (1)") {
			checkFailure(t, text, code, ran.Failure)
			if after, err := log.Listing(); err != nil || log.Len() != length || !cmp.Equal(before, after) {
				t.Errorf("%s\nfailed, and changed the warehouse (%v)", text, err)
			}
			return sparktest.Answer{Error: string(ran.Failure.Refusal.Code)}
		}
		if code != "" {
			t.Errorf("%s\nshould fail as %s", text, code)
		}
		if strings.HasPrefix(text, "SET ") {
			setting = text + ";"
		} else if strings.Contains(text, "create_changelog_view") {
			views += text + ";"
		}
		return answerOf(ran.Results[len(ran.Results)-1])
	}
}

func answerOf(result sql.Result) sparktest.Answer {
	answer := sparktest.Answer{Rows: result.Rows}
	for _, column := range result.Columns {
		answer.Columns = append(answer.Columns, sparktest.Column(column))
	}
	return answer
}

func checkFailure(t *testing.T, text, code string, failure *sql.Failure) {
	t.Helper()
	if string(failure.Refusal.Code) != code || failure.Line < 1 || failure.Column < 1 {
		t.Errorf("%s\ngives %v, and should give %q", text, failure.Error, code)
	}
	for _, language := range i18n.Languages() {
		if words := i18n.For(language).Explain(failure.Refusal).String(); strings.Contains(words, "refusal.") || strings.Contains(words, "<no value>") || strings.Contains(words, "``") {
			t.Errorf("%s\nis explained as: %s", text, words)
		}
	}
}

func TestScripts(t *testing.T) {
	for _, file := range scriptFiles {
		t.Run(file, func(t *testing.T) {
			transcripts := recorded(t, file)
			for i, s := range readScripts(t, file) {
				t.Run(s.name, func(t *testing.T) {
					inWorkspace(t, nil, func(log *workspace.Workspace) {
						if diff := cmp.Diff(strings.Split(transcripts[s.name], "\n"), strings.Split(transcript(t, s, playground(t, log)), "\n")); diff != "" {
							t.Error("-Spark +playground\n" + diff)
						}
						if i%testkit.Size(4, 1) == 0 {
							checkRebuild(t, log)
						}
					})
				})
			}
		})
	}
}

// checkRebuild takes a log through log.json to a new warehouse, where ids and times are others.
func checkRebuild(t *testing.T, log *workspace.Workspace) {
	entries, err := log.Entries()
	check(t, err)
	file, err := logfile.New(entries).File()
	check(t, err)
	read, refusal := logfile.Parse(file, sandbox.DefaultLimits())
	if refusal != nil {
		t.Fatal(refusal)
	}
	tables := func(log *workspace.Workspace) string {
		r := &recorder{t: t, run: playground(t, log)}
		r.noteTables()
		return regexp.MustCompile(`\d{13,}`).ReplaceAllString(r.String(), "EXPIRED")
	}
	inWorkspace(t, read.Ops, func(rebuilt *workspace.Workspace) {
		if diff := cmp.Diff(tables(log), tables(rebuilt)); diff != "" {
			t.Error("-first +rebuilt\n" + diff)
		}
	})
}
