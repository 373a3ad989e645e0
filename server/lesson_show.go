package server

import (
	"net/http"

	"tempano/sandbox"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/evidence"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

type lessonHandlers struct {
	course *learning.Course
	limits sandbox.Limits
}

// study opens the lesson that the route names.
func (h lessonHandlers) study(r *web.Request) (*learning.Study, error) {
	return h.course.Study(r.Context(), student(r), r.Param("lesson"))
}

// lessonWorkspace is that of the main steps or, in a challenge, of its one exercise.
func (h lessonHandlers) lessonWorkspace(r *web.Request) (learning.Workspace, error) {
	study, err := h.study(r)
	if err != nil {
		return learning.Workspace{}, err
	}
	if challenge, alone := h.challenge(study); alone {
		return challenge.Workspace, nil
	}
	return study.StepsWorkspace(), nil
}

func (h lessonHandlers) showLesson(r *web.Request, study *learning.Study) error {
	view, err := h.wholeLesson(r, study, r.Query("in"), draft{kind: r.Query("op")})
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, views.LessonPage(view))
}

// lessonView holds what needs no workspace.
func lessonView(r *web.Request, study *learning.Study) learn.Lesson {
	view := learn.Lesson{
		Lesson: study.Lesson, Text: study.Lesson.Text(r.T.Language()), Progress: study.Progress, Outdated: study.Outdated,
		Mistakes: map[string]*evidence.Evidence{}, Help: helpView(r, study),
	}
	view.Previous, view.Next = study.Neighbours()
	return view
}

// wholeLesson reads everything that the student has done in a lesson, and makes
// no warehouse for what they have not. The draft fills one exercise's form.
func (h lessonHandlers) wholeLesson(r *web.Request, study *learning.Study, exerciseID string, d draft) (learn.Lesson, error) {
	view, err := stepsView(r, study, 0, len(study.Lesson.Steps))
	if err != nil {
		return view, err
	}
	for _, step := range study.Lesson.Mistakes {
		if view.Mistakes[step.ID], err = mistakeView(r, study, step.ID); err != nil {
			return view, err
		}
	}
	for _, exercise := range study.Lesson.Exercises {
		own := draft{}
		if exercise.ID == exerciseID {
			own = d
		}
		shown, err := h.exerciseView(r, study, exercise.ID, own)
		if err != nil {
			return view, err
		}
		view.Exercises = append(view.Exercises, shown)
	}
	return view, nil
}

// stepsView is lessonView with the panel, and the results of the steps from first
// up to end.
func stepsView(r *web.Request, study *learning.Study, first, end int) (learn.Lesson, error) {
	view, w := lessonView(r, study), study.StepsWorkspace()
	steps, err := study.Steps(r.Context(), first, end)
	if err != nil {
		return view, err
	}
	for i, result := range steps.Results {
		view.Results = append(view.Results, stepView(r.T, w, study.Lesson, study.Lesson.Steps[i], result))
	}
	view.Panel = panelView(w, steps.Now)
	view.Panel.Reset = "panel.reset_steps"
	return view, nil
}

func (h lessonHandlers) updateLesson(r *web.Request, study *learning.Study) error {
	if err := study.Update(r.Context()); err != nil {
		return err
	}
	if r.HTMX() {
		r.ReloadPage()
		return r.NoContent()
	}
	return r.SeeOther(paths.Lesson(study.Lesson.ID))
}

func (h lessonHandlers) answerPrediction(r *web.Request, study *learning.Study) error {
	option := r.Value("option")
	item, err := study.Predict(r.Context(), r.Param("item"), option)
	if err != nil {
		return err
	}
	if !r.HTMX() {
		return r.SeeOther(itemPage(study.Lesson.ID, item.ID))
	}
	view := lessonView(r, study)
	verdict := r.T.Text(learn.PredictionVerdict(option == item.Prediction.Answer))
	reply := view.Text.Sections[item.ID].Options[option].Reply.Plain()
	return r.Fragments(http.StatusOK, view.PredictionRegion(item), ui.Announcement(verdict+" "+reply))
}
