package warehouse

import (
	"fmt"
	"math"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/hashicorp/golang-lru/v2/simplelru"

	"tempano/sandbox"
)

// A class presses its next button soon, so what small warehouses have decoded
// is kept from one opening to the next.
const (
	keptWarehouses = 256
	keptWeight     = 128 << 10
	// openWeight bounds what an open warehouse remembers, beside its newest file.
	openWeight = 4 << 20
)

// decoded remembers what one warehouse's files decoded to, each under the hash
// of its bytes, so that it decodes a file once and still notices when it changes.
type decoded struct {
	byKey  *simplelru.LRU[decodedKey, decodedFile]
	weight int64
}

type decodedKey struct {
	hash string
	// variant is what else the result depends on: the id of the schema that a data file
	// was read with, or the first row id that a manifest inherited.
	variant int64
}

type decodedFile struct {
	value  any
	weight int64
}

type decodedRows struct {
	schema sandbox.Schema
	rows   [][]sandbox.Value
}

// New fails only on a size that is not positive.
var keptByFolder, _ = lru.New[string, *decoded](keptWarehouses)

func takeDecoded(folder string) *decoded {
	// Whoever removes it is its only user.
	if kept, found := keptByFolder.Peek(folder); found && keptByFolder.Remove(folder) {
		return kept
	}
	d := &decoded{}
	d.byKey, _ = simplelru.NewLRU(math.MaxInt, func(_ decodedKey, file decodedFile) { d.weight -= file.weight })
	return d
}

func (d *decoded) keepFor(folder string) {
	if d.weight <= keptWeight {
		keptByFolder.Add(folder, d)
	}
}

func (d *decoded) get(key decodedKey) any {
	file, _ := d.byKey.Get(key)
	return file.value
}

// put ignores a file whose hash is not known.
func (d *decoded) put(key decodedKey, value any, weight int64) {
	if key.hash == "" {
		return
	}
	d.byKey.Remove(key)
	d.byKey.Add(key, decodedFile{value, weight})
	d.weight += weight
	for d.weight > openWeight && d.byKey.Len() > 1 {
		d.byKey.RemoveOldest()
	}
}

// decodeOnce decodes a file, unless the same bytes were decoded before.
func decodeOnce[T any](h *handle, name string, variant, weight int64, decode func([]byte) (T, error)) (value T, err error) {
	key := decodedKey{h.file(name).SHA256, variant}
	if known, ok := h.decoded.get(key).(T); ok {
		return known, nil
	}
	h.disk.meter.Reserve(weight)
	content, err := h.disk.ReadFile(name)
	if err != nil {
		return value, err
	}
	if value, err = decode(content); err != nil {
		return value, fmt.Errorf("%s: %w", name, err)
	}
	h.decoded.put(key, value, weight)
	return value, nil
}

// Remembered estimates the bytes of memory that the warehouse holds between calls.
func (w *Warehouse) Remembered() int64 { return w.decoded.weight + w.written.weight }
