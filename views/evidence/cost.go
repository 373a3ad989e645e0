package evidence

import (
	"tempano/lessons"
	"tempano/sandbox"
	"tempano/views/i18n"
)

// writeCost says how many bytes were written, or nothing if none were.
func (e Evidence) writeCost(t *i18n.Translator) i18n.Message {
	var clauses []i18n.Message
	for _, group := range []struct {
		count string
		kinds []sandbox.FileKind
	}{{"count.data_files", []sandbox.FileKind{sandbox.DataFile}}, {"count.delete_files", sandbox.DeleteKinds()}} {
		if n := e.Diff.CountFiles(sandbox.Added, group.kinds...); n > 0 {
			clauses = append(clauses, t.Message("cost.in_files", "bytes", t.Bytes(e.Diff.BytesAdded(group.kinds...)), "files", t.Message(group.count, "n", n)))
		}
	}
	if _, metadata := e.Diff.BytesWritten(); metadata > 0 {
		clauses = append(clauses, t.Message("cost.of_metadata", "bytes", t.Bytes(metadata)))
	}
	return t.And(clauses)
}

// readCost says how many files and bytes a scan opened.
func readCost(t *i18n.Translator, scan sandbox.ScanResult) i18n.Message {
	files := []i18n.Message{t.Message("count.data_files", "n", len(scan.Opened))}
	if len(scan.Deletes) > 0 {
		files = append(files, t.Message("count.delete_files", "n", len(scan.Deletes)))
	}
	return t.Message("cost.in_files", "bytes", t.Bytes(scan.Bytes), "files", t.And(files))
}

// Run is one of the steps whose costs a lesson compares.
type Run struct {
	Number int
	Title  lessons.HTML
	sandbox.Cost
}

// measure is one column of the chart of runs.
type measure struct {
	title string
	of    func(sandbox.Cost) int64
	text  func(int64) string
	most  int64
}

// measuresOf leaves out those that are zero in every run.
func measuresOf(t *i18n.Translator, runs []Run) (measures []measure) {
	for _, m := range []measure{
		{title: "runs.written", of: func(c sandbox.Cost) int64 { return c.Written }, text: t.Bytes},
		{title: "runs.files_opened", of: func(c sandbox.Cost) int64 { return int64(c.FilesOpened) }, text: t.Number},
		{title: "runs.bytes_opened", of: func(c sandbox.Cost) int64 { return c.BytesOpened }, text: t.Bytes},
	} {
		for _, run := range runs {
			m.most = max(m.most, m.of(run.Cost))
		}
		if m.most > 0 {
			measures = append(measures, m)
		}
	}
	return measures
}
