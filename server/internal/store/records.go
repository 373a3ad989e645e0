package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"tempano/lessons"
	"tempano/lessons/grading"
)

// Records is what bears on the marks of one assignment, by student.
type Records map[string]*grading.Record

// Of returns a student's record, which is empty if they have done nothing.
func (r Records) Of(student string) *grading.Record {
	if r[student] == nil {
		r[student] = &grading.Record{Work: map[grading.Key]grading.Work{}, Reviews: map[grading.Key]grading.Review{}}
	}
	return r[student]
}

func (r Records) scanMark(rows *sql.Rows) error {
	var student string
	var key grading.Key
	var kind lessons.MarkKind
	var fact grading.Fact
	var seconds, nanos int64
	if err := rows.Scan(&student, &key.Lesson, &key.Exercise, &kind, &fact.Value, &seconds, &nanos); err != nil {
		return err
	}
	fact.At = time.Unix(seconds, nanos)
	work := r.Of(student).Work
	if work[key] == nil {
		work[key] = grading.Work{}
	}
	work[key][kind] = fact
	return nil
}

func (r Records) scanExtension(rows *sql.Rows) error {
	var student string
	var due int64
	err := rows.Scan(&student, &due)
	r.Of(student).Extension = time.Unix(0, due)
	return err
}

func (r Records) scanOverride(rows *sql.Rows) error {
	var student string
	var override grading.Override
	var at int64
	err := rows.Scan(&student, &override.Points, &override.Note, &override.By, &at)
	override.At = time.Unix(at, 0)
	r.Of(student).Override = &override
	return err
}

func (r Records) scanReview(rows *sql.Rows) error {
	var student string
	var key grading.Key
	var review grading.Review
	err := rows.Scan(&student, &key.Lesson, &key.Exercise, &review.Percent, &review.Comment, &review.By)
	r.Of(student).Reviews[key] = review
	return err
}

// Records reads an assignment's records of one student or, with "" for student,
// of its whole class. Their work has no written answers or code; see ExerciseWork.
func (s *Store) Records(ctx context.Context, a grading.Assignment, student string) (Records, error) {
	const doing = "reading an assignment's records"
	whose, who := ` WHERE assignment = ?1 AND student = ?2`, student
	if student == "" {
		whose, who = ` WHERE assignment = ?1 AND student IN (SELECT student FROM members WHERE class = ?2)`, a.Class
	}
	r := Records{}
	return r, errors.Join(
		s.each(ctx, doing, r.scanMark, `SELECT student, lesson, item, kind, value, at, nanos FROM tasks CROSS JOIN marks USING (lesson, item)`+
			whose+` AND kind IN (?3, ?4, ?5, ?6)`, a.ID, who, lessons.Done, lessons.Revealed, lessons.Unaided, lessons.Stuck),
		s.each(ctx, doing, r.scanExtension, `SELECT student, due_ns FROM extensions`+whose, a.ID, who),
		s.each(ctx, doing, r.scanOverride, `SELECT student, points, note, author, at FROM overrides`+whose, a.ID, who),
		s.each(ctx, doing, r.scanReview, `SELECT student, lesson, item, percent, comment, author FROM reviews`+whose, a.ID, who))
}

// ExerciseWork reads all of a student's marks in an exercise.
func (s *Store) ExerciseWork(ctx context.Context, student string, key grading.Key) (grading.Work, error) {
	r := Records{}
	err := s.each(ctx, "reading a student's exercise", r.scanMark, `SELECT student, lesson, item, kind, value, at, nanos FROM marks
		WHERE student = ? AND lesson = ? AND item = ?`, student, key.Lesson, key.Exercise)
	return r.Of(student).Work[key], err
}

// Extend gives a student a due time of their own. The zero time takes it away.
func (s *Store) Extend(ctx context.Context, assignment, student string, due time.Time) error {
	return s.write(ctx, "saving an extension", func(t *transaction) {
		t.exec(`DELETE FROM extensions WHERE assignment = ? AND student = ?`, assignment, student)
		if !due.IsZero() {
			t.exec(`INSERT INTO extensions VALUES (?, ?, ?)`, assignment, student, due.UnixNano())
		}
	})
}

// Override replaces a student's mark or, with nil, goes back to the computed one.
func (s *Store) Override(ctx context.Context, assignment, student string, o *grading.Override) error {
	return s.write(ctx, "saving a mark", func(t *transaction) {
		t.exec(`DELETE FROM overrides WHERE assignment = ? AND student = ?`, assignment, student)
		if o != nil {
			t.exec(`INSERT INTO overrides VALUES (?, ?, ?, ?, ?, ?)`, assignment, student, o.Points, o.Note, o.By, s.now().Unix())
		}
	})
}

// Review saves a score and a comment on a student's exercise.
func (s *Store) Review(ctx context.Context, assignment, student string, key grading.Key, review grading.Review) error {
	return s.write(ctx, "saving a review", func(t *transaction) {
		t.exec(`REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?)`,
			assignment, student, key.Lesson, key.Exercise, review.Percent, review.Comment, review.By)
	})
}
