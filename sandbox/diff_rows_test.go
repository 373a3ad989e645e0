package sandbox_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"tempano/sandbox"
)

// stateWith has these columns, and rows that are written in JSON.
func stateWith(t *testing.T, schema sandbox.Schema, rows string, identifier ...int) sandbox.State {
	t.Helper()
	state := sandbox.State{Schema: schema, Identifier: identifier}
	if err := sandbox.DecodeJSON([]byte("["+rows+"]"), &state.Rows); err != nil {
		t.Fatal(err)
	}
	return state
}

func spell(diff sandbox.RowDiff) string {
	var words []string
	for _, row := range diff.Rows {
		before, after := sandbox.JSONText(row.Before), sandbox.JSONText(row.After)
		words = append(words, map[sandbox.Change]string{
			sandbox.Added: "+" + after, sandbox.Removed: "-" + before, sandbox.Changed: before + "→" + after, sandbox.Unchanged: "=" + after,
		}[row.Change])
	}
	return strings.Join(words, " ")
}

func TestCompareRows(t *testing.T) {
	for name, test := range map[string]struct {
		before, after string
		identifier    []int
		want          string
	}{
		"a first load":                  {``, `[1,5]`, nil, `+[1,5]`},
		"another order":                 {`[1,5],[2,6]`, `[2,6],[1,5]`, nil, `=[2,6] =[1,5]`},
		"a lost value":                  {`[1,5],[2,6]`, `[1,5],[2,null]`, nil, `=[1,5] [2,6]→[2,null]`},
		"another key":                   {`[1,5]`, `[2,5]`, nil, `-[1,5] +[2,5]`},
		"a duplicate":                   {`[1,5]`, `[1,5],[1,5]`, nil, `=[1,5] +[1,5]`},
		"one of two duplicates":         {`[1,5],[1,5]`, `[1,5]`, nil, `-[1,5] =[1,5]`},
		"a first column that is no key": {`[1,5],[1,6]`, `[1,5],[1,7]`, nil, `-[1,6] =[1,5] +[1,7]`},
		"a null is no key":              {`[null,5]`, `[null,6]`, nil, `-[null,5] +[null,6]`},
		"the identifier is the key":     {`[1,5],[2,6]`, `[2,5],[1,7]`, []int{2}, `-[2,6] [1,5]→[2,5] +[1,7]`},
		"an identifier that repeats":    {`[1,5]`, `[1,6],[1,7]`, []int{1}, `-[1,5] +[1,6] +[1,7]`},
		"a null, a text and a number":   {`[1,null],[2,""],[3,4]`, `[1,""],[2,null],[3,"4"]`, nil, `[1,null]→[1,""] [2,""]→[2,null] [3,4]→[3,"4"]`},
		"texts that join alike":         {`["ab","c"]`, `["a","bc"]`, nil, `-["ab","c"] +["a","bc"]`},
	} {
		schema := schemaOf("1a 2b")
		diff := sandbox.CompareRows(stateWith(t, schema, test.before), stateWith(t, schema, test.after, test.identifier...), 8)
		if got := spell(diff); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestAChangeOfSchemaChangesNoRow(t *testing.T) {
	// b is renamed and moved, c is dropped and added again, and d has a default.
	schema := schemaOf("2x 1a 4c 5d")
	schema[3].Default = json.Number("9")
	diff := sandbox.CompareRows(stateWith(t, schemaOf("1a 2b 3c"), `[1,2,3]`), stateWith(t, schema, `[2,1,null,9],[5,4,6,7]`), 8)
	if got, want := spell(diff), `=[2,1,null,9] +[5,4,6,7]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestARowDiffLeadsFromTheRowsBeforeToThoseAfter(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		state := func() sandbox.State {
			var rows []string
			for range random.IntN(7) {
				rows = append(rows, fmt.Sprintf("[%d,%s]", random.IntN(8), []string{"1", "2", "null"}[random.IntN(3)]))
			}
			return stateWith(t, schemaOf("1a 2b"), strings.Join(rows, ","), []int{1}[:seed%2]...)
		}
		before, after := state(), state()
		diff, brief := sandbox.CompareRows(before, after, 8), sandbox.CompareRows(before, after, 1)

		var olds, news, left, arrived [][]sandbox.Value
		counts := map[sandbox.Change]int{}
		for _, row := range diff.Rows {
			olds, news = append(olds, row.Before), append(news, row.After)
			if counts[row.Change]++; row.Change != sandbox.Unchanged {
				left, arrived = append(left, row.Before), append(arrived, row.After)
			}
			if row.Change == sandbox.Changed && row.Before[0] != row.After[0] {
				t.Errorf("seed %d: two keys are paired in %s", seed, spell(diff))
			}
		}
		if !maps.Equal(tally(olds), tally(before.Rows)) || !maps.Equal(tally(news), tally(after.Rows)) {
			t.Errorf("seed %d: %s does not lead from %v to %v", seed, spell(diff), before.Rows, after.Rows)
		}
		for row := range tally(left) {
			if tally(arrived)[row] > 0 {
				t.Errorf("seed %d: %s both leaves and arrives in %s", seed, row, spell(diff))
			}
		}
		want := [3]int{counts[sandbox.Added], counts[sandbox.Removed], counts[sandbox.Changed]}
		if got := [3]int{brief.Added, brief.Removed, brief.Changed}; got != want || len(brief.Rows) != len(counts) {
			t.Errorf("seed %d: %s counts %v, want %v and one row of each change", seed, spell(brief), got, want)
		}
	}
}

// tally counts equal rows, and leaves out the absent ones.
func tally(rows [][]sandbox.Value) map[string]int {
	counts := map[string]int{}
	for _, row := range rows {
		if row != nil {
			counts[sandbox.JSONText(row)]++
		}
	}
	return counts
}
