package catalog

import (
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/observed"
)

// record is all of a catalog but its files. It is one file that is replaced whole, so a
// change to any number of tables is atomic.
type record struct {
	Access     access      `json:"access"`
	Namespaces []namespace `json:"namespaces"`
	Tables     []table     `json:"tables"`
}

type namespace struct {
	Name       Namespace         `json:"name"`
	Properties map[string]string `json:"properties"`
}

type table struct {
	Name     Name   `json:"name"`
	Pointer  string `json:"pointer"`
	Location string `json:"location"`
	// Commits are the latest, oldest first.
	Commits []commit `json:"commits"`
}

// commit says which client asked for a metadata file.
type commit struct {
	Pointer string `json:"pointer"`
	Client  string `json:"client"`
}

// RecordBytes bounds a catalog's names, pointers and namespace properties together.
const RecordBytes = 1 << 20

func (c *Catalog) recordPath() string { return filepath.Join(c.dir(), "catalog.json") }

func (c *Catalog) read() (r record, err error) {
	content, err := os.ReadFile(c.recordPath())
	if err != nil {
		return r, err
	}
	return r, json.Unmarshal(content, &r)
}

// current is read for a catalog that may have been deleted since it was found.
func (c *Catalog) current() (record, error) {
	r, err := c.read()
	if os.IsNotExist(err) {
		return r, Error{Kind: BadToken}
	}
	return r, err
}

// locked calls work while nothing else changes the catalog.
func (c *Catalog) locked(work func(r *record) error) error {
	c.changing.Lock()
	defer c.changing.Unlock()
	r, err := c.current()
	if err != nil {
		return err
	}
	return work(&r)
}

// change saves what edit does to the record, unless it fails.
func (c *Catalog) change(edit func(r *record) error) error {
	return c.locked(func(r *record) error {
		if err := edit(r); err != nil {
			return err
		}
		return c.save(*r)
	})
}

// save starts the catalog's life again. It needs c.changing.
func (c *Catalog) save(r record) error {
	r.Access.Ends = c.all.config.Now().Add(c.all.config.Life)
	content, err := json.Marshal(r)
	if err != nil {
		return err
	}
	if len(content) > RecordBytes {
		return Error{TooLarge, sandbox.ByteSize(RecordBytes)}
	}
	// A record that does not grow by a block is saved however full the catalog is.
	if info, err := os.Stat(c.recordPath()); err == nil && blocks(int64(len(content))) > blocks(info.Size()) {
		release, err := c.reserve(int64(len(content))-info.Size(), forCommit)
		if err != nil {
			return err
		}
		defer release()
	}
	if err := c.writeWhole(c.recordPath(), content); err != nil {
		return err
	}
	c.all.mutex.Lock()
	c.access = r.Access
	c.all.mutex.Unlock()
	c.measure()
	return nil
}

// Source describes the catalog to the pages that show it.
func (c *Catalog) Source() (observed.Source, error) {
	r, err := c.current()
	source := observed.Source{Path: c.filesDir(), Prefix: c.Root(), Engines: map[string]string{}}
	for _, t := range r.Tables {
		source.Tables = append(source.Tables, observed.Pointer{Name: t.Name.String(), Metadata: t.Pointer})
		for _, each := range t.Commits {
			source.Engines[each.Pointer] = each.Client
		}
	}
	return source, err
}

func (c *Catalog) fill(r *record, fill Fill) error {
	prefix := c.Root() + "/"
	copied := map[string][]commit{} // by their folder
	tables, err := fill(prefix, func(key string, content []byte) error {
		if strings.HasSuffix(key, ".metadata.json") {
			copied[path.Dir(key)] = append(copied[path.Dir(key)], commit{prefix + key, "Témpano"})
		}
		return c.store(key, content, forFile)
	})
	for name, key := range tables {
		first, own, _ := strings.Cut(name, ".")
		if r.namespace(Namespace{first}) == nil {
			r.Namespaces = append(r.Namespaces, namespace{Name: Namespace{first}})
		}
		history := copied[path.Dir(key)]
		r.Tables = append(r.Tables, table{
			Name: Name{Namespace{first}, own}, Pointer: prefix + key, Location: prefix + path.Dir(path.Dir(key)), Commits: history[max(0, len(history)-keptCommits):],
		})
	}
	return err
}

func (r *record) namespace(name Namespace) *namespace {
	if i := slices.IndexFunc(r.Namespaces, func(n namespace) bool { return slices.Equal(n.Name, name) }); i >= 0 {
		return &r.Namespaces[i]
	}
	return nil
}

func (r *record) table(name Name) *table {
	if i := slices.IndexFunc(r.Tables, func(t table) bool { return t.Name.equals(name) }); i >= 0 {
		return &r.Tables[i]
	}
	return nil
}

func (r *record) pointsAt(location string) bool {
	return slices.ContainsFunc(r.Tables, func(t table) bool { return t.Pointer == location })
}
