package engine

import (
	"context"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/rules"
)

// Listing is a warehouse at one moment: its catalog, and its files with their hashes.
type Listing struct {
	Tables []Pointer      // sorted by name
	Files  []sandbox.File // sorted by path
}

// Pointer is a table's row in the catalog.
type Pointer struct {
	Table    string `json:"table"`
	Metadata string `json:"metadata"`
}

// TableID tells a table from any other that the warehouse has had, whatever their
// names. It is the table's folder, which a rename keeps and no later table is given.
type TableID string

// ID returns the id of the table that the row points at.
func (p Pointer) ID() TableID { return TableID(folderOf(p.Metadata)) }

// Names returns the tables' names.
func (l Listing) Names() []string {
	names := make([]string, len(l.Tables))
	for i, pointer := range l.Tables {
		names[i] = pointer.Table
	}
	return names
}

// Find returns the id of the table of that name or, for no name, of the only one.
func (l Listing) Find(name string) (TableID, *sandbox.Refusal) {
	outline, refusal := rules.CatalogOf(sandbox.State{Tables: l.Names()}).Find(name)
	if refusal != nil {
		return "", refusal
	}
	return l.Tables[slices.Index(l.Names(), outline.Table)].ID(), nil
}

// Pointer returns a table's row, which is zero if the catalog does not have the table.
func (l Listing) Pointer(id TableID) Pointer {
	if i := slices.IndexFunc(l.Tables, func(p Pointer) bool { return p.ID() == id }); i >= 0 {
		return l.Tables[i]
	}
	return Pointer{}
}

// Locate returns what package inspect needs to read a table. One that was dropped has
// files and no name.
func (l Listing) Locate(id TableID) sandbox.State {
	pointer := l.Pointer(id)
	// Paths sort by byte, and "0" follows "/".
	first, _ := inspect.FindFile(l.Files, string(id)+"/")
	end, _ := inspect.FindFile(l.Files, string(id)+"0")
	return sandbox.State{Table: pointer.Table, Tables: l.Names(), Pointer: pointer.Metadata, Files: l.Files[first:end:end]}
}

// with returns the listing with another row for a table, or with none if the row is zero.
func (l Listing) with(id TableID, pointer Pointer) Listing {
	l.Tables = slices.DeleteFunc(slices.Clone(l.Tables), func(p Pointer) bool { return p.ID() == id })
	if pointer != (Pointer{}) {
		l.Tables = append(l.Tables, pointer)
	}
	slices.SortFunc(l.Tables, func(a, b Pointer) int { return strings.Compare(a.Table, b.Table) })
	return l
}

// List reads the catalog, and hashes every file.
func (w *Warehouse) List(ctx context.Context) (l Listing, err error) {
	if l.Tables, err = w.readCatalog(ctx); err == nil {
		l.Files, err = w.hashFiles(ctx, Folder)
	}
	return l, err
}
