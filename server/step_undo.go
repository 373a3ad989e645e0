package server

import (
	"tempano/lessons"
	"tempano/sandbox/session"
	"tempano/views"
)

func undoStep(v *visit) error {
	lesson, err := v.lesson()
	if err != nil {
		return err
	}
	if exercise, alone := lesson.Challenge(); alone {
		return undoOp(v, newExerciseBench(lesson, exercise))
	}
	err = v.use(mainPlace(lesson), func(w *session.Workspace) error {
		if may, err := v.mayUndo(w, mainPlace(lesson)); !may {
			return err
		}
		point, _ := lastAction(w)
		return w.Truncate(point)
	})
	if err != nil {
		return err
	}
	return v.stepsChanged(lesson, "step.undone")
}

// resetSteps leaves the mistakes and the exercises, which have resets of their own.
func resetSteps(v *visit) error {
	lesson, err := v.lesson()
	if err != nil {
		return err
	}
	if exercise, alone := lesson.Challenge(); alone {
		return resetExercise(v, newExerciseBench(lesson, exercise))
	}
	if err := v.use(mainPlace(lesson), (*session.Workspace).Reset); err != nil {
		return err
	}
	var answers []lessons.Mark
	for _, step := range lesson.Steps {
		if v.progress[lesson.ID].Has(step.ID, lessons.Answer) {
			answers = append(answers, lessons.Mark{Item: step.ID, Kind: lessons.Answer})
		}
	}
	if answers != nil {
		if err := v.mark(lesson, answers...); err != nil {
			return err
		}
	}
	return v.stepsChanged(lesson, "step.reset")
}

func (v *visit) stepsChanged(lesson *lessons.Lesson, announcement string) error {
	p := mainPlace(lesson)
	return v.updated(p.page, func() ([]views.Region, error) {
		view := v.lessonView(lesson)
		view.FocusNext = true
		err := v.use(p, func(w *session.Workspace) error { return v.readSteps(w, &view, 0) })
		regions := append(view.StepRegions(0), view.PredictionRegions()...)
		return append(regions, views.Announcement(v.t.Text(announcement))), err
	})
}
