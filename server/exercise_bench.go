package server

import (
	"strconv"

	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/views"
)

// exerciseHost judges a bench's table against an exercise's goals.
type exerciseHost struct {
	lesson   *lessons.Lesson
	exercise lessons.Exercise
}

func exerciseBench(v *visit) (bench, error) {
	lesson, exercise, err := v.exercise()
	if err != nil {
		return bench{}, err
	}
	return newExerciseBench(lesson, exercise), nil
}

func newExerciseBench(lesson *lessons.Lesson, exercise lessons.Exercise) bench {
	p := itemPlace(lesson, exercise.Item, views.ExercisePath)
	return bench{
		place: p, id: views.RegionID(exercise.ID, "op"), kinds: exercise.Forms, advanced: exercise.ChoosesWriter(),
		formPage: views.WithQuery(p.page, "in", exercise.ID), host: exerciseHost{lesson, exercise},
	}
}

func (h exerciseHost) change(v *visit, w *session.Workspace, apply func() error) error {
	if err := v.mark(h.lesson); err != nil {
		return err
	}
	if err := apply(); err != nil {
		return err
	}
	mark := func(kind lessons.MarkKind, value string) lessons.Mark {
		return lessons.Mark{Item: h.exercise.ID, Kind: kind, Value: value}
	}
	if w.Len() == seedLength(w) {
		return v.mark(h.lesson, mark(lessons.Stuck, ""))
	}
	facts, err := factsOf(w, h.exercise)
	if err != nil {
		return err
	}
	if goal, unmet := lessons.FirstUnmet(lessons.Judge(h.exercise.Goals, facts)); unmet {
		return v.mark(h.lesson, mark(lessons.Stuck, obstacle(facts, goal)))
	}
	marks := []lessons.Mark{mark(lessons.Done, lessons.Yes), mark(lessons.Stuck, "")}
	written, _ := facts.Diff.BytesWritten()
	best, err := strconv.ParseInt(v.progress[h.lesson.ID].Get(h.exercise.ID, lessons.BestScore), 10, 64)
	if h.exercise.Scored && (err != nil || written < best) {
		marks = append(marks, mark(lessons.BestScore, strconv.FormatInt(written, 10)))
	}
	return v.mark(h.lesson, marks...)
}

// obstacle is the refusal that the student has just met or else the first
// unmet goal, as lessons.Stuck stores it.
func obstacle(facts lessons.Facts, unmet lessons.Judgement) string {
	if refusal := facts.Entries[len(facts.Entries)-1].Refusal; refusal != nil {
		return "refusal " + string(refusal.Code)
	}
	return "goal " + strconv.Itoa(unmet.Position)
}

// factsOf reads what the student has done since the seed.
func factsOf(w *session.Workspace, exercise lessons.Exercise) (lessons.Facts, error) {
	start := seedLength(w)
	before, err := w.WholeAt(start)
	if err != nil {
		return lessons.Facts{}, err
	}
	after, err := w.WholeAt(w.Len())
	if err != nil {
		return lessons.Facts{}, err
	}
	facts := lessons.Facts{Diff: sandbox.Compare(before.State, after.State), Entries: w.Heads()[start:], Scan: after.Scan}
	for point := start + 1; point <= w.Len() && lessons.NeedMoments(exercise.Goals); point++ {
		then, err := w.WholeAt(point)
		if err != nil {
			return facts, err
		}
		facts.Moments = append(facts.Moments, lessons.Facts{Diff: sandbox.Compare(before.State, then.State), Entries: w.Heads()[point-1 : point], Scan: then.Scan})
	}
	if point := facts.LastScan() + 1; facts.Scan == nil && point > 0 {
		scanned, err := w.WholeAt(start + point)
		facts.Scan = scanned.Scan
		return facts, err
	}
	return facts, nil
}

func (h exerciseHost) regions(v *visit, w *session.Workspace, b bench, d draft) ([]views.Region, error) {
	shown, err := v.exerciseView(w, b, h.exercise, d)
	if err != nil {
		return nil, err
	}
	announcement := v.t.Text("step.undone")
	if shown.Result != nil {
		shown.Last.Focus = true
		announcement = shown.Last.Verdict(v.t).String() + " " + shown.Status(v.t)
	}
	shown.Bench.Focus = shown.Result == nil
	return append(v.lessonView(h.lesson).ExerciseRegions(shown), views.Announcement(announcement)), nil
}

func (h exerciseHost) page(v *visit, _ bench, d draft) (templ.Component, error) {
	view, err := v.wholeLesson(h.lesson, h.exercise.ID, d)
	for _, exercise := range view.Exercises {
		if exercise.ID == h.exercise.ID && exercise.Result != nil {
			exercise.Last.Focus = true
		}
	}
	return views.LessonPage(view), err
}

func (v *visit) exerciseView(w *session.Workspace, b bench, exercise lessons.Exercise, d draft) (view views.Exercise, err error) {
	view.Exercise = exercise
	if view.Bench, err = v.benchView(w, b, d); err != nil || w.Len() == seedLength(w) {
		return view, err
	}
	facts, err := factsOf(w, exercise)
	if err != nil {
		return view, err
	}
	view.Goals, view.Rebuilt = lessons.Judge(exercise.Goals, facts), w.Rebuilt()
	view.Result, err = v.evidence(w, b.place, views.RegionID(exercise.ID, "proof"), seedLength(w), w.Len(), exercise.Diagram)
	if err != nil {
		return view, err
	}
	view.Last, err = v.compare(w, b.place, "", w.Len()-1, w.Len())
	return view, err
}
