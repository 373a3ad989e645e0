package engine

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"tempano/sandbox"
)

func TestEveryKindHasAnEngine(t *testing.T) {
	for _, kind := range sandbox.Kinds() {
		if handlers[kind] == nil {
			t.Errorf("nothing runs %s", kind)
		}
	}
}

func TestAddColumnLeavesTheParquetFileAlone(t *testing.T) {
	b := newBench(t, createStores, loadStores)
	before, name := b.state, b.state.LiveData()[0].Path
	hash := sha256.Sum256(b.bytes(name))
	after := b.run(addCountry).State
	if sha256.Sum256(b.bytes(name)) != hash || after.LiveData()[0].SHA256 != fmt.Sprintf("%x", hash) {
		t.Error("the Parquet file's hash changed, or is not the one reported")
	}
	diff := sandbox.Compare(before, after)
	if !diff.DataUntouched() || diff.CountFiles(sandbox.Added) != 1 || diff.CountFiles(sandbox.Added, sandbox.MetadataFile) != 1 {
		t.Errorf("files: %+v", diff.Files)
	}
	wantJSON(t, "rows", after.Rows, `[["S01","Bogota",null],["S02","Lima",null],["S03","Santiago",null]]`)
}

func TestObserveSeesBytesChangeOnDisk(t *testing.T) {
	b := newBench(t, createOne("string", 2), appendValues(`"aaa"`))
	other := newBench(t, createOne("string", 2), appendValues(`"bbb"`))
	name := b.path(b.state.LiveData()[0].Path)
	info, err := os.Stat(name)
	check(t, err)
	check(t, os.WriteFile(name, other.bytes(other.state.LiveData()[0].Path), 0o600))
	check(t, os.Chtimes(name, info.ModTime(), info.ModTime()))

	after, err := observe(t.Context(), b.Warehouse)
	check(t, err)
	if diff := sandbox.Compare(b.state, after); diff.DataUntouched() || diff.CountFiles(sandbox.Changed, sandbox.DataFile) != 1 {
		t.Errorf("files: %+v", diff.Files)
	}
	wantJSON(t, "rows", after.Rows, `[["bbb"]]`)
}

// histories are ops on two files, of 1 and 2 and of 3 and 9, and the snapshots that
// they add.
var histories = map[string]struct {
	ops             []string
	snapshots, rows string
}{
	"delete a whole file":       {[]string{where("delete", "v < 3")}, `["delete"]`, `[[3],[9]]`},
	"delete every row":          {[]string{where("delete", "v IS NOT NULL")}, `["delete"]`, `[]`},
	"delete part of a file":     {[]string{where("delete", "v = 1")}, `["overwrite"]`, `[[3],[9],[2]]`},
	"delete a file and a part":  {[]string{where("delete", "v <= 3")}, `["delete","overwrite"]`, `[[9]]`},
	"delete a file, row by row": {[]string{where("delete", "v IN (3, 9)")}, `["overwrite"]`, `[[1],[2]]`},
	"delete parts of two files": {[]string{where("delete", "v IN (1, 9)")}, `["overwrite"]`, `[[2],[3]]`},
	"delete nothing":            {[]string{where("delete", "v = 5")}, `[]`, `[[1],[2],[3],[9]]`},
	"append no rows":            {[]string{`{"op":"append","rows":[]}`}, `["append"]`, `[[1],[2],[3],[9]]`},
	"overwrite an empty table":  {[]string{`{"op":"overwrite","rows":[]}`, `{"op":"overwrite","rows":[{"v":4}]}`}, `["delete","append","append"]`, `[[4]]`},
	"append after a rollback":   {[]string{`{"op":"rollback","snapshot":1}`, appendValues(`4`)}, `["append"]`, `[[1],[2],[4]]`},
}

func TestSnapshotOperations(t *testing.T) {
	for name, c := range histories {
		for _, version := range []int{2, 3} {
			t.Run(fmt.Sprint(name, " v", version), func(t *testing.T) {
				state := newBench(t, createOne("int", version), appendValues(`1`, `2`), appendValues(`3`, `9`)).run(c.ops...).State
				wantJSON(t, "snapshots", operations(state)[2:], c.snapshots)
				wantJSON(t, "rows", state.Rows, c.rows)
			})
		}
	}
}

func TestOpsThatCommitNothing(t *testing.T) {
	b := newBench(t, strings.Replace(createStores, "{", `{"commit":false,`, 1))
	b.wantOnDisk(sandbox.State{})
	before := b.run(createStores, loadStores).State
	for _, op := range []string{
		`{"op":"rename_column","name":"city","to":"city"}`, `{"op":"move_column","name":"store_id","first":true}`,
		`{"op":"move_column","name":"city","after":"store_id"}`, `{"op":"update_column","name":"city","type":"STRING","required":false}`,
		`{"op":"upgrade_format","to":2}`, `{"op":"rollback","snapshot":1}`, `{"op":"scan"}`,
		`{"op":"drop_column","name":"city","commit":false}`, `{"op":"upgrade_format","to":3,"commit":false}`,
	} {
		wantJSON(t, op, b.run(op).State, toJSON(t, before))
	}
}

func TestUncommittedWriteLeavesStrayFiles(t *testing.T) {
	b := newBench(t, createStores, loadStores)
	before := b.state
	diff := sandbox.Compare(before, b.run(`{"op":"append","commit":false,"rows":[{"store_id":"S04"}]}`).State)
	var stray []sandbox.FileKind
	for _, file := range diff.Files {
		if file.Change == sandbox.Added && !file.Live {
			stray = append(stray, file.Kind)
		}
	}
	wantJSON(t, "stray files", stray, `["data","manifest","manifest_list"]`)
	if diff.Committed() || diff.After.RowCount != 3 {
		t.Errorf("the table changed: %+v", diff.After)
	}
}

func TestRefusalsCarryTheEnginesWords(t *testing.T) {
	b := newBench(t)
	wantEngineWords(t, b, b.refuse(`{"op":"create_table","table":"k.t","columns":[{"name":"a","type":"int"},{"name":"a","type":"int"}]}`, sandbox.ColumnExists))
	b.run(createStores, loadStores, loadStores, `{"op":"rollback","snapshot":1}`)
	for op, code := range map[string]sandbox.Code{
		`{"op":"add_column","name":"d","type":"int","required":true}`: sandbox.RequiredNeedsDefault,
		addDefault("string", `"Peru"`):                                sandbox.DefaultNeedsV3,
		`{"op":"add_column","name":"city","type":"int"}`:              sandbox.ColumnExists,
		`{"op":"rename_column","name":"city","to":"store_id"}`:        sandbox.ColumnExists,
		`{"op":"update_column","name":"city","type":"int"}`:           sandbox.IllegalTypeChange,
		`{"op":"update_column","name":"city","required":true}`:        sandbox.OptionalToRequired,
		`{"op":"move_column","name":"city","after":"city"}`:           sandbox.MoveAfterItself,
		`{"op":"upgrade_format","to":1}`:                              sandbox.FormatDowngrade,
		`{"op":"rollback","snapshot":2}`:                              sandbox.NotAncestor,
	} {
		wantEngineWords(t, b, b.refuse(op, code))
	}
	// An op with a second mistake, which the engine could not be given, is refused all the same.
	b.refuse(addDefault("double", `"not a number"`), sandbox.DefaultNeedsV3)
	b.refuse(`{"op":"add_column","name":"city","type":"nonsense"}`, sandbox.ColumnExists)
}

func TestRefusalsThatNeedTheTablesHistory(t *testing.T) {
	b := newBench(t, `{"op":"create_table","table":"k.t","commit":false,"columns":[{"name":"v","type":"int"}]}`, createStores, loadStores, addCountry)
	wantJSON(t, "args", b.refuse(`{"op":"scan","snapshot":2}`, sandbox.NoSuchSnapshot).Args, `{"count":"1","snapshot":"2"}`)
	b.refuse(`{"op":"scan","snapshot":0}`, sandbox.NoSuchSnapshot)
	b.refuse(`{"op":"rollback"}`, sandbox.NoSuchSnapshot)
	b.refuse(`{"op":"scan","snapshot":1,"where":"country IS NULL"}`, sandbox.NoSuchColumn)
	b.refuse(`{"op":"drop_column","name":"city","base":-1}`, sandbox.BadBase)
	b.refuse(fmt.Sprintf(`{"op":"drop_column","name":"city","base":%d}`, len(b.outcomes)), sandbox.BadBase)
	b.refuse(`{"op":"drop_column","name":"city","base":0}`, sandbox.NoTable)
	wantJSON(t, "args", b.refuse(`{"op":"create_table","table":"kiosko.dim_store","base":0,"columns":[{"name":"v","type":"int"}]}`, sandbox.TableExists).Args,
		`{"table":"kiosko.dim_store"}`)
}

func TestLimits(t *testing.T) {
	b := newBench(t, createStores, loadStores, `{"op":"upgrade_format","to":3}`)
	b.limits.Rows = 5
	wantJSON(t, "args", b.refuse(loadStores, sandbox.TooManyRows).Args, `{"limit":"5"}`)
	b.run(strings.Replace(loadStores, "append", "overwrite", 1))

	b.limits = sandbox.DefaultLimits()
	b.limits.OpTime = time.Nanosecond
	wantJSON(t, "args", b.refuse(loadStores, sandbox.OpTimeout).Args, `{"limit":"1ns"}`)

	b.limits = sandbox.DefaultLimits()
	b.limits.WarehouseBytes = 1 << 20
	b.run(`{"op":"append","rows":[` + strings.Repeat(`{"store_id":"S"},`, 999) + `{"store_id":"S"}]}`)
	refusal := b.refuse(addDefault("string", `"`+strings.Repeat("x", 2000)+`"`), sandbox.WarehouseFull)
	wantJSON(t, "args", refusal.Args, `{"limit":"1 MB"}`)
}

// The quota grows until the op fits, so it runs out at each of the op's files.
func TestQuotaLeavesNoTraceWhereverItRunsOut(t *testing.T) {
	b := newBench(t)
	for _, op := range []string{createStores, loadStores, where("delete", "city = 'Lima'"), addCountry} {
		before := b.state
		b.limits.WarehouseBytes = Footprint(before.Files)
		b.refuse(op, sandbox.WarehouseFull)
		for b.try(op).Refusal != nil {
			b.wantOnDisk(before)
			b.limits.WarehouseBytes += 600
		}
		if used := Footprint(b.state.Files); used > b.limits.WarehouseBytes {
			t.Errorf("%d bytes used of %d", used, b.limits.WarehouseBytes)
		}
	}
}

func TestFaultsLeaveTheTableAsItWas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	defer func() { handlers[sandbox.Append] = write(appendRows) }()
	for _, c := range []struct {
		fault func() error // strikes after the commit
		want  func(error) bool
	}{
		{func() error { panic("boom") }, func(err error) bool { return strings.Contains(err.Error(), "boom") }},
		{func() error { return syscall.ENOSPC }, func(err error) bool { return errors.Is(err, syscall.ENOSPC) }},
		{func() error { cancel(); return nil }, func(err error) bool { return errors.Is(err, context.Canceled) }},
	} {
		handlers[sandbox.Append] = func(ctx context.Context, j *job) error {
			return errors.Join(write(appendRows)(ctx, j), c.fault())
		}
		b := newBench(t, createStores)
		if _, err := applyAfter(ctx, b.Warehouse, parseOp(t, loadStores), b.state); err == nil || !c.want(err) {
			t.Errorf("error: %v", err)
		}
		b.wantOnDisk(b.state)
	}
}

func TestFullCatalogIsAFullDisk(t *testing.T) {
	b := newBench(t, createStores)
	_, err := b.db.ExecContext(t.Context(), `PRAGMA max_page_count = 1; CREATE TABLE more (x)`)
	if !errors.Is(withDiskFull(err), syscall.ENOSPC) {
		t.Errorf("error: %v", err)
	}
}
