package store

import (
	"context"

	"tempano/lessons/grading"
)

type standingPair struct{ old, kept grading.Standing }

// standingsOfBoth returns the marks in each assignment that two students both have.
func (s *Store) standingsOfBoth(ctx context.Context, old, kept string) (pairs []standingPair, err error) {
	shared, err := s.assignments(ctx, `class IN (SELECT class FROM members WHERE student = ?
		INTERSECT SELECT class FROM members WHERE student = ?)`, old, kept)
	if err != nil {
		return nil, err
	}
	for _, a := range shared {
		records, err := s.Records(ctx, a, "")
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, standingPair{grading.Assess(a, *records.Of(old)), grading.Assess(a, *records.Of(kept))})
	}
	return pairs, nil
}

// MarkedByHand reports whether a class's staff have scored or overridden the work of
// either of two students.
func (s *Store) MarkedByHand(ctx context.Context, code, a, b string) (marked bool, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM assignments JOIN (
			SELECT assignment, student FROM overrides UNION ALL SELECT assignment, student FROM reviews WHERE percent IS NOT NULL
		) ON assignment = id WHERE class = ? AND student IN (?, ?))`, code, a, b).Scan(&marked)
	return marked, wrap("looking for marks set by hand", err)
}

// dropLowerScores takes from a student the override and the scores that are below
// what the other has, since they would lower the other's mark once the two are one.
func (t *transaction) dropLowerScores(student string, own, other grading.Standing) {
	if own.Mark < other.Mark {
		t.exec(`DELETE FROM overrides WHERE assignment = ? AND student = ?`, own.ID, student)
	}
	for i, result := range own.Results {
		if result.Credit < other.Results[i].Credit {
			t.exec(`UPDATE reviews SET percent = NULL WHERE (assignment, student, lesson, item) = (?, ?, ?, ?)`,
				own.ID, student, result.Lesson, result.Exercise)
		}
	}
}

// keepBetterTerms prepares a merge. Where both students have an extension, an
// override or a review, the kept one is left with the better, and both comments.
func (t *transaction) keepBetterTerms(old, kept string) {
	t.exec(`UPDATE extensions AS kept SET due_ns = max(kept.due_ns, old.due_ns) FROM extensions AS old
		WHERE old.student = ?1 AND kept.student = ?2 AND old.assignment = kept.assignment`, old, kept)
	t.exec(`DELETE FROM overrides AS kept WHERE student = ?2
		AND points < (SELECT points FROM overrides WHERE student = ?1 AND assignment = kept.assignment)`, old, kept)
	t.exec(`UPDATE reviews AS kept SET percent = coalesce(max(kept.percent, old.percent), kept.percent, old.percent),
			scored_by = iif(old.percent > ifnull(kept.percent, -1), old.scored_by, kept.scored_by),
			commented_by = iif(kept.comment = '', old.commented_by, kept.commented_by),
			comment = CASE WHEN kept.comment = '' THEN old.comment WHEN old.comment IN ('', kept.comment) THEN kept.comment
				ELSE kept.comment || char(10) || iif(old.commented_by IN ('', kept.commented_by), '', old.commented_by || ': ') || old.comment END
		FROM reviews AS old WHERE old.student = ?1 AND kept.student = ?2
		AND (old.assignment, old.lesson, old.item) = (kept.assignment, kept.lesson, kept.item)`, old, kept)
}
