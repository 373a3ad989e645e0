package learning

import (
	"strconv"
	"strings"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// earnings are the values of an exercise's lessons.Done and lessons.BestScore facts.
type earnings struct{ done, best string }

// grade returns the facts of an exercise whose log is as an action has left it. Each
// op of a run is graded from what the student had before the run, so a script earns
// what the table that it leaves does, wherever it ends.
func (e Editor) grade(log *workspace.Workspace, action domain.Tag) ([]lessons.Fact, error) {
	if e.Exercise == nil {
		return nil, nil
	}
	before := e.earningsBefore(action)
	after, stuck, err := e.Study.judge(log, *e.Exercise, before)
	provisional := ""
	if action.IsRun() && after != before {
		provisional = strings.Join([]string{string(action), before.done, before.best}, ",")
	}
	id := e.Exercise.ID
	return []lessons.Fact{
		{Item: id, Kind: lessons.Done, Value: after.done},
		{Item: id, Kind: lessons.BestScore, Value: after.best},
		{Item: id, Kind: lessons.Stuck, Value: stuck},
		{Item: id, Kind: lessons.Provisional, Value: provisional},
	}, err
}

func (e Editor) earningsBefore(action domain.Tag) earnings {
	progress, id := e.Study.Progress, e.Exercise.ID
	if values, own := strings.CutPrefix(progress.Get(id, lessons.Provisional), string(action)+","); own {
		done, best, _ := strings.Cut(values, ",")
		return earnings{done, best}
	}
	return earnings{progress.Get(id, lessons.Done), progress.Get(id, lessons.BestScore)}
}

// judge adds what a log earns to what a student has. stuck is the Obstacle, if any.
func (s *Study) judge(log *workspace.Workspace, exercise lessons.Exercise, has earnings) (_ earnings, stuck string, err error) {
	if log.Len() == seedLength(log) {
		return has, "", nil
	}
	facts, err := s.factsOf(log, exercise)
	if err != nil {
		return has, "", err
	}
	if goal, unmet := lessons.FirstUnmet(lessons.Judge(exercise.Goals, facts)); unmet {
		obstacle := Obstacle{Goal: goal.Position}
		if refusal := facts.Entries[len(facts.Entries)-1].Refusal; refusal != nil {
			obstacle = Obstacle{Refusal: refusal.Code}
		}
		return has, obstacle.String(), nil
	}
	has.done = lessons.Yes
	written, _ := facts.Diff.BytesWritten()
	if best, err := strconv.ParseInt(has.best, 10, 64); exercise.Scored && (err != nil || written < best) {
		has.best = strconv.FormatInt(written, 10)
	}
	return has, "", nil
}

// factsOf reads what the student has done since the seed.
func (s *Study) factsOf(log *workspace.Workspace, exercise lessons.Exercise) (lessons.Facts, error) {
	return exercise.Observe(log, seedLength(log), func() (lessons.Solved, error) { return s.course.solvedTables(s.Lesson, exercise) })
}

// Obstacle is what stops a student in an exercise: the refusal that they have just
// met or, if there is none, the index of the first goal that is not met.
type Obstacle struct {
	Refusal sandbox.Code
	Goal    int
}

// String returns the obstacle as a lessons.Stuck fact stores it.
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
