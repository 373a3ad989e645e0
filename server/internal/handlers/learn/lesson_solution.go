package learn

import (
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/a-h/templ"

	"tempano/lessons/grading"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

var (
	errWithheld        = web.Problem{Status: http.StatusForbidden, Code: "withheld"}
	errWithheldUndated = web.Problem{Status: http.StatusForbidden, Code: "withheld_undated"}
)

func (h lessonHandlers) revealSolution(r *web.Request, study *learning.Study) error {
	exercise, err := study.RevealSolution(r.Context(), r.Param("item"))
	switch withheld := errors.Is(err, learning.ErrWithheld); {
	case withheld && r.HTMX():
		// The page is older than the assignment. Its script puts the time in the reader's zone.
		return r.Fragments(http.StatusForbidden, lessonView(r, study).SolutionRegion(exercise, true))
	case withheld && study.WithheldUntil.Equal(grading.NoDue):
		return errWithheldUndated
	case withheld:
		return errWithheld.With("until", r.T.When(study.WithheldUntil))
	case err != nil:
		return err
	case !r.HTMX():
		return r.SeeOther(paths.Exercise(study.Lesson.ID, exercise.ID) + "#" + paths.RegionID(exercise.ID, "solution"))
	}
	view := lessonView(r, study)
	return r.Fragments(http.StatusOK, view.SolutionRegion(exercise, true), ui.Region{ID: "homework", Content: view.Help.Homework})
}

// writeAnswer keeps a written answer and, unless the form says "only=save", shows
// the model one.
func (h lessonHandlers) writeAnswer(r *web.Request, study *learning.Study) error {
	exercise, err := study.WriteAnswer(r.Context(), r.Param("item"), r.T.Language(), r.Value("answer"), r.Value("only") != "save")
	if err != nil {
		return err
	}
	if !r.HTMX() {
		return r.SeeOther(paths.Exercise(study.Lesson.ID, exercise.ID) + "#" + paths.RegionID(exercise.ID, "written"))
	}
	return r.Fragments(http.StatusOK, lessonView(r, study).WrittenRegion(exercise, true))
}

// helpView is what homework adds to a lesson's page.
func helpView(r *web.Request, study *learning.Study) learn.Help {
	help := learn.Help{Graded: study.Graded, WithheldUntil: study.WithheldUntil}
	// Most replies leave this out, and one that has it must show the work just done.
	help.Homework = templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		if r.Newcomer {
			return nil
		}
		homework, err := study.Homework(ctx)
		if err != nil {
			return err
		}
		return classview.LessonHomework(homework).Render(ctx, w)
	})
	return help
}
