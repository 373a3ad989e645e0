package server

import (
	"errors"
	"net/http"

	"tempano/lessons"
	"tempano/sandbox/session"
	"tempano/server/internal/identity"
	"tempano/views"
)

// completedHeader tells a frame what its request has just completed, as a list
// of "lesson/item" and "lesson".
const completedHeader = "X-Tempano-Completed"

// errDormant means that a look would have to rebuild a warehouse.
var errDormant = errors.New("the warehouse was deleted while idle")

// embed answers for a frame. Its page is asked for with no session, and so shows
// a newcomer's view; htmx then asks the same URL for the student's regions.
func (v *visit) embed(build func() (views.Embed, error)) error {
	v.looking = !v.QueryParams().Has("wake")
	embed, err := build()
	switch {
	case errors.Is(err, errDormant):
		return v.fragments(http.StatusOK, views.DormantRegion(), views.OwnerRegion())
	case err != nil:
		return err
	case v.htmx():
		return v.fragments(http.StatusOK, embed.Regions()...)
	}
	return v.render(http.StatusOK, views.EmbedPage(embed))
}

func embedLab(v *visit) error {
	return v.embed(func() (views.Embed, error) {
		return read(v, lab.place, func(w *session.Workspace) (views.Embed, error) {
			if !w.Started() {
				view, err := v.untouchedLab(w)
				return view.Embed(), err
			}
			from, to := v.labPoints(w)
			view, err := v.labView(w, lab, draft{}, from, to)
			return view.Embed(), err
		})
	})
}

// untouchedLab is made from the seed's outline, with no warehouse.
func (v *visit) untouchedLab(w *session.Workspace) (view views.Lab, err error) {
	view.Panel, view.Module = views.Panel{Place: lab.path}, *v.module.Load()
	view.Import = views.Import{Once: identity.NewToken(), Columns: schemaOf(w).Names()}
	if view.Bench, err = v.benchView(w, lab, draft{}); err != nil {
		return view, err
	}
	view.HasPrevious, err = v.hasSavedLabs()
	return view, err
}

func embedLesson(v *visit) error {
	lesson, err := v.lesson()
	if err != nil {
		return err
	}
	return v.embed(func() (views.Embed, error) {
		id, diagramOnly := v.Param("item"), v.QueryParam("view") == views.DiagramView
		if id == "" && diagramOnly && len(lesson.Steps) > 0 {
			id = lesson.Steps[len(lesson.Steps)-1].ID
		}
		if id == "" {
			view, err := v.wholeLesson(lesson, "", draft{})
			return view.Embed(), err
		}
		return v.embedItem(v.lessonView(lesson), id, diagramOnly)
	})
}

// embedItem reads only the workspace of that step, mistake or exercise.
func (v *visit) embedItem(view views.Lesson, id string, diagramOnly bool) (views.Embed, error) {
	lesson := view.Lesson
	if i := lessons.Index(lesson.Steps, id); i >= 0 {
		err := v.use(mainPlace(lesson), func(w *session.Workspace) error { return v.readSteps(w, &view, i) })
		return view.EmbedStep(i, diagramOnly), err
	}
	if i := lessons.Index(lesson.Mistakes, id); i >= 0 {
		step := lesson.Mistakes[i]
		p := itemPlace(lesson, step.Item, views.MistakePath)
		err := v.use(p, func(w *session.Workspace) (err error) {
			view.Mistakes[id], err = v.stepEvidence(w, p, lesson, step)
			return err
		})
		return view.EmbedMistake(step, diagramOnly), err
	}
	if i := lessons.Index(lesson.Exercises, id); i >= 0 {
		b := newExerciseBench(lesson, lesson.Exercises[i])
		shown, err := read(v, b.place, func(w *session.Workspace) (views.Exercise, error) {
			return v.exerciseView(w, b, lesson.Exercises[i], draft{})
		})
		return view.EmbedExercise(shown), err
	}
	if view.Outdated {
		return view.EmbedOutdated(), nil
	}
	return views.Embed{}, errNotFound
}

// reportCompleted tells a frame of the marks that were just recorded.
func (v *visit) reportCompleted(lesson *lessons.Lesson, before lessons.Progress, marks []lessons.Mark) {
	if !v.framed() {
		return
	}
	for _, mark := range marks {
		if mark.Kind == lessons.Done {
			v.Response().Header().Add(completedHeader, lesson.ID+"/"+mark.Item)
		}
	}
	doneBefore, total := lesson.Tally(before)
	if done, _ := lesson.Tally(v.progress[lesson.ID]); doneBefore < total && done == total {
		v.Response().Header().Add(completedHeader, lesson.ID)
	}
}
