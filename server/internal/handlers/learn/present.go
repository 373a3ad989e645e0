package learn

import (
	"maps"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/server/domain"
	"tempano/server/internal/learning"
	"tempano/views/diagram"
	"tempano/views/evidence"
	"tempano/views/i18n"
	"tempano/views/inspect"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

// WorkspacePath is the page of a workspace, and begins its routes.
func WorkspacePath(scope domain.Scope) string {
	switch scope.Kind {
	case domain.StepsScope:
		return paths.Lesson(scope.Lesson)
	case domain.MistakeScope:
		return paths.Mistake(scope.Lesson, scope.Item)
	case domain.ExerciseScope:
		return paths.Exercise(scope.Lesson, scope.Item)
	case domain.CopyScope:
		return paths.Code(paths.Step(scope.Lesson, scope.Item))
	case domain.GuideScope:
		return paths.Guide(scope.Item)
	}
	return paths.Lab
}

// resultPage is where a workspace's last result is in view.
func resultPage(scope domain.Scope) string {
	switch {
	case scope.Kind == domain.StepsScope, scope.Kind == domain.GuideScope:
		return WorkspacePath(scope)
	case scope.Item != "":
		return WorkspacePath(scope) + paths.Result(scope.Item)
	}
	return paths.WithQuery(paths.Lab, learn.PaneKey, learn.ResultPane)
}

// comparisonView has no diagram. id begins the ids of its regions.
func comparisonView(w learning.Workspace, id string, c sandbox.Comparison) *evidence.Evidence {
	return &evidence.Evidence{Comparison: c, ID: id, Workspace: WorkspacePath(w.Scope)}
}

func resultView(t *i18n.Translator, w learning.Workspace, id string, result learning.Result) *evidence.Evidence {
	e := comparisonView(w, id, result.Comparison)
	e.Diagram, e.DiagramKind = func() diagram.Diagram { return drawDiagram(t, result) }, string(result.Diagram)
	return e
}

// stepView is the result of a step or a mistake, or nil if it has not run.
func stepView(t *i18n.Translator, w learning.Workspace, lesson *lessons.Lesson, step lessons.Step, result *learning.Result) *evidence.Evidence {
	if result == nil {
		return nil
	}
	e := resultView(t, w, paths.RegionID(step.ID, "proof"), *result)
	if result.Folder != nil {
		e.Folder = inspect.Folder(*e, result.Folder)
	}
	e.Explained = lesson.Text(t.Language()).Sections[step.ID].After != ""
	e.Drawn, e.ShowsTable, e.Opened = step.ID == lesson.KeyStep, slices.Contains(step.Prints, "rows"), step.Open.In(result.Diff.After)
	e.ShowsRanges = step.ShowRanges
	for _, i := range slices.Sorted(maps.Keys(result.Costs)) {
		e.Runs = append(e.Runs, evidence.Run{Number: i + 1, Title: lesson.Text(t.Language()).Sections[lesson.Steps[i].ID].Title, Cost: result.Costs[i]})
	}
	if result.Answers != nil {
		e.Script = scriptView(w, e.ID, result.SQL, *result.Answers)
	} else if step.ShowProof {
		e.Output = printed(t, lesson, step, *result)
	} else if len(step.Prints) > 0 || result.Scan != nil || e.Refusals() != nil {
		e.OutputPath = learn.PageOf(lesson, step.ID).Path + "/output"
	}
	return e
}

func printed(t *i18n.Translator, lesson *lessons.Lesson, step lessons.Step, result learning.Result) string {
	return lesson.Snippet(step).Printed(t.Lookup, result.Diff.Before, result.Outcomes)
}

// drawDiagram draws the plain change when the table has nothing for the kind of
// diagram that was asked for.
func drawDiagram(t *i18n.Translator, r learning.Result) diagram.Diagram {
	switch {
	case r.Diff.After.Table == "":
	case r.Diagram == lessons.TreeDiagram:
		return diagram.Tree(t, r.Diff, r.Tree)
	case r.Diagram == lessons.CommitDiagram:
		return diagram.Writers(t, r.Diff, r.Writes, r.Tree.Stray)
	case r.Diagram == lessons.SnapshotsDiagram && len(r.Tree.Snapshots) > 0:
		return diagram.Snapshots(t, r.Diff, r.Tree, r.Scan)
	case r.Diagram == lessons.PartitionsDiagram, r.Diagram == lessons.ChangeDiagram && diagram.IsAboutPartitions(r.Diff, r.Scan):
		return diagram.Partitions(t, r.Diff, r.Scan)
	case r.Links != nil:
		return diagram.FieldIDs(t, r.Links)
	}
	return diagram.Change(t, r.Diff, r.Entries)
}

func treeView(t *i18n.Translator, w learning.Workspace, region string, result learning.Result) inspect.FileTree {
	return inspect.FileTree{Evidence: *resultView(t, w, region, result), Tree: result.Tree}
}

func panelView(w learning.Workspace, now *learning.Now) evidence.Panel {
	panel := evidence.Panel{Workspace: WorkspacePath(w.Scope)}
	if now == nil {
		return panel
	}
	panel.State, panel.Point, panel.Last, panel.Rebuilt = &now.State, now.Point, now.Last, now.Rebuilt
	return panel
}

// focusOn moves the keyboard to a new result, and returns its announcement.
func focusOn(t *i18n.Translator, result *evidence.Evidence) ui.Region {
	result.Focus = true
	return ui.Announcement(result.Verdict(t).String())
}
