package server

import (
	"net/http"

	"github.com/a-h/templ"

	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/learn"
	"tempano/views/paths"
)

func (h lessonHandlers) revealSolution(r *web.Request, study *learning.Study) error {
	exercise, err := study.RevealSolution(r.Context(), r.Param("item"))
	if err != nil {
		return err
	}
	if !r.HTMX() {
		return r.SeeOther(paths.Exercise(study.Lesson.ID, exercise.ID) + "#" + paths.RegionID(exercise.ID, "solution"))
	}
	return r.Fragments(http.StatusOK, lessonView(r, study).SolutionRegion(exercise, true))
}

// writeAnswer keeps a written answer and shows the model one.
func (h lessonHandlers) writeAnswer(r *web.Request, study *learning.Study) error {
	exercise, err := study.WriteAnswer(r.Context(), r.Param("item"), r.T.Language(), r.Value("answer"))
	if err != nil {
		return err
	}
	if !r.HTMX() {
		return r.SeeOther(paths.Exercise(study.Lesson.ID, exercise.ID) + "#" + paths.RegionID(exercise.ID, "written"))
	}
	return r.Fragments(http.StatusOK, lessonView(r, study).WrittenRegion(exercise, true))
}

// helpView is what homework adds to a lesson's page.
func helpView(_ *web.Request, _ *learning.Study) learn.Help {
	return learn.Help{Homework: templ.NopComponent}
}
