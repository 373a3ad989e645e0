package scripts

import (
	"flag"
	"os"
	"testing"

	"tempano/server/testkit/pytest"
)

var update = flag.Bool("update", false, "rewrite real_names.json from the installed libraries")

// The list decides whether a missing name is called not offered or a mistake.
func TestTheListOfRealNamesIsTrue(t *testing.T) {
	const path = "../../static/python/tempano/real_names.json"
	listed := pytest.Run(t, t.TempDir(), readScript(t, "real_names.py"))
	if listed.Error != "" {
		t.Fatal(listed.Error)
	}
	if *update {
		if err := os.WriteFile(path, []byte(listed.Stdout), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	stored, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	wantSame(t, "real_names.json (run with -update)", string(stored), listed.Stdout)
}
