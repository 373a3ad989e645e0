package engine

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit"
)

// A large table's rows are compared from only the files that differ. Scans are the judge.
func TestTheRowsThatChangedAreThoseThatScansFind(t *testing.T) {
	for seed := range testkit.Size[uint64](4, 24) {
		random := rand.New(rand.NewPCG(seed, 0))
		mode := []string{"copy-on-write", "merge-on-read"}[seed%2]
		b := newBench(t,
			fmt.Sprintf(`{"op":"create_table","table":"k.t","format_version":%d,"columns":[{"name":"id","type":"int"},{"name":"n","type":"int"}]}`, 2+seed/2%2),
			fmt.Sprintf(`{"op":"set_properties","set":{"write.delete.mode":%q,"write.update.mode":%[1]q}}`, mode),
			`{"op":"append","rows":[{"id":0,"n":0},{"id":1,"n":0},{"id":2,"n":0},{"id":3,"n":0}]}`,
			`{"op":"create_branch","name":"b"}`)
		for range 12 {
			before, op := b.state, randomWrite(random)
			was := b.tallyRefs()
			b.try(op)
			after, want := b.state, b.tallyRefs()
			before.Rows, after.Rows = nil, nil

			diff, err := b.CompareRows(t.Context(), sandbox.Compare(before, after), math.MaxInt)
			check(t, err)
			for _, row := range diff.Rows {
				was[diff.Branch+sandbox.JSONText(row.Before)]--
				was[diff.Branch+sandbox.JSONText(row.After)]++
			}
			maps.DeleteFunc(was, func(row string, n int) bool { return n == 0 || row == diff.Branch+"null" })
			if !maps.Equal(was, want) {
				t.Fatalf("seed %d: %s: the diff %+v leads to %v, want %v", seed, op, diff, was, want)
			}
			brief, err := b.CompareRows(t.Context(), sandbox.Compare(before, after), 1)
			check(t, err)
			if brief.Added != diff.Added || brief.Removed != diff.Removed || brief.Changed != diff.Changed {
				t.Fatalf("seed %d: %s: listing fewer rows counts %+v, want %+v", seed, op, brief, diff)
			}
		}
	}
}

func randomWrite(random *rand.Rand) string {
	id, n, branch := random.IntN(5), random.IntN(3), []string{"", "", `,"branch":"b"`}[random.IntN(3)]
	rows := fmt.Sprintf(`"rows":[{"id":%d,"n":%d},{"id":%d,"n":%[2]d}]`, id, n, id+1)
	ops := []string{
		`{"op":"append",` + rows + branch + `}`,
		`{"op":"overwrite",` + rows + branch + `}`,
		`{"op":"upsert","on":["id"],"equality":true,` + rows + branch + `}`,
		fmt.Sprintf(`{"op":"delete","where":"id = %d"%s}`, id, branch),
		fmt.Sprintf(`{"op":"update","set":{"n":%d},"where":"id = %d"%s}`, n, id, branch),
		fmt.Sprintf(`{"op":"rollback","snapshot":%d}`, 1+n),
		`{"op":"compact"}`,
	}
	return ops[random.IntN(len(ops))]
}

// tallyRefs counts equal rows in main and, after its name, in the branch b.
func (b *bench) tallyRefs() map[string]int {
	counts := map[string]int{}
	for _, ref := range []string{"", "b"} {
		scan, err := b.Read(b.t.Context(), b.state, sandbox.Op{Kind: sandbox.Scan, Ref: ref})
		check(b.t, err)
		for _, row := range scan.Rows {
			counts[ref+sandbox.JSONText(row)]++
		}
	}
	return counts
}

func TestAChangeOfANestedTypeChangesNoRow(t *testing.T) {
	b := newBench(t,
		`{"op":"create_table","table":"k.t","columns":[{"name":"id","type":"int"},{"name":"f","type":"float"},{"name":"s","type":"struct<a: int, b: int>"},
			{"name":"l","type":"list<struct<c: int>>"},{"name":"m","type":"map<string, struct<d: int>>"}]}`,
		`{"op":"append","rows":[{"id":1,"f":0.1,"s":{"a":1,"b":2},"l":[{"c":3},null],"m":{"k":{"d":4}}},{"id":2}]}`)
	before := b.state
	b.run(`{"op":"update_column","name":"f","type":"double"}`, `{"op":"drop_column","name":["s","a"]}`, `{"op":"add_column","name":["s","a"],"type":"int"}`,
		`{"op":"rename_column","name":["l","element","c"],"to":"x"}`, `{"op":"add_column","name":["m","value","e"],"type":"int"}`,
		`{"op":"append","rows":[{"id":3}]}`)
	if diff := sandbox.CompareRows(before, b.state, 8); diff.Added != 1 || diff.Removed+diff.Changed != 0 {
		t.Errorf("one row was added, and the diff is %+v", diff)
	}
}

func TestABrokenStrayFileDoesNotBreakTheTable(t *testing.T) {
	b := newBench(t, `{"op":"create_table","table":"k.t","columns":[{"name":"id","type":"int"}]}`, `{"op":"append","rows":[{"id":4},{"id":5}],"commit":false}`)
	holds := func(state sandbox.State) (found sandbox.Range) {
		for _, file := range state.Files {
			if file.Kind == sandbox.DataFile {
				found = file.Holds
			}
		}
		return found
	}
	wantJSON(t, "what the stray file holds", holds(b.state), `{"Lower":4,"Upper":5}`)
	for _, file := range b.state.Files {
		if file.Kind == sandbox.ManifestListFile {
			check(t, os.WriteFile(b.path(file.Path), []byte("broken"), 0o600))
		}
	}
	state, err := observe(t.Context(), b.Warehouse)
	check(t, err)
	wantJSON(t, "what it holds with no manifest list", holds(state), `{"Lower":null,"Upper":null}`)
}
