package store

import (
	"context"
	"database/sql"
	"errors"

	"tempano/lessons"
)

// Differences is how a backup differs from the database that it replaces, in what
// the person who restores it must know.
type Differences struct {
	// NewerMarks has the classes with marks that the backup lacks.
	NewerMarks []NewerMarks
	// Erased counts the backup's students who have deleted their own data since.
	Erased int
	// RevivedKeys names the staff whose key in the backup was revoked or replaced since.
	RevivedKeys []string
}

// NewerMarks counts the items that a class's members have completed or answered, and
// its overrides, reviews and extensions, which a backup lacks or holds otherwise.
type NewerMarks struct {
	Code, Name string
	Count      int
}

// PrepareToReplace compares a restored backup with the database at path, which must
// have the same schema. Its only change is to repeat that database's erasures. If a
// part of that database is damaged, the other parts are still read.
func (s *Store) PrepareToReplace(ctx context.Context, path string) (d Differences, err error) {
	// The writer has one connection, so the transactions below see what is attached.
	if _, err := s.writer.ExecContext(ctx, `ATTACH ? AS replaced`, path); err != nil {
		return d, wrap("opening the replaced database", err)
	}
	err = errors.Join(
		s.write(ctx, "repeating deletions", func(t *transaction) { d.Erased = t.repeatErasures() }),
		s.write(ctx, "counting newer marks", func(t *transaction) { d.NewerMarks = t.newerMarks() }),
		s.write(ctx, "comparing the keys of staff", func(t *transaction) { d.RevivedKeys = t.revivedKeys() }),
	)
	_, detached := s.writer.ExecContext(ctx, `DETACH replaced`)
	return d, errors.Join(err, detached)
}

// onlyInReplaced selects the rows of a table that the backup does not have.
func onlyInReplaced(table string) string {
	return `(SELECT * FROM replaced.` + table + ` EXCEPT SELECT * FROM main.` + table + `)`
}

// repeatErasures skips those that the backup has too: what it holds under such a
// token is work that was done afterwards.
func (t *transaction) repeatErasures() (students int) {
	hashes := `SELECT hash FROM ` + onlyInReplaced("erasures")
	erased := `(` + hashes + ` UNION SELECT student FROM main.tokens WHERE hash IN (` + hashes + `))`
	t.exec(`DELETE FROM main.shares WHERE student IN ` + erased)
	t.exec(`DELETE FROM main.students WHERE id IN ` + erased)
	t.get(&students, `SELECT changes()`)
	t.exec(`INSERT OR IGNORE INTO main.erasures SELECT * FROM replaced.erasures`)
	return students
}

func (t *transaction) newerMarks() (classes []NewerMarks) {
	earned := func(database string) string {
		return `SELECT class, student, lesson, item, kind, value
			FROM ` + database + `.members JOIN ` + database + `.marks USING (student) WHERE kind IN (?1, ?2)`
	}
	newer := `SELECT class FROM (` + earned("replaced") + ` EXCEPT ` + earned("main") + `) GROUP BY class, student, lesson, item`
	for _, table := range []string{"overrides", "reviews", "extensions"} {
		newer += ` UNION ALL SELECT class FROM ` + onlyInReplaced(table) + ` JOIN replaced.assignments ON id = assignment`
	}
	t.each(func(rows *sql.Rows) error {
		var class NewerMarks
		err := rows.Scan(&class.Code, &class.Name, &class.Count)
		classes = append(classes, class)
		return err
	}, `SELECT code, name, count(*) FROM (`+newer+`) JOIN replaced.classes ON code = class GROUP BY code ORDER BY name`, lessons.Done, lessons.Written)
	return classes
}

func (t *transaction) revivedKeys() (names []string) {
	t.each(func(rows *sql.Rows) error {
		var name string
		err := rows.Scan(&name)
		names = append(names, name)
		return err
	}, `SELECT name FROM main.staff AS person JOIN main.staff_keys AS held ON held.staff = person.id
		WHERE id IN (SELECT id FROM replaced.staff) AND hash NOT IN (SELECT hash FROM replaced.staff_keys) ORDER BY name`)
	return names
}
