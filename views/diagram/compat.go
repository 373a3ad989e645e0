package diagram

import (
	"tempano/sandbox"
	"tempano/views/i18n"
)

// Commit is Writers for entries that are all taken to have committed if any did.
//
// Deprecated: use Writers, which knows of a write that changed nothing.
func Commit(t *i18n.Translator, diff sandbox.Diff, entries []sandbox.Entry, stray []string) Diagram {
	var writes []Write
	for _, entry := range entries {
		if entry.Op.Kind.Writes() {
			writes = append(writes, Write{entry, diff.Committed()})
		}
	}
	return Writers(t, diff, writes, stray)
}
