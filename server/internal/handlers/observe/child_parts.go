package observe

import (
	"slices"

	"github.com/a-h/templ"

	"tempano/sandbox"
	"tempano/sandbox/observed"
	"tempano/views/diagram"
	"tempano/views/evidence"
	"tempano/views/inspect"
	pageview "tempano/views/observe"
)

// part makes what one of a result's links opens, and names the message of its title.
type part func(r reading, table *observed.Table) (title string, content templ.Component, err error)

// parts has the same routes as a workspace, so that the evidence's own links work.
var parts = map[string]part{
	"history": historyPart, "rows": rowsPart, "changes": ofEvidence(changesPart), "proof": ofEvidence(proofPart),
	"diagram": ofEvidence(diagramPart), "file": ofEvidence(filePart), "tree": ofEvidence(treePart),
}

func (r reading) part() (a answer, err error) {
	table, err := r.table()
	if err != nil {
		return a, err
	}
	var content templ.Component
	if a.Title, content, err = parts[r.View](r, table); err == nil {
		a.Body, err = r.render(content)
	}
	return a, err
}

func (r reading) compare(table *observed.Table) (evidence.Evidence, error) {
	from, to := r.span(table)
	comparison, err := table.Compare(r.ctx, from, to)
	return r.evidence(table, r.Region, comparison), err
}

func ofEvidence(show func(reading, *observed.Table, evidence.Evidence) (string, templ.Component, error)) part {
	return func(r reading, table *observed.Table) (string, templ.Component, error) {
		e, err := r.compare(table)
		if err != nil {
			return "", nil, err
		}
		return show(r, table, e)
	}
}

func historyPart(r reading, table *observed.Table) (string, templ.Component, error) {
	from, to := r.span(table)
	return "observe.commits", r.history(table, from, to, r.number("page", 1)), nil
}

// pagedRows is the size of the sample that a page turns through.
const pagedRows = 1000

func rowsPart(r reading, table *observed.Table) (string, templ.Component, error) {
	_, to := r.span(table)
	state, err := table.State(r.ctx, to, pagedRows)
	rows := evidence.TableRows(r.Region, r.Path, to, state)
	rows.Total = len(state.Rows)
	return "diff.rows", templ.Join(pageview.Gaps(state.Unread), pageview.Sample(rows, r.number("page", 1), state)), err
}

func changesPart(r reading, _ *observed.Table, e evidence.Evidence) (string, templ.Component, error) {
	return "diff.files", evidence.FileList(e, r.Region, r.number("page", 1)), nil
}

func proofPart(r reading, _ *observed.Table, e evidence.Evidence) (string, templ.Component, error) {
	name, known := evidence.ParsePart(r.Query.Get("part"))
	if !known {
		return "", nil, observed.ErrNoCommit
	}
	return name.Title(), evidence.PartContent(e, name), nil
}

func filePart(r reading, table *observed.Table, e evidence.Evidence) (string, templ.Component, error) {
	file, err := table.File(r.ctx, e.Diff.After, r.Query.Get("path"))
	view := inspect.OpenFile{Evidence: e, Region: r.Region, DecodedFile: file, Page: r.number("page", 1), Focus: !r.Query.Has("page")}
	if r.Query.Has("json") && view.Metadata != nil {
		return "viewer.title", inspect.JSONPage(view, r.Region), err
	}
	return "viewer.title", inspect.FileViewer(view), err
}

const treeDiagram = "tree"

func treePart(r reading, table *observed.Table, e evidence.Evidence) (string, templ.Component, error) {
	tree, gaps, err := table.Tree(r.ctx, e.Diff.After)
	e.DiagramKind = treeDiagram
	view := inspect.FileTree{Evidence: e, Tree: tree, Page: r.number("page", 1), Focus: !r.Query.Has("page")}
	return "viewer.title", templ.Join(pageview.Gaps(gaps), inspect.TreeViewer(view)), err
}

func diagramPart(r reading, table *observed.Table, e evidence.Evidence) (string, templ.Component, error) {
	drawn, err := r.draw(table, e.Comparison)
	e.Diagram, e.DiagramKind = func() diagram.Diagram { return drawn }, r.Query.Get("kind")
	return "diagram.title", evidence.Diagram(e), err
}

func (r reading) diagramFile() (answer, error) {
	table, err := r.table()
	if err != nil {
		return answer{}, err
	}
	e, err := r.compare(table)
	if err != nil {
		return answer{}, err
	}
	drawn, err := r.draw(table, e.Comparison)
	return answer{Body: []byte(drawn.Source)}, err
}

func (r reading) draw(table *observed.Table, c sandbox.Comparison) (diagram.Diagram, error) {
	t := r.translator()
	switch {
	case r.Query.Get("kind") == treeDiagram:
		tree, _, err := table.Tree(r.ctx, c.Diff.After)
		return diagram.Tree(t, c.Diff, tree), err
	case diagram.IsAboutPartitions(c.Diff, nil):
		return diagram.Partitions(t, c.Diff, nil), nil
	case c.From == table.Previous(c.To):
		return diagram.ChangeBy(t, c.Diff, pageview.CommitWords(t, table.Commit(c.To))), nil
	}
	numbers := table.Numbers()
	return diagram.ChangeBy(t, c.Diff, []string{t.Text("observe.commit_count", "n", slices.Index(numbers, c.To)-slices.Index(numbers, c.From))}), nil
}
