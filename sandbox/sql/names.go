package sql

import (
	"cmp"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/sql/syntax"
)

// kiosko is the namespace of the lessons, and also the catalog's name in a download.
const kiosko = "kiosko"

// namespace returns the one in which a bare name is looked for.
func (s *session) namespace(tables []string) string {
	if all := namespacesOf(tables); len(all) == 1 {
		return cmp.Or(s.used, all[0])
	}
	return cmp.Or(s.used, kiosko)
}

// withoutCatalog takes the catalog off a name that has no more parts of its own than that.
// Only their number tells the catalog kiosko from the namespace.
func withoutCatalog(parts []string, own int) []string {
	if len(parts) > 1 && strings.EqualFold(parts[0], Catalog) || len(parts) > own && parts[0] == kiosko {
		return parts[1:]
	}
	return parts
}

// table is a table that a statement has named.
type table struct {
	*inspect.Table
	sandbox.State // as its metadata file describes it
	at            syntax.Position
	name          string
	// suffix is what followed the name: a metadata table, a ref or a snapshot.
	suffix string
}

// fullName is the name that Spark qualifies the table's columns with.
func (t table) fullName() []string {
	parts := append([]string{Catalog}, strings.Split(t.name, ".")...)
	if t.suffix != "" {
		parts = append(parts, t.suffix)
	}
	return parts
}

// op returns an op on the table.
func (t table) op(kind sandbox.Kind) sandbox.Op { return sandbox.Op{Kind: kind, Table: t.name} }

var selectors = []string{branchPrefix, tagPrefix, snapshotPrefix, timePrefix}

const branchPrefix, tagPrefix, snapshotPrefix, timePrefix = "branch_", "tag_", "snapshot_id_", "at_timestamp_"

func isMetatable(suffix string) bool {
	return slices.Contains(MetadataTables(), strings.ToLower(suffix))
}

// findTable opens a table. As in Iceberg's catalogs, its name must have the right letter case.
func (s *session) findTable(name syntax.Name) (table, error) {
	tables, err := s.tables()
	if err != nil {
		return table{}, err
	}
	t := table{at: name.Position}
	for _, parts := range [][]string{withoutCatalog(name.Parts, len(name.Parts)), withoutCatalog(name.Parts, 2)} {
		whole, last := strings.Join(parts, "."), parts[len(parts)-1]
		if len(parts) == 1 {
			whole = s.namespace(tables) + "." + last
		}
		before := strings.TrimSuffix(whole, "."+last)
		isSuffix := isMetatable(last) || slices.ContainsFunc(selectors, func(prefix string) bool { return strings.HasPrefix(last, prefix) && last != prefix })
		switch {
		case slices.Contains(tables, whole):
			t.name = whole
		case isSuffix && slices.Contains(tables, before):
			t.name, t.suffix = before, last
		default:
			continue
		}
		if t.Table, err = s.open(t.name); err == nil {
			t.State = t.Describe()
		}
		return t, err
	}
	return t, name.Refuse(NoSuchTable, "name", name, "tables", sandbox.List(tables), "suggestion", nearestTable(name, tables))
}

// nearestTable forgives a slip in any part, and a namespace that is missing or wrong.
func nearestTable(name syntax.Name, tables []string) string {
	parts := withoutCatalog(name.Parts, len(name.Parts))
	suffix := ""
	if near := syntax.Nearest(name.Last(), MetadataTables()); near != "" && len(parts) > 1 && !slices.Contains(namespacesOf(tables), parts[len(parts)-2]) {
		parts, suffix = parts[:len(parts)-1], "."+near
	}
	own := make([]string, len(tables))
	for i, table := range tables {
		own[i] = table[strings.LastIndex(table, ".")+1:]
	}
	if i := slices.Index(tables, strings.Join(parts, ".")); i >= 0 {
		return tables[i] + suffix
	}
	if i := slices.Index(own, syntax.Nearest(parts[len(parts)-1], own)); i >= 0 {
		return tables[i] + suffix
	}
	return ""
}

// wholeTable is findTable for a statement about the table itself.
func (s *session) wholeTable(name syntax.Name) (table, error) {
	t, err := s.findTable(name)
	if err == nil && t.suffix != "" {
		return t, name.Refuse(NotWritable, "name", name, "table", t.name)
	}
	return t, err
}

// newName returns the namespace.name that a table is to have.
func (s *session) newName(name syntax.Name) (string, error) {
	tables, err := s.tables()
	switch parts := withoutCatalog(name.Parts, 2); len(parts) {
	case 1:
		return s.namespace(tables) + "." + parts[0], err
	case 2:
		return strings.Join(parts, "."), err
	}
	return "", name.NotOffered("NAMESPACE " + strings.TrimSuffix(name.String(), "."+name.Last()))
}

// findField finds a column or a field in any letter case, and returns its path as the schema spells it.
func findField(schema sandbox.Schema, name syntax.Name) (path sandbox.Path, field sandbox.Field, err error) {
	field.Fields = &schema
	for _, part := range name.Parts {
		if field.Fields == nil {
			return nil, field, name.Refuse(sandbox.NotAStruct, "name", path, "type", field.Type)
		}
		i := indexFold(field.Children().Names(), part)
		if i < 0 {
			return nil, field, name.Locate(noSuchColumn(path.Child(part), field.Children().Names()))
		}
		field = field.Children()[i]
		path = path.Child(field.Name)
	}
	return path, field, nil
}

// noSuchColumn refuses a name that was looked for in any letter case.
func noSuchColumn(path sandbox.Path, siblings []string) *sandbox.Refusal {
	return sandbox.Refuse(sandbox.NoSuchColumn, "name", path, "columns", sandbox.List(siblings), "any_case", true)
}

// indexFold prefers the same letter case, because ops can make names that differ only in it.
func indexFold(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(name, other) })
}

func nameAt(at syntax.Position, parts ...string) syntax.Name {
	return syntax.Name{Position: at, Parts: parts}
}
