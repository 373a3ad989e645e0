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
	most   int64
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
func NewCache() *Cache { return NewCacheOf(openWeight) }

// NewCacheOf returns an empty cache that holds about that many bytes.
func NewCacheOf(bytes int64) *Cache {
	c := &Cache{most: bytes}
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
	for c.weight > c.most && c.byKey.Len() > 1 {
		c.byKey.RemoveOldest()
	}
}

// hashOf is what a file is remembered under. A foreign one has no hash, and its reader is
// too short-lived to see it change.
func (t *Table) hashOf(name string) string {
	if t.foreign != nil {
		return t.at.Table + "\x00" + name
	}
	return t.file(name).SHA256
}

// named leaves it to blame to name a foreign file.
func (r Reader) named(name string, err error) error {
	if r.foreign != nil {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// decodeOnce decodes a file, unless the same bytes were decoded before.
func decodeOnce[T any](t *Table, name string, key cacheKey, weight int64, decode func([]byte) (T, error)) (value T, err error) {
	defer t.blame(name, &err)
	key.hash = t.hashOf(name)
	if known, ok := t.cache.get(key).(T); ok {
		return known, nil
	}
	content, err := t.readFile(t.file(name))
	if err != nil {
		return value, err
	}
	if value, err = decode(content); err != nil {
		return *new(T), t.named(name, err)
	}
	t.cache.put(key, value, weight)
	return value, nil
}
