package catalog

import (
	"io/fs"
	"os"
	"path/filepath"

	"tempano/sandbox"
	"tempano/sandbox/engine"
)

// leastBytes is what even an empty catalog counts for, so that their number is bounded too.
const leastBytes = 128 << 10

// purpose is what space is wanted for.
type purpose bool

// A commit may go an eighth past the limits, because expiring snapshots to free space is a commit too.
const (
	forFile   purpose = false
	forCommit purpose = true
)

func blocks(bytes int64) int64 {
	return max(1, (bytes+engine.BlockBytes-1)/engine.BlockBytes) * engine.BlockBytes
}

// Usage returns the bytes that the catalog takes on the disk, and its limit.
func (c *Catalog) Usage() (bytes, limit int64) {
	c.all.mutex.Lock()
	defer c.all.mutex.Unlock()
	return c.stored, c.all.config.Bytes
}

// measure counts whole blocks, for folders too. It needs c.changing.
func (c *Catalog) measure() {
	var bytes int64
	_ = filepath.WalkDir(c.dir(), func(_ string, entry fs.DirEntry, err error) error {
		if err == nil { // what cannot be read is not counted
			if info, err := entry.Info(); err == nil {
				bytes += blocks(info.Size())
			}
		}
		return nil
	})
	c.all.mutex.Lock()
	defer c.all.mutex.Unlock()
	c.stored = bytes
}

// newFolderBytes is what the folders that a file still lacks would take.
func (c *Catalog) newFolderBytes(path string) (bytes int64) {
	for folder := filepath.Dir(path); folder != c.dir(); folder = filepath.Dir(folder) {
		if _, err := os.Stat(folder); err != nil {
			bytes += engine.BlockBytes
		}
	}
	return bytes
}

// reserve holds space for what is about to be written, until that has been measured.
func (c *Catalog) reserve(bytes int64, p purpose) (release func(), err error) {
	all := c.all
	all.mutex.Lock()
	defer all.mutex.Unlock()
	if limit := p.stretch(all.config.Bytes); bytes > limit || c.stored+c.reserved+blocks(bytes) > limit {
		return nil, Error{OverQuota, sandbox.ByteSize(all.config.Bytes)}
	}
	bytes = blocks(bytes)
	taken := c.stored + c.reserved
	if more := taken + bytes - max(taken, leastBytes); more > 0 && !all.hasRoom(more, c.access.InClass, p) {
		return nil, Error{Kind: ServerFull}
	}
	c.reserved += bytes
	return func() {
		all.mutex.Lock()
		defer all.mutex.Unlock()
		c.reserved -= bytes
	}, nil
}

func (p purpose) stretch(limit int64) int64 {
	if p == forCommit {
		return limit + limit/8
	}
	return limit
}

// hasRoom keeps half of the space for classes, so that strangers cannot stop a lesson. It needs the mutex.
func (all *Catalogs) hasRoom(bytes int64, inClass bool, p purpose) bool {
	total, public, limit := bytes, bytes, p.stretch(all.config.TotalBytes)
	for _, c := range all.byID {
		taken := max(leastBytes, c.stored+c.reserved)
		if total += taken; !c.access.InClass {
			public += taken
		}
	}
	return total <= limit && (inClass || public <= limit/2)
}

// admit counts a new catalog among the others.
func (all *Catalogs) admit(c *Catalog, a access) error {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	if !all.hasRoom(leastBytes, a.InClass, forFile) {
		return Error{Kind: ServerFull}
	}
	c.access, all.byID[c.id] = a, c
	return nil
}
