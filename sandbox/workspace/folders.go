package workspace

import (
	"cmp"
	"context"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"tempano/sandbox/engine"
)

// folders tracks the warehouses on disk. A folder is only ever touched, by a
// request or by eviction, under its lease.
type folders struct {
	root string
	now  func() time.Time

	mutex  sync.Mutex
	byName map[string]*folder
	bytes  int64
}

type folder struct {
	name     string
	turn     chan struct{} // full while leased
	users    int           // the holder and those who wait
	bytes    int64         // 0 when nothing is on disk
	used     time.Time
	favoured bool
}

// lease is the exclusive use of one folder.
type lease struct {
	*folder
	all     *folders
	changed bool // the folder must be measured again
}

func scanFolders(root string, now func() time.Time) (*folders, error) {
	if err := os.MkdirAll(root, 0o700); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(root)
	if err != nil {
		return nil, err
	}
	all := &folders{root: root, now: now, byName: map[string]*folder{}}
	for _, entry := range entries {
		found := all.named(entry.Name())
		found.used, found.bytes = now(), measure(filepath.Join(root, entry.Name()))
		all.bytes += found.bytes
	}
	return all, nil
}

// named needs the mutex.
func (all *folders) named(name string) *folder {
	if all.byName[name] == nil {
		all.byName[name] = &folder{name: name, turn: make(chan struct{}, 1)}
	}
	return all.byName[name]
}

func (all *folders) acquire(ctx context.Context, name string) (*lease, error) {
	all.mutex.Lock()
	wanted := all.named(name)
	wanted.users++
	all.mutex.Unlock()

	if !wanted.waitForTurn(ctx) {
		all.mutex.Lock()
		defer all.mutex.Unlock()
		all.leave(wanted)
		return nil, ctx.Err()
	}
	return &lease{folder: wanted, all: all}, nil
}

// waitForTurn takes a free folder even if ctx has ended.
func (f *folder) waitForTurn(ctx context.Context) (taken bool) {
	select {
	case f.turn <- struct{}{}:
		return true
	default:
	}
	select {
	case f.turn <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

// leave needs the mutex.
func (all *folders) leave(left *folder) {
	left.users--
	if left.users == 0 && left.bytes == 0 {
		delete(all.byName, left.name)
	}
}

func (l *lease) path() string { return filepath.Join(l.all.root, l.name) }

func (l *lease) empty() bool { return l.bytes == 0 && !l.changed }

func (l *lease) clear() error {
	l.changed = true
	return engine.Remove(l.path())
}

// release takes the folder's ledger if that is known to match it, or else nil.
func (l *lease) release(favoured bool, known *ledger) {
	bytes := l.bytes
	if l.changed && known != nil {
		bytes = known.diskBytes()
	} else if l.changed {
		bytes = measure(l.path())
	}
	l.all.mutex.Lock()
	defer l.all.mutex.Unlock()
	l.all.bytes += bytes - l.bytes
	l.bytes, l.used, l.favoured = bytes, l.all.now(), favoured
	<-l.turn
	l.all.leave(l.folder)
}

func (all *folders) evictIdleSince(cutoff time.Time) {
	all.evict(func(idle *folder, _ int64) bool { return !idle.used.After(cutoff) })
}

// shrinkTo goes a tenth below the budget, so that it is not needed on every request.
func (all *folders) shrinkTo(budget int64) {
	if _, bytes := all.usage(); bytes > budget {
		all.evict(func(_ *folder, left int64) bool { return left > budget-budget/10 })
	}
}

// evict offers each idle folder, the least valuable first, with the bytes that
// would be left if it were kept. It returns how many it deleted.
func (all *folders) evict(wanted func(idle *folder, left int64) bool) (deleted int) {
	for _, name := range all.choose(wanted) {
		victim := all.leaseIfIdle(name, wanted)
		if victim == nil {
			continue
		}
		if err := victim.clear(); err != nil {
			slog.Error("evicting a warehouse", "error", err)
		} else {
			deleted++
		}
		victim.release(false, nil)
	}
	return deleted
}

func (all *folders) choose(wanted func(*folder, int64) bool) []string {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	var idle []*folder
	for _, candidate := range all.byName {
		if candidate.users == 0 {
			idle = append(idle, candidate)
		}
	}
	rank := map[bool]int{true: 1}
	slices.SortFunc(idle, func(a, b *folder) int {
		return cmp.Or(rank[a.favoured]-rank[b.favoured], a.used.Compare(b.used))
	})
	var names []string
	left := all.bytes
	for _, candidate := range idle {
		if wanted(candidate, left) {
			names, left = append(names, candidate.name), left-candidate.bytes
		}
	}
	return names
}

// leaseIfIdle asks again, because a student may have come back since choose.
func (all *folders) leaseIfIdle(name string, wanted func(*folder, int64) bool) *lease {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	found := all.byName[name]
	if found == nil || found.users > 0 || !wanted(found, all.bytes) {
		return nil
	}
	found.users++
	found.turn <- struct{}{}
	return &lease{folder: found, all: all}
}

func (all *folders) withPrefix(prefix string) []string {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	var names []string
	for name := range all.byName {
		if strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	return names
}

func (all *folders) usage() (int, int64) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	return len(all.byName), all.bytes
}

// measure counts whole blocks, since warehouses are many small files.
func measure(dir string) (bytes int64) {
	// What cannot be read is not counted, and a missing folder measures 0.
	_ = filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil {
			if info, err := entry.Info(); err == nil {
				bytes += inBlocks(info.Size())
			}
		}
		return nil
	})
	return bytes
}

func inBlocks(bytes int64) int64 {
	const block = engine.BlockBytes
	return max(1, (bytes+block-1)/block) * block
}
