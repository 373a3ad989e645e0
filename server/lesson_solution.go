package server

import (
	"net/http"

	"tempano/server/internal/learning"
	"tempano/server/internal/web"
)

func (h lessonHandlers) revealSolution(r *web.Request, study *learning.Study) error {
	exercise, err := study.RevealSolution(r.Context(), r.Param("item"))
	if err != nil {
		return err
	}
	if !r.HTMX() {
		return r.SeeOther(itemPage(study.Lesson.ID, exercise.ID))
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
		return r.SeeOther(itemPage(study.Lesson.ID, exercise.ID))
	}
	return r.Fragments(http.StatusOK, lessonView(r, study).WrittenRegion(exercise, true))
}
