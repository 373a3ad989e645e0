package inspect

import (
	"cmp"
	"context"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

var statusNames = map[iceberg.ManifestEntryStatus]string{
	iceberg.EntryStatusEXISTING: "existing",
	iceberg.EntryStatusADDED:    "added",
	iceberg.EntryStatusDELETED:  "deleted",
}

// Tree follows every snapshot of a state down to its data files.
func (r Reader) Tree(ctx context.Context, at sandbox.State) (tree sandbox.Tree, err error) {
	defer Recover(&err)
	if at.Table == "" {
		return tree, nil
	}
	t, err := r.Open(at)
	if err != nil {
		return tree, err
	}
	tree.Metadata, tree.Previous = at.Pointer, metadataBefore(at.Files, at.Pointer)
	walk := treeWalk{table: t.WithoutStats(), manifests: map[string]*sandbox.TreeManifest{}, reached: map[string]bool{}}
	for _, snapshot := range t.snapshots() {
		branch, err := walk.snapshot(snapshot)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return sandbox.Tree{}, err
		}
		tree.Snapshots = append(tree.Snapshots, branch)
	}
	for _, file := range at.Files {
		if !InHistory(file, at) && !walk.reached[file.Path] {
			tree.Stray = append(tree.Stray, file.Path)
		}
	}
	return tree, nil
}

type treeWalk struct {
	table     *Table
	manifests map[string]*sandbox.TreeManifest
	reached   map[string]bool
}

func (t treeWalk) snapshot(snapshot table.Snapshot) (sandbox.TreeSnapshot, error) {
	branch := sandbox.TreeSnapshot{Snapshot: describeSnapshot(snapshot), ManifestList: snapshot.ManifestList}
	t.reached[snapshot.ManifestList] = true
	manifests, err := t.table.Manifests(&snapshot)
	if err != nil {
		return branch, t.table.tolerate(snapshot.ManifestList, err)
	}
	for _, manifest := range manifests {
		node, err := t.manifest(manifest)
		if err != nil {
			return branch, err
		}
		branch.Manifests = append(branch.Manifests, node)
	}
	return branch, nil
}

func (t treeWalk) manifest(manifest iceberg.ManifestFile) (*sandbox.TreeManifest, error) {
	if node, seen := t.manifests[manifest.FilePath()]; seen {
		return node, nil
	}
	entries, err := t.table.Entries(manifest)
	if err := t.table.tolerate(manifest.FilePath(), err); err != nil {
		return nil, err
	}
	node := &sandbox.TreeManifest{Path: manifest.FilePath()}
	t.manifests[node.Path], t.reached[node.Path] = node, true
	for _, entry := range entries {
		file := entry.DataFile()
		partition, err := t.table.PartitionOf(file)
		if err != nil {
			return nil, err
		}
		described := sandbox.TreeEntry{
			Path: file.FilePath(), Kind: KindOfEntry(file), Target: TargetOf(file), Status: statusNames[entry.Status()], Records: file.Count(), Partition: partition,
		}
		node.Entries = append(node.Entries, described)
		t.reached[described.Path] = t.reached[described.Path] || !described.Deleted()
	}
	return node, nil
}
