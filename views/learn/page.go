package learn

import (
	"context"
	"slices"

	"tempano/lessons"
	"tempano/views/paths"
	"tempano/views/ui"
)

// Page is one of the pages that a lesson is read in: an item's, or the end.
type Page struct {
	// ID is the item's, and empty for the end.
	ID   string
	Path string
	// kind names the message that labels the page, with its number among that kind.
	kind          string
	number, total int
}

// Pages lists a lesson's pages, in order.
func Pages(lesson *lessons.Lesson) []Page {
	var pages []Page
	for i, step := range lesson.Steps {
		pages = append(pages, passagePages(lesson, i)...)
		pages = append(pages, Page{step.ID, paths.Step(lesson.ID, step.ID), "lesson.step", i + 1, len(lesson.Steps)})
	}
	pages = append(pages, passagePages(lesson, len(lesson.Steps))...)
	for i, step := range lesson.Mistakes {
		pages = append(pages, Page{step.ID, paths.Mistake(lesson.ID, step.ID), "lesson.mistake", i + 1, len(lesson.Mistakes)})
	}
	kind := "lesson.exercise"
	if _, alone := lesson.Challenge(); alone {
		kind = "lesson.challenge"
	}
	for i, exercise := range lesson.Exercises {
		pages = append(pages, Page{exercise.ID, paths.Exercise(lesson.ID, exercise.ID), kind, i + 1, len(lesson.Exercises)})
	}
	return append(pages, Page{Path: paths.LessonEnd(lesson.ID), kind: "lesson.end"})
}

func passagePages(lesson *lessons.Lesson, beforeStep int) (pages []Page) {
	for _, passage := range lesson.PassagesBefore(beforeStep) {
		pages = append(pages, Page{ID: passage.ID, Path: paths.Step(lesson.ID, passage.ID), kind: "lesson.passage"})
	}
	return pages
}

// PageOf returns an item's page or, for any other id, the end.
func PageOf(lesson *lessons.Lesson, id string) Page {
	pages := Pages(lesson)
	return pages[pageIndex(pages, id)]
}

func pageIndex(pages []Page, id string) int {
	return slices.IndexFunc(pages, func(p Page) bool { return p.ID == id || p.ID == "" })
}

func (p Page) label(ctx context.Context) string {
	return ui.T(ctx, p.kind, "number", p.number, "total", p.total)
}

// anchors lists the ids of the one-page lesson that now lead to a page.
func (p Page) anchors(first bool) []string {
	if p.ID == "" {
		return []string{lessons.DepthSection, lessons.SummarySection, lessons.ReadingSection}
	}
	anchors := []string{paths.Anchor(p.ID)}
	if first {
		anchors = append(anchors, lessons.IntroSection)
	}
	groups := map[string]string{"lesson.mistake": "mistakes", "lesson.exercise": "exercises"}
	if group, named := groups[p.kind]; named && p.number == 1 {
		anchors = append(anchors, group)
	}
	return anchors
}
