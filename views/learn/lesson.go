package learn

import (
	"slices"

	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/sqlcode"
	"tempano/views/evidence"
	"tempano/views/i18n"
	"tempano/views/paths"
	"tempano/views/ui"
)

// Lesson is a lesson as one student has it.
type Lesson struct {
	*lessons.Lesson
	Text     *lessons.Text
	Progress lessons.Progress
	Help     Help

	// Results holds the evidence of the main steps that have run, in order. It
	// may hold nil for those that a reply does not show.
	Results   []*evidence.Evidence
	Mistakes  map[string]*evidence.Evidence
	Exercises []Exercise
	Panel     evidence.Panel
	// Tables describes those of the main steps, once one has run.
	Tables []sandbox.State
	// Table is the table that the page's item will find, if its warehouse exists.
	Table *evidence.Evidence

	Previous, Next *lessons.Lesson
	// Outdated is true when the student began a revision that has been replaced.
	Outdated bool
	// FocusNext moves the keyboard to the button that is next to press.
	FocusNext bool
}

func (l Lesson) section(id string) lessons.Section { return l.Text.Sections[id] }

func (l Lesson) setupSnippet() python.Snippet {
	return python.Snippet{Entries: l.Setup, SnapshotNames: l.SnapshotNames}
}

// aboutColumns reports whether an item changes the schema, or reads by field id.
func (l Lesson) aboutColumns(item lessons.Item) bool {
	var kinds []sandbox.Kind
	if i := lessons.Index(l.Lesson.Exercises, item.ID); i >= 0 {
		kinds = l.Lesson.Exercises[i].Forms
	}
	steps := slices.Concat(l.Steps, l.Lesson.Mistakes)
	if i := lessons.Index(steps, item.ID); i >= 0 {
		for _, entry := range steps[i].Entries {
			kinds = append(kinds, entry.Op.Kind)
		}
	}
	return item.Diagram == lessons.FieldIDsDiagram || slices.ContainsFunc(kinds, func(k sandbox.Kind) bool { return k.IsChange() || k == sandbox.UpdateSchema })
}

// StepRegions returns what changes when steps run or are undone: every step's
// button, the results from that step on, the progress and the panel.
func (l Lesson) StepRegions(first int) []ui.Region {
	regions := append(l.ProgressRegions(), l.Panel.Region())
	for i, step := range l.Steps {
		regions = append(regions, l.controlsRegion(i))
		if i >= first {
			regions = append(regions, l.resultRegion(i))
			regions = append(regions, l.regionsUntilRun(step.Item)...)
		}
	}
	return regions
}

// MistakeRegions returns what changes when a mistake is made or undone.
func (l Lesson) MistakeRegions(step lessons.Step) []ui.Region {
	return append(l.regionsUntilRun(step.Item), l.MistakeRegion(step), l.doneRegion(step.ID))
}

// regionsUntilRun are those that a step or a mistake fills only until it has run.
func (l Lesson) regionsUntilRun(item lessons.Item) []ui.Region {
	regions := []ui.Region{l.tableRegion(item, l.judged(item.ID))}
	if item.Prediction != nil {
		regions = append(regions, l.PredictionRegion(item))
	}
	return regions
}

// ProgressRegions returns the count of what is done, and each item's mark.
func (l Lesson) ProgressRegions() []ui.Region {
	regions := []ui.Region{l.TallyRegion()}
	for _, item := range l.Items() {
		regions = append(regions, l.doneRegion(item.ID))
	}
	return regions
}

func (l Lesson) homeworkRegion() ui.Region {
	if l.Help.Homework == nil {
		return ui.Region{ID: "homework", Content: templ.NopComponent}
	}
	return ui.Region{ID: "homework", Content: l.Help.Homework}
}

func (l Lesson) doneRegion(id string) ui.Region {
	return ui.Region{ID: paths.RegionID(id, "done"), Content: doneMark(l.Progress.Has(id, lessons.Done))}
}

// TableRegionID is the id of the region that shows an item's table until it has a result.
func TableRegionID(item string) string { return paths.RegionID(item, "table") }

func (l Lesson) tableRegion(item lessons.Item, ran bool) ui.Region {
	return ui.Region{ID: TableRegionID(item.ID), Content: l.table(item, ran)}
}

// JudgementRegion returns how an item's prediction turned out, once it has run.
func (l Lesson) JudgementRegion(item lessons.Item) ui.Region {
	return ui.Region{ID: paths.RegionID(item.ID, "judgement"), Content: l.judgement(item)}
}

// PredictionRegions returns the predictions of every item that has one.
func (l Lesson) PredictionRegions() (regions []ui.Region) {
	for _, item := range l.Items() {
		if item.Prediction != nil {
			regions = append(regions, l.PredictionRegion(item))
		}
	}
	return regions
}

// PredictionRegion returns an item's prediction.
func (l Lesson) PredictionRegion(item lessons.Item) ui.Region {
	return ui.Region{ID: paths.RegionID(item.ID, "prediction"), Content: l.prediction(item)}
}

// MistakeRegion returns a mistake's button and result.
func (l Lesson) MistakeRegion(step lessons.Step) ui.Region {
	return ui.Region{ID: paths.RegionID(step.ID, "result"), Content: l.mistakeResult(step)}
}

// TallyRegion returns the count of what is done.
func (l Lesson) TallyRegion() ui.Region { return ui.Region{ID: "tally", Content: l.tally()} }

func (l Lesson) controlsRegion(i int) ui.Region {
	return ui.Region{ID: paths.RegionID(l.Steps[i].ID, "controls"), Content: l.stepControls(i)}
}

func (l Lesson) resultRegion(i int) ui.Region {
	var result *evidence.Evidence
	if i < len(l.Results) {
		result = l.Results[i]
	}
	return ui.Region{ID: paths.RegionID(l.Steps[i].ID, "result"), Content: l.stepResult(l.Steps[i], result)}
}

// Exercise is an exercise as one student has it.
type Exercise struct {
	lessons.Exercise
	Editor    OpEditor
	SQLEditor SQLEditor
	// Result is nil until the student has tried an op.
	Result *evidence.Evidence
	// Last is the part of Result that the last op did.
	Last    *evidence.Evidence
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

// ExerciseRegions returns what changes when an exercise's log does.
func (l Lesson) ExerciseRegions(e Exercise) []ui.Region {
	l.Exercises = []Exercise{e}
	regions := append(l.ProgressRegions(), l.homeworkRegion(), e.Editor.Region(), l.undoRegion(e), l.outcomeRegion(e), l.tableRegion(e.Item, e.Result != nil))
	if e.Prediction != nil {
		regions = append(regions, l.PredictionRegion(e.Item))
	}
	return append(regions, e.SQLEditor.Regions()...)
}

func (l Lesson) undoRegion(e Exercise) ui.Region {
	return ui.Region{ID: paths.RegionID(e.ID, "undo"), Content: exerciseUndo(e)}
}

func (l Lesson) outcomeRegion(e Exercise) ui.Region {
	return ui.Region{ID: paths.RegionID(e.ID, "result"), Content: l.exerciseOutcome(e)}
}

// SolutionRegion returns the button that reveals a solution, or the solution.
func (l Lesson) SolutionRegion(e lessons.Exercise, focus bool) ui.Region {
	return ui.Region{ID: paths.RegionID(e.ID, "solution"), Content: l.solution(e, focus)}
}

// WrittenRegion returns a written answer's form and, once sent, the model answer.
func (l Lesson) WrittenRegion(e lessons.Exercise, focus bool) ui.Region {
	return ui.Region{ID: paths.RegionID(e.ID, "written"), Content: l.written(e, focus)}
}

// resultOf returns nil unless a step or a mistake has run, and its result has been read.
func (l Lesson) resultOf(step lessons.Step) *evidence.Evidence {
	if i := lessons.Index(l.Steps, step.ID); i >= 0 && i < len(l.Results) {
		return l.Results[i]
	}
	return l.Mistakes[step.ID]
}

// snapshotStates returns the tables whose snapshots' ids the code of a step or a mistake may need.
func (l Lesson) snapshotStates(step lessons.Step) (states []sandbox.State) {
	if result := l.resultOf(step); result != nil {
		states = append(states, result.Diff.Before, result.Diff.After)
	}
	if lessons.Index(l.Steps, step.ID) >= 0 {
		states = append(states, l.Tables...)
	}
	return states
}

// sqlOf returns an author's SQL, with those of the student's ids that are known.
func (l Lesson) sqlOf(step lessons.Step) string {
	if result := l.resultOf(step); result != nil && result.Script != nil {
		return result.Script.Text
	}
	return sqlcode.Fill(step.SQL, l.snapshotStates(step))
}

// lacksSQL reports whether the exercise's solution has an op that SQL cannot express.
func (e Exercise) lacksSQL(t *i18n.Translator) bool {
	return e.SolutionSQL == "" && sqlcode.Snippet{History: e.Start, Entries: e.Solution}.Code(t.Lookup).Lacking
}
