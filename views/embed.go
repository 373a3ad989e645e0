package views

import (
	"context"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"tempano/lessons"
)

const (
	// EmbedPath is the author's page, and begins the path of every frame.
	EmbedPath = "/embed"
	// EmbedScriptPath is the script of the pages that hold frames.
	EmbedScriptPath = "/embed.js"
	// CarryPath is where a frame posts its token to open a tab. No lesson's id
	// begins with an underscore.
	CarryPath = EmbedPath + "/_open"
	// DiagramView is the value of "view" that shows only a step's diagram.
	DiagramView = "diagram"
	// LabID stands for the lab where a lesson's id would.
	LabID = "lab"
)

// Themes lists the values of "theme"; the first is the default.
func Themes() []string { return []string{"auto", "light", "dark"} }

// theme is the one that a frame's URL names.
func theme(ctx context.Context) string {
	if here, err := url.Parse(env(ctx).Here); err == nil && slices.Contains(Themes(), here.Query().Get("theme")) {
		return here.Query().Get("theme")
	}
	return Themes()[0]
}

// Embed is what a frame shows.
type Embed struct {
	title func(Env) string
	// place is the path of the lesson or the lab, and page the same content with
	// the site around it.
	place, page string
	// whole is false for a single item, which leaves the prose to the guide.
	whole bool
	body  templ.Component
	// parts are the regions of body that depend on the student.
	parts []Region
	// outdated is true when the student's revision is not the one in the page.
	outdated bool
}

const frameNotice, frameOwner = "frame-notice", "frame-owner"

// OwnerRegion says whose progress a frame holds.
func OwnerRegion() Region { return Region{frameOwner, frameOwnerLine()} }

// Regions turns a newcomer's page into this student's.
func (e Embed) Regions() []Region {
	cleared := Region{frameNotice, templ.NopComponent}
	if e.outdated {
		return []Region{cleared, OwnerRegion(), e.bodyRegion()}
	}
	return append(slices.Clip(e.parts), cleared, OwnerRegion())
}

func (e Embed) bodyRegion() Region { return Region{"frame-body", e.body} }

// DormantRegion offers to rebuild a warehouse that was deleted while idle.
func DormantRegion() Region { return Region{frameNotice, dormantNotice()} }

// Embed returns the lab as a frame's content.
func (l Lab) Embed() Embed {
	return Embed{
		title: func(e Env) string { return e.T.Text("site.lab") },
		place: LabPath, page: LabPath, whole: true, body: l.embedded(), parts: l.Regions(),
	}
}

// Embed returns the whole lesson as a frame's content.
func (l Lesson) Embed() Embed {
	parts := append(l.StepRegions(0), l.PredictionRegions()...)
	for _, step := range l.Lesson.Mistakes {
		parts = append(parts, l.MistakeRegion(step))
	}
	for _, exercise := range l.Exercises {
		parts = append(parts, l.exerciseParts(exercise)...)
	}
	return Embed{
		title: func(Env) string { return l.Text.Title.Plain() },
		place: LessonPath(l.ID), page: LessonPath(l.ID), whole: true, body: l.body(), parts: parts, outdated: l.Outdated,
	}
}

// EmbedStep returns a main step, or only its diagram.
func (l Lesson) EmbedStep(i int, diagramOnly bool) Embed {
	step := l.Steps[i]
	switch {
	case !diagramOnly:
		return l.embedItem(step.ID, l.stepBody(i), l.controlsRegion(i), l.resultRegion(i))
	case i < len(l.Results):
		return l.embedDiagram(step, l.Results[i], "", 0)
	}
	return l.embedDiagram(step, nil, WithQuery(StepPath(l.ID, step.ID), "catch_up", true), i-len(l.Results))
}

// EmbedMistake returns a mistake, or only its diagram.
func (l Lesson) EmbedMistake(step lessons.Step, diagramOnly bool) Embed {
	if diagramOnly {
		return l.embedDiagram(step, l.Mistakes[step.ID], MistakePath(l.ID, step.ID), 0)
	}
	return l.embedItem(step.ID, l.mistakeBody(step), l.MistakeRegion(step))
}

// EmbedExercise returns an exercise, with the words that set its task.
func (l Lesson) EmbedExercise(e Exercise) Embed {
	return l.embedItem(e.ID, templ.Join(l.prose(l.section(e.ID).Body, ""), l.exerciseBody(e)), l.exerciseParts(e)...)
}

// EmbedOutdated stands in for an item that the student's revision lacks.
func (l Lesson) EmbedOutdated() Embed { return l.embedItem("", templ.NopComponent) }

func (l Lesson) exerciseParts(e Exercise) []Region {
	parts := []Region{e.Bench.Region(), l.outcomeRegion(e), l.SolutionRegion(e.Exercise, false)}
	if l.section(e.ID).Write != "" {
		parts = append(parts, l.WrittenRegion(e.Exercise, false))
	}
	return parts
}

func (l Lesson) embedDiagram(step lessons.Step, result *Evidence, run string, missing int) Embed {
	figure := Region{RegionID(step.ID, "diagram"), l.loneDiagram(step, result, run, missing)}
	return l.embedItem(step.ID, region(figure), figure)
}

func (l Lesson) embedItem(id string, body templ.Component, parts ...Region) Embed {
	return Embed{
		title: func(Env) string { return l.section(id).Title.Plain() },
		place: LessonPath(l.ID), page: LessonPath(l.ID) + "#" + Anchor(id),
		body: l.loneItem(id, body), parts: parts, outdated: l.Outdated,
	}
}
