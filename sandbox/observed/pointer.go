package observed

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

const hintFile = "version-hint.text"

// A metadata file is named v3.metadata.json, or 00003-UUID.metadata.json.
var versionInName = regexp.MustCompile(`^(?:v(\d{1,9})\.|(\d{1,9})(?:\.|-[[:xdigit:]]{8}))`)

// versionOf returns -1 for a name that has none.
func versionOf(metadata string) int {
	match := versionInName.FindStringSubmatch(path.Base(metadata))
	if match == nil {
		return -1
	}
	version, _ := strconv.Atoi(match[1] + match[2]) // it has nine digits at most
	return version
}

// choosePointer stands in for the catalog that a table's folder lacks.
func (w *Warehouse) choosePointer(table tableFolder) (string, sandbox.PointerChoice) {
	byVersion := map[int][]string{}
	for _, name := range table.metadata {
		byVersion[versionOf(name)] = append(byVersion[versionOf(name)], name)
	}
	if hinted := w.hinted(table, byVersion); hinted != "" {
		return hinted, sandbox.ChosenByHint
	}
	// A version that has more files than the next is where a history ends. There are several
	// if a commit failed, or a table was dropped and made again in the same folder.
	var ends []string
	for version, names := range byVersion {
		if version < 0 || len(names) > len(byVersion[version+1]) {
			ends = append(ends, names...)
		}
	}
	if len(byVersion) == len(table.metadata) && byVersion[-1] == nil {
		return slices.MaxFunc(ends, func(a, b string) int { return versionOf(a) - versionOf(b) }), sandbox.ChosenByVersion
	}
	updated := map[string]int64{}
	for _, name := range ends {
		if summary, err := w.summarise(name); err == nil {
			updated[name] = summary.Updated
		}
	}
	return slices.MaxFunc(ends, func(a, b string) int {
		return cmp.Or(cmp.Compare(updated[a], updated[b]), versionOf(a)-versionOf(b), strings.Compare(a, b))
	}), sandbox.ChosenByTime
}

// hinted returns the file that version-hint.text names, or "". Hadoop's catalog writes the
// hint after it commits, so a hint that a later vN file has overtaken is ignored.
func (w *Warehouse) hinted(table tableFolder, byVersion map[int][]string) string {
	content, err := w.folder.ReadFile(path.Join(table.metadataFolder(), hintFile))
	if err != nil {
		return ""
	}
	hint, _ := sandbox.DecodeText(content) // one that is not text names no file
	hint = strings.TrimSpace(hint)
	if version, err := strconv.Atoi(hint); err == nil {
		next := byVersion[version+1]
		if len(byVersion[version]) != 1 || (next != nil && strings.HasPrefix(path.Base(next[0]), "v")) {
			return ""
		}
		return byVersion[version][0]
	}
	for _, name := range table.metadata {
		if base := path.Base(name); base == hint || base == hint+".metadata.json" {
			return name
		}
	}
	return ""
}
