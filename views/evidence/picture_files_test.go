package evidence

import (
	"testing"

	"tempano/sandbox"
)

func TestDataFilesAreOldestFirstAndUncommittedOnesLast(t *testing.T) {
	var e Evidence
	for i, sequence := range []int64{0, 2, 1, 2, 0, 1, 3} {
		if e.crowded() {
			t.Errorf("%d files are a crowd", i)
		}
		file := sandbox.File{Path: string(rune('a' + i)), Kind: sandbox.DataFile, Sequence: sequence}
		e.Diff.Files = append(e.Diff.Files, sandbox.FileDiff{File: file}, sandbox.FileDiff{File: sandbox.File{Path: "m", Kind: sandbox.ManifestFile}})
	}
	order := ""
	for _, file := range e.dataFiles() {
		order += file.Path
	}
	if order != "cfbdgae" || !e.crowded() {
		t.Errorf("the order is %s, and crowded is %v", order, e.crowded())
	}
}
