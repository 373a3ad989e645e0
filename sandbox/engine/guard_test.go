package engine

import (
	"fmt"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

func createOne(columnType string, version int) string {
	return fmt.Sprintf(`{"op":"create_table","table":"k.t","format_version":%d,"columns":[{"name":"v","type":%q}]}`, version, columnType)
}

func appendValues(values ...string) string {
	return `{"op":"append","rows":[{"v":` + strings.Join(values, `},{"v":`) + `}]}`
}

func where(kind sandbox.Kind, filter string) string {
	return fmt.Sprintf(`{"op":%q,"where":%q}`, kind, filter)
}

func addDefault(columnType, value string) string {
	return fmt.Sprintf(`{"op":"add_column","name":"d","type":%q,"default":%s}`, columnType, value)
}

func TestGuardsGiveTheRightRows(t *testing.T) {
	const scan, dropV = `{"op":"scan"}`, `{"op":"drop_column","name":"v"}`
	text, v3 := createOne("string", 2), createOne("int", 3)
	for name, c := range map[string]struct {
		ops  []string
		want string
	}{
		"delete keeps nulls":      {[]string{text, appendValues(`"a"`, `"b"`, `null`), where("delete", "v = 'a'"), scan}, `[["b"],[null]]`},
		"half null scan":          {[]string{text, appendValues(`"a"`, `null`), where("scan", "v = 'a'")}, `[["a"]]`},
		"half null delete":        {[]string{text, appendValues(`"a"`, `null`), where("delete", "v IS NULL"), scan}, `[["a"]]`},
		"null is not less":        {[]string{text, appendValues(`"a"`, `"c"`, `null`), where("scan", "v < 'b'")}, `[["a"]]`},
		"null under NOT":          {[]string{text, appendValues(`"a"`, `"c"`, `null`), where("scan", "NOT v = 'a'")}, `[["c"]]`},
		"bounds of a widened int": {[]string{v3, appendValues(`-1`, `5`), `{"op":"update_column","name":"v","type":"long"}`, where("scan", "v < 0")}, `[[-1]]`},
		"bounds of a widened float": {
			[]string{createOne("float", 2), appendValues(`0.5`, `5`), `{"op":"update_column","name":"v","type":"double"}`, where("scan", "v < 1")}, `[[0.5]]`,
		},
		"no column left in the file": {[]string{v3, appendValues(`1`, `2`), addCountry, addDefault("int", `7`), dropV, scan}, `[[null,7],[null,7]]`},
		"decimal default":            {[]string{v3, appendValues(`1`), addDefault("decimal(9,2)", `"1250.5"`), appendValues(`2`), scan}, `[[1,"1250.50"],[2,"1250.50"]]`},
		"default of a widened float": {
			[]string{v3, appendValues(`1`), addDefault("float", `0.1`), appendValues(`2`), `{"op":"update_column","name":"d","type":"double"}`, scan},
			`[[1,0.10000000149011612],[2,0.10000000149011612]]`,
		},
		"latest timestamp default":   {[]string{v3, appendValues(`1`), addDefault("timestamp", `"9999-12-31T23:59:59.999999"`), addCountry, scan}, `[[1,"9999-12-31T23:59:59.999999",null]]`},
		"largest exact long default": {[]string{v3, appendValues(`1`), addDefault("long", `9007199254740992`), addCountry, scan}, `[[1,9007199254740992,null]]`},
		"names that Parquet spells alike": {[]string{
			`{"op":"create_table","table":"k.t","columns":[{"name":"a b","type":"int"},{"name":"a_x20b","type":"int"}]}`,
			`{"op":"append","rows":[{"a b":1,"a_x20b":2},{"a b":3,"a_x20b":4}]}`, where("delete", "a_x20b = 2"), `{"op":"scan","snapshot":2}`,
		}, `[[3,4]]`},
	} {
		t.Run(name, func(t *testing.T) {
			wantJSON(t, "rows", newBench(t).run(c.ops...).Scan.Rows, c.want)
		})
	}
}

func TestGuardsRefuseWhatWouldBreakTheTable(t *testing.T) {
	b := newBench(t, createStores, loadStores, `{"op":"upgrade_format","to":3}`)
	b.refuse(`{"op":"add_column","name":"","type":"string"}`, sandbox.EmptyName)
	b.refuse(`{"op":"append","rows":[{"store_id":null}]}`, sandbox.MissingRequired)
	b.refuse(addDefault("long", `9007199254740993`), sandbox.DefaultUnsupported)
	refusal := b.refuse(addDefault("long", `1152921504606846976`), sandbox.DefaultUnsupported)
	wantJSON(t, "args", refusal.Args, `{"name":"d","type":"long"}`)
}

func TestScanOpensOnlyTheFilesThatMayMatch(t *testing.T) {
	b := newBench(t, createOne("int", 2), appendValues(`1`, `3`), appendValues(`7`, `7`), appendValues(`null`),
		`{"op":"update_column","name":"v","type":"long"}`, addCountry)
	for filter, opened := range map[string]int{
		"": 3, "v = 2": 1, "v = 5": 0, "v > 3": 1, "v >= 3": 2, "v != 7": 1, "NOT v < 7": 1, "v IN (0, 7)": 1,
		"v IS NULL": 1, "v IS NOT NULL": 2, "v < 2 OR v IS NULL": 2, "v < 2 AND v > 5": 0, "country = 'Peru'": 3,
	} {
		if scan := b.run(where("scan", filter)).Scan; len(scan.Opened) != opened || len(scan.Skipped) != 3-opened {
			t.Errorf("%q opened %d and skipped %d; want %d opened", filter, len(scan.Opened), len(scan.Skipped), opened)
		}
	}
}

const byCity = `{"op":"add_partition","column":"city"}`

// staleWriters are ops from a handle loaded after op 1, each run after its rivals.
var staleWriters = map[string]struct {
	rivals   []string
	op       string
	conflict bool
}{
	"append after append":       {[]string{loadStores}, loadStores, true},
	"delete after append":       {[]string{loadStores}, where("delete", "city = 'Lima'"), true},
	"rollback after append":     {[]string{loadStores}, `{"op":"rollback","snapshot":1}`, true},
	"append after rollback":     {[]string{loadStores, `{"op":"rollback","snapshot":1}`}, loadStores, true},
	"append after upgrade":      {[]string{`{"op":"upgrade_format","to":3}`}, loadStores, true},
	"add after add":             {[]string{addCountry}, `{"op":"add_column","name":"region","type":"int"}`, true},
	"add after add and drop":    {[]string{addCountry, `{"op":"drop_column","name":"country"}`}, `{"op":"add_column","name":"region","type":"int"}`, true},
	"drop after add and drop":   {[]string{addCountry, `{"op":"drop_column","name":"country"}`}, `{"op":"drop_column","name":"city"}`, false},
	"add after append":          {[]string{loadStores}, addCountry, false},
	"append after add":          {[]string{addCountry}, loadStores, false},
	"append after drop":         {[]string{`{"op":"drop_column","name":"city"}`}, loadStores, false},
	"drop after partition":      {[]string{byCity}, `{"op":"drop_column","name":"city"}`, true},
	"partition after drop":      {[]string{`{"op":"drop_column","name":"city"}`}, byCity, true},
	"partition after partition": {[]string{byCity}, `{"op":"add_partition","column":"store_id"}`, true},
	"tag after tag":             {[]string{`{"op":"create_tag","name":"t"}`}, `{"op":"create_tag","name":"t"}`, true},
	"tag after expiry":          {[]string{loadStores, `{"op":"expire_snapshots","snapshots":[1]}`}, `{"op":"create_tag","name":"t"}`, true},
	"append after partition":    {[]string{byCity}, loadStores, false},
	"append after scan":         {[]string{`{"op":"scan"}`}, loadStores, false},
}

func TestStaleWriters(t *testing.T) {
	for name, c := range staleWriters {
		t.Run(name, func(t *testing.T) {
			b := newBench(t, append([]string{createStores, loadStores}, c.rivals...)...)
			op := strings.Replace(c.op, "{", `{"base":1,`, 1)
			if c.conflict {
				wantEngineWords(t, b, b.refuse(op, sandbox.CommitConflict))
				return
			}
			// An accepted op gives what it would have given from a fresh handle.
			before := b.state
			want, _ := rules.OutlineOf(before).Apply(parseOp(t, op), b.limits)
			after := b.run(op).State
			wantJSON(t, "outline", rules.OutlineOf(after), toJSON(t, want))
			if added := len(parseOp(t, op).Rows); after.Pointer == before.Pointer || after.RowCount != before.RowCount+added {
				t.Errorf("%d rows at %s, after %d at %s", after.RowCount, after.Pointer, before.RowCount, before.Pointer)
			}
		})
	}
}

func wantEngineWords(t *testing.T, b *bench, refusal sandbox.Refusal) {
	t.Helper()
	t.Log(refusal.Engine)
	if refusal.Engine == "" || strings.Contains(refusal.Engine, b.dir) {
		t.Errorf("%s: the engine said %q", refusal.Code, refusal.Engine)
	}
}
