package engine

import (
	"os"
	"testing"

	"tempano/sandbox"
)

// reopened closes the bench's warehouse, as the end of a request does.
func (b *bench) reopened() *bench {
	check(b.t, b.Close())
	return newBenchIn(b.t, b.dir)
}

func TestWhatWasDecodedNeverHidesDamage(t *testing.T) {
	for _, kind := range sandbox.FileKinds() {
		t.Run(string(kind), func(t *testing.T) {
			first := newBench(t, createStores, loadStores)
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

func TestALargeWarehouseKeepsNothingInMemory(t *testing.T) {
	first := newBench(t, createStores)
	for range 20 {
		first.run(loadStores)
	}
	if first.reopened().cache == first.cache {
		t.Errorf("%d bytes were kept", first.cache.Bytes())
	}
}
