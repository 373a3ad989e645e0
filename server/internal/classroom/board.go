package classroom

import (
	"context"
	"slices"
	"time"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/server/domain"
	"tempano/server/internal/learning"
)

const mostRefusals = 8

// Board reads how a class is doing in a lesson.
func (c *Classes) Board(ctx context.Context, class domain.Class, lesson *lessons.Lesson) (b domain.Board, err error) {
	members, err := c.Roster(ctx, class)
	if err != nil {
		return b, err
	}
	for _, group := range domain.RepeatedIDs(members) {
		if !class.FromPlatform && slices.ContainsFunc(group, func(m domain.Member) bool { return !m.KeptApart }) {
			b.RepeatedIDs = append(b.RepeatedIDs, group[0].StudentID)
		}
	}
	if b.Rows, err = c.Rows(ctx, class, members, lesson); err != nil {
		return b, err
	}
	if b.Activity, err = c.store.ClassActivity(ctx, class.Code); err != nil {
		return b, err
	}
	if b.Refusals, err = c.store.ClassRefusals(ctx, class.Code, lesson.ID, mostRefusals); err != nil {
		return b, err
	}
	b.LabRefusals, err = c.store.ClassRefusals(ctx, class.Code, "", mostRefusals)
	return b, err
}

// Rows returns a row for each of the members, in their order.
func (c *Classes) Rows(ctx context.Context, class domain.Class, members []domain.Member, lesson *lessons.Lesson) ([]domain.BoardRow, error) {
	progress, err := c.Progress(ctx, class, lesson)
	if err != nil {
		return nil, err
	}
	refusals, err := c.store.StuckRefusals(ctx, class.Code, lesson.ID)
	if err != nil {
		return nil, err
	}
	rows := make([]domain.BoardRow, len(members))
	for i, m := range members {
		// Goals are numbered as in the revision that the student began.
		begun, err := c.course.Revision(ctx, lesson.ID, progress[m.ID])
		if err != nil {
			return nil, err
		}
		rows[i] = domain.BoardRow{Member: m, Progress: progress[m.ID], Obstacles: obstacles(begun, m, progress[m.ID], refusals)}
	}
	return rows, nil
}

// Progress returns a class's progress in a lesson, by member id.
func (c *Classes) Progress(ctx context.Context, class domain.Class, lesson *lessons.Lesson) (map[int]lessons.Progress, error) {
	return c.store.ClassProgress(ctx, class.Code, lesson.ID)
}

// obstacles finds what stops a student in each exercise that they have tried and
// never solved.
func obstacles(lesson *lessons.Lesson, m domain.Member, progress lessons.Progress, refusals map[domain.MetRefusal]*sandbox.Refusal) map[string]domain.Obstacle {
	found := map[string]domain.Obstacle{}
	for _, exercise := range lesson.Exercises {
		obstacle, stuck := learning.ParseObstacle(progress.Get(exercise.ID, lessons.Stuck))
		switch {
		case !stuck || progress.Has(exercise.ID, lessons.Done):
		case obstacle.Refusal != "":
			found[exercise.ID] = domain.Obstacle{Refused: true, Refusal: refusals[domain.MetRefusal{Member: m.ID, Exercise: exercise.ID, Code: obstacle.Refusal}]}
		case obstacle.Goal < len(exercise.Goals):
			found[exercise.ID] = domain.Obstacle{Goal: exercise.Goals[obstacle.Goal]}
		}
	}
	return found
}

// CurrentLesson returns the id of the lesson where the class was last active, or of
// its first. It returns "" if none of its lessons is served.
func (c *Classes) CurrentLesson(ctx context.Context, class domain.Class) (id string, err error) {
	activity, err := c.store.ClassActivity(ctx, class.Code)
	for _, lesson := range c.Lessons(class) {
		if id == "" || activity[lesson.ID].Latest > activity[id].Latest {
			id = lesson.ID
		}
	}
	return id, err
}

// DoneTimes returns when each member first completed each item of a lesson, by
// member id and item.
func (c *Classes) DoneTimes(ctx context.Context, class domain.Class, lesson *lessons.Lesson) (map[int]map[string]time.Time, error) {
	return c.store.ClassDoneTimes(ctx, class.Code, lesson.ID)
}
