package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
)

// A released migration is never edited: a change is a new file with the next
// number, which is the schema's version.
//
//go:embed migrations/*.sql
var migrations embed.FS

func (s *Store) migrate(ctx context.Context) error {
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return err
	}
	return s.write(ctx, "migrating", func(t *transaction) {
		var version int
		t.get(&version, `PRAGMA user_version`)
		if version > len(files) {
			t.fail(fmt.Errorf("a newer release wrote it (schema %d, and this release knows up to %d): upgrade tempano, or restore a backup", version, len(files)))
		}
		for next := version + 1; next <= len(files); next++ {
			script, err := migration(next)
			t.fail(err)
			t.exec(script)
			t.exec(fmt.Sprintf(`PRAGMA user_version = %d`, next))
		}
		if version < len(files) {
			t.summarizeSavedLabs()
		}
	})
}

func migration(version int) (string, error) {
	names, err := fs.Glob(migrations, fmt.Sprintf("migrations/%d_*.sql", version))
	if err != nil || len(names) != 1 {
		return "", fmt.Errorf("there must be exactly one migration %d, and there are %d", version, len(names))
	}
	script, err := migrations.ReadFile(names[0])
	return string(script), err
}
