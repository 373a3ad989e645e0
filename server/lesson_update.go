package server

import (
	"net/http"

	"tempano/lessons"
	"tempano/sandbox/session"
	"tempano/views"
)

// updateLesson moves a student to a lesson's current revision. Their logs are
// of the old ops and must go; what they had completed stays completed.
func updateLesson(v *visit) error {
	lesson, err := v.lesson()
	if err != nil {
		return err
	}
	if v.lessonView(lesson).Outdated {
		if err := v.leaveRevision(lesson); err != nil {
			return err
		}
	}
	if v.htmx() {
		v.reloadPage()
		return v.NoContent(http.StatusNoContent)
	}
	return v.seeOther(views.LessonPath(lesson.ID))
}

func (v *visit) leaveRevision(lesson *lessons.Lesson) error {
	places := []place{mainPlace(lesson)}
	for _, step := range lesson.Mistakes {
		places = append(places, itemPlace(lesson, step.Item, views.MistakePath))
	}
	for _, exercise := range lesson.Exercises {
		places = append(places, itemPlace(lesson, exercise.Item, views.ExercisePath))
	}
	for _, p := range places {
		if err := v.use(p, (*session.Workspace).Reset); err != nil {
			return err
		}
	}
	marks := []lessons.Mark{{Kind: lessons.Pinned}}
	for _, item := range lesson.Items() {
		marks = append(marks, lessons.Mark{Item: item.ID, Kind: lessons.Answer}, lessons.Mark{Item: item.ID, Kind: lessons.Stuck})
	}
	return v.mark(lesson, marks...)
}
