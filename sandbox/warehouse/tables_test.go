package warehouse

import (
	"reflect"
	"testing"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

func TestEveryTypeAndOpIsDescribedWhole(t *testing.T) {
	for _, family := range sandbox.Families() {
		for field, value := range reflect.ValueOf(storages[family]).Fields() {
			if value.IsZero() {
				t.Errorf("the storage of %s lacks %s", family, field.Name)
			}
		}
	}
	for _, kind := range sandbox.Kinds() {
		if kinds[kind] == nil {
			t.Errorf("the engine cannot run %s", kind)
		}
	}
}

func TestSnapshotsKeepTheirPositionsWhenOneExpires(t *testing.T) {
	b := newBench(t, createStores, loadStores, `{"op":"overwrite","rows":[{"store_id":"S09"}]}`)
	ctx, d := b.withDisk(t.Context(), 1<<20)
	h, err := b.load(d, b.state)
	check(t, err)
	j := &job{warehouse: b.Warehouse, before: b.state, from: b.state, table: h}
	check(t, j.commit(ctx, nil, table.NewRemoveSnapshotsUpdate([]int64{h.snapshots()[0].SnapshotID}, false)))
	b.state, err = b.Observe(t.Context())
	check(t, err)

	b.run(loadStores)
	var positions []int
	for _, snapshot := range b.state.Snapshots {
		positions = append(positions, b.state.SnapshotPosition(snapshot.ID))
	}
	wantJSON(t, "positions", positions, `[2,3,4]`)
	wantJSON(t, "snapshot 3", b.run(`{"op":"scan","snapshot":3}`).Scan.Rows, `[["S09",null]]`)
	b.refuse(`{"op":"scan","snapshot":1}`, sandbox.NoSuchSnapshot)
}
