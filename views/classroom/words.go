package classroom

import (
	"context"
	"strconv"
	"strings"
	"time"

	"tempano/lessons"
	"tempano/lessons/grading"
	"tempano/views/ui"
)

// localInput is a time as a datetime-local field holds it.
func localInput(at time.Time) string {
	if at.Equal(grading.NoDue) {
		return ""
	}
	return strings.TrimSuffix(at.Format("2006-01-02T15:04:05"), ":00")
}

// inputStep lets a datetime-local field take seconds only if its value has them.
func inputStep(value string) string {
	if strings.Count(value, ":") > 1 {
		return "1"
	}
	return "60"
}

// Points writes a mark, with at most two decimals.
func Points(points float64) string { return strconv.FormatFloat(grading.Round(points), 'f', -1, 64) }

func outOf(s grading.Standing) string { return Points(s.Mark) + "\u00A0/\u00A0" + Points(s.Points) }

var statuses = []grading.Status{grading.OnTime, grading.Late, grading.SawSolution, grading.Tried, grading.Untried}

// statusSigns tell results apart without colour.
var statusSigns = map[grading.Status]string{
	grading.OnTime: doneSign, grading.Late: "◷", grading.SawSolution: revealedSign, grading.Tried: stuckSign, grading.Untried: "○",
}

// statusStates are the grid's colours.
var statusStates = map[grading.Status]string{grading.OnTime: "done", grading.Late: "revealed", grading.SawSolution: "revealed", grading.Tried: "stuck"}

func statusText(ctx context.Context, status grading.Status) string {
	return ui.T(ctx, "result."+string(status))
}

// section returns an exercise's prose, which is empty if the lessons no longer have it.
func section(ctx context.Context, module lessons.Module, key grading.Key) lessons.Section {
	lesson, _, found := key.Find(module)
	if !found {
		return lessons.Section{}
	}
	return lesson.Text(ui.EnvOf(ctx).T.Language()).Sections[key.Exercise]
}

func taskTitle(ctx context.Context, module lessons.Module, key grading.Key) string {
	if title := section(ctx, module, key).Title; title != "" {
		return title.Plain()
	}
	return key.String()
}

func lessonTitle(ctx context.Context, module lessons.Module, id string) string {
	if lesson := module.Find(id); lesson != nil {
		return lesson.Text(ui.EnvOf(ctx).T.Language()).Title.Plain()
	}
	return id
}

// author names who wrote a comment or a note. The server's owner has no name.
func author(ctx context.Context, name string) string {
	if name == "" {
		return ui.T(ctx, "staff.teacher")
	}
	return name
}
