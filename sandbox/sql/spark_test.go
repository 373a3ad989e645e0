package sql_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tempano/server/testkit"
	"tempano/server/testkit/sparktest"
)

var update = flag.Bool("update", false, "record Spark's answers to the scripts that -run selects")

// TestSparkGivesTheRecordedAnswers and TestScripts together show that the playground answers as Spark does.
func TestSparkGivesTheRecordedAnswers(t *testing.T) {
	for _, file := range scriptFiles {
		t.Run(file, func(t *testing.T) {
			scripts, transcripts := readScripts(t, file), recorded(t, file)
			chosen := testkit.Sample(scripts, len(scripts))
			if *update {
				chosen = scripts
				defer record(t, file, scripts, transcripts)
			}
			for _, s := range chosen {
				t.Run(s.name, func(t *testing.T) {
					got := transcript(t, s, sparkFor(t, s))
					if *update {
						transcripts[s.name] = got
					}
					if diff := cmp.Diff(transcripts[s.name], got); diff != "" {
						t.Error("-recorded +Spark\n" + diff)
					}
				})
			}
		})
	}
}

func sparkFor(t *testing.T, s script) engine {
	start := sparktest.New
	if slices.ContainsFunc(s.statements, func(st statement) bool { return strings.Contains(st.text, "remove_orphan_files") }) {
		start = sparktest.OnDisk
	}
	session := start(t, "local")
	return func(text, code string) sparktest.Answer {
		answer := session.Run(t, text)[0]
		if failed := answer.Error != ""; failed != (code != "") && code != notOffered {
			t.Errorf("%s\nshould give %q, and Spark gives %q", text, code, answer.Error)
		}
		return answer
	}
}

func record(t *testing.T, file string, scripts []script, transcripts map[string]string) {
	var text strings.Builder
	for _, s := range scripts {
		text.WriteString(sectionMark + s.name + "\n" + transcripts[s.name])
	}
	if err := os.WriteFile(filepath.Join("testdata", file+".spark"), []byte(text.String()), 0o600); err != nil {
		t.Error(err)
	}
}

// This fails once Iceberg Java is mended. Coverage.LosesNulls can then be removed.
func TestSparkDeletesANullThatIsUnequal(t *testing.T) {
	answers := sparktest.New(t, "local").Must(t, "CREATE NAMESPACE k", "CREATE TABLE k.t (v INT)", "INSERT INTO k.t VALUES (7), (NULL)",
		"DELETE FROM k.t WHERE v <> 5", "SELECT count(*) FROM k.t")
	wantJSON(t, answers[4].Rows, `[[0]]`)
}
