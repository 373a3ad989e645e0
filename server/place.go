package server

import (
	"cmp"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/views"
)

// place is somewhere that a student has a workspace: a lesson's main steps, one
// of its mistakes or exercises, or the lab.
type place struct {
	// path begins the place's routes, and is the scope that its log is stored under.
	path string
	// page is where the place is shown.
	page string
	seed []sandbox.Op
}

// use calls work with the student's workspace; see session.Manager.Use.
func (v *visit) use(p place, work func(*session.Workspace) error) error {
	request := session.Request{Key: session.Key{Student: v.student, Scope: p.path}, Seed: p.seed, Favoured: v.inClass}
	return v.lease(request, func(w *session.Workspace) error {
		if v.looking && w.Dormant() {
			return errDormant
		}
		err := work(w)
		if w.JustRebuilt() {
			v.metrics.rebuilds.Inc()
		}
		return err
	})
}

// lease is the one way to a workspace, since a large one must wait its turn.
func (v *visit) lease(request session.Request, work func(*session.Workspace) error) error {
	if err := v.admitLog(v.store.WeighLog(v.ctx(), request.Key)); err != nil {
		return err
	}
	return v.workspaces.Use(v.ctx(), request, work)
}

// read returns something made from the student's workspace.
func read[T any](v *visit, p place, build func(*session.Workspace) (T, error)) (built T, err error) {
	err = v.use(p, func(w *session.Workspace) error {
		built, err = build(w)
		return err
	})
	return built, err
}

func mainPlace(lesson *lessons.Lesson) place {
	path := views.LessonPath(lesson.ID)
	return place{path: path, page: path, seed: lessons.Ops(lesson.Setup)}
}

// itemPlace is an experiment's own copy of the table, so that nothing done
// there can spoil the main steps.
func itemPlace(lesson *lessons.Lesson, item lessons.Item, path func(lesson, id string) string) place {
	return place{path: path(lesson.ID, item.ID), page: itemPage(lesson, item.ID), seed: lessons.Ops(item.Start)}
}

func itemPage(lesson *lessons.Lesson, id string) string {
	return views.LessonPath(lesson.ID) + "#" + views.Anchor(id)
}

// lessonPlace is where the student works in a lesson.
func lessonPlace(v *visit) (place, error) {
	lesson, err := v.lesson()
	if err != nil {
		return place{}, err
	}
	if exercise, alone := lesson.Challenge(); alone {
		return newExerciseBench(lesson, exercise).place, nil
	}
	return mainPlace(lesson), nil
}

func mistakePlace(v *visit) (place, error) {
	lesson, step, err := v.mistake()
	if err != nil {
		return place{}, err
	}
	return itemPlace(lesson, step.Item, views.MistakePath), nil
}

func exercisePlace(v *visit) (place, error) {
	b, err := exerciseBench(v)
	return b.place, err
}

// lastAction returns the point before the ops that ran last, together. The seed
// is nobody's action.
func lastAction(w *session.Workspace) (point int, found bool) {
	if w.Len() == 0 || w.Records()[w.Len()-1].Tag == session.SeedTag {
		return w.Len(), false
	}
	point, _, _ = w.Span(w.Records()[w.Len()-1].Tag)
	return point, true
}

func seedLength(w *session.Workspace) int {
	length := slices.IndexFunc(w.Records(), func(r session.Record) bool { return r.Tag != session.SeedTag })
	if length < 0 {
		return w.Len()
	}
	return length
}

// mayUndo reports whether the log is still where the page that asks to undo saw
// it, which it is not after a double tap.
func (v *visit) mayUndo(w *session.Workspace, p place) (bool, error) {
	if digest := v.FormValue("digest"); digest != "" && (w.Len() == 0 || w.Records()[w.Len()-1].Digest != digest) {
		undone, err := v.store.Undone(v.ctx(), session.Key{Student: v.student, Scope: p.path}, v.number("at", w.Len()+1)-1, false)
		if err == nil && (undone == nil || undone.Digest != digest) {
			err = errStaleOp
		}
		return false, err
	}
	_, acted := lastAction(w)
	v.undoFrom = cmp.Or(v.undoFrom, v.number("at", w.Len()))
	return acted && v.undoFrom == w.Len(), nil
}

// points reads the two points that a link names. They default to the last action.
func (v *visit) points(w *session.Workspace) (from, to int, err error) {
	from, acted := lastAction(w)
	if !acted {
		from = 0
	}
	to = v.number("to", w.Len())
	if v.QueryParams().Has("to") {
		from = max(to-1, 0)
	}
	if from = v.number("from", from); from < 0 || from > to || to > w.Len() {
		return 0, 0, errGone
	}
	return from, to, nil
}
