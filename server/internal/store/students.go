package store

import "context"

// DeleteStudent removes all that is stored about a student, and their shared links.
func (s *Store) DeleteStudent(ctx context.Context, student string) error {
	return s.write(ctx, func(t *transaction) {
		t.exec(`DELETE FROM shares WHERE student = ?`, student)
		t.exec(`DELETE FROM students WHERE id = ?`, student)
	})
}
