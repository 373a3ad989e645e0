package engine

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"tempano/sandbox"
)

func createPartitioned(of sandbox.Type, transform sandbox.Transform) string {
	return fmt.Sprintf(`{"op":"create_table","table":"k.t","columns":[{"name":"v","type":%q}],"partition_by":[{"column":"v","transform":%q}]}`, of, transform)
}

// The buckets are those of the specification's hashes.
func TestPartitionsAreReadBackAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct {
		of                       sandbox.Type
		transform                sandbox.Transform
		value, partition, folder string
	}{
		{sandbox.TimestampTZ, sandbox.Month, `"2025-01-31T22:30:00-05:00"`, "v_month=2025-02", "v_month=2025-02"},
		{sandbox.Timestamp, sandbox.Hour, `"1969-12-31T23:59:59"`, "v_hour=1969-12-31-23", "v_hour=1969-12-31-23"},
		{sandbox.Date, sandbox.Year, `"0001-06-01"`, "v_year=0001", "v_year=0001"},
		{sandbox.Int, sandbox.Truncate(10), `-1`, "v_trunc_10=-10", "v_trunc_10=-10"},
		{sandbox.Int, sandbox.Bucket(1000), `34`, "v_bucket_1000=379", "v_bucket_1000=379"},
		{sandbox.UUID, sandbox.Bucket(1000), `"f79c3e09-677c-4bbd-a479-3f349cb785e7"`, "v_bucket_1000=340", "v_bucket_1000=340"},
		{sandbox.String, sandbox.Identity, `"../a ñ"`, "v=../a ñ", "v=..%2Fa+%C3%B1"},
		{sandbox.String, sandbox.Identity, `"S.A."`, "v=S.A.", "v=S.A%2E"},
		{sandbox.String, sandbox.Identity, `"null"`, `v="null"`, "v=null"},
		{sandbox.String, sandbox.Identity, `null`, "v=null", "v=null"},
		{sandbox.String, sandbox.Identity, `"` + strings.Repeat("ñ", 200) + `"`, "v=" + strings.Repeat("ñ", 200), "v=" + strings.Repeat("%C3%B1", 16)},
	} {
		b := newBench(t, createPartitioned(c.of, c.transform), appendValues(c.value))
		file := b.state.LiveData()[0]
		tree, err := b.Tree(t.Context(), b.state)
		check(t, err)
		manifest := tree.Snapshots[0].Manifests[0]
		contents, err := b.Contents(t.Context(), b.state, manifest.Path)
		check(t, err)
		wantJSON(t, "the file's, the tree's and the manifest's partition, and the folder",
			[]string{file.Partition.String(), manifest.Entries[0].Partition.String(), contents.Avro.Entries[0].Partition.String(), path.Dir(file.Path)},
			toJSON(t, []string{c.partition, c.partition, c.partition, "kiosko_warehouse/k/t/data/" + c.folder}))
	}
}

func TestAScanSaysWhyItSkippedEachFile(t *testing.T) {
	b := newBench(t, createOne("date", 2), appendValues(`"2025-01-10"`), `{"op":"add_partition","column":"v","transform":"month"}`,
		appendValues(`"2025-02-01"`, `"2025-03-01"`, `null`))
	for filter, want := range map[string]string{
		"v < '2025-03-01'":  `{"partition":2}`,
		"v = '2025-02-15'":  `{"bounds":2,"partition":2}`,
		"v IS NULL":         `{"bounds":1,"partition":2}`,
		"v != '2025-02-01'": `{"bounds":1,"partition":1}`,
	} {
		reasons := map[sandbox.SkipReason]int{}
		for _, reason := range b.run(where("scan", filter)).Scan.Reasons {
			reasons[reason]++
		}
		wantJSON(t, filter, reasons, want)
	}
}

func TestPartitionGuardsGiveTheRightRows(t *testing.T) {
	const scan, widen = `{"op":"scan"}`, `{"op":"update_column","name":"v","type":"long"}`
	text, number := createPartitioned(sandbox.String, sandbox.Identity), createPartitioned(sandbox.Int, sandbox.Identity)
	for name, c := range map[string]struct {
		ops  []string
		want string
	}{
		"the word null":  {[]string{text, appendValues(`null`, `"null"`), where("scan", "v = 'null'")}, `[["null"]]`},
		"empty text":     {[]string{text, appendValues(`""`, `"a"`), where("scan", "v = ''")}, `[[""]]`},
		"widened source": {[]string{number, appendValues(`1`, `2`), widen, appendValues(`1`), where("delete", "v = 1"), where("scan", "v < 5")}, `[[2]]`},
		"dropped source": {[]string{
			number, addCountry, `{"op":"append","rows":[{"v":1,"country":"a"},{"v":2,"country":"b"}]}`,
			`{"op":"drop_partition","name":"v"}`, `{"op":"drop_column","name":"v"}`, where("delete", "country = 'a'"), scan,
		}, `[["b"]]`},
		"name outside ASCII": {[]string{createOne("int", 2), `{"op":"add_partition","column":"v","name":"1 año"}`, appendValues(`1`, `2`), where("scan", "v = 2")}, `[[2]]`},
		"interleaved old file": {
			[]string{createOne("int", 2), appendValues(`1`, `2`, `1`), `{"op":"add_partition","column":"v"}`, `{"op":"compact"}`, where("scan", "v = 1")}, `[[1],[1]]`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			wantJSON(t, "rows", newBench(t).run(c.ops...).Scan.Rows, c.want)
		})
	}
}

func TestPartitionLimits(t *testing.T) {
	b := newBench(t, createPartitioned(sandbox.Int, sandbox.Truncate(10)))
	b.limits.Partitions, b.limits.PartitionedFiles = 2, 3
	b.refuse(appendValues(`-2147483648`), sandbox.PartitionOverflow)
	b.refuse(appendValues(`1`, `11`, `21`), sandbox.TooManyPartitions)
	b.run(appendValues(`1`, `2`, `11`))
	b.refuse(appendValues(`1`, `11`), sandbox.TooManyFiles)
	newBench(t, createPartitioned(sandbox.String, sandbox.Identity)).refuse(appendValues(`"`+strings.Repeat("x", 513)+`"`), sandbox.PartitionValueTooLong)
}

// A link stands in for a file system on which two spellings are one folder.
func TestAPartitionsFolderIsNamedAsTheDiskListsIt(t *testing.T) {
	b := newBench(t, createPartitioned(sandbox.String, sandbox.Identity), appendValues(`"Lima"`))
	const data = "kiosko_warehouse/k/t/data"
	if err := os.Symlink("v=Lima", b.path(data+"/v=lima")); err != nil && !errors.Is(err, fs.ErrExist) {
		t.Skipf("no links here: %v", err)
	}
	d := &disk{root: b.root, budget: 0}
	wantJSON(t, "folder", d.asSpelled(data, []string{"v=lima", "w=x"}), `"`+data+`/v=Lima/w=x"`)
}
