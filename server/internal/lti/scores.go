package lti

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"tempano/lessons/grading"
	"tempano/server/domain"
)

const (
	// As many scores travel at once as it takes to send a batch in batchTime, within limits.
	// A class of 1,000 then takes under a minute.
	scoresInBatch = 200
	batchTime     = 8 * time.Second
	fewestAtOnce  = 4
	mostAtOnce    = 32

	firstWait = 2 * time.Second
	// A mark must arrive within a minute of an outage's end. One that was refused can wait.
	longestOutageWait  = 30 * time.Second
	longestRefusedWait = time.Hour
	stampLayout        = "2006-01-02T15:04:05.000Z"
)

// Unsent lists the scores of a class that have not arrived.
func (t *Tool) Unsent(ctx context.Context, class domain.Class) ([]domain.UnsentScore, error) {
	return t.store.UnsentScores(ctx, class.Code)
}

// Resend has a class's scores sent again: those that have not arrived, or all.
func (t *Tool) Resend(ctx context.Context, class domain.Class, all bool) error {
	return t.store.ResendScores(ctx, class.Code, all)
}

// queueScores compares a link's marks with what its platform was last sent.
func (t *Tool) queueScores(ctx context.Context, link domain.PlatformLink) error {
	a, err := t.gradebook.Assignment(ctx, domain.Class{Code: link.Class}, link.Assignment)
	if err != nil {
		return err
	}
	members, err := t.store.Members(ctx, link.Class)
	if err != nil {
		return err
	}
	rows, err := t.gradebook.Grades(ctx, members, a)
	if err != nil {
		return err
	}
	var earned, idle []domain.Score
	for _, row := range rows {
		if score, marked := scoreOf(row.Student, row.Standings[0]); marked {
			earned = append(earned, score)
		} else {
			idle = append(idle, score)
		}
	}
	return t.store.QueueScores(ctx, link, earned, idle)
}

// scoreOf reports false for a student who has solved nothing and whom nobody has marked.
// A gradebook should show them a blank, and not a zero.
func scoreOf(student string, s grading.Standing) (score domain.Score, marked bool) {
	score = domain.Score{Assignment: s.ID, Student: student, Given: s.Mark, Maximum: s.Points, Complete: s.Left() == 0 || s.Override != nil}
	marked = s.Override != nil
	for _, result := range s.Results {
		marked = marked || !result.Solved.IsZero() || result.Review.Percent != nil
		if result.Credit > 0 && result.Solved.After(score.SubmittedAt) {
			score.SubmittedAt = result.Solved
		}
	}
	return score, marked
}

// errPlatformDown ends a platform's turn, since its other scores would fail as this one did.
var errPlatformDown = errors.New("the platform takes no scores now")

// sendScores sends the scores whose turn has come. A student has one score in a batch, and
// a platform has one batch at a time, so none overtakes a newer one.
func (t *Tool) sendScores(ctx context.Context, p domain.Platform) error {
	for {
		batch, err := t.store.ScoresToSend(ctx, p.ID, scoresInBatch)
		if err == nil && len(batch) > 0 {
			// The first goes alone, to learn whether the platform is there, and how quick it is.
			began := t.store.Now()
			if err = t.sendScore(ctx, p, batch[0]); err == nil {
				err = t.sendTogether(ctx, p, batch[1:], t.store.Now().Sub(began))
			}
		}
		if errors.Is(err, errPlatformDown) {
			return nil
		}
		if err != nil || len(batch) < scoresInBatch {
			return err
		}
	}
}

func (t *Tool) sendTogether(ctx context.Context, p domain.Platform, scores []domain.UnsentScore, each time.Duration) error {
	group, failing := errgroup.WithContext(ctx)
	group.SetLimit(min(max(int(each*time.Duration(len(scores))/batchTime)+1, fewestAtOnce), mostAtOnce))
	for _, score := range scores {
		group.Go(func() error {
			if failing.Err() != nil {
				return ctx.Err()
			}
			return t.sendScore(ctx, p, score)
		})
	}
	return group.Wait()
}

func (t *Tool) sendScore(ctx context.Context, p domain.Platform, score domain.UnsentScore) error {
	body, err := json.Marshal(scoreMessage(score))
	if err != nil {
		return err
	}
	r := request{method: http.MethodPost, url: scoresURL(score.LineItem), contentType: "application/vnd.ims.lis.v1.score+json", body: body}
	_, err = t.callService(ctx, p.ID, scoreScope, r, nil)
	failure, known := errors.AsType[domain.PlatformFailure](err)
	switch {
	case err == nil:
		return insist(ctx, func() error { return t.store.ScoreArrived(ctx, score.Score) })
	case !known, ctx.Err() != nil:
		return err
	}
	longestWait, outcome := longestOutageWait, errPlatformDown
	if failure.Kind == domain.PlatformRefused || failure.Kind == domain.ForeignAddress {
		longestWait, outcome = longestRefusedWait, nil
	}
	nextTry := t.store.Now().Add(min(firstWait<<min(score.Tries, 16), longestWait))
	return cmp.Or(insist(ctx, func() error { return t.store.ScoreFailed(ctx, score.Score, failure, nextTry) }), outcome)
}

// scoreMessage always says FullyGraded, since Moodle and Open edX drop any other score.
// Without submittedAt, Canvas would call the work late if its mark changed after the due time.
func scoreMessage(score domain.UnsentScore) map[string]any {
	message := map[string]any{
		"userId": score.Member.Subject, "scoreGiven": score.Given, "scoreMaximum": score.Maximum,
		"timestamp": score.Stamp.Format(stampLayout), "activityProgress": "Submitted", "gradingProgress": "FullyGraded",
	}
	if score.Complete {
		message["activityProgress"] = "Completed"
	}
	if !score.SubmittedAt.IsZero() {
		message["submission"] = map[string]string{"submittedAt": score.SubmittedAt.Format(stampLayout)}
	}
	return message
}

// scoresURL extends the path, and keeps the query that Moodle's line items have.
func scoresURL(lineItem string) string {
	path, query, found := strings.Cut(lineItem, "?")
	path = strings.TrimSuffix(path, "/") + "/scores"
	if found {
		return path + "?" + query
	}
	return path
}
