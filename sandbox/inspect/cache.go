package inspect

import (
	"fmt"
	"io/fs"
	"math"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"tempano/sandbox"
)

// openWeight bounds what a cache holds, beside its newest file.
const openWeight = 4 << 20

// Cache remembers what one warehouse's files decoded to, each under the hash
// of its bytes, so that it decodes a file once and still notices when it changes.
type Cache struct {
	byKey  *simplelru.LRU[cacheKey, decodedFile]
	weight int64
}

type cacheKey struct {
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

// NewCache returns an empty cache.
func NewCache() *Cache {
	c := &Cache{}
	// It fails only on a size that is not positive.
	c.byKey, _ = simplelru.NewLRU(math.MaxInt, func(_ cacheKey, file decodedFile) { c.weight -= file.weight })
	return c
}

// Bytes estimates the memory that the cache holds.
func (c *Cache) Bytes() int64 { return c.weight }

func (c *Cache) get(key cacheKey) any {
	file, _ := c.byKey.Get(key)
	return file.value
}

// put ignores a file whose hash is not known.
func (c *Cache) put(key cacheKey, value any, weight int64) {
	if key.hash == "" {
		return
	}
	c.byKey.Remove(key)
	c.byKey.Add(key, decodedFile{value, weight})
	c.weight += weight
	for c.weight > openWeight && c.byKey.Len() > 1 {
		c.byKey.RemoveOldest()
	}
}

// decodeOnce decodes a file, unless the same bytes were decoded before.
func decodeOnce[T any](t *Table, name string, variant, weight int64, decode func([]byte) (T, error)) (value T, err error) {
	key := cacheKey{t.file(name).SHA256, variant}
	if known, ok := t.cache.get(key).(T); ok {
		return known, nil
	}
	content, err := fs.ReadFile(t.files, name)
	if err != nil {
		return value, err
	}
	if value, err = decode(content); err != nil {
		return value, fmt.Errorf("%s: %w", name, err)
	}
	t.cache.put(key, value, weight)
	return value, nil
}
