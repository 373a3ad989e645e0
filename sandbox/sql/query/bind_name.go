package query

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// field is a column under the name that it has in one part of a query.
type field struct {
	qualifier []string
	name      string
	column    *column
	hidden    bool // * leaves it out
	// merged is true of a column that USING replaced with another. Only a qualified name finds it.
	merged bool
	// alias is the value of a select list's entry that has a name of its own. Until that is computed, there is no column.
	alias *expr
}

func (f field) fullName() string {
	if len(f.qualifier) == 0 {
		return f.name
	}
	return f.qualifier[len(f.qualifier)-1] + "." + f.name
}

func (f field) qualifiedBy(parts []string) bool {
	return len(parts) <= len(f.qualifier) && slices.EqualFunc(parts, f.qualifier[len(f.qualifier)-len(parts):], strings.EqualFold)
}

func visible(fields []field) []field {
	return slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return f.hidden })
}

// enclosure is what a query knows of the text round it.
type enclosure struct {
	with *commonTable
	// outer has the columns of the query that this one is a value in, and correlations notes each use of one.
	outer        []field
	correlations *[]*expr
	// far has the columns of other enclosing queries, which are out of reach.
	far []field
}

// isolated returns the enclosure for a query that may use no outer column.
func (e enclosure) isolated() enclosure {
	return enclosure{with: e.with, far: slices.Concat(e.outer, e.far)}
}

// place is where an expression stands. A name is looked up in before, fields and after, in that order.
type place struct {
	enclosure
	before, fields, after []field
	outsideAggregates     []field // come first of all, except in an aggregate's arguments
	windows               []syntax.Window
	negated               bool // it is under an odd number of NOTs, with only AND and OR between them
	isolates              bool // a subquery here may use no outer column
}

// lookup finds the field that a name begins with, and returns the parts after it. The
// longest qualifier wins, so a.b is a table's column before it is a struct's field.
func lookup(name *syntax.Name, fields []field) (found *field, rest []string) {
	for _, hidden := range []bool{false, true} {
		for n := len(name.Parts) - 1; n >= 0; n-- {
			for i, f := range fields {
				if f.hidden != hidden || f.merged && n == 0 || !strings.EqualFold(f.name, name.Parts[n]) || !f.qualifiedBy(name.Parts[:n]) {
					continue
				}
				if found != nil && (found.column != f.column || found.alias != f.alias) {
					fail(name.Refuse(AmbiguousColumn, "name", name, "candidates", found.fullName()+", "+f.fullName()))
				}
				found = &fields[i]
			}
			if found != nil {
				return found, name.Parts[n+1:]
			}
		}
	}
	return nil, nil
}

// unlisted has the names that Spark knows in any query, and the playground only if a table supplies them.
var unlisted = strings.Fields("_file _pos _partition _spec_id _deleted _row_id _last_updated_sequence_number current_user user session_user current_time default")

func (b *binder) name(name *syntax.Name, p place) *expr {
	for _, fields := range [][]field{p.outsideAggregates, p.before, p.fields, p.after} {
		if f, rest := lookup(name, fields); f != nil {
			return b.path(name, *f, rest)
		}
	}
	word := strings.ToLower(name.String())
	if word == "current_date" || word == "current_timestamp" {
		return b.call(syntax.Apply(name.Position, word), p)
	}
	if f, rest := lookup(name, p.outer); f != nil {
		*p.correlations = append(*p.correlations, b.reference(name.Position, f.column, f.name))
		return b.path(name, *f, rest)
	}
	if f, _ := lookup(name, p.far); f != nil {
		fail(name.NotOffered("(SELECT … " + name.String() + " …)"))
	}
	if slices.Contains(unlisted, word) {
		fail(name.NotOffered(word))
	}
	panic(stop{unknownColumn(name, slices.Concat(p.before, p.fields, p.after, p.outer))})
}

// path binds a field, and then the fields inside it that the rest of a name asks for.
func (b *binder) path(name *syntax.Name, f field, rest []string) (e *expr) {
	typed := name.Parts[len(name.Parts)-len(rest)-1]
	if f.column != nil {
		e = b.reference(name.Position, f.column, typed)
	} else {
		b.spend(f.alias.size)
		e = new(*f.alias)
		e.at, e.aliased, e.Literal, e.Name, e.show = name.Position, true, false, typed, shown("lateralAliasReference("+typed+")")
	}
	for _, part := range rest {
		e = b.member(name.Position, e, part)
	}
	return e
}

func unknownColumn(name *syntax.Name, fields []field) error {
	var names []string
	for _, f := range fields {
		known := f.name
		if len(name.Parts) > 1 {
			known = f.fullName()
		}
		if (!f.hidden || f.merged) && !slices.Contains(names, known) {
			names = append(names, known)
		}
	}
	suggestion := syntax.Nearest(name.String(), names)
	if i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.name, name.Last()) }); i >= 0 {
		suggestion = fields[i].fullName() // the column is right, and its table is not
	}
	return name.Refuse(UnknownColumn, "name", name, "suggestion", suggestion, "columns", sandbox.List(names))
}

// item is one column of a SELECT.
type item struct {
	field
	value *expr
}

// star expands *, table.* or struct.*.
func (b *binder) star(star *syntax.Star, p place) (items []item) {
	// A column of an unknown type cannot be referred to, even to be left out afterwards.
	except := slices.DeleteFunc(slices.Clone(star.Except), func(name syntax.Name) bool {
		f, rest := lookup(&name, p.fields)
		if f == nil || len(rest) > 0 || f.column == nil || f.column.unknown == "" || !f.qualifiedBy(star.Of) {
			return false
		}
		p.fields = slices.DeleteFunc(slices.Clone(p.fields), f.is)
		return true
	})
	for _, f := range p.fields {
		if f.qualifiedBy(star.Of) && (!f.hidden || f.merged && star.Of != nil) {
			items = append(items, item{field{qualifier: f.qualifier, name: f.name}, b.reference(star.Position, f.column, f.name)})
		}
	}
	switch {
	case items == nil && star.Of == nil:
		fail(star.NotOffered("SELECT * (FROM …)"))
	case items == nil:
		of := b.name(&syntax.Name{Position: star.Position, Parts: star.Of}, p)
		if of.Type.Kind != spark.Struct {
			check(star.Position, spark.Mismatch(".*", of.Type))
		}
		for _, name := range of.Type.FieldNames() {
			items = append(items, item{field{name: name}, b.member(star.Position, of, name)})
		}
	}
	for _, name := range except {
		left, count := b.name(&name, p).column, len(items)
		if items = slices.DeleteFunc(items, func(i item) bool { return i.value.column == left }); left == nil || len(items) != count-1 || count == 1 {
			fail(name.NotOffered("* EXCEPT (" + name.String() + ")"))
		}
	}
	return items
}

// columnName returns the name that Spark gives to a column that has no alias.
func columnName(x syntax.Expr, e *expr) string {
	if name, isName := x.(*syntax.Name); isName && e.Name != "" {
		return name.Last()
	}
	if e.calls("CAST", "TRY_CAST") && (e.args[0].column != nil || e.args[0].aliased) {
		return e.args[0].Name
	}
	return e.show()
}
