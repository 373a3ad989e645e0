package rules

import (
	"slices"
	"strings"

	"tempano/sandbox"
)

// Catalog has the outline of each table of a warehouse, sorted by name.
type Catalog []Outline

// CatalogOf returns the catalog of a state. Of the state's other tables it has only the names.
func CatalogOf(s sandbox.State) Catalog {
	catalog := make(Catalog, len(s.Tables))
	for i, name := range s.Tables {
		catalog[i].Table = name
		if name == s.Table {
			catalog[i] = OutlineOf(s)
		}
	}
	return catalog
}

// Names returns the tables' names.
func (c Catalog) Names() []string {
	names := make([]string, len(c))
	for i, outline := range c {
		names[i] = outline.Table
	}
	return names
}

// Find returns the table of that name or, for no name, the only one.
func (c Catalog) Find(name string) (Outline, *sandbox.Refusal) {
	switch i := slices.Index(c.Names(), name); {
	case i >= 0:
		return c[i], nil
	case len(c) == 0:
		return Outline{}, sandbox.Refuse(sandbox.NoTable)
	case name != "":
		return Outline{}, sandbox.Refuse(sandbox.NoSuchTable, "table", name, "tables", sandbox.List(c.Names()))
	case len(c) > 1:
		return Outline{}, sandbox.Refuse(sandbox.WhichTable, "tables", sandbox.List(c.Names()))
	}
	return c[0], nil
}

// Outline is Find, with the zero outline where that refuses.
func (c Catalog) Outline(name string) Outline {
	outline, _ := c.Find(name)
	return outline
}

// Plan is what an op does to its table if it commits. A side where the table does not
// exist is zero.
type Plan struct{ Before, After Outline }

// Plan returns what an op would do, or why it is refused.
func (c Catalog) Plan(op sandbox.Op, limits sandbox.Limits) (Plan, *sandbox.Refusal) {
	plan, refusal := c.plan(op, limits)
	// A log keeps only a refusal's code. The table's own refusal says more, as long
	// as it is still the reason.
	if op.Refused != nil && (refusal == nil || refusal.Code != op.Refused.Code) {
		refusal = op.Refused
	}
	if refusal != nil {
		plan.After = plan.Before
	}
	return plan, refusal
}

func (c Catalog) plan(op sandbox.Op, limits sandbox.Limits) (plan Plan, refusal *sandbox.Refusal) {
	apply := rules[op.Kind]
	if apply == nil {
		return plan, sandbox.RefuseKind(op.Kind)
	}
	if op.Kind == sandbox.DropNamespace && slices.Contains(c.Namespaces(), op.Name) {
		return plan, sandbox.Refuse(sandbox.NamespaceInUse, "name", op.Name)
	}
	if op.Kind.NamesTable() {
		if plan.Before, refusal = c.Find(op.Table); refusal != nil {
			return plan, refusal
		}
	}
	if refusal := c.CheckNewTable(op, limits); refusal != nil {
		return plan, refusal
	}
	draft := plan.Before
	draft.Schema = draft.Schema.Clone()
	plan.After, refusal = apply(draft, op, limits)
	return plan, refusal
}

// CheckNewTable refuses an op that gives a table a name that is taken, or makes one too many.
func (c Catalog) CheckNewTable(op sandbox.Op, limits sandbox.Limits) *sandbox.Refusal {
	switch {
	case op.Kind == sandbox.RenameTable && slices.Contains(c.Names(), op.NewName):
		return sandbox.Refuse(sandbox.TableExists, "table", op.NewName)
	case op.Kind == sandbox.CreateTable && slices.Contains(c.Names(), op.Table):
		return sandbox.Refuse(sandbox.TableExists, "table", op.Table)
	case op.Kind == sandbox.CreateTable && len(c) >= limits.Tables:
		return sandbox.Refuse(sandbox.TooManyTables, "limit", limits.Tables)
	}
	return nil
}

// Apply returns the catalog after an op, or the same one and why the op is refused.
func (c Catalog) Apply(op sandbox.Op, limits sandbox.Limits) (Catalog, *sandbox.Refusal) {
	plan, refusal := c.Plan(op, limits)
	if refusal != nil || op.Uncommitted {
		return c, refusal
	}
	after := slices.DeleteFunc(slices.Clone(c), func(o Outline) bool { return o.Table == plan.Before.Table })
	if plan.After.Table != "" {
		after = append(after, plan.After)
	}
	slices.SortFunc(after, func(a, b Outline) int { return strings.Compare(a.Table, b.Table) })
	return after, nil
}

// After returns the catalog that an op which was tried leaves. It does not read the
// op's rows, which change no outline.
func (c Catalog) After(entry sandbox.Entry) Catalog {
	if entry.Refusal == nil && entry.Op.Rows == nil {
		c, _ = c.Apply(entry.Op, sandbox.NoLimits())
	}
	return c
}

// Catalogs returns the catalog before each entry, and then the one after the last.
func Catalogs(entries []sandbox.Entry) []Catalog {
	catalogs := make([]Catalog, len(entries)+1)
	for i, entry := range entries {
		catalogs[i+1] = catalogs[i].After(entry)
	}
	return catalogs
}

// CatalogAfter returns the catalog that the entries leave.
func CatalogAfter(entries []sandbox.Entry) Catalog { return Catalogs(entries)[len(entries)] }

// LastTable returns the table of the last entry, among those that the entries leave. An
// entry whose table is not among them is passed over. It is zero if there is no table.
func LastTable(entries []sandbox.Entry) Outline {
	lineage := Follow(entries)
	return lineage.Outline(len(entries), lineage.Last(len(entries)))
}

// Apply is Catalog.Apply for a warehouse that has only this table or, for the zero
// outline, none.
func (o Outline) Apply(op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	var catalog Catalog
	if o.Table != "" {
		catalog = Catalog{o}
	}
	catalog, refusal := catalog.Apply(op, limits)
	return catalog.Outline(""), refusal
}
