package inspect

import (
	"context"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

// Coverage is what manifests tell of the files that a filter may match.
type Coverage struct {
	// Whole is true if each of them is known to have only matching rows.
	Whole bool
	// LosesNulls is true if that only seems so to Iceberg Java, which takes a null to
	// differ from any value. A DELETE in Spark then drops rows for which the filter is null.
	LosesNulls bool
}

// Coverage judges the scan's filter. It opens data files only to tell whether nulls are lost.
func (s Scan) Coverage(ctx context.Context) (Coverage, error) {
	files, err := s.table.Files(ctx, s.snapshot)
	whole, seemsWhole := true, true
	var doubtful []*LiveFile
	for _, file := range files.Data {
		l, err := s.table.Layout(int(file.SpecID()))
		if err != nil {
			return Coverage{}, err
		}
		values := l.ValuesOf(file)
		known := func(f filter.Filter) verdicts { return l.judge(f, values).both(judgeColumn(f, file)) }
		inSQL, inJava := judge(s.where, known), judge(s.where, func(f filter.Filter) verdicts { return known(f).inJava(f) })
		whole, seemsWhole = whole && (!inSQL.match || inSQL.onlyMatch()), seemsWhole && (!inJava.match || inJava.onlyMatch())
		if inJava.match && !inSQL.onlyMatch() {
			doubtful = append(doubtful, file)
		}
	}
	coverage := Coverage{Whole: whole}
	for i := 0; i < len(doubtful) && seemsWhole && err == nil && !coverage.LosesNulls; i++ {
		var rows [][]sandbox.Value
		rows, err = s.table.RowReader(s.schema).ReadLive(ctx, doubtful[i])
		coverage.LosesNulls = slices.ContainsFunc(rows, func(row []sandbox.Value) bool { return !s.where.Matches(row) })
	}
	return coverage, err
}

// inJava leaves alone the comparisons that Spark never negates, or guards with IS NOT NULL.
func (v verdicts) inJava(f filter.Filter) verdicts {
	switch {
	case f.Operator == filter.NotEqual:
		return verdicts{match: v.match || v.null, mismatch: v.mismatch}
	case f.Operator == filter.Equal, f.Operator == filter.StartsWith, f.Operator == filter.In && len(f.Literals) == 1:
		return verdicts{match: v.match, mismatch: v.mismatch || v.null}
	}
	return v
}
