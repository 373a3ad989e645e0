package diagram

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// Tree draws the layers from the catalog down, under the current snapshot and
// its parent, which is enough to show the files that snapshots share.
func Tree(t *i18n.Translator, diff sandbox.Diff, tree sandbox.Tree) Diagram {
	c := newChart()
	metadata := fileNode(c, t, diff, tree.Metadata, metadataName(t, tree.Metadata), t.Text("count.snapshots", "n", len(tree.Snapshots)))
	top, start := metadata, "diagram.no_catalog_text"
	if diff.After.HasCatalog() {
		top, start = c.node(plain, t.Text("kind.catalog")), "diagram.pointer_text"
		c.edge(top, thick, metadata)
	}
	sentences := []string{t.Text(start, "metadata", metadataName(t, tree.Metadata))}

	if current, found := tree.Snapshot(diff.After.CurrentSnapshot); found {
		shown := []sandbox.TreeSnapshot{current}
		if parent, found := tree.Snapshot(current.Parent); found {
			shown = append(shown, parent)
		}
		branches(c, t, diff, metadata, shown)
		sentences = append(sentences, t.Text("diagram.tree_text", "position", diff.After.SnapshotPosition(current.ID),
			"manifests", t.Text("count.manifests", "n", len(current.Manifests)), "files", t.Text("count.data_files", "n", len(current.Reads()))))
		if hidden := len(tree.Snapshots) - len(shown); hidden > 0 {
			sentences = append(sentences, t.Text("diagram.hidden_snapshots", "n", hidden))
		}
	} else {
		sentences = append(sentences, t.Text("tree.no_snapshots"))
	}
	if len(tree.Stray) > 0 {
		c.edge(strayNode(c, t, tree.Stray), unseen, top)
		sentences = append(sentences, t.Text("diagram.stray_text", "n", len(tree.Stray)))
	}
	if count := diff.CountFiles(sandbox.Added); count > 0 {
		sentences = append(sentences, t.Text("diagram.new_files_text", "n", count))
	}
	return c.finish(t.Text("tree.title"), strings.Join(sentences, " "))
}

func branches(c *chart, t *i18n.Translator, diff sandbox.Diff, metadata nodeID, snapshots []sandbox.TreeSnapshot) {
	var manifestPaths, dataPaths []string
	for _, snapshot := range snapshots {
		for _, manifest := range snapshot.Manifests {
			manifestPaths = append(manifestPaths, manifest.Path)
			for _, entry := range manifest.Entries {
				dataPaths = append(dataPaths, entry.Path)
			}
		}
	}
	manifests := layer(c, t, "kind.manifest", newFirst(diff, manifestPaths), func(path string) nodeID {
		return fileNode(c, t, diff, path, nameLines(t, diff, path)...)
	})
	data := layer(c, t, "picture.data", newFirst(diff, dataPaths), func(path string) nodeID {
		if file, _ := diff.After.File(path); !file.Live {
			return c.node(removed, nameLines(t, diff, path, "− "+t.Text("tree.deleted"))...)
		}
		return fileNode(c, t, diff, path, nameLines(t, diff, path)...)
	})
	for _, snapshot := range snapshots {
		node, style := snapshotNode(c, t, diff, snapshot.Snapshot), solid
		if snapshot.ID == diff.After.CurrentSnapshot {
			style = thick
		}
		list := fileNode(c, t, diff, snapshot.ManifestList, nameLines(t, diff, snapshot.ManifestList)...)
		c.edge(metadata, style, node)
		c.edge(node, solid, list)
		for _, manifest := range snapshot.Manifests {
			c.edge(list, solid, manifests[manifest.Path])
			for _, entry := range manifest.Entries {
				link := solid
				if entry.Deleted() {
					link = dotted
				}
				c.edge(manifests[manifest.Path], link, data[entry.Path])
			}
		}
	}
}

// newFirst drops repeats, and keeps new files from being the ones left out.
func newFirst(diff sandbox.Diff, paths []string) []string {
	isOld := func(path string) bool {
		_, existed := diff.Before.File(path)
		return existed
	}
	return distinct(append(slices.DeleteFunc(slices.Clone(paths), isOld), paths...))
}

func strayNode(c *chart, t *i18n.Translator, stray []string) nodeID {
	// In two short lines, to fit beside the catalog on a phone.
	return c.node(note, t.Text("count.files", "n", len(stray)), t.Text("diagram.stray", "n", len(stray)))
}
