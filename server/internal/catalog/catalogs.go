// Package catalog keeps each student's REST catalog: its names and pointers, and the files that
// its clients write. It has no log, so nothing can be rebuilt: each change is on the disk before
// it returns, and nothing is deleted to make room. Nothing here decodes a client's file.
package catalog

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"tempano/server/internal/child"
	"tempano/server/internal/identity"
)

// Config sets up Catalogs.
type Config struct {
	Dir string
	// Life is how long a catalog is kept after its last change, or its student's last visit.
	Life time.Duration
	// Bytes bounds one catalog, and TotalBytes all of them.
	Bytes, TotalBytes int64
	// Child bounds the process that works out a commit.
	Child child.Limits
	Now   func() time.Time
}

// Catalogs is a folder with a folder for each catalog. It is safe for concurrent use.
type Catalogs struct {
	config Config

	mutex sync.Mutex
	byID  map[string]*Catalog
}

// Catalog is one student's. It is safe for concurrent use.
type Catalog struct {
	all *Catalogs
	id  string

	// changing is held for each change on the disk, and is taken before all.mutex.
	changing sync.Mutex

	// These need all.mutex.
	access           access
	stored, reserved int64
}

// Owner is the student who has a catalog.
type Owner struct {
	Student string `json:"student"`
	InClass bool   `json:"in_class"`
	// Language is that of the errors that their clients get.
	Language string `json:"language"`
}

// Open takes charge of the catalogs in the folder, and clears away what a crash left half done.
func Open(config Config) (*Catalogs, error) {
	all := &Catalogs{config: config, byID: map[string]*Catalog{}}
	if err := os.RemoveAll(all.incoming()); err != nil {
		return nil, err
	}
	entries, _ := os.ReadDir(config.Dir) // there is none before the first catalog
	for _, entry := range entries {
		c := &Catalog{all: all, id: entry.Name()}
		switch r, err := c.read(); {
		case errors.Is(err, fs.ErrNotExist):
			if err := os.RemoveAll(c.dir()); err != nil {
				return nil, err
			}
		case err != nil:
			slog.Error("a catalog cannot be read, and is left as it is", "folder", c.id, "error", err)
		default:
			c.access, all.byID[c.id] = r.Access, c
			c.measure()
		}
	}
	return all, nil
}

// Life is how long an unused catalog is kept.
func (all *Catalogs) Life() time.Duration { return all.config.Life }

// matching returns the catalogs in the order in which their students got them.
func (all *Catalogs) matching(wanted func(access) bool) (found []*Catalog) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	for _, c := range all.byID {
		if wanted(c.access) {
			found = append(found, c)
		}
	}
	slices.SortFunc(found, func(a, b *Catalog) int {
		return cmp.Or(a.access.Since.Compare(b.access.Since), cmp.Compare(a.id, b.id))
	})
	return found
}

// Of returns a student's catalog, and then any that came to them in a merge.
func (all *Catalogs) Of(student string) []*Catalog {
	return all.matching(func(a access) bool { return a.Student == student })
}

// Has reports whether a student has a catalog.
func (all *Catalogs) Has(student string) bool { return len(all.Of(student)) > 0 }

// Students lists the owner of each catalog.
func (all *Catalogs) Students() (students []string) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	for _, c := range all.byID {
		students = append(students, c.access.Student)
	}
	return students
}

// Fill writes a new catalog's files through put, and returns the path of each table's
// metadata file by NAMESPACE.NAME. A file's location is the prefix and then its path.
type Fill func(prefix string, put func(path string, content []byte) error) (tables map[string]string, err error)

// Create makes a catalog that has no token yet. fill may be nil. A failure leaves nothing.
func (all *Catalogs) Create(owner Owner, fill Fill) (_ *Catalog, err error) {
	c := &Catalog{all: all, id: identity.NewToken()[:16]}
	r := record{Access: access{Owner: owner, Since: all.config.Now(), Ends: all.config.Now().Add(all.config.Life)}}
	c.changing.Lock()
	defer c.changing.Unlock()
	if err := all.admit(c, r.Access); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, c.remove())
		}
	}()
	if fill != nil {
		if err := c.fill(&r, fill); err != nil {
			return nil, err
		}
	}
	return c, c.save(r)
}

// Delete ends the catalog, with its token and its files.
func (c *Catalog) Delete() error {
	c.changing.Lock()
	defer c.changing.Unlock()
	return c.remove()
}

// DeleteIfEmpty is Delete for a catalog that has no file.
func (c *Catalog) DeleteIfEmpty() (deleted bool, err error) {
	c.changing.Lock()
	defer c.changing.Unlock()
	if files, err := c.Files(""); err != nil || len(files) > 0 {
		return false, err
	}
	return true, c.remove()
}

// remove deletes the record first, so that Open finishes the job after a crash.
func (c *Catalog) remove() error {
	if err := os.Remove(c.recordPath()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	c.all.mutex.Lock()
	delete(c.all.byID, c.id)
	c.all.mutex.Unlock()
	return os.RemoveAll(c.dir())
}

// Forget deletes a student's catalogs.
func (all *Catalogs) Forget(_ context.Context, student string) (err error) {
	for _, c := range all.Of(student) {
		err = errors.Join(err, c.Delete())
	}
	return err
}

// Hand gives one student's catalogs to another, after any that the other has. Their tokens go on working.
func (all *Catalogs) Hand(old, kept string) (err error) {
	for _, c := range all.Of(old) {
		err = errors.Join(err, c.change(func(r *record) error {
			r.Access.Student, r.Access.Since = kept, all.config.Now()
			return nil
		}))
	}
	return err
}

// Visit starts the catalog's life again. Reading must go on working on a full disk, so it reports no failure.
func (c *Catalog) Visit(owner Owner) {
	if a := c.currentAccess(); a.Owner == owner && c.all.config.Now().Add(c.all.config.Life).Sub(a.Ends) < time.Minute {
		return
	}
	_ = c.change(func(r *record) error {
		r.Access.Owner = owner
		return nil
	})
}

// Sweep deletes the catalogs that have ended, and the uploads that were abandoned.
func (all *Catalogs) Sweep() (err error) {
	for _, c := range all.matching(func(access) bool { return true }) {
		err = errors.Join(err, c.sweep())
	}
	return err
}

func (c *Catalog) sweep() error {
	c.changing.Lock()
	defer c.changing.Unlock()
	if c.Ends().Before(c.all.config.Now()) {
		return c.remove()
	}
	return c.dropAbandonedUploads()
}

func (c *Catalog) dir() string { return filepath.Join(c.all.config.Dir, c.id) }

// incoming holds the files that are not whole yet.
func (all *Catalogs) incoming() string { return filepath.Join(all.config.Dir, "incoming") }
