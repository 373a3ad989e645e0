package engine

import (
	"fmt"
	"strings"
	"testing"

	"tempano/sandbox"
)

const (
	mergeOnRead  = `{"op":"set_properties","set":{"write.delete.mode":"merge-on-read","write.update.mode":"merge-on-read"}}`
	createOrders = `{"op":"create_table","table":"k.orders","columns":[{"name":"order_id","type":"long"},{"name":"store_id","type":"string"},
		{"name":"customer_id","type":"int"},{"name":"product_id","type":"string"},{"name":"total","type":"decimal(9,2)"},{"name":"ordered_at","type":"timestamp"}]}`
)

// masks writes the kind of each delete file that hides rows of a data file, and that file's deleted positions.
func (b *bench) masks() (texts []string) {
	for _, data := range b.state.LiveData() {
		contents, err := b.Contents(b.t.Context(), b.state, data.Path)
		check(b.t, err)
		for path := range b.state.Masked[data.Path].By {
			deletes, _ := b.state.File(path)
			texts = append(texts, fmt.Sprint(deletes.Kind, contents.Deleted))
		}
	}
	return texts
}

func TestAVectorTakesInThePositionDeletesOfFormat2(t *testing.T) {
	b := newBench(t, createOne("int", 2), mergeOnRead, appendValues(`1`, `2`, `3`, `4`))
	data := b.state.LiveData()[0]
	b.run(where("delete", "v = 3"), where("delete", "v = 1"))
	wantJSON(t, "masks", b.masks(), `["position_deletes[0 2]"]`)
	contents, err := b.Contents(t.Context(), b.state, b.state.LiveDeletes()[0].Path)
	check(t, err)
	wantJSON(t, "position deletes", contents.Parquet.Rows, fmt.Sprintf(`[[%q,0],[%[1]q,2]]`, data.Path))

	b.run(`{"op":"upgrade_format","to":3}`, where("delete", "v = 2"))
	wantJSON(t, "masks", b.masks(), `["deletion_vectors[0 1 2]"]`)
	vectors := b.state.LiveDeletes()[0]
	contents, err = b.Contents(t.Context(), b.state, vectors.Path)
	check(t, err)
	blob := contents.Puffin.Blobs[0]
	wantJSON(t, "vector", []any{len(b.state.LiveDeletes()), blob.DataFile, blob.Positions}, fmt.Sprintf(`[1,%q,[0,1,2]]`, data.Path))

	scan := b.run(`{"op":"scan","where":"v > 0","with":["_pos","_file"]}`).Scan
	wantJSON(t, "scan", []any{scan.Rows, scan.Deletes, scan.Bytes, scan.Ranges[data.Path]},
		fmt.Sprintf(`[[[4,3,%q]],[%q],%d,{"Lower":1,"Upper":4}]`, data.Path, vectors.Path, data.Bytes+vectors.Bytes))
	wantJSON(t, "an earlier snapshot", b.run(`{"op":"scan","snapshot":2}`).Scan.Rows, `[[1],[2],[4]]`)
}

func TestAnEqualityDeleteHidesOnlyOlderRows(t *testing.T) {
	b := newBench(t, createStores, loadStores, `{"op":"upsert","equality":true,"on":["store_id"],"rows":[{"store_id":"S02","city":"Cusco"}]}`,
		`{"op":"append","rows":[{"store_id":"S02","city":"Quito"}]}`)
	wantJSON(t, "masks", b.masks(), `["equality_deletes[1]"]`)
	b.run(`{"op":"drop_column","name":"store_id"}`)
	wantJSON(t, "rows", b.state.Rows, `[["Bogota"],["Santiago"],["Cusco"],["Quito"]]`)
	b.run(`{"op":"compact"}`, `{"op":"expire_snapshots","snapshots":[1,2,3]}`)
	for _, file := range b.state.Files {
		if file.Kind.IsDeletes() {
			t.Errorf("%s is still on disk", file.Path)
		}
	}
}

func TestARowKeepsItsIDThroughAnUpdateAndACompaction(t *testing.T) {
	for _, mode := range []string{mergeOnRead, strings.ReplaceAll(mergeOnRead, "merge-on-read", "copy-on-write")} {
		b := newBench(t, createOne("int", 3), mode, appendValues(`1`, `2`), appendValues(`3`), `{"op":"update","set":{"v":9},"where":"v = 1"}`,
			`{"op":"compact","by":[{"column":"v","direction":"desc"}]}`)
		wantJSON(t, "rows", b.run(`{"op":"scan","with":["_row_id","_last_updated_sequence_number"]}`).Scan.Rows, `[[9,0,3],[3,2,2],[2,1,1]]`)
		changes, err := b.Changes(t.Context(), b.state, 2, 4)
		check(t, err)
		var got []string
		for _, change := range changes {
			got = append(got, fmt.Sprint(change.Snapshot.Position, " ", change.Change, change.Row, change.RowID))
		}
		wantJSON(t, "changes", got, `["3 removed[1]0","3 added[9]0"]`)
	}
}

func TestRowsThatARewriteGivesIDsKeepTheAgeOfTheirData(t *testing.T) {
	b := newBench(t, createOne("int", 2), appendValues(`1`), appendValues(`2`), `{"op":"upgrade_format","to":3}`,
		`{"op":"compact","strategy":"binpack","options":{"rewrite-all":true}}`)
	wantJSON(t, "rows", b.run(`{"op":"scan","with":["_row_id","_last_updated_sequence_number"]}`).Scan.Rows, `[[1,0,2],[2,1,2]]`)
}

func TestAnUpdateAssignsAFieldOfAStruct(t *testing.T) {
	b := newBench(t, createOne("struct<a: int, b: int not null>", 2), appendValues(`{"a":1,"b":2}`, `null`))
	b.refuse(`{"op":"update","set":{"v.a":5}}`, sandbox.MissingRequired)
	b.refuse(`{"op":"update","set":{"v":null,"v.a":5}}`, sandbox.BadAssignment)
	wantJSON(t, "rows", b.run(`{"op":"update","set":{"v.b":5}}`).State.Rows, `[[{"a":1,"b":5}],[{"a":null,"b":5}]]`)
}

func TestADynamicOverwriteReplacesOnlyItsPartitions(t *testing.T) {
	b := newBench(t, createPartitioned(sandbox.Int, sandbox.Truncate(10)), appendValues(`1`, `2`, `11`),
		`{"op":"overwrite","dynamic":true,"rows":[]}`, `{"op":"overwrite","dynamic":true,"rows":[{"v":3},{"v":21}]}`)
	wantJSON(t, "rows and snapshots", []any{b.state.Rows, operations(b.state)}, `[[[11],[3],[21]],["append","overwrite"]]`)
}

func TestRefusalsOfRowChangesAndLayout(t *testing.T) {
	b := newBench(t, createStores, loadStores, `{"op":"set_sort_order","by":[{"column":"city"}]}`)
	for op, code := range map[string]sandbox.Code{
		`"set_properties"`: sandbox.NoProperties,
		`"set_properties","set":{"write.object-storage.enabled":true}`:       sandbox.UnknownProperty,
		`"set_properties","remove":["write.metadata.previous-versions-max"]`: sandbox.UnknownProperty,
		`"set_properties","set":{"write.format.default":"orc"}`:              sandbox.BadProperty,
		`"set_properties","set":{"write.target-file-size-bytes":0}`:          sandbox.BadProperty,
		`"set_sort_order"`: sandbox.NeedsSortOrder,
		`"set_sort_order","by":[{"column":"city"},{"column":"city"}]`:  sandbox.BadSortColumn,
		`"drop_column","name":"city"`:                                  sandbox.SortSource,
		`"compact","options":{"min-input-files":2}`:                    sandbox.UnknownProperty,
		`"compact","strategy":"zorder"`:                                sandbox.BadProperty,
		`"update","set":{}`:                                            sandbox.NothingToSet,
		`"update","set":{"store_id":null}`:                             sandbox.MissingRequired,
		`"edit_rows","as":"merge","rows":[{"row":{}}]`:                 sandbox.BadEdit,
		`"edit_rows","as":"merge","rows":[{"old":{"store_id":"S01"}}]`: sandbox.NoSuchRow,
		`"scan","with":["_row_id"]`:                                    sandbox.LineageNeedsV3,
		`"generate_orders","count":2,"commits":3`:                      sandbox.BadOrderCount,
		`"generate_orders","count":200,"commits":101`:                  sandbox.TooManyCommits,
	} {
		b.refuse(`{"op":`+op+`}`, code)
	}
}

func TestDeletedRowsCountOnlyAgainstStoredRows(t *testing.T) {
	b := newBench(t, createOne("string", 2), mergeOnRead, appendValues(`"a"`, `"b"`))
	limits := sandbox.DefaultLimits()
	limits.Rows = 2
	b.Limit(limits, 0)
	const update = `{"op":"update","set":{"v":"c"}}`
	b.run(update, update, update, update)
	b.refuse(appendValues(`"d"`), sandbox.TooManyRows)
	b.refuse(update, sandbox.TooManyStoredRows)
	b.run(`{"op":"compact"}`, update)

	limits.WarehouseBytes = 1 << 20
	b.Limit(limits, 0)
	b.refuse(fmt.Sprintf(`{"op":"update","set":{"v":%q}}`, strings.Repeat("x", 600<<10)), sandbox.WarehouseFull)
}

// Logs hold only the seed, so these orders may never change.
func TestGeneratedOrdersAreFrozen(t *testing.T) {
	b := newBench(t, createOrders, `{"op":"generate_orders","count":3,"commits":2,"seed":7,"start":143}`)
	wantJSON(t, "rows", b.state.Rows, `[[143,"S01",11,"P002","6.75","2024-01-01T23:50:00"],[144,"S02",274,"P003","6.00","2024-01-02T00:00:00"],[145,"S03",458,"P005","13.50","2024-01-02T00:10:00"]]`)
	wantJSON(t, "snapshots and history", []int{len(b.state.Snapshots), b.state.History}, `[2,2]`)
}

func TestOnlyASortedCompactionLetsAFilterSkipFiles(t *testing.T) {
	b := newBench(t, createOrders, `{"op":"generate_orders","count":2000,"commits":10}`, `{"op":"set_properties","set":{"write.target-file-size-bytes":12000}}`)
	read := func() *sandbox.ScanResult { return b.run(where("scan", "customer_id = 250")).Scan }
	small := read()
	b.run(`{"op":"compact"}`)
	packed := read()
	b.run(`{"op":"set_sort_order","by":[{"column":"customer_id"}]}`, `{"op":"compact"}`)
	sorted := read()
	wantRows(t, sorted.Rows, small.Rows)
	if len(small.Opened) != 10 || len(packed.Opened) < 3 || len(packed.Opened) > 7 || packed.Skipped != nil || len(sorted.Opened) > 2 {
		t.Errorf("the reads opened %d, %d and %d files", len(small.Opened), len(packed.Opened), len(sorted.Opened))
	}
	for _, file := range b.state.LiveData() {
		if file.Bytes < 6000 || file.Bytes > 15000 {
			t.Errorf("a file has %d bytes", file.Bytes)
		}
	}
}

func BenchmarkGenerateOrders(b *testing.B) {
	for b.Loop() {
		w := newBench(b, createOrders, `{"op":"generate_orders","count":4000,"commits":40}`)
		b.ReportMetric(float64(Footprint(w.state.Files))/1e6, "MB-on-disk")
	}
}
