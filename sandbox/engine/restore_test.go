package engine

import (
	"bytes"
	"os"
	"testing"

	"tempano/sandbox"
)

func TestRestoreGoesBackThroughEveryState(t *testing.T) {
	b := newBench(t, createStores, loadStores, addCountry, `{"op":"append","commit":false,"rows":[]}`, where("delete", "city = 'Lima'"))
	check(t, os.WriteFile(b.path("log.json"), []byte("mine"), 0o600))
	last := b.state
	for i := len(b.outcomes) - 1; i >= 0; i-- {
		state := b.outcomes[i].State
		check(t, b.Restore(t.Context(), listingOf(state)))
		b.wantOnDisk(state)
		if !b.Matches(t.Context(), listingOf(state)) || b.Matches(t.Context(), listingOf(last)) != (state.Pointer == last.Pointer) {
			t.Errorf("Matches is wrong after op %d", i)
		}
	}
	if b.Restore(t.Context(), listingOf(last)) == nil {
		t.Error("restored a state whose files are gone")
	}
	b.wantOnDisk(b.outcomes[0].State)

	b.state = sandbox.State{}
	check(t, b.Restore(t.Context(), listingOf(b.state)))
	b.wantOnDisk(b.state)
	if !b.Matches(t.Context(), listingOf(b.state)) || string(b.bytes("log.json")) != "mine" {
		t.Error("the empty state does not match, or the caller's file is gone")
	}
	wantJSON(t, "rows", b.run(createOne("int", 2), appendValues(`1`)).State.Rows, `[[1]]`)
}

func TestOpAfterRestoreReusesNothingStale(t *testing.T) {
	b := newBench(t, createOne("int", 3), appendValues(`1`))
	earlier := b.state
	b.run(addDefault("int", `7`))
	check(t, b.Restore(t.Context(), listingOf(earlier)))
	b.state = earlier
	wantJSON(t, "rows", b.run(addDefault("int", `8`)).State.Rows, `[[1,8]]`)
}

func TestMatchesSeesAnyDamage(t *testing.T) {
	b := newBench(t, createStores, loadStores, addCountry)
	names := []string{CatalogFile}
	for _, file := range b.state.Files {
		names = append(names, file.Path)
	}
	for _, name := range names {
		path, sound := b.path(name), b.bytes(name)
		half := sound[:len(sound)/2]
		for damage, content := range map[string][]byte{
			"deleted": nil, "emptied": {}, "truncated": half,
			"corrupt": append(bytes.Clone(half), bytes.Repeat([]byte{0xAB}, len(sound)-len(half))...),
		} {
			check(t, os.Remove(path))
			if content != nil {
				check(t, os.WriteFile(path, content, 0o600))
			}
			if b.Matches(t.Context(), listingOf(b.state)) {
				t.Errorf("matches with %s %s", name, damage)
			}
			if observed, err := observe(t.Context(), b.Warehouse); err == nil && name != CatalogFile && toJSON(t, observed) == toJSON(t, b.state) {
				t.Errorf("observed no change with %s %s", name, damage)
			}
			check(t, os.WriteFile(path, sound, 0o600))
			if !b.Matches(t.Context(), listingOf(b.state)) {
				t.Fatalf("does not match with %s mended", name)
			}
		}
	}
	check(t, os.WriteFile(b.path(Folder+"/extra.parquet"), nil, 0o600))
	if b.Matches(t.Context(), listingOf(b.state)) {
		t.Error("matches with an extra file")
	}
}
