package learning

import (
	"context"
	"strconv"
	"strings"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/session"
)

// grade judges an exercise's log, and records that it is solved or what is in the way.
func (s *Study) grade(ctx context.Context, log *session.Workspace, exercise lessons.Exercise) error {
	mark := func(kind lessons.MarkKind, value string) lessons.Mark {
		return lessons.Mark{Item: exercise.ID, Kind: kind, Value: value}
	}
	if log.Len() == seedLength(log) {
		return s.mark(ctx, mark(lessons.Stuck, ""))
	}
	facts, err := factsOf(log, exercise)
	if err != nil {
		return err
	}
	if goal, unmet := lessons.FirstUnmet(lessons.Judge(exercise.Goals, facts)); unmet {
		obstacle := Obstacle{Goal: goal.Position}
		if refusal := facts.Entries[len(facts.Entries)-1].Refusal; refusal != nil {
			obstacle = Obstacle{Refusal: refusal.Code}
		}
		return s.mark(ctx, mark(lessons.Stuck, obstacle.String()))
	}
	marks := []lessons.Mark{mark(lessons.Done, lessons.Yes), mark(lessons.Stuck, "")}
	written, _ := facts.Diff.BytesWritten()
	best, err := strconv.ParseInt(s.Progress.Get(exercise.ID, lessons.BestScore), 10, 64)
	if exercise.Scored && (err != nil || written < best) {
		marks = append(marks, mark(lessons.BestScore, strconv.FormatInt(written, 10)))
	}
	return s.mark(ctx, marks...)
}

// factsOf reads what the student has done since the seed.
func factsOf(log *session.Workspace, exercise lessons.Exercise) (lessons.Facts, error) {
	start := seedLength(log)
	before, err := log.WholeAt(start)
	if err != nil {
		return lessons.Facts{}, err
	}
	after, err := log.WholeAt(log.Len())
	if err != nil {
		return lessons.Facts{}, err
	}
	facts := lessons.Facts{Diff: sandbox.Compare(before.State, after.State), Entries: log.Heads()[start:], Scan: after.Scan}
	for point := start + 1; point <= log.Len() && lessons.NeedMoments(exercise.Goals); point++ {
		then, err := log.WholeAt(point)
		if err != nil {
			return facts, err
		}
		moment := lessons.Facts{Diff: sandbox.Compare(before.State, then.State), Entries: log.Heads()[point-1 : point], Scan: then.Scan}
		facts.Moments = lessons.AppendMoment(exercise.Goals, facts.Moments, moment)
	}
	if point := facts.LastScan() + 1; facts.Scan == nil && point > 0 {
		scanned, err := log.WholeAt(start + point)
		facts.Scan = scanned.Scan
		return facts, err
	}
	return facts, nil
}

// Obstacle is what stops a student in an exercise: the refusal that they have just
// met or, if there is none, the index of the first goal that is not met.
type Obstacle struct {
	Refusal sandbox.Code
	Goal    int
}

// String returns the obstacle as a lessons.Stuck mark stores it.
func (o Obstacle) String() string {
	if o.Refusal != "" {
		return "refusal " + string(o.Refusal)
	}
	return "goal " + strconv.Itoa(o.Goal)
}

// ParseObstacle is the inverse of String. It reports false for any other text.
func ParseObstacle(stored string) (Obstacle, bool) {
	kind, which, _ := strings.Cut(stored, " ")
	if kind == "refusal" {
		return Obstacle{Refusal: sandbox.Code(which)}, true
	}
	goal, err := strconv.Atoi(which)
	return Obstacle{Goal: goal}, kind == "goal" && err == nil
}
