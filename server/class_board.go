package server

import (
	"strconv"
	"strings"

	"tempano/lessons"
	"tempano/server/internal/store"
	"tempano/views"
)

const mostRefusals = 8

// board reads how a class is doing in one lesson, from stored progress alone.
func (v *visit) board(class store.Class, lesson *lessons.Lesson) (b views.Board, err error) {
	b = views.Board{Class: v.classView(class), Lesson: lesson, Activity: map[string]views.Activity{}}
	if lesson == nil {
		return b, nil
	}
	members, err := v.roster(class)
	if err != nil {
		return b, err
	}
	if b.Rows, err = v.boardRows(class, members, lesson); err != nil {
		return b, err
	}
	activity, err := v.store.ClassActivity(v.ctx(), class.Code)
	if err != nil {
		return b, err
	}
	for id, a := range activity {
		b.Activity[id] = views.Activity{Begun: a.Begun, Stuck: a.Stuck}
	}
	if b.Refusals, err = v.commonRefusals(class, views.LessonPath(lesson.ID)+"/"); err != nil {
		return b, err
	}
	b.LabRefusals, err = v.commonRefusals(class, lab.path)
	return b, err
}

func (v *visit) boardRows(class store.Class, members []member, lesson *lessons.Lesson) ([]views.BoardRow, error) {
	progress, err := v.store.ClassProgress(v.ctx(), class.Code, lesson.ID)
	if err != nil {
		return nil, err
	}
	rows := make([]views.BoardRow, len(members))
	for i, m := range members {
		rows[i] = views.BoardRow{Member: m.Member, Progress: progress[m.ID]}
		if rows[i].Obstacles, err = v.obstacles(lesson, progress[m.ID]); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// obstacles reads what stops a student in each exercise that they have tried
// and never solved. Goals are numbered as in the revision that they began.
func (v *visit) obstacles(lesson *lessons.Lesson, progress lessons.Progress) (found map[string]views.Obstacle, err error) {
	if pinned := progress.Get("", lessons.Pinned); pinned != "" && pinned != lesson.Revision {
		if lesson, err = v.revisions.find(v.ctx(), pinned); err != nil {
			return nil, err
		}
	}
	found = map[string]views.Obstacle{}
	for _, exercise := range lesson.Exercises {
		kind, which, stuck := strings.Cut(progress.Get(exercise.ID, lessons.Stuck), " ")
		if !stuck || progress.Has(exercise.ID, lessons.Done) {
			continue
		}
		if kind == "refusal" {
			found[exercise.ID] = views.Obstacle{Refusal: which}
		} else if goal, err := strconv.Atoi(which); err == nil && goal < len(exercise.Goals) {
			found[exercise.ID] = views.Obstacle{Goal: exercise.Goals[goal]}
		}
	}
	return found, nil
}

func (v *visit) commonRefusals(class store.Class, scopePrefix string) ([]views.CommonRefusal, error) {
	counts, err := v.store.ClassRefusals(v.ctx(), class.Code, scopePrefix, mostRefusals)
	common := make([]views.CommonRefusal, len(counts))
	for i, count := range counts {
		common[i] = views.CommonRefusal(count)
	}
	return common, err
}
