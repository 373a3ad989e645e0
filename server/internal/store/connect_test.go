package store

import (
	"testing"
	"time"
)

// SQLite ignores a pragma that is misspelt, and no other test can cut the power.
func TestTheWriterFlushesEveryCommit(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir(), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	const full, on = "2", "1"
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": full, "fullfsync": on, "foreign_keys": on, "secure_delete": on} {
		var got string
		if err := s.writer.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&got); got != want {
			t.Errorf("%s is %q, want %q: %v", pragma, got, want, err)
		}
	}
}
