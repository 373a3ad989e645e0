package learn

import (
	"net/http"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/server/internal/handlers"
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

// showLesson shows the first item that is not done, or else the end. A query can ask
// for the whole lesson, for an exercise, or for the step that ends at a point.
func (h lessonHandlers) showLesson(r *web.Request, study *learning.Study) error {
	if r.Query("view") == paths.WholeLessonView {
		view, err := h.wholeLesson(r, study)
		if err != nil {
			return err
		}
		return r.Render(http.StatusOK, views.LessonPage(view))
	}
	// Earlier releases linked to an exercise's form with "in".
	if id := r.Query("in"); lessons.Index(study.Lesson.Exercises, id) >= 0 {
		return h.showPage(r, study, id)
	}
	for _, step := range study.Lesson.Steps {
		if len(step.Start)+len(step.Entries) == r.Number("point", -1) {
			return r.SeeOther(paths.Step(study.Lesson.ID, step.ID) + paths.Result(step.ID))
		}
	}
	if done, _ := study.Lesson.Tally(study.Progress); done == 0 {
		return h.showPage(r, study, learn.Pages(study.Lesson)[0].ID) // which may be a passage
	}
	pending, _ := study.Lesson.Pending(study.Progress)
	return h.showPage(r, study, pending.ID)
}

// showItem answers for a step, a mistake and an exercise alike.
func (h lessonHandlers) showItem(r *web.Request, study *learning.Study) error {
	id := r.Param("item")
	if learn.PageOf(study.Lesson, id).Path == r.HTTP().URL.Path {
		return h.showPage(r, study, id)
	}
	// The item may be new, and the student's revision offers to catch up.
	if study.Outdated {
		return r.SeeOther(paths.Lesson(study.Lesson.ID))
	}
	return handlers.ErrNotFound
}

func (h lessonHandlers) showEnd(r *web.Request, study *learning.Study) error {
	return h.showPage(r, study, "")
}

func (h lessonHandlers) showPage(r *web.Request, study *learning.Study, id string) error {
	view, err := h.itemView(r, study, id, askedDraft(r))
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, views.ItemPage(view, id))
}

// itemView reads only the workspace of one item or, for any other id, every step.
// The draft fills an exercise's form.
func (h lessonHandlers) itemView(r *web.Request, study *learning.Study, id string, d draft) (view learn.Lesson, err error) {
	lesson := study.Lesson
	switch step := lessons.Index(lesson.Steps, id); {
	case step >= 0:
		return readSteps(r, study, learning.StepsQuery{First: step, End: step + 1, Still: true})
	case lesson.HasPassage(id):
		return lessonView(r, study), nil
	case lessons.Index(lesson.Mistakes, id) >= 0:
		view = lessonView(r, study)
		view.Mistakes[id], err = mistakeView(r, study, id)
		return view, err
	case lessons.Index(lesson.Exercises, id) >= 0:
		if d.sql == nil && (r.Code == ui.SQLCode || lesson.Exercises[lessons.Index(lesson.Exercises, id)].InSQL()) {
			d.sql = &sqlDraft{}
		}
		exercise, err := h.exerciseView(r, study, id, d)
		view = lessonView(r, study)
		view.Exercises = []learn.Exercise{exercise}
		return view, err
	}
	return readSteps(r, study, allSteps(study))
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
// no warehouse for what they have not.
func (h lessonHandlers) wholeLesson(r *web.Request, study *learning.Study) (learn.Lesson, error) {
	view, err := readSteps(r, study, allSteps(study))
	if err != nil {
		return view, err
	}
	for _, step := range study.Lesson.Mistakes {
		if view.Mistakes[step.ID], err = mistakeView(r, study, step.ID); err != nil {
			return view, err
		}
	}
	for _, exercise := range study.Lesson.Exercises {
		shown, err := h.exerciseView(r, study, exercise.ID, draft{})
		if err != nil {
			return view, err
		}
		view.Exercises = append(view.Exercises, shown)
	}
	return view, nil
}

func allSteps(study *learning.Study) learning.StepsQuery {
	return learning.StepsQuery{End: len(study.Lesson.Steps)}
}

func readSteps(r *web.Request, study *learning.Study, query learning.StepsQuery) (learn.Lesson, error) {
	steps, err := study.Steps(r.Context(), nil, query)
	if err != nil {
		return lessonView(r, study), err
	}
	return stepsView(r, study, steps), nil
}

// stepsView is lessonView with the panel and the steps' results.
func stepsView(r *web.Request, study *learning.Study, steps learning.Steps) learn.Lesson {
	view, w := lessonView(r, study), study.StepsWorkspace()
	if steps.Still != nil {
		view.Table = comparisonView(w, learn.TableRegionID(study.Lesson.Steps[steps.First].ID), steps.Still.Comparison)
	}
	for i, result := range steps.Results {
		shown := stepView(r.T, w, study.Lesson, study.Lesson.Steps[i], result)
		if shown != nil {
			shown.Past = i < len(steps.Results)-1
		}
		view.Results = append(view.Results, shown)
	}
	view.Panel, view.Tables = panelView(w, steps.Now), steps.Tables
	view.Panel.Reset = "panel.reset_steps"
	return view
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

// answerPrediction records a choice. It is judged only once its item has run.
func (h lessonHandlers) answerPrediction(r *web.Request, study *learning.Study) error {
	item, err := study.Predict(r.Context(), r.Param("item"), r.Value("option"))
	if err != nil {
		return err
	}
	if !r.HTMX() {
		return r.SeeOther(learn.PageOf(study.Lesson, item.ID).Path + "#" + paths.RegionID(item.ID, "prediction"))
	}
	view, err := h.itemView(r, study, item.ID, draft{})
	if err != nil {
		return err
	}
	return r.Fragments(http.StatusOK, view.PredictionRegion(item), view.JudgementRegion(item), ui.Announcement(r.T.Text("prediction.recorded")))
}
