package learn

import (
	"slices"

	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/views/embed"
	"tempano/views/evidence"
	"tempano/views/paths"
	"tempano/views/ui"
)

// Embed returns the lab as a frame's content.
func (l Lab) Embed() embed.Embed {
	return embed.Embed{
		Title:     func(e ui.Env) string { return e.T.Text("site.lab") },
		Workspace: paths.Lab, SitePage: paths.Lab, Whole: true, Body: l.embedded(), Parts: l.Regions(),
	}
}

// Embed returns the whole lesson as a frame's content.
func (l Lesson) Embed() embed.Embed {
	parts := slices.Concat(l.StepRegions(0), l.PredictionRegions(), []ui.Region{l.homeworkRegion()})
	for _, step := range l.Lesson.Mistakes {
		parts = append(parts, l.MistakeRegion(step))
	}
	for _, exercise := range l.Exercises {
		parts = append(parts, l.exerciseParts(exercise)...)
	}
	return embed.Embed{
		Title:     func(ui.Env) string { return l.Text.Title.Plain() },
		Workspace: paths.Lesson(l.ID), SitePage: paths.Lesson(l.ID), Whole: true, Body: l.Body(), Parts: parts, Outdated: l.Outdated,
	}
}

// EmbedStep returns a main step, or only its diagram.
func (l Lesson) EmbedStep(i int, diagramOnly bool) embed.Embed {
	step := l.Steps[i]
	switch {
	case !diagramOnly:
		return l.embedItem(step.ID, l.stepBody(i), l.controlsRegion(i), l.resultRegion(i))
	case i < len(l.Results):
		return l.embedDiagram(step, l.Results[i], "", 0)
	}
	return l.embedDiagram(step, nil, paths.WithQuery(paths.Step(l.ID, step.ID), "catch_up", true), i-len(l.Results))
}

// EmbedMistake returns a mistake, or only its diagram.
func (l Lesson) EmbedMistake(step lessons.Step, diagramOnly bool) embed.Embed {
	if diagramOnly {
		return l.embedDiagram(step, l.Mistakes[step.ID], paths.Mistake(l.ID, step.ID), 0)
	}
	return l.embedItem(step.ID, l.mistakeBody(step), l.MistakeRegion(step))
}

// EmbedExercise returns an exercise, with the words that set its task.
func (l Lesson) EmbedExercise(e Exercise) embed.Embed {
	l.Exercises = []Exercise{e}
	return l.embedItem(e.ID, templ.Join(l.prose(l.section(e.ID).Body, ""), l.exerciseBody(e, false)), l.exerciseParts(e)...)
}

// EmbedPassage returns a page of prose.
func (l Lesson) EmbedPassage(id string) embed.Embed {
	return l.embedItem(id, l.prose(l.section(id).Body, ""))
}

// EmbedOutdated stands in for an item that the student's revision lacks.
func (l Lesson) EmbedOutdated() embed.Embed { return l.embedItem("", templ.NopComponent) }

func (l Lesson) exerciseParts(e Exercise) []ui.Region {
	parts := []ui.Region{e.Editor.Region(), l.undoRegion(e), l.outcomeRegion(e), l.SolutionRegion(e.Exercise, false)}
	if l.section(e.ID).Write != "" {
		parts = append(parts, l.WrittenRegion(e.Exercise, false))
	}
	return parts
}

func (l Lesson) embedDiagram(step lessons.Step, result *evidence.Evidence, run string, missing int) embed.Embed {
	figure := ui.Region{ID: paths.RegionID(step.ID, "diagram"), Content: l.loneDiagram(step, result, run, missing)}
	return l.embedItem(step.ID, ui.Slot(figure), figure)
}

func (l Lesson) embedItem(id string, body templ.Component, parts ...ui.Region) embed.Embed {
	sitePage := paths.Lesson(l.ID)
	if id != "" {
		sitePage = PageOf(l.Lesson, id).Path
	}
	return embed.Embed{
		Title:     func(ui.Env) string { return l.section(id).Title.Plain() },
		Workspace: paths.Lesson(l.ID), SitePage: sitePage,
		Body: l.loneItem(id, body), Parts: append(parts, l.homeworkRegion()), Outdated: l.Outdated,
	}
}
