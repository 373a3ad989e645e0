package ltitest

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"tempano/server/testkit"
)

//go:embed openedx.py
var openEdX string

// StartOpenEdX runs Open edX's platform side for a tool, until the test ends. It returns the
// fields that register it, by name. openedx.py says what else it serves.
func StartOpenEdX(t testing.TB, toolURL string) (fields map[string]string) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out Open edX")
	}
	python := os.Getenv("TEMPANO_TEST_OPENEDX")
	if python == "" {
		testkit.Missing(t, "no Open edX; set TEMPANO_TEST_OPENEDX to a Python with .ci/openedx.txt installed")
	}
	command := exec.CommandContext(context.Background(), python, "-c", openEdX, toolURL, filepath.Join(t.TempDir(), "lms.db"))
	var log bytes.Buffer
	command.Stderr = &log
	in, err := command.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = in.Close() // Wait reports what went wrong
		if err := command.Wait(); err != nil || t.Failed() {
			t.Errorf("Open edX ended with %v, and logged:\n%s", err, &log)
		}
	})
	if err := json.NewDecoder(out).Decode(&fields); err != nil {
		t.Fatal("Open edX did not start:", err)
	}
	return fields
}
