package diagram

import (
	"path"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// rowNodes is how many small nodes fit across a phone.
const rowNodes = 3

// layer draws one row of files, and returns each one's node. When they do not
// fit, the last node stands for all the rest.
func layer(c *chart, t *i18n.Translator, kind sandbox.FileKind, paths []string, draw func(path string) nodeID) map[string]nodeID {
	nodes := make(map[string]nodeID, len(paths))
	var rest nodeID
	for i, path := range paths {
		if i < rowNodes-1 || len(paths) == rowNodes {
			nodes[path] = draw(path)
			continue
		}
		if rest == "" {
			rest = c.node(note, t.Text("kind."+string(kind)), t.Text("diagram.others", "n", len(paths)-i))
		}
		nodes[path] = rest
	}
	return nodes
}

// distinct drops the repeats of a list.
func distinct(paths []string) []string {
	seen := make(map[string]bool, len(paths))
	return slices.DeleteFunc(paths, func(path string) bool {
		repeated := seen[path]
		seen[path] = true
		return repeated
	})
}

// fileNode draws a file, marked as new if the earlier state lacks it.
func fileNode(c *chart, t *i18n.Translator, diff sandbox.Diff, path string, lines ...string) nodeID {
	if _, existed := diff.Before.File(path); existed {
		return c.node(plain, lines...)
	}
	return c.node(added, append(lines, newMark(t))...)
}

func newMark(t *i18n.Translator) string { return "+ " + t.Text("diagram.new") }

// ParquetName numbers a data file by its place in commit order. One that only expired
// snapshots read has no number.
func ParquetName(t *i18n.Translator, dataFiles []string, path string) string {
	if i := slices.Index(dataFiles, path); i >= 0 {
		return t.Text("tree.parquet", "number", i+1)
	}
	return t.Text("kind.data")
}

// metadataName keeps the version that a metadata file's name begins with.
func metadataName(t *i18n.Translator, file string) string {
	version, _, _ := strings.Cut(path.Base(file), "-")
	return t.Text("kind.metadata") + " " + clip(version)
}
