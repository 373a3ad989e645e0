package catalog

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

// Loaded is a table's metadata, and where it is. A staged table's is nowhere yet.
type Loaded struct {
	Pointer  string
	Metadata []byte
}

// Tables lists those of a namespace.
func (c *Catalog) Tables(in Namespace) ([]Name, error) {
	r, err := c.current()
	if err == nil && r.namespace(in) == nil {
		err = Error{NoNamespace, in.String()}
	}
	names := []Name{}
	for _, t := range r.Tables {
		if slices.Equal(t.Name.Namespace, in) {
			names = append(names, t.Name)
		}
	}
	slices.SortFunc(names, func(a, b Name) int { return cmp.Compare(a.Name, b.Name) })
	return names, err
}

// Load returns a table's current metadata.
func (c *Catalog) Load(name Name) (loaded Loaded, err error) {
	err = c.locked(func(r *record) (err error) {
		t := r.table(name)
		if t == nil {
			return Error{NoTable, name.String()}
		}
		loaded, err = c.load(t.Pointer)
		return err
	})
	return loaded, err
}

// Rename changes a name, and no file.
func (c *Catalog) Rename(from, to Name) error {
	return c.change(func(r *record) error {
		t := r.table(from)
		if t == nil {
			return Error{NoTable, from.String()}
		}
		err := r.checkFree(to)
		t.Name = to
		return err
	})
}

// Drop leaves the table's files, unless it is to purge them. Even then it leaves a folder that another table uses.
func (c *Catalog) Drop(name Name, purge bool) error {
	return c.locked(func(r *record) error {
		t := r.table(name)
		if t == nil {
			return Error{NoTable, name.String()}
		}
		location := t.Location
		r.Tables = slices.DeleteFunc(r.Tables, func(t table) bool { return t.Name.equals(name) })
		if err := c.save(*r); err != nil || !purge || r.uses(location) {
			return err
		}
		path, err := c.pathOf(c.keyOf(location))
		if err != nil {
			return err
		}
		defer c.measure()
		return c.removePath(path)
	})
}

// uses reports whether any table's folder is that one, is inside it or holds it.
func (r *record) uses(location string) bool {
	folder := strings.ToLower(location) + "/" // some file systems ignore letter case
	return slices.ContainsFunc(r.Tables, func(t table) bool {
		other := strings.ToLower(t.Location) + "/"
		return strings.HasPrefix(other, folder) || strings.HasPrefix(folder, other) || strings.HasPrefix(strings.ToLower(t.Pointer), folder)
	})
}

// checkFree refuses a name that a table cannot be given.
func (r *record) checkFree(name Name) error {
	switch {
	case r.namespace(name.Namespace) == nil:
		return Error{NoNamespace, name.Namespace.String()}
	case r.table(name) != nil:
		return Error{TableExists, name.String()}
	}
	return checkNames(name.Name)
}

func (r *record) checkNew(name Name) error {
	if err := r.checkFree(name); err != nil || len(r.Tables) < mostNames {
		return err
	}
	return Error{TooMany, strconv.Itoa(mostNames)}
}

// newLocation is a folder that has no file yet, since a table that was renamed or dropped keeps its own.
func (c *Catalog) newLocation(name Name) string {
	first := folderName(name.Namespace.String()) + "/" + folderName(name.Name)
	key := first
	for n := 2; c.exists(key); n++ {
		key = fmt.Sprintf("%s-%d", first, n)
	}
	return c.Root() + "/" + key
}

func (c *Catalog) exists(key string) bool {
	path, err := c.pathOf(key)
	if err == nil {
		_, err = os.Stat(path)
	}
	return err == nil
}
