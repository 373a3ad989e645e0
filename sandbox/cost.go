package sandbox

import "slices"

// Cost is what some ops wrote, and what their last read opened.
type Cost struct {
	// Written totals the new data files and delete files.
	Written int64
	// FilesOpened and BytesOpened are of data files and delete files.
	FilesOpened int
	BytesOpened int64
}

// Cost measures the files that were added between the two states, and those of the scan.
func (c Comparison) Cost() (cost Cost) {
	cost.Written, _ = c.Diff.BytesWritten()
	if c.Scan != nil {
		cost.FilesOpened, cost.BytesOpened = len(c.Scan.Opened)+len(c.Scan.Deletes), c.Scan.Bytes
	}
	return cost
}

// BytesAdded totals the new files of some kinds.
func (d Diff) BytesAdded(kinds ...FileKind) (bytes int64) {
	for _, file := range d.Files {
		if file.Change == Added && slices.Contains(kinds, file.Kind) {
			bytes += file.Bytes
		}
	}
	return bytes
}
