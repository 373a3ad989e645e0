package learn

import (
	"errors"
	"net/http"

	"tempano/lessons"
	"tempano/server/internal/handlers"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/embed"
)

// completedHeader tells a frame what its request has just completed, as a list
// of "lesson/item" and "lesson".
const completedHeader = "X-Tempano-Completed"

type embedHandlers struct {
	course *learning.Course
	lesson lessonHandlers
	lab    labHandlers
}

// showFrame answers for a frame. Its page is asked for with no session, and so shows
// a newcomer's view; htmx then asks the same URL for the student's regions.
func showFrame(r *web.Request, content embed.Embed, err error) error {
	switch {
	case errors.Is(err, learning.ErrDormant):
		return r.Fragments(http.StatusOK, embed.DormantRegion(), embed.OwnerRegion())
	case err != nil:
		return err
	case r.HTMX():
		return r.Fragments(http.StatusOK, content.Regions()...)
	}
	return r.Render(http.StatusOK, views.EmbedPage(content))
}

// embedLab makes no warehouse for a reader who has not used the lab.
func (h embedHandlers) embedLab(r *web.Request) error {
	view, err := h.lab.open(r).read(r, askedDraft(r), learning.LabQuery{Span: span(r), NoWarehouse: true})
	return showFrame(r, view.Embed(), err)
}

func (h embedHandlers) embedLesson(r *web.Request) error {
	study, err := h.lesson.study(r)
	if err != nil {
		return err
	}
	content, err := h.lessonContent(r, study)
	return showFrame(r, content, err)
}

// lessonContent reads only the workspaces that the frame shows.
func (h embedHandlers) lessonContent(r *web.Request, study *learning.Study) (embed.Embed, error) {
	lesson, view := study.Lesson, lessonView(r, study)
	id, diagramOnly := r.Param("item"), r.Query("view") == embed.DiagramView
	if id == "" && diagramOnly && len(lesson.Steps) > 0 {
		id = lesson.Steps[len(lesson.Steps)-1].ID
	}
	if id == "" {
		view, err := h.lesson.wholeLesson(r, study)
		return view.Embed(), err
	}
	if i := lessons.Index(lesson.Steps, id); i >= 0 {
		view, err := readSteps(r, study, learning.StepsQuery{First: i, End: i + 1})
		return view.EmbedStep(i, diagramOnly), err
	}
	if i := lessons.Index(lesson.Mistakes, id); i >= 0 {
		result, err := mistakeView(r, study, id)
		view.Mistakes[id] = result
		return view.EmbedMistake(lesson.Mistakes[i], diagramOnly), err
	}
	if lessons.Index(lesson.Exercises, id) >= 0 {
		shown, err := h.lesson.exerciseView(r, study, id, draft{})
		return view.EmbedExercise(shown), err
	}
	if lesson.HasPassage(id) {
		return view.EmbedPassage(id), nil
	}
	if study.Outdated {
		return view.EmbedOutdated(), nil
	}
	return embed.Embed{}, handlers.ErrNotFound
}

// reportCompleted tells a frame what its request has completed. study may be nil.
func reportCompleted(r *web.Request, study *learning.Study) {
	if study == nil || !r.Framed() {
		return
	}
	items, finished := study.Completed()
	for _, item := range items {
		r.ReplyHeader().Add(completedHeader, study.Lesson.ID+"/"+item)
	}
	if finished {
		r.ReplyHeader().Add(completedHeader, study.Lesson.ID)
	}
}
