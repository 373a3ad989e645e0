package engine

import (
	"errors"
	"os"
	"strconv"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// reopened closes the bench's warehouse, as the end of a request does.
func (b *bench) reopened() *bench {
	check(b.t, b.Close())
	return newBenchIn(b.t, b.dir)
}

func withEveryKindOfFile(t *testing.T) *bench {
	return newBench(t, createOne("int", 2), mergeOnRead, appendValues(`1`, `2`), appendValues(`3`, `4`), where("delete", "v = 1"),
		`{"op":"upgrade_format","to":3}`, where("delete", "v = 3"), `{"op":"upsert","equality":true,"on":["v"],"rows":[{"v":4}]}`)
}

func TestWhatWasDecodedNeverHidesDamage(t *testing.T) {
	for _, kind := range sandbox.FileKinds() {
		t.Run(string(kind), func(t *testing.T) {
			first := withEveryKindOfFile(t)
			second := first.reopened()
			if second.cache != first.cache {
				t.Fatal("nothing was kept from the first opening")
			}
			second.wantOnDisk(first.state)

			third := second.reopened()
			for _, file := range first.state.Files {
				if file.Live && file.Kind == kind {
					check(t, os.WriteFile(third.path(file.Path), make([]byte, file.Bytes), 0o600))
				}
			}
			if _, err := observe(t.Context(), third.Warehouse); err == nil {
				t.Error("the table was read from a file of zeros")
			}
		})
	}
}

func TestNoFileIsDecodedUnlessItHasItsHash(t *testing.T) {
	for _, kind := range sandbox.FileKinds() {
		b := withEveryKindOfFile(t)
		for _, file := range b.state.Files {
			if file.Live && file.Kind == kind {
				check(t, os.WriteFile(b.path(file.Path), append(b.bytes(file.Path), ' '), 0o600))
			}
		}
		reader := inspect.NewReader(tableFiles{b.root}, inspect.NewCache())
		if _, err := reader.Observe(t.Context(), b.state, 9); !errors.Is(err, inspect.ErrAltered) {
			t.Errorf("with an altered %s: %v", kind, err)
		}
	}
}

func TestRememberedRowsAreWhatTheFileGivesUnderEverySchema(t *testing.T) {
	wantRememberedRowsRight(t, newBench(t, createStores, loadStores, addCountry, `{"op":"append","rows":[{"store_id":"S04","country":"PE"}]}`,
		`{"op":"move_column","name":"country","first":true}`, `{"op":"rename_column","name":"city","to":"town"}`,
		`{"op":"drop_column","name":"town"}`, `{"op":"add_column","name":"town","type":"string"}`))
	for _, c := range []struct{ narrow, wide, value string }{
		{"int", "long", `-7`}, {"float", "double", `0.1`}, {"decimal(4,2)", "decimal(20,2)", `"1.50"`},
	} {
		wantRememberedRowsRight(t, newBench(t, createOne(c.narrow, 3), appendValues(c.value, `null`), addDefault(c.narrow, c.value),
			`{"op":"update_column","name":"v","type":"`+c.wide+`"}`, `{"op":"update_column","name":"d","type":"`+c.wide+`"}`, appendValues(c.value)))
	}
}

func wantRememberedRowsRight(t *testing.T, b *bench) {
	t.Helper()
	for _, first := range b.outcomes {
		for _, second := range b.outcomes {
			reader := inspect.NewReader(tableFiles{b.root}, inspect.NewCache())
			_, err := reader.Observe(t.Context(), first.State, 10)
			check(t, err)
			got, err := reader.Observe(t.Context(), second.State, 10)
			check(t, err)
			want, err := inspect.NewReader(tableFiles{b.root}, inspect.NewCache()).Observe(t.Context(), second.State, 10)
			check(t, err)
			if toJSON(t, got.Rows) != toJSON(t, want.Rows) {
				t.Errorf("under %v after %v: %v, want %v", got.Columns, first.State.Columns, got.Rows, want.Rows)
			}
		}
	}
}

func TestKeptCachesAreBounded(t *testing.T) {
	const fit = keptBytes / emptyCacheBytes
	caches, oldest, newest := newKeptCaches(), inspect.NewCache(), inspect.NewCache()
	caches.keep("oldest", oldest)
	for i := range fit {
		caches.keep(strconv.Itoa(i), inspect.NewCache())
	}
	caches.keep("newest", newest)
	if caches.byDir.Len() != fit || caches.take("oldest") == oldest || caches.take("newest") != newest || caches.take("newest") == newest {
		t.Errorf("%d caches of %d bytes are kept", caches.byDir.Len(), caches.bytes)
	}
}
