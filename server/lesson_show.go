package server

import (
	"net/http"

	"tempano/lessons"
	"tempano/sandbox/session"
	"tempano/views"
)

func showLesson(v *visit) error {
	lesson, err := v.lesson()
	if err != nil {
		return err
	}
	view, err := v.wholeLesson(lesson, v.QueryParam("in"), draft{kind: v.QueryParam("op")})
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, views.LessonPage(view))
}

// lessonView holds what needs no workspace.
func (v *visit) lessonView(lesson *lessons.Lesson) views.Lesson {
	module := v.module.Load()
	view := views.Lesson{
		Lesson: lesson, Text: lesson.Text(v.t.Language()), Progress: v.progress[lesson.ID],
		Mistakes: map[string]*views.Evidence{},
	}
	view.Previous, view.Next = module.Neighbours(lesson.ID)
	current := module.Find(lesson.ID)
	view.Outdated = current != nil && current != lesson
	return view
}

// wholeLesson reads everything that the student has done in a lesson, and
// makes no warehouse for what they have not. The draft fills one exercise's form.
func (v *visit) wholeLesson(lesson *lessons.Lesson, exerciseID string, d draft) (views.Lesson, error) {
	view := v.lessonView(lesson)
	err := v.use(mainPlace(lesson), func(w *session.Workspace) error { return v.readSteps(w, &view, 0) })
	if err != nil {
		return view, err
	}
	for _, step := range lesson.Mistakes {
		p := itemPlace(lesson, step.Item, views.MistakePath)
		view.Mistakes[step.ID], err = read(v, p, func(w *session.Workspace) (*views.Evidence, error) {
			return v.stepEvidence(w, p, lesson, step)
		})
		if err != nil {
			return view, err
		}
	}
	for _, exercise := range lesson.Exercises {
		b, own := newExerciseBench(lesson, exercise), draft{}
		if exercise.ID == exerciseID {
			own = d
		}
		shown, err := read(v, b.place, func(w *session.Workspace) (views.Exercise, error) { return v.exerciseView(w, b, exercise, own) })
		if err != nil {
			return view, err
		}
		view.Exercises = append(view.Exercises, shown)
	}
	return view, nil
}

// readSteps fills in the panel, and the results from one step on.
func (v *visit) readSteps(w *session.Workspace, view *views.Lesson, first int) (err error) {
	p := mainPlace(view.Lesson)
	view.Results = make([]*views.Evidence, stepsDone(w, view.Lesson))
	for i := first; i < len(view.Results); i++ {
		if view.Results[i], err = v.stepEvidence(w, p, view.Lesson, view.Steps[i]); err != nil {
			return err
		}
	}
	view.Panel = views.Panel{Place: p.path}
	if w.Started() {
		view.Panel, err = panel(w, p)
	}
	view.Panel.Reset = "panel.reset_steps"
	return err
}

func stepTag(step lessons.Step) string { return "step " + step.ID }

func stepsDone(w *session.Workspace, lesson *lessons.Lesson) int {
	for i, step := range lesson.Steps {
		if _, _, ran := w.Span(stepTag(step)); !ran {
			return i
		}
	}
	return len(lesson.Steps)
}
