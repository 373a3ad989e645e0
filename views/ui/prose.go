package ui

import (
	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/views/paths"
)

// Prose shows a lesson's text, with its images and diagrams.
func Prose(html lessons.HTML) templ.Component {
	return FromEnv(func(e Env) templ.Component {
		before, chart, after, found := html.CutFlowchart()
		text := templ.Raw(string(before.WithImagesUnder(e.Base + paths.LessonImages).WithLinksUnder(e.Base)))
		if !found {
			return text
		}
		return templ.Join(text, flowchart(chart), Prose(after))
	})
}
