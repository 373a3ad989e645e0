package engine

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

func (b *bench) holds(text string) bool {
	paths, err := b.listFiles()
	check(b.t, err)
	return slices.ContainsFunc(paths, func(path string) bool {
		return inspect.KindOf(path) == sandbox.DataFile && bytes.Contains(b.bytes(path), []byte(text))
	})
}

func TestADroppedColumnLeavesTheDiskOnlyAfterARewriteAndAnExpiry(t *testing.T) {
	const expire = `{"op":"expire_snapshots","snapshots":[1]}`
	b := newBench(t, createStores, loadStores, `{"op":"create_tag","name":"t"}`, `{"op":"drop_column","name":"city"}`, `{"op":"compact"}`)
	wantJSON(t, "snapshots", operations(b.state), `["append","replace"]`)
	b.refuse(expire, sandbox.SnapshotInUse)
	before := b.run(`{"op":"drop_ref","name":"t"}`, `{"op":"remove_orphans"}`, `{"op":"expire_snapshots","snapshots":[1],"commit":false}`).State
	if !b.holds("Santiago") {
		t.Fatal("the bytes left before the expiry")
	}
	if diff := sandbox.Compare(before, b.run(expire).State); b.holds("Santiago") || diff.ExpiredSnapshots() != 1 || diff.CountFiles(sandbox.Removed) != 3 {
		t.Fatalf("the expiry left the bytes, or removed %d files", diff.CountFiles(sandbox.Removed))
	}
	wantJSON(t, "expired", b.state.Expired(), `[1]`)
	wantJSON(t, "refusal", b.refuse(`{"op":"scan","snapshot":1}`, sandbox.NoSuchSnapshot).Args, `{"count":"1","expired":"true","snapshot":"1"}`)

	earlier, err := b.Read(t.Context(), before, parseOp(t, `{"op":"scan","snapshot":1,"where":"city = 'Lima'"}`))
	check(t, err)
	wantJSON(t, "earlier evidence", earlier.Rows, `[["S02","Lima"]]`)
	check(t, b.Restore(t.Context(), listingOf(before)))
	b.wantOnDisk(before)
}

// The lesson on maintenance says so, since a bound can be the very value to erase.
func TestAManifestKeepsTheBoundsOfARemovedFileForOneSnapshot(t *testing.T) {
	b := newBench(t, createStores, loadStores, `{"op":"delete","where":"city = 'Santiago'"}`, `{"op":"expire_snapshots","snapshots":[1]}`)
	inAManifest := func() bool {
		return slices.ContainsFunc(b.state.Files, func(file sandbox.File) bool {
			return file.Kind == sandbox.ManifestFile && strings.Contains(toJSON(t, b.contents(file.Path)), "Santiago")
		})
	}
	if b.holds("Santiago") || !inAManifest() {
		t.Fatal("after the expiry, the value should be in a manifest alone")
	}
	b.run(`{"op":"append","rows":[{"store_id":"S04","city":"Quito"}]}`, `{"op":"expire_snapshots","snapshots":[2]}`)
	if inAManifest() {
		t.Error("the value outlived the snapshot that removed its file")
	}
}

func TestAStaleWriterDeletesNothingThatIsNeededNow(t *testing.T) {
	b := newBench(t, createStores, loadStores, `{"op":"overwrite","rows":[]}`, `{"op":"rollback","snapshot":1}`, loadStores,
		`{"op":"append","rows":[{"store_id":"x"}],"commit":false}`)
	before := b.state
	diff := sandbox.Compare(before, b.run(`{"op":"remove_orphans","base":0}`).State)
	if diff.Committed() || diff.CountFiles(sandbox.Removed) != 3 {
		t.Errorf("removed %d files", diff.CountFiles(sandbox.Removed))
	}
	b.run(`{"op":"expire_snapshots","snapshots":[1],"base":2}`)
	if rows := newBenchIn(t, unzipped(t, b.dir)).observe().RowCount; rows != 6 {
		t.Errorf("%d rows are left", rows)
	}
}

func (b *bench) observe() sandbox.State {
	state, err := observe(b.t.Context(), b.Warehouse)
	check(b.t, err)
	return state
}

func TestMaintenanceRunsAtTheLimitsOnFiles(t *testing.T) {
	b := newBench(t, createPartitioned(sandbox.Int, sandbox.Identity))
	b.limits.Partitions, b.limits.PartitionedFiles = 2, 7
	b.run(appendValues(`1`, `2`), appendValues(`2`, `3`), appendValues(`3`, `1`), `{"op":"append","commit":false,"rows":[{"v":4}]}`)
	b.refuse(appendValues(`1`), sandbox.TooManyFiles)
	b.run(`{"op":"compact"}`, `{"op":"remove_orphans"}`, `{"op":"expire_snapshots","snapshots":[1,2,3]}`, appendValues(`1`, `5`))
	wantJSON(t, "rows and files", []int{b.state.RowCount, len(b.state.LiveData())}, `[8,5]`)
}

func TestSnapshotsKeepTheirPositionsWhenOneExpires(t *testing.T) {
	b := newBench(t, createStores, loadStores, `{"op":"overwrite","rows":[{"store_id":"S09"}]}`, `{"op":"expire_snapshots","snapshots":[1]}`, loadStores)
	var positions []int
	for _, snapshot := range b.state.Snapshots {
		positions = append(positions, b.state.SnapshotPosition(snapshot.ID))
	}
	wantJSON(t, "positions", positions, `[2,3,4]`)
	wantJSON(t, "snapshot 3", b.run(`{"op":"scan","snapshot":3}`).Scan.Rows, `[["S09",null]]`)
	b.refuse(`{"op":"scan","snapshot":1}`, sandbox.NoSuchSnapshot)
}
