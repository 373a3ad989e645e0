package views

import (
	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/views/i18n"
)

// Lesson is a lesson as one student has it.
type Lesson struct {
	*lessons.Lesson
	Text     *lessons.Text
	Progress lessons.Progress

	// Results holds the evidence of the main steps that have run, in order. It
	// may hold nil for those that a reply does not show.
	Results   []*Evidence
	Mistakes  map[string]*Evidence
	Exercises []Exercise
	Panel     Panel

	Previous, Next *lessons.Lesson
	// Outdated is true when the student began a revision that has been replaced.
	Outdated bool
	// FocusNext moves the keyboard to the button that is next to press.
	FocusNext bool
}

// LessonPath returns the path of a lesson's page and of its main workspace.
func LessonPath(id string) string { return "/lessons/" + id }

// MistakePath returns the path of a mistake's workspace.
func MistakePath(lesson, id string) string { return LessonPath(lesson) + "/mistakes/" + id }

// ExercisePath returns the path of an exercise's workspace.
func ExercisePath(lesson, id string) string { return LessonPath(lesson) + "/exercises/" + id }

// StepPath returns the path that runs a main step.
func StepPath(lesson, id string) string { return LessonPath(lesson) + "/steps/" + id }

// Anchor returns the id of an item's section. Its regions' ids begin with it;
// no item's id holds two hyphens in a row, so none can be taken for another's.
func Anchor(item string) string { return "item-" + item }

// RegionID returns the id of a part of an item.
func RegionID(item, part string) string { return Anchor(item) + "--" + part }

func (l Lesson) section(id string) lessons.Section { return l.Text.Sections[id] }

func (l Lesson) setupSnippet() python.Snippet {
	return python.Snippet{Entries: l.Setup, SnapshotNames: l.SnapshotNames}
}

// StepRegions returns what changes when steps run or are undone: every step's
// button, the results from that step on, and the panel.
func (l Lesson) StepRegions(first int) []Region {
	regions := []Region{l.Panel.Region(), l.TallyRegion()}
	for i := range l.Steps {
		if regions = append(regions, l.controlsRegion(i)); i >= first {
			regions = append(regions, l.resultRegion(i))
		}
	}
	return regions
}

// PredictionRegions returns the predictions of every item that has one.
func (l Lesson) PredictionRegions() (regions []Region) {
	for _, item := range l.Items() {
		if item.Prediction != nil {
			regions = append(regions, l.PredictionRegion(item))
		}
	}
	return regions
}

// PredictionRegion returns an item's prediction.
func (l Lesson) PredictionRegion(item lessons.Item) Region {
	return Region{RegionID(item.ID, "prediction"), l.prediction(item)}
}

// MistakeRegion returns a mistake's button and result.
func (l Lesson) MistakeRegion(step lessons.Step) Region {
	return Region{RegionID(step.ID, "result"), l.mistakeResult(step)}
}

// TallyRegion returns the count of what is done.
func (l Lesson) TallyRegion() Region { return Region{"tally", l.tally()} }

func (l Lesson) controlsRegion(i int) Region {
	return Region{RegionID(l.Steps[i].ID, "controls"), l.stepControls(i)}
}

func (l Lesson) resultRegion(i int) Region {
	var result *Evidence
	if i < len(l.Results) {
		result = l.Results[i]
	}
	return Region{RegionID(l.Steps[i].ID, "result"), l.stepResult(l.Steps[i], result)}
}

// Exercise is an exercise as one student has it.
type Exercise struct {
	lessons.Exercise
	Bench Bench
	// Result is nil until the student has tried an op.
	Result *Evidence
	// Last is the part of Result that the last op did.
	Last    *Evidence
	Goals   []lessons.Judgement
	Rebuilt bool
}

// Solved reports whether the student's table meets every goal now.
func (e Exercise) Solved() bool {
	_, unmet := lessons.FirstUnmet(e.Goals)
	return e.Result != nil && !unmet
}

// Status says whether the exercise is solved or, if not, what is missing.
func (e Exercise) Status(t *i18n.Translator) string {
	if goal, unmet := lessons.FirstUnmet(e.Goals); unmet {
		return t.Text("exercise.unsolved") + " " + t.Text("exercise.missing", "goal", GoalText(t, goal.Condition))
	}
	return t.Text("exercise.solved")
}

// DataBytes is the score of a scored exercise.
func (e Exercise) DataBytes() int64 {
	data, _ := e.Result.Diff.BytesWritten()
	return data
}

func (e Exercise) startSchema() sandbox.Schema { return sandbox.OutlineAfter(e.Start).Schema }

// ExerciseRegions returns what changes when an exercise's log does.
func (l Lesson) ExerciseRegions(e Exercise) []Region {
	return []Region{e.Bench.Region(), l.outcomeRegion(e), l.TallyRegion()}
}

func (l Lesson) outcomeRegion(e Exercise) Region {
	return Region{RegionID(e.ID, "result"), l.exerciseOutcome(e)}
}

// SolutionRegion returns the button that reveals a solution, or the solution.
func (l Lesson) SolutionRegion(e lessons.Exercise, focus bool) Region {
	return Region{RegionID(e.ID, "solution"), l.solution(e, focus)}
}

// WrittenRegion returns a written answer's form and, once sent, the model answer.
func (l Lesson) WrittenRegion(e lessons.Exercise, focus bool) Region {
	return Region{RegionID(e.ID, "written"), l.written(e, focus)}
}
