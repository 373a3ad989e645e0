package server

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strings"

	"tempano/lessons"
	"tempano/sandbox/session"
	"tempano/views"
	"tempano/views/i18n"
)

// sampleStudent runs the samples. No token's hash is this short.
const sampleStudent = "sample"

// showEmbedder is where an author picks something to embed, and copies its snippet.
func showEmbedder(v *visit) error {
	module := *v.module.Load()
	choice := views.EmbedChoice{
		Root:     v.absoluteURL(""),
		View:     oneOf(v.QueryParam("view"), views.EmbedViews()),
		Language: oneOf(cmp.Or(v.QueryParam("language"), v.t.Language()), i18n.Languages()),
		Theme:    oneOf(v.QueryParam("theme"), views.Themes()),
		Format:   oneOf(v.QueryParam("format"), views.SnippetFormats()),
	}
	if err := v.chooseContent(&choice, module); err != nil {
		return err
	}
	if v.htmx() {
		return v.fragments(http.StatusOK, choice.Region())
	}
	header := v.Response().Header()
	header.Set("Content-Security-Policy", header.Get("Content-Security-Policy")+"; frame-src 'self'")
	return v.render(http.StatusOK, views.EmbedderPage(module, choice))
}

// oneOf falls back on the first option.
func oneOf(value string, options []string) string {
	return options[max(slices.Index(options, value), 0)]
}

// chooseContent reads "lab", "LESSON" or "LESSON/ITEM". It begins with the first
// lesson's first item.
func (v *visit) chooseContent(choice *views.EmbedChoice, module lessons.Module) (err error) {
	id, item, _ := strings.Cut(v.QueryParam("content"), "/")
	if id == "" && len(module) > 0 && len(module[0].Steps) > 0 {
		id, item = module[0].ID, module[0].Steps[0].ID
	}
	if id == "" || id == views.LabID {
		return nil
	}
	lesson := module.Find(id)
	if lesson == nil || (item != "" && lessons.Index(lesson.Items(), item) < 0) {
		return errNotFound
	}
	choice.Lesson, choice.Item = lesson, item
	steps := slices.Concat(lesson.Steps, lesson.Mistakes)
	if i := lessons.Index(steps, item); i >= 0 {
		choice.Step = &steps[i]
		choice.Output, err = v.sampleOutput(lesson, steps[i])
	}
	return err
}

// sampleOutput is what a step prints in a warehouse of its own, which is deleted
// at once. Its ops are a seed, so no log is stored either.
func (v *visit) sampleOutput(lesson *lessons.Lesson, step lessons.Step) (string, error) {
	key := lesson.Revision + "/" + step.ID
	if cached, ok := v.samples.Load(key); ok {
		output, _ := cached.(string)
		return output, nil
	}
	sampler := *v
	sampler.student = sampleStudent
	p := place{path: key, seed: lessons.Ops(slices.Concat(step.Start, step.Entries))}
	output, err := read(&sampler, p, func(w *session.Workspace) (string, error) {
		output, err := printed(w, lesson.Snippet(step), len(step.Start))
		return output, errors.Join(err, w.Reset())
	})
	if err == nil {
		v.samples.Store(key, output)
	}
	return output, err
}
