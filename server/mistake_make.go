package server

import (
	"tempano/lessons"
	"tempano/sandbox/session"
	"tempano/views"
)

func makeMistake(v *visit) error {
	return v.changeMistake(v.runLessonStep)
}

func undoMistake(v *visit) error {
	return v.changeMistake(func(w *session.Workspace, _ *lessons.Lesson, _ lessons.Step) error { return w.Reset() })
}

func (v *visit) changeMistake(change func(*session.Workspace, *lessons.Lesson, lessons.Step) error) error {
	lesson, step, err := v.mistake()
	if err != nil {
		return err
	}
	p := itemPlace(lesson, step.Item, views.MistakePath)
	result, err := read(v, p, func(w *session.Workspace) (*views.Evidence, error) {
		if err := change(w, lesson, step); err != nil {
			return nil, err
		}
		return v.stepEvidence(w, p, lesson, step)
	})
	if err != nil {
		return err
	}
	return v.updated(p.page, func() ([]views.Region, error) {
		view := v.lessonView(lesson)
		view.Mistakes[step.ID], view.FocusNext = result, true
		announcement := views.Announcement(v.t.Text("step.undone"))
		if result != nil {
			announcement = v.focus(result)
		}
		return []views.Region{view.MistakeRegion(step), announcement}, nil
	})
}
