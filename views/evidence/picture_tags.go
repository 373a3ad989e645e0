package evidence

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// mostTags is how many refs or partitions the picture names.
const mostTags = 6

// tag is a ref, a partition or some stray files, as the picture names it.
type tag struct {
	name, note string
	change     sandbox.Change
	faded      bool
}

// fewTags keeps first those that changed, then those that are not faded.
func fewTags(tags []tag) (shown []tag, hidden int) {
	shown = mostTelling(tags, mostTags, func(_ int, t tag) int {
		switch {
		case t.change != "":
			return 2
		case !t.faded:
			return 1
		}
		return 0
	})
	return shown, len(tags) - len(shown)
}

// refTags lists main and the other refs, or nothing if there are no others.
func (e Evidence) refTags(t *i18n.Translator) (tags []tag) {
	if len(e.Diff.Refs) == 0 {
		return nil
	}
	main := tag{name: sandbox.MainBranch, note: "→ " + t.Number(int64(e.snapshotPosition(e.Diff.After.CurrentSnapshot)))}
	if e.Diff.Before.CurrentSnapshot != e.Diff.After.CurrentSnapshot {
		main.change = sandbox.Changed
	}
	tags = []tag{main}
	for _, diff := range e.Diff.Refs {
		ref := diff.Ref()
		next := tag{name: ref.Name, note: t.Text("picture."+string(ref.Kind), "position", e.snapshotPosition(ref.Snapshot))}
		if diff.Change != sandbox.Unchanged {
			next.change = diff.Change
		}
		tags = append(tags, next)
	}
	return tags
}

// specTag says how new files are partitioned.
func (e Evidence) specTag(t *i18n.Translator) tag {
	spec := tag{name: cmp.Or(specText(e.Diff.After), t.Text("picture.no_partition"))}
	if e.Diff.SpecChanged() {
		spec.change = sandbox.Changed
	}
	return spec
}

// partitionTags counts the files that the table reads in each partition. After a
// scan, a partition is faded if all its files were skipped.
func (e Evidence) partitionTags(t *i18n.Translator) (tags []tag) {
	byValues := map[string][]fate{}
	for _, file := range e.Diff.Files {
		if file.Kind == sandbox.DataFile && file.Live && file.Change != sandbox.Removed {
			values := partitionValues(t, file.Partition)
			byValues[values] = append(byValues[values], e.fateOf(file))
		}
	}
	for _, values := range slices.Sorted(maps.Keys(byValues)) {
		files := byValues[values]
		next := tag{name: values, note: "×" + t.Number(int64(len(files)))}
		next.faded = !slices.ContainsFunc(files, func(f fate) bool { return f != fateSkipped })
		if next.faded {
			next.note = t.Text("picture.file_skipped", "n", 1)
		}
		if slices.Contains(files, fateNew) {
			next.change = sandbox.Added
		}
		tags = append(tags, next)
	}
	return tags
}

func partitionValues(t *i18n.Translator, partition *sandbox.Partition) string {
	if partition == nil {
		return t.Text("picture.no_partition")
	}
	const mostRunes = 20
	values := make([]string, len(partition.Values))
	for i, value := range partition.Values {
		values[i] = "None"
		if value.Value != nil {
			values[i] = sandbox.Clip(sandbox.Text(value.Value), mostRunes)
		}
	}
	return strings.Join(values, "/")
}

// strayTags counts the files of each kind that nothing in the table leads to.
func (e Evidence) strayTags(t *i18n.Translator) (tags []tag) {
	for _, kind := range sandbox.FileKinds() {
		next, count := tag{name: t.Text("kind." + string(kind)), faded: true}, 0
		for _, file := range e.Diff.Files {
			// A data file has a box of its own.
			if file.Kind != kind || kind == sandbox.DataFile || file.Change == sandbox.Removed || !file.Stray() {
				continue
			}
			count++
			if file.Change == sandbox.Added {
				next.change = sandbox.Added
			}
		}
		if count > 0 {
			next.note = "×" + t.Number(int64(count))
			tags = append(tags, next)
		}
	}
	return tags
}
