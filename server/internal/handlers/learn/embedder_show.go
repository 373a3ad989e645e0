package learn

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"tempano/lessons"
	"tempano/server/internal/handlers"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/embed"
	"tempano/views/i18n"
)

// showEmbedder is where an author picks something to embed, and copies its snippet.
func (h embedHandlers) showEmbedder(r *web.Request) error {
	module := h.course.Lessons()
	choice := embed.Choice{
		Root:     r.AbsoluteURL(""),
		View:     oneOf(r.Query("view"), embed.Views()),
		Language: oneOf(cmp.Or(r.Query("language"), r.T.Language()), i18n.Languages()),
		Theme:    oneOf(r.Query("theme"), embed.Themes()),
		Format:   oneOf(r.Query("format"), embed.SnippetFormats()),
	}
	if err := h.chooseContent(r, &choice, module); err != nil {
		return err
	}
	if r.HTMX() {
		return r.Fragments(http.StatusOK, choice.Region())
	}
	header := r.ReplyHeader()
	header.Set("Content-Security-Policy", header.Get("Content-Security-Policy")+"; frame-src 'self'")
	return r.Render(http.StatusOK, views.EmbedderPage(module, choice))
}

// oneOf falls back on the first option.
func oneOf(value string, options []string) string {
	return options[max(slices.Index(options, value), 0)]
}

// chooseContent reads "LESSON", "LESSON/ITEM" or one of embed.Others. It begins with
// the first lesson's first item.
func (h embedHandlers) chooseContent(r *web.Request, choice *embed.Choice, module lessons.Module) error {
	id, item, _ := strings.Cut(r.Query("content"), "/")
	if id == "" && len(module) > 0 && len(module[0].Steps) > 0 {
		id, item = module[0].ID, module[0].Steps[0].ID
	}
	if id == "" || slices.Contains(embed.Others(), r.Query("content")) {
		choice.Other = oneOf(r.Query("content"), embed.Others())
		return nil
	}
	lesson := module.Find(id)
	if lesson == nil || (item != "" && lessons.Index(lesson.Items(), item) < 0) {
		return handlers.ErrNotFound
	}
	choice.Lesson, choice.Item = lesson, item
	steps := slices.Concat(lesson.Steps, lesson.Mistakes)
	if i := lessons.Index(steps, item); i >= 0 {
		choice.Step = &steps[i]
		output, err := h.course.SampleOutput(r.Context(), lesson, steps[i], i18n.For(choice.Language).Lookup)
		if err != nil {
			return err
		}
		choice.Output = output
	}
	return nil
}
