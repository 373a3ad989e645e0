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

func (r Records) scanFact(rows *sql.Rows) error {
	var student string
	var key grading.Key
	var kind lessons.FactKind
	var fact grading.TimedValue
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

func (r Records) scanPlatformDue(rows *sql.Rows) error {
	var student string
	var due int64
	err := rows.Scan(&student, &due)
	r.Of(student).Due = time.Unix(0, due)
	return err
}

func (r Records) scanOverride(rows *sql.Rows) error {
	var student string
	var override grading.Override
	var at int64
	err := rows.Scan(&student, &override.Points, &override.Note, &override.By, &at)
	override.Points = grading.Round(override.Points)
	override.At = time.Unix(at, 0)
	r.Of(student).Override = &override
	return err
}

func (r Records) scanReview(rows *sql.Rows) error {
	var student string
	var key grading.Key
	var review grading.Review
	err := rows.Scan(&student, &key.Lesson, &key.Exercise, &review.Percent, &review.ScoredBy, &review.Comment, &review.CommentedBy)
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
		s.each(ctx, doing, r.scanFact, `SELECT student, lesson, item, kind, value, at, nanos FROM tasks CROSS JOIN class_marks USING (lesson, item)`+
			whose+` AND class = ?3 AND kind IN (?4, ?5, ?6, ?7)`, a.ID, who, a.Class, lessons.Done, lessons.Revealed, lessons.Unaided, lessons.Stuck),
		s.each(ctx, doing, r.scanExtension, `SELECT student, due_ns FROM extensions`+whose, a.ID, who),
		s.each(ctx, doing, r.scanPlatformDue, `SELECT student, due_ns FROM platform_dues`+whose, a.ID, who),
		s.each(ctx, doing, r.scanOverride, `SELECT student, points, note, author, at FROM overrides`+whose, a.ID, who),
		s.each(ctx, doing, r.scanReview, `SELECT student, lesson, item, percent, scored_by, comment, commented_by FROM reviews`+whose, a.ID, who))
}

// ExerciseWork reads all of a student's facts in an exercise.
func (s *Store) ExerciseWork(ctx context.Context, student string, key grading.Key) (grading.Work, error) {
	r := Records{}
	err := s.each(ctx, "reading a student's exercise", r.scanFact, `SELECT student, lesson, item, kind, value, at, nanos FROM marks
		WHERE student = ? AND lesson = ? AND item = ?`, student, key.Lesson, key.Exercise)
	return r.Of(student).Work[key], err
}

// Extend gives a student a due time of their own. The zero time takes it away.
func (s *Store) Extend(ctx context.Context, assignment, student string, due time.Time) error {
	return s.write(ctx, "saving an extension", func(t *transaction) {
		t.marksChanged(assignment)
		t.exec(`DELETE FROM extensions WHERE assignment = ? AND student = ?`, assignment, student)
		if !due.IsZero() {
			t.exec(`INSERT INTO extensions VALUES (?, ?, ?)`, assignment, student, due.UnixNano())
		}
	})
}

// Override replaces a student's mark or, with nil, goes back to the computed one.
func (s *Store) Override(ctx context.Context, assignment, student string, o *grading.Override) error {
	return s.write(ctx, "saving a mark", func(t *transaction) {
		t.marksChanged(assignment)
		t.exec(`DELETE FROM overrides WHERE assignment = ? AND student = ?`, assignment, student)
		if o != nil {
			t.exec(`INSERT INTO overrides VALUES (?, ?, ?, ?, ?, ?)`, assignment, student, o.Points, o.Note, o.By, s.now().Unix())
		}
	})
}

// Score saves the percentage that a student's exercise earns or, with nil, takes it
// away. It leaves the comment alone.
func (s *Store) Score(ctx context.Context, assignment, student string, key grading.Key, percent *float64, by string) error {
	return s.write(ctx, "saving a score", func(t *transaction) {
		t.marksChanged(assignment)
		t.exec(`INSERT INTO reviews VALUES (?1, ?2, ?3, ?4, ?5, '', ?6, '')
			ON CONFLICT DO UPDATE SET percent = ?5, scored_by = ?6 WHERE percent IS NOT ?5`, assignment, student, key.Lesson, key.Exercise, percent, by)
	})
}

// Comment saves the comment on a student's exercise. It leaves the score alone.
func (s *Store) Comment(ctx context.Context, assignment, student string, key grading.Key, comment, by string) error {
	return s.write(ctx, "saving a comment", func(t *transaction) {
		t.exec(`INSERT INTO reviews VALUES (?1, ?2, ?3, ?4, NULL, ?5, '', ?6)
			ON CONFLICT DO UPDATE SET comment = ?5, commented_by = ?6 WHERE comment <> ?5`, assignment, student, key.Lesson, key.Exercise, comment, by)
	})
}
