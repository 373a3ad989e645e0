package inspect

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"tempano/sandbox"
)

// shownPositions is how many deleted positions of one data file are listed.
const shownPositions = 20

func positionList(positions []int64) string {
	var texts []string
	for _, position := range positions[:min(len(positions), shownPositions)] {
		texts = append(texts, strconv.FormatInt(position, 10))
	}
	if len(positions) > shownPositions {
		texts = append(texts, "…")
	}
	return sandbox.List(texts)
}

// hiddenRows counts what a delete file hides in the current snapshot, by the data file's path.
func (f OpenFile) hiddenRows() map[string]int {
	rows := map[string]int{}
	for path, masked := range f.Evidence.Diff.After.Masked {
		if n := masked.By[f.File.Path]; n > 0 {
			rows[path] = n
		}
	}
	return rows
}

// inOrder returns the paths of some files, oldest first.
func (f OpenFile) inOrder(files map[string]int) []string {
	sequences := map[string]int64{}
	for _, file := range f.Evidence.Diff.After.Files {
		sequences[file.Path] = file.Sequence
	}
	return slices.SortedFunc(maps.Keys(files), func(a, b string) int { return cmp.Or(cmp.Compare(sequences[a], sequences[b]), cmp.Compare(a, b)) })
}
