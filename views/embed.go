package views

import (
	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/views/embed"
	"tempano/views/ui"
)

// EmbedPage is a frame's page, which holds nothing of any student's.
func EmbedPage(e embed.Embed) templ.Component { return embed.Page(e) }

// EmbedderPage lets an author pick, preview and copy an embed.
func EmbedderPage(module lessons.Module, c embed.Choice) templ.Component {
	return embed.EmbedderPage(module, c)
}

// FrameProblem is ProblemPage with no site around it.
func FrameProblem(p ui.Problem) templ.Component { return embed.FrameProblem(p) }
