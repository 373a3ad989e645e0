package observed

import (
	"cmp"
	"strconv"
	"time"

	"tempano/sandbox"
)

// The first three are the defaults of Spark's rewrite_data_files and expire_snapshots.
const (
	fewestFilesToRewrite = 5
	deletedPercent       = 30
	defaultSnapshotAge   = 5 * 24 * time.Hour
	// Beyond this many, snapshots make each commit's metadata file large, however new they are.
	mostSnapshots = 100
)

func advise(state sandbox.State, now time.Time) (advice []sandbox.Advice) {
	for _, each := range []sandbox.Advice{
		{Kind: sandbox.SmallFiles, Count: countSmallFiles(state)},
		{Kind: sandbox.ManyDeletes, Count: countPiledDeletes(state)},
		{Kind: sandbox.OldSnapshots, Count: countOldSnapshots(state, now)},
		{Kind: sandbox.Orphans, Count: countOrphans(state)},
	} {
		if each.Count > 0 {
			advice = append(advice, each)
		}
	}
	return advice
}

// countSmallFiles counts only those in a partition that has enough of them to combine.
func countSmallFiles(state sandbox.State) (count int) {
	byPartition := map[string]int{}
	for _, file := range state.LiveData() {
		if file.Bytes < state.Properties.TargetBytes()/4*3 {
			byPartition[file.Partition.String()]++
		}
	}
	for _, n := range byPartition {
		if n >= fewestFilesToRewrite {
			count += n
		}
	}
	return count
}

func countPiledDeletes(state sandbox.State) (count int) {
	for _, file := range state.Files {
		if file.Live && file.Kind.IsDeletes() {
			count++
		}
	}
	for _, s := range state.Snapshots {
		if s.ID == state.CurrentSnapshot && s.Records > 0 && 100*(s.PositionDeletes+s.EqualityDeletes) >= deletedPercent*s.Records {
			return count
		}
	}
	if count < fewestFilesToRewrite {
		return 0
	}
	return count
}

// countOldSnapshots leaves out those that main, a branch or a tag names.
func countOldSnapshots(state sandbox.State, now time.Time) (count int) {
	milliseconds, _ := strconv.ParseInt(state.Properties["history.expire.max-snapshot-age-ms"], 10, 64)
	age := cmp.Or(milliseconds, defaultSnapshotAge.Milliseconds())
	for i, s := range state.Snapshots {
		old := now.UnixMilli()-s.Time.UnixMilli() > age || i < len(state.Snapshots)-mostSnapshots
		if old && s.ID != state.CurrentSnapshot && len(state.RefsAt(s.ID)) == 0 {
			count++
		}
	}
	return count
}

func countOrphans(state sandbox.State) (count int) {
	for _, file := range state.Files {
		if file.Stray() {
			count++
		}
	}
	return count
}
