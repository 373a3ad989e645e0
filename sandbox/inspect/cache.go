package inspect

import (
	"fmt"
	"math"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// openWeight bounds what a cache holds, beside its newest file.
const openWeight = 8 << 20

// Cache remembers what one warehouse's files decoded to, each under the hash
// of its bytes, so that it decodes a file once and still notices when it changes.
type Cache struct {
	byKey  *simplelru.LRU[cacheKey, decodedFile]
	weight int64
}

type cacheKey struct {
	hash string
	// A manifest's entries also depend on these.
	firstRowID   int64
	withoutStats bool
	// rowCount asks, under the hash of a manifest list, for the rows of its snapshot.
	rowCount bool
}

type decodedFile struct {
	value  any
	weight int64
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
func decodeOnce[T any](t *Table, name string, key cacheKey, weight int64, decode func([]byte) (T, error)) (value T, err error) {
	file := t.file(name)
	key.hash = file.SHA256
	if known, ok := t.cache.get(key).(T); ok {
		return known, nil
	}
	content, err := t.readFile(file)
	if err != nil {
		return value, err
	}
	if value, err = decode(content); err != nil {
		return value, fmt.Errorf("%s: %w", name, err)
	}
	t.cache.put(key, value, weight)
	return value, nil
}
