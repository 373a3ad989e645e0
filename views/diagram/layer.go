package diagram

import (
	"slices"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// rowNodes is how many small nodes fit across a phone.
const rowNodes = 3

// layer draws one row of files, and returns each one's node. When they do not
// fit, the last node stands for all the rest, under the message called name.
func layer(c *chart, t *i18n.Translator, name string, paths []string, draw func(path string) nodeID) map[string]nodeID {
	nodes := make(map[string]nodeID, len(paths))
	var rest nodeID
	for i, path := range paths {
		if i < rowNodes-1 || len(paths) == rowNodes {
			nodes[path] = draw(path)
			continue
		}
		if rest == "" {
			rest = c.node(note, t.Text(name), t.Text("diagram.others", "n", len(paths)-i))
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

// nameLines is a file's name in lines that are short enough for three nodes across a phone.
func nameLines(t *i18n.Translator, diff sandbox.Diff, path string, more ...string) []string {
	name := t.FileName(diff.Table(), diff.File(path))
	return append([]string{name.Subject, name.Detail, name.Fingerprint}, more...)
}

func metadataName(t *i18n.Translator, file string) string {
	return t.FileName("", sandbox.File{Path: file, Kind: sandbox.MetadataFile}).Title()
}
