package inspect

import (
	"slices"

	"tempano/sandbox"
	"tempano/views/evidence"
)

// A long history has too many files for one page. What these bounds leave out
// is a link away, in a list that is paged.
const (
	snapshotsPerPage = 10
	filesPerBranch   = 5
)

// FileTree is the tree of the state that some evidence ends at. The evidence's
// ID is the region that the tree is shown in.
type FileTree struct {
	Evidence evidence.Evidence
	sandbox.Tree
	Page int
	// Focus moves the keyboard to the tree when it appears.
	Focus bool
}

// snapshots lists the current one first, and then the others from the newest.
func (f FileTree) snapshots() []sandbox.TreeSnapshot {
	return putFirst(newestFirst(f.Snapshots), f.isCurrent)
}

func (f FileTree) isCurrent(snapshot sandbox.TreeSnapshot) bool {
	return snapshot.ID == f.Evidence.Diff.After.CurrentSnapshot
}

func (f FileTree) isNew(path string) bool {
	_, existed := f.Evidence.Diff.Before.File(path)
	return !existed && f.exists(path)
}

// exists is false of a file that a manifest still names, and an expiry has deleted.
func (f FileTree) exists(path string) bool {
	_, exists := f.Evidence.Diff.After.File(path)
	return exists
}

func (f FileTree) manifests(snapshot sandbox.TreeSnapshot) []*sandbox.TreeManifest {
	return putFirst(snapshot.Manifests, func(m *sandbox.TreeManifest) bool { return f.isNew(m.Path) })
}

func newestFirst[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

func putFirst[T any](items []T, wanted func(T) bool) []T {
	return slices.Concat(
		slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) }),
		slices.DeleteFunc(slices.Clone(items), wanted))
}

func branch[T any](items []T) []T { return items[:min(len(items), filesPerBranch)] }
