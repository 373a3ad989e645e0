package observe

import (
	"errors"
	"slices"

	"github.com/a-h/templ"

	"tempano/sandbox"
	"tempano/sandbox/observed"
	"tempano/views/evidence"
	pageview "tempano/views/observe"
	"tempano/views/ui"
)

// page renders every region. An address that names what is no longer there, as after a
// script has made its warehouse anew, gets the newest of what is.
func (r reading) page() (a answer, err error) {
	w := r.warehouse
	if w.Table(r.Query.Get("table")) == nil {
		r.Query = nil
	}
	tables := pageview.Tables{Path: r.Path, Names: w.Names(), Gaps: w.Gaps}
	regions := map[string]templ.Component{pageview.ResultRegion: pageview.NoTables()}
	table, err := r.table()
	if table != nil {
		tables.Shown, tables.Pointer, tables.Chosen = table.Name, table.Pointer, table.Chosen
	}
	if err == nil {
		a, err = r.tableRegions(table, regions)
	}
	if gap, ok := errors.AsType[sandbox.Gap](err); ok {
		regions[pageview.ResultRegion], a.Waiting = pageview.Gaps(sandbox.Gaps{gap}), mayArrive(gap)
	} else if err != nil && !errors.Is(err, errUnknownTable) {
		return a, err
	}
	regions[pageview.TablesRegion], a.Parts = tables.List(), map[string]string{}
	for id, component := range regions {
		html, err := r.render(component)
		if err != nil {
			return a, err
		}
		a.Parts[id] = string(html)
	}
	return a, nil
}

func (r reading) tableRegions(table *observed.Table, regions map[string]templ.Component) (a answer, err error) {
	from, to := table.Nearest(r.span(table))
	regions[pageview.HistoryRegion] = r.history(table, from, to, 0)
	comparison, err := table.Result(r.ctx, from, to)
	if err != nil {
		return a, err
	}
	result := pageview.Result{Evidence: r.evidence(table, "observed", comparison), Commit: table.Commit(to)}
	if now, err := table.Current(r.ctx); err == nil { // the page of the latest commit names what is wrong with it
		regions[pageview.AdviceRegion] = pageview.Advice(now.Advice)
		result.Expired = now.SnapshotPosition(comparison.Diff.After.CurrentSnapshot) == 0 && comparison.Diff.After.CurrentSnapshot != ""
	}
	result.Several = comparison.From != to && comparison.From != table.Previous(to)
	numbers := table.Numbers()
	at := slices.Index(numbers, to)
	if at > 0 {
		result.Earlier = pageview.CommitPath(r.Path, table.Name, numbers[at-1], table.Latest())
	}
	if at+1 < len(numbers) {
		result.Later = pageview.CommitPath(r.Path, table.Name, numbers[at+1], table.Latest())
	}
	regions[pageview.ResultRegion] = result.Content()
	a.Waiting = slices.ContainsFunc(slices.Concat(comparison.Diff.Before.Unread, comparison.Diff.After.Unread), mayArrive)
	if a.Verdict = r.translator().Text("observe.still"); comparison.From != comparison.To {
		a.Verdict = result.Verdict(r.translator()).String()
	}
	return a, nil
}

// mayArrive is true of a gap that a copy in progress leaves. Half a file reads as damaged.
func mayArrive(gap sandbox.Gap) bool {
	return gap.Reason == sandbox.GapMissing || gap.Reason == sandbox.GapDamaged
}

// history takes 0 for the page that has the later commit.
func (r reading) history(table *observed.Table, from, to, page int) templ.Component {
	numbers := table.Numbers()
	view := pageview.History{Path: r.Path, Table: table.Name, From: from, To: to, First: numbers[0], Latest: table.Latest()}
	slices.Reverse(numbers)
	if page == 0 {
		page = slices.Index(numbers, to)/pageview.CommitsPerPage + 1
	}
	view.Page = ui.PaginateBy(pageview.CommitsPerPage, len(numbers), page)
	for _, number := range numbers[view.Page.Start:view.Page.End] {
		view.Commits = append(view.Commits, table.Commit(number))
	}
	return view.List()
}

func (r reading) evidence(table *observed.Table, id string, c sandbox.Comparison) evidence.Evidence {
	return evidence.Evidence{Comparison: c, ID: id, Workspace: r.Path, ShowsTable: true, Past: c.To != table.Latest()}
}
