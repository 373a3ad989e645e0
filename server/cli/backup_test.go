package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOneFlagBacksUpAtOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "copias [1]")
	serve(t, "--backup-dir", dir)
	var backup string
	eventually(t, "a backup", func() bool {
		entries, _ := os.ReadDir(dir)
		if len(entries) == 1 {
			backup = entries[0].Name()
		}
		return strings.HasSuffix(backup, ".db")
	})
	if code, output := run(t, "", "restore", "--data-dir", t.TempDir(), filepath.Join(dir, backup)); code != 0 {
		t.Errorf("restoring it gave exit %d: %s", code, output)
	}
	if code, output := run(t, "", "--data-dir", t.TempDir(), "--backup-dir", filepath.Join(dir, backup)); code != 1 || !strings.Contains(output, "--backup-dir") {
		t.Errorf("a file as the folder gave exit %d: %s", code, output)
	}
}
