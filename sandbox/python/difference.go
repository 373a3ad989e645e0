package python

import "slices"

// Difference names a way in which PyIceberg 0.11.1 cannot or may not agree with
// the playground. docs/pyiceberg.md describes each. Code is shown before it runs, so
// a difference is flagged from the ops alone, and some flags mean only "may differ".
type Difference string

// StrayFiles is the one difference of a refusal that both engines make: PyIceberg
// leaves on disk what it wrote for a commit that conflicts.
const StrayFiles Difference = "stray_files"

const (
	formatV3         Difference = "format_v3"
	afterV3          Difference = "after_v3"
	defaultOnV2      Difference = "default_on_v2"
	decimalScale     Difference = "decimal_scale"
	playgroundLimit  Difference = "playground_limit"
	playgroundRule   Difference = "playground_rule"
	promotedFilter   Difference = "promoted_filter"
	defaultFilter    Difference = "default_filter"
	timeTravelFilter Difference = "time_travel_filter"
	staleCommit      Difference = "stale_commit"
	deleteSnapshots  Difference = "delete_snapshots"
	commitHistory    Difference = "commit_history"
	stringToBinary   Difference = "string_to_binary"
	reusedName       Difference = "reused_name"
	nullCollection   Difference = "null_collection"
	nestedFilter     Difference = "nested_filter"
	uuidColumn       Difference = "uuid_column"
	nullPartition    Difference = "null_partition"
	twoTimeUnits     Difference = "two_time_units"
	sharedSource     Difference = "shared_source"
	droppedSource    Difference = "dropped_source"
	upsertFails      Difference = "upsert_fails"
	refChecks        Difference = "ref_checks"
	branchSchema     Difference = "branch_schema"
	expiryKeepsFiles Difference = "expiry_keeps_files"
	noCompaction     Difference = "no_compaction"
	noOrphanRemoval  Difference = "no_orphan_removal"
	sharedFolder     Difference = "shared_folder"
	sparkSnapshots   Difference = "spark_snapshots"
	dynamicOverwrite Difference = "dynamic_overwrite"
	noUpdate         Difference = "no_update"
	noMergeOnRead    Difference = "no_merge_on_read"
	equalityDeletes  Difference = "equality_deletes"
	fileLayout       Difference = "file_layout"
	afterDifference  Difference = "after_difference"
)

// Differences lists every difference.
func Differences() []Difference {
	return []Difference{
		formatV3, afterV3, defaultOnV2, decimalScale, playgroundLimit, playgroundRule, promotedFilter,
		defaultFilter, timeTravelFilter, staleCommit, deleteSnapshots, commitHistory, StrayFiles,
		stringToBinary, reusedName, nullCollection, nestedFilter, uuidColumn, nullPartition, twoTimeUnits,
		sharedSource, droppedSource, upsertFails,
		refChecks, branchSchema, expiryKeepsFiles, noCompaction, noOrphanRemoval, sharedFolder,
		sparkSnapshots, dynamicOverwrite, noUpdate, noMergeOnRead, equalityDeletes, fileLayout, afterDifference,
	}
}

// MessageID returns the id of the difference's explanation.
func (d Difference) MessageID() string { return "python.difference." + string(d) }

func union(list []Difference, more ...Difference) []Difference {
	for _, d := range more {
		if !slices.Contains(list, d) {
			list = append(slices.Clip(list), d)
		}
	}
	return list
}
