package diagram

import (
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

const (
	mostSpecs      = 3
	mostPartitions = 6
	// mostSpecLines bounds the lines of a node for a spec's fields or a partition's values.
	mostSpecLines = 2
)

// partition is the data files that share a spec and its values.
type partition struct {
	specID               int
	values               *sandbox.Partition // nil under a spec with no fields
	files, added, opened int
}

// Partitions draws each partition spec beside the partitions that it wrote. After a
// scan, it marks those that were opened and those that were skipped.
func Partitions(t *i18n.Translator, diff sandbox.Diff, scan *sandbox.ScanResult) Diagram {
	all := partitionsOf(diff, scan)
	shown := pick(all, mostPartitions, func(p partition) bool { return p.opened > 0 || p.added > 0 })
	specs := specsToDraw(diff, all)

	c := newChart()
	var sentences []string
	for _, spec := range specs {
		isOwn := func(p partition) bool { return p.specID == spec.ID }
		own, node := keep(all, isOwn), specNode(c, t, diff, spec)
		for _, p := range keep(shown, isOwn) {
			c.edge(node, solid, partitionNode(c, t, p, scan != nil))
		}
		if hidden := len(own) - len(keep(shown, isOwn)); hidden > 0 {
			c.edge(node, dotted, c.node(note, t.Text("diagram.more_partitions", "n", hidden)))
		}
		if len(own) == 0 {
			c.edge(node, dotted, c.node(note, t.Text("diagram.no_files")))
		}
		sentences = append(sentences, specSentence(t, diff.After, spec, own))
	}
	sentences = append(sentences, t.Text("diagram.current_spec_text", "id", diff.After.SpecID))
	if scan != nil {
		sentences = append(sentences, t.Text("diagram.pruning_text", "opened", t.Text("count.data_files", "n", len(scan.Opened)), "skipped", len(scan.Skipped)))
	}
	return c.finish(t.Text("diagram.partitions_title"), strings.Join(sentences, " "))
}

// IsAboutPartitions reports whether Partitions tells more of a result than Change does.
func IsAboutPartitions(diff sandbox.Diff, scan *sandbox.ScanResult) bool {
	return diff.After.Specs != nil && (scan != nil || diff.SpecChanged() || diff.CountFiles(sandbox.Added, sandbox.DataFile) > 0) && len(diff.ChangedRefs()) == 0
}

// partitionsOf groups the files that a scan weighed, or else those in use, by spec and value.
func partitionsOf(diff sandbox.Diff, scan *sandbox.ScanResult) []partition {
	weighed := map[string]bool{} // whether it was opened, by path
	if scan != nil {
		for i, path := range slices.Concat(scan.Opened, scan.Skipped) {
			weighed[path] = i < len(scan.Opened)
		}
	}
	bySpec := map[int]map[string]partition{}
	for _, file := range diff.Files {
		opened, scanned := weighed[file.Path]
		if file.Kind != sandbox.DataFile || file.Change == sandbox.Removed || (scan != nil && !scanned) || (scan == nil && !file.Live) {
			continue
		}
		id := specOf(diff.After, file.Partition)
		if bySpec[id] == nil {
			bySpec[id] = map[string]partition{}
		}
		p := bySpec[id][file.Partition.String()]
		p.specID, p.values, p.files = id, file.Partition, p.files+1
		if file.Change == sandbox.Added {
			p.added++
		}
		if opened {
			p.opened++
		}
		bySpec[id][file.Partition.String()] = p
	}
	var all []partition
	for _, id := range slices.Sorted(maps.Keys(bySpec)) {
		for _, values := range slices.Sorted(maps.Keys(bySpec[id])) {
			all = append(all, bySpec[id][values])
		}
	}
	return all
}

// specOf takes a file with no partition for one of the spec with no fields.
func specOf(state sandbox.State, values *sandbox.Partition) int {
	if values != nil {
		return values.SpecID
	}
	if i := slices.IndexFunc(state.Specs, func(s sandbox.Spec) bool { return len(s.Fields) == 0 }); i >= 0 {
		return state.Specs[i].ID
	}
	return 0
}

// specsToDraw returns the current spec and those that still have files.
func specsToDraw(diff sandbox.Diff, partitions []partition) []sandbox.Spec {
	isCurrent := func(s sandbox.Spec) bool { return s.ID == diff.After.SpecID }
	specs := keep(diff.After.Specs, func(s sandbox.Spec) bool {
		return isCurrent(s) || slices.ContainsFunc(partitions, func(p partition) bool { return p.specID == s.ID })
	})
	if len(specs) == 0 {
		return []sandbox.Spec{diff.After.Spec()}
	}
	return pick(specs, mostSpecs, isCurrent)
}

func specNode(c *chart, t *i18n.Translator, diff sandbox.Diff, spec sandbox.Spec) nodeID {
	style, lines := plain, append([]string{t.Text("diagram.spec", "id", spec.ID)}, fewLines(t, specFields(t, diff.After, spec))...)
	if spec.ID == diff.After.SpecID {
		style, lines = same, append(lines, "★ "+t.Text("snapshot.current"))
		if diff.SpecChanged() {
			style = changed
		}
	}
	return c.node(style, lines...)
}

// specFields names each field of a spec as in SQL: month(sold_at).
func specFields(t *i18n.Translator, state sandbox.State, spec sandbox.Spec) []string {
	if len(spec.Fields) == 0 {
		return []string{t.Text("diagram.unpartitioned")}
	}
	fields := make([]string, len(spec.Fields))
	for i, field := range spec.Fields {
		source, _, kept := state.Schema.ByID(field.SourceID)
		switch {
		case !kept:
			fields[i] = field.Name
		case field.Transform == sandbox.Identity:
			fields[i] = source.String()
		default:
			fields[i] = string(field.Transform) + "(" + source.String() + ")"
		}
	}
	return fields
}

func partitionNode(c *chart, t *i18n.Translator, p partition, scanned bool) nodeID {
	var lines []string
	if p.values != nil {
		for _, field := range p.values.Values {
			lines = append(lines, partitionValue(field.Value))
		}
	}
	lines = append(fewLines(t, lines), t.Text("count.files", "n", p.files))
	switch {
	case scanned && p.opened == 0:
		return c.node(note, append(lines, t.Text("scan.skipped"))...)
	case scanned:
		return c.node(changed, append(lines, t.Text("diagram.opened", "n", p.opened))...)
	case p.added == p.files:
		return c.node(added, append(lines, newMark(t))...)
	case p.added > 0:
		return c.node(changed, append(lines, t.Text("diagram.some_new", "n", p.added))...)
	}
	return c.node(same, append(lines, "= "+t.Text("file.unchanged"))...)
}

func specSentence(t *i18n.Translator, state sandbox.State, spec sandbox.Spec, partitions []partition) string {
	files := 0
	for _, p := range partitions {
		files += p.files
	}
	fields, count := strings.Join(specFields(t, state, spec), ", "), t.Text("count.data_files", "n", files)
	if files == 0 || len(spec.Fields) == 0 {
		return t.Text("diagram.spec_files_text", "id", spec.ID, "fields", fields, "files", count)
	}
	return t.Text("diagram.spec_text", "id", spec.ID, "fields", fields, "files", count, "n", len(partitions))
}

// fewLines clips some lines to fit a node that shares a phone's width with another.
func fewLines(t *i18n.Translator, lines []string) []string {
	const runes = 18
	var kept []string
	for _, line := range lines[:min(len(lines), mostSpecLines)] {
		kept = append(kept, sandbox.Clip(line, runes))
	}
	if hidden := len(lines) - len(kept); hidden > 0 {
		kept = append(kept, t.Text("count.more", "n", hidden))
	}
	return kept
}

// partitionValue quotes only the text that could pass for a null or for nothing.
func partitionValue(value sandbox.Value) string {
	if text, isText := value.(string); isText && text != "None" && text != "" && text == strings.TrimSpace(text) {
		return text
	}
	return sandbox.Quote(value)
}
