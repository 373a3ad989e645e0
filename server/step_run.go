package server

import (
	"net/http"

	"tempano/lessons"
	"tempano/sandbox/session"
	"tempano/views"
)

func runStep(v *visit) error {
	lesson, step, err := v.step()
	if err != nil {
		return err
	}
	target := lessons.Index(lesson.Steps, step.ID)
	var regions []views.Region
	err = v.use(mainPlace(lesson), func(w *session.Workspace) error {
		done := stepsDone(w, lesson)
		if target > done && !v.QueryParams().Has("catch_up") {
			return v.outOfOrder(lesson, done, target)
		}
		for _, due := range lesson.Steps[min(done, target) : target+1] {
			if err := v.runLessonStep(w, lesson, due); err != nil {
				return err
			}
		}
		if !v.htmx() {
			return nil
		}
		// The page says how many results it shows: another tab may have run more.
		first := min(done, target, max(v.number("shown", target), 0))
		if v.QueryParams().Has("catch_up") || w.JustRebuilt() {
			first = 0
		}
		view := v.lessonView(lesson)
		if err := v.readSteps(w, &view, first); err != nil {
			return err
		}
		regions = append(view.StepRegions(first), v.focus(view.Results[target]))
		return nil
	})
	if err != nil {
		return err
	}
	if !v.htmx() {
		return v.seeOther(itemPage(lesson, step.ID))
	}
	return v.fragments(http.StatusOK, regions...)
}

// runLessonStep does nothing new for a step that has run.
func (v *visit) runLessonStep(w *session.Workspace, lesson *lessons.Lesson, step lessons.Step) error {
	// The revision is pinned first, so that no log is ever left without one.
	if err := v.mark(lesson); err != nil {
		return err
	}
	if err := w.Run(stepTag(step), lessons.Ops(step.Entries)...); err != nil {
		return err
	}
	return v.mark(lesson, lessons.Mark{Item: step.ID, Kind: lessons.Done, Value: lessons.Yes})
}

// focus moves the keyboard to a new result, and returns its announcement.
func (v *visit) focus(result *views.Evidence) views.Region {
	result.Focus = true
	return views.Announcement(result.Verdict(v.t).String())
}

func (v *visit) outOfOrder(lesson *lessons.Lesson, due, asked int) problem {
	title := lesson.Text(v.t.Language()).Sections[lesson.Steps[due].ID].Title.Plain()
	p := errOutOfOrder
	if v.newcomer {
		p = errNoCookies
	}
	p = p.with("number", due+1, "title", title)
	p.action = views.WithQuery(views.StepPath(lesson.ID, lesson.Steps[asked].ID), "catch_up", true)
	p.label = v.t.Text("step.catch_up", "n", asked-due)
	return p
}
