package store

import (
	"context"
	"database/sql"
	"time"

	"tempano/server/domain"
)

// laterStamp is the time ?1, or a second after the row's stamp if that is later. Moodle
// compares whole seconds, and refuses a stamp that is not later than the last.
const laterStamp = `max(?1, stamp_ns + 1000000000)`

// QueueScores has the scores of a link that differ from their last ones sent. Those in idle
// belong to students who have earned nothing, and only replace a score that there is.
// l.Changes must have been read before the marks were.
func (s *Store) QueueScores(ctx context.Context, l domain.PlatformLink, earned, idle []domain.Score) error {
	return s.write(ctx, "queueing scores", func(t *transaction) {
		now := s.now().UnixNano()
		last := map[string]domain.Score{}
		t.each(func(rows *sql.Rows) error {
			var score domain.Score
			err := rows.Scan(&score.Student, &score.Given, &score.Maximum)
			last[score.Student] = score
			return err
		}, `SELECT student, given, maximum FROM platform_scores WHERE assignment = ?`, l.Assignment)
		for i, score := range append(earned, idle...) {
			old, found := last[score.Student]
			if (found && old.Given == score.Given && old.Maximum == score.Maximum) || (!found && i >= len(earned)) {
				continue
			}
			// The student or the assignment may have been deleted since the marks were read.
			t.exec(`INSERT INTO platform_scores SELECT assignment, id, ?4, ?5, ?6, ?7, ?1, 0, 0, NULL FROM platform_links, students WHERE assignment = ?2 AND id = ?3
				ON CONFLICT DO UPDATE SET given = ?4, maximum = ?5, complete = ?6, submitted_ns = ?7, stamp_ns = `+laterStamp+`, next_try_ns = 0, tries = 0`,
				now, l.Assignment, score.Student, score.Given, score.Maximum, score.Complete, moment{&score.SubmittedAt})
		}
		t.exec(`UPDATE platform_links SET queued = ? WHERE assignment = ?`, l.Changes, l.Assignment)
	})
}

// ScoresToSend lists a platform's scores whose turn has come. The links and then the
// scores that have failed least come first, so that one which always fails holds up no other.
func (s *Store) ScoresToSend(ctx context.Context, platform, most int) ([]domain.UnsentScore, error) {
	return s.unsentScores(ctx, `AND next_try_ns <= ? AND platform = ? ORDER BY ifnull(outages, 0), tries, stamp_ns LIMIT ?`,
		s.now().UnixNano(), platform, most)
}

// UnsentScores lists the scores of a class that have not arrived.
func (s *Store) UnsentScores(ctx context.Context, class string) ([]domain.UnsentScore, error) {
	return s.unsentScores(ctx, `AND l.class = ? ORDER BY failure IS NULL, assignments.rowid, name`, class)
}

func (s *Store) unsentScores(ctx context.Context, clause string, args ...any) (all []domain.UnsentScore, err error) {
	err = s.each(ctx, "reading unsent scores", func(rows *sql.Rows) error {
		var u domain.UnsentScore
		var removed bool
		err := rows.Scan(&u.Assignment, &u.Student, &u.Given, &u.Maximum, &u.Complete, moment{&u.SubmittedAt}, moment{&u.Stamp}, &u.LineItem, &u.Title,
			&u.Member.ID, &u.Member.Name, &u.Member.Subject, &u.Tries, failure{&u.Failure}, moment{&u.NextTry}, &removed)
		if removed {
			u.Failure, u.NextTry = domain.PlatformFailure{Kind: domain.PlatformRemoved}, time.Time{}
		}
		all = append(all, u)
		return err
	}, `SELECT assignment, s.student, given, maximum, complete, submitted_ns, stamp_ns, line_item, title,
			members.id, name, subject, tries, failure, max(next_try_ns, ifnull(paused_ns, 0)), platform IS NULL
		FROM platform_scores AS s JOIN platform_links AS l USING (assignment) JOIN assignments ON assignments.id = assignment
			JOIN members ON members.class = l.class AND members.student = s.student JOIN platform_users AS u ON u.student = s.student
			LEFT JOIN platforms ON platforms.id = platform
			LEFT JOIN (SELECT assignment AS failing, sum(tries) AS outages FROM platform_scores
				WHERE next_try_ns IS NOT NULL AND failure ->> 'kind' IN ('broken', 'unreachable') GROUP BY assignment) ON failing = l.assignment
		WHERE next_try_ns IS NOT NULL `+clause, args...)
	return all, err
}

// ScoreArrived does nothing if a newer score has taken this one's place.
func (s *Store) ScoreArrived(ctx context.Context, score domain.Score) error {
	return s.write(ctx, "noting that a score arrived", func(t *transaction) {
		t.exec(`UPDATE platform_scores SET next_try_ns = NULL, tries = 0, failure = NULL WHERE assignment = ? AND student = ? AND stamp_ns = ?`,
			score.Assignment, score.Student, score.Stamp.UnixNano())
	})
}

// ScoreFailed does nothing if a newer score has taken this one's place. It moves the stamp on
// by a second, since the platform may have stored the score and lost only its answer. The
// stamp stays near the mark's own time, so a score from a restored backup is still an old one.
func (s *Store) ScoreFailed(ctx context.Context, score domain.Score, failed domain.PlatformFailure, nextTry time.Time) error {
	return s.write(ctx, "noting that a score failed", func(t *transaction) {
		t.exec(`UPDATE platform_scores SET stamp_ns = `+laterStamp+`, next_try_ns = ?2, tries = tries + 1, failure = ?3
			WHERE assignment = ?4 AND student = ?5 AND stamp_ns = ?1`,
			score.Stamp.UnixNano(), nextTry.UnixNano(), failure{&failed}, score.Assignment, score.Student)
	})
}

// ResendScores has a class's scores sent again as new ones: those that have not arrived, or all.
func (s *Store) ResendScores(ctx context.Context, class string, all bool) error {
	return s.write(ctx, "sending scores again", func(t *transaction) {
		t.resend(s.now(), `assignment IN (SELECT assignment FROM platform_links WHERE class = ?2) AND (?3 OR next_try_ns IS NOT NULL)`, class, all)
	})
}

// resend takes a condition whose arguments are numbered from 2.
func (t *transaction) resend(now time.Time, condition string, args ...any) {
	t.exec(`UPDATE platform_scores SET stamp_ns = `+laterStamp+`, next_try_ns = 0, tries = 0, failure = NULL WHERE `+condition, append([]any{now.UnixNano()}, args...)...)
}
