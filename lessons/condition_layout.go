package lessons

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

// nothingToCount is a count about a scan when there has been none. It meets no condition.
const nothingToCount = -1

func ofScan(count func(*sandbox.ScanResult) int) func(Facts) int {
	return func(f Facts) int {
		if f.Scan == nil {
			return nothingToCount
		}
		return count(f.Scan)
	}
}

func skippedByPartitionCondition(n node) []Condition {
	c := countCondition("files_skipped_by_partition", ofScan(func(scan *sandbox.ScanResult) (count int) {
		for _, reason := range scan.Reasons {
			if reason == sandbox.SkippedByPartition {
				count++
			}
		}
		return count
	}), n)
	c.explain = explainSkips
	return []Condition{c}
}

// afterLastSecond finds a lower limit that seems to leave a whole day out, and does not.
var afterLastSecond = regexp.MustCompile(`>\s*['"][^'"]*23:59:59['"]|['"][^'"]*23:59:59['"]\s*<`)

// explainSkips names the partitions whose files the last scan skipped for another
// reason. The verdict counts those as skipped, and this condition does not.
func explainSkips(f Facts) (notes []Note) {
	if f.Scan == nil {
		return nil
	}
	var partitions []string
	for _, path := range f.Scan.Skipped {
		if file, _ := f.Diff.After.File(path); file.Partition != nil && f.Scan.Reasons[path] == sandbox.SkippedByBounds {
			partitions = append(partitions, file.Partition.String())
		}
	}
	slices.Sort(partitions)
	for _, partition := range slices.Compact(partitions) {
		notes = append(notes, note("skipped_by_bounds", "partition", partition))
	}
	if notes != nil && afterLastSecond.MatchString(f.scanFilter) {
		notes = slices.Insert(notes, 1, note("last_second"))
	}
	return notes
}

// livePartitions counts the partitions that hold the table's rows.
func livePartitions(f Facts) int { return countPartitions(f.Diff.After.LiveData()) }

// currentPartitions counts those of them that follow the table's current spec.
func currentPartitions(f Facts) int {
	return countPartitions(slices.DeleteFunc(f.Diff.After.LiveData(), func(file sandbox.File) bool {
		return file.Partition == nil || file.Partition.SpecID != f.Diff.After.SpecID
	}))
}

func countPartitions(files []sandbox.File) int {
	seen := map[string]bool{}
	for _, file := range files {
		if file.Partition != nil {
			seen[fmt.Sprint(file.Partition.SpecID, " ", file.Partition)] = true
		}
	}
	return len(seen)
}

var partitionCall = regexp.MustCompile(`^([^()]+)\((.+)\)$`)

func partitionText(transform sandbox.Transform, column string) string {
	if transform == sandbox.Identity {
		return column
	}
	return fmt.Sprintf("%s(%s)", transform, column)
}

// partitionedByCondition wants new files to be split by just these fields, in any
// order and under any names. Each is a column, or a transform of one: month(sold_at).
func partitionedByCondition(n node) []Condition {
	want := mapNodes(n.list(), func(field node) string {
		match := partitionCall.FindStringSubmatch(field.text())
		if match == nil {
			return field.Value
		}
		transform, known := sandbox.Transform(match[1]).Canonical()
		if !known {
			field.fail(fmt.Sprintf("unknown transform %q", match[1]), `use year, month, day, hour, bucket[N] or truncate[N], as in "bucket[4](store_id)"`)
		}
		return partitionText(transform, match[2])
	})
	return setCondition("partitioned_by", want, func(table sandbox.State) (got []string) {
		for _, field := range table.Spec().Fields {
			path, _, _ := table.Schema.ByID(field.SourceID)
			got = append(got, partitionText(field.Transform, path.String()))
		}
		return got
	})
}

func identifierCondition(n node) []Condition {
	return setCondition("identifier", n.texts(), sandbox.State.IdentifierNames)
}

// setCondition wants just those texts, in any order. With none, its name ends in "_none".
func setCondition(name string, want []string, of func(sandbox.State) []string) []Condition {
	if len(want) == 0 {
		name += "_none"
	}
	return []Condition{condition(name, func(f Facts) (bool, string) {
		got := of(f.Diff.After)
		return slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))), strings.Join(got, ", ")
	}, "want", strings.Join(want, ", "))}
}

// refConditions gives each property a condition of its own, as columnConditions does.
func refConditions(n node) []Condition {
	m := n.mapping("name", "kind", "snapshot", "row_count")
	name := m.need("name").text()
	kind := oneOf(m.need("kind"), "kind of ref", []sandbox.RefKind{sandbox.Tag, sandbox.Branch})
	exists := condition("ref_"+string(kind), func(f Facts) (bool, string) {
		ref, found := f.Diff.After.Ref(name)
		return found && ref.Kind == kind, ""
	}, "name", name)
	conditions := []Condition{exists.withNearMiss(func(f Facts) NearMiss { return nearRef(f.Diff.After.Refs, name) })}

	add := func(key string, count func(sandbox.Snapshot) int) {
		given := m.get(key)
		if !given.present() {
			return
		}
		want := given.number()
		conditions = append(conditions, condition("ref_"+key, func(f Facts) (bool, string) {
			ref, _ := f.Diff.After.Ref(name)
			i := slices.IndexFunc(f.Diff.After.Snapshots, func(s sandbox.Snapshot) bool { return s.ID == ref.Snapshot })
			if i < 0 {
				return false, ""
			}
			got := count(f.Diff.After.Snapshots[i])
			return got == want, strconv.Itoa(got)
		}, "name", name, "want", given.Value))
	}
	add("snapshot", func(s sandbox.Snapshot) int { return s.Position })
	add("row_count", func(s sandbox.Snapshot) int { return int(s.Rows()) })
	return conditions
}

func nearRef(refs []sandbox.Ref, name string) NearMiss {
	for _, ref := range refs {
		if miss := nearMiss(ref.Name, name); miss != (NearMiss{}) {
			return miss
		}
	}
	return NearMiss{}
}

func noRefCondition(n node) []Condition {
	name := n.text()
	return []Condition{condition("no_ref", func(f Facts) (bool, string) {
		_, found := f.Diff.After.Ref(name)
		return !found, ""
	}, "name", name)}
}
