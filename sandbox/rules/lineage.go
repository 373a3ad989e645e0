package rules

import (
	"maps"
	"slices"

	"tempano/sandbox"
)

// TableID tells a table from every other in its log, whatever their names. It is the
// point just after the op that created the table, and 0 for no table.
type TableID int

// Lineage follows each table of a log from its creation, through its renames, to its drop.
// Point n is after the log's first n entries.
type Lineage struct {
	catalogs []Catalog            // at each point
	ids      []map[string]TableID // at each point, by name
	named    []TableID            // by each entry
}

// Follow returns the lineage of a log's tables.
func Follow(entries []sandbox.Entry) Lineage {
	l := Lineage{catalogs: Catalogs(entries), ids: []map[string]TableID{{}}}
	for at, entry := range entries {
		ids, id := l.ids[at], TableID(0)
		if entry.Op.Kind.NamesTable() {
			id = ids[l.catalogs[at].Outline(entry.Op.Table).Table]
		}
		if names := l.catalogs[at+1].Names(); !slices.Equal(names, l.catalogs[at].Names()) {
			if id == 0 {
				id = TableID(at + 1)
			}
			ids = make(map[string]TableID, len(names))
			for _, name := range names {
				if ids[name] = l.ids[at][name]; ids[name] == 0 {
					ids[name] = id
				}
			}
		}
		l.ids, l.named = append(l.ids, ids), append(l.named, id)
	}
	return l
}

// Of returns the table that the entry at an index named or created.
func (l Lineage) Of(at int) TableID { return l.named[at] }

// Catalog returns the tables at a point.
func (l Lineage) Catalog(point int) Catalog { return l.catalogs[point] }

// IDs returns the tables at a point, in the order that they were created.
func (l Lineage) IDs(point int) []TableID { return slices.Sorted(maps.Values(l.ids[point])) }

// ID returns the table that has a name at a point.
func (l Lineage) ID(point int, name string) TableID { return l.ids[point][name] }

// Outline returns a table as it is at a point. It is zero if the table does not exist then.
func (l Lineage) Outline(point int, id TableID) Outline {
	for name, other := range l.ids[point] {
		if other == id {
			return l.catalogs[point].Outline(name)
		}
	}
	return Outline{}
}

// Last returns the table of the last entry before a point, among those that exist then.
func (l Lineage) Last(point int) TableID {
	for _, id := range slices.Backward(l.named[:point]) {
		if l.Outline(point, id).Table != "" {
			return id
		}
	}
	return 0
}
