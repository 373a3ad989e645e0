package engine

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"tempano/sandbox/inspect"
)

const (
	// keptBytes bounds the memory of all the caches of closed warehouses.
	keptBytes = 24 << 20
	// emptyCacheBytes is what a cache counts for beside its contents.
	emptyCacheBytes = 16 << 10
)

// keptCaches holds what warehouses have decoded from one opening to the next, because a
// student sends their next request soon.
type keptCaches struct {
	mutex sync.Mutex
	byDir *simplelru.LRU[string, *inspect.Cache]
	bytes int64
}

var kept = newKeptCaches()

func newKeptCaches() *keptCaches {
	k := &keptCaches{}
	// It fails only on a size that is not positive.
	k.byDir, _ = simplelru.NewLRU(math.MaxInt, func(_ string, cache *inspect.Cache) { k.bytes -= emptyCacheBytes + cache.Bytes() })
	return k
}

// take returns a folder's cache, or a new one. The caller is its only user.
func (k *keptCaches) take(dir string) *inspect.Cache {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	cache, found := k.byDir.Peek(dir)
	if !found {
		return inspect.NewCache()
	}
	k.byDir.Remove(dir)
	return cache
}

// keep takes a cache that is no longer in use, and forgets the oldest beyond keptBytes.
func (k *keptCaches) keep(dir string, cache *inspect.Cache) {
	bytes := emptyCacheBytes + cache.Bytes()
	if bytes > keptBytes/2 {
		return
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.byDir.Remove(dir)
	k.byDir.Add(dir, cache)
	for k.bytes += bytes; k.bytes > keptBytes; {
		k.byDir.RemoveOldest()
	}
}
