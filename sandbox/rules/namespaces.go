package rules

import (
	"slices"
	"strings"

	"tempano/sandbox"
)

func init() {
	rules[sandbox.CreateNamespace], rules[sandbox.DropNamespace] = nameNamespace, nameNamespace
}

func nameNamespace(o Outline, op sandbox.Op, _ sandbox.Limits) (Outline, *sandbox.Refusal) {
	if !tableName.MatchString(op.Name + ".t") {
		return o, sandbox.Refuse(sandbox.BadNamespace, "name", op.Name)
	}
	return o, nil
}

// Namespaces returns those that have a table, sorted.
func (c Catalog) Namespaces() []string {
	names := c.Names()
	for i, name := range names {
		names[i], _, _ = strings.Cut(name, ".")
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Namespaces returns those that a log leaves, sorted. One lasts from its creation, or from
// its first table, until it is dropped.
func Namespaces(entries []sandbox.Entry) (names []string) {
	for _, entry := range entries {
		switch op := entry.Op; {
		case entry.Refusal != nil || op.Uncommitted:
		case op.Kind == sandbox.DropNamespace:
			names = slices.DeleteFunc(names, func(name string) bool { return name == op.Name })
		case op.Kind == sandbox.CreateNamespace:
			names = append(names, op.Name)
		case op.Kind == sandbox.CreateTable:
			names = append(names, Catalog{{Table: op.Table}}.Namespaces()...)
		case op.Kind == sandbox.RenameTable:
			names = append(names, Catalog{{Table: op.NewName}}.Namespaces()...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// CheckNamespace refuses to create a namespace that the entries leave, or to drop one that
// they do not. A Catalog cannot tell, because an empty namespace is only in the log.
func CheckNamespace(entries []sandbox.Entry, op sandbox.Op) *sandbox.Refusal {
	names := Namespaces(entries)
	switch exists := slices.Contains(names, op.Name); {
	case op.Kind == sandbox.CreateNamespace && exists:
		return sandbox.Refuse(sandbox.NamespaceExists, "name", op.Name)
	case op.Kind == sandbox.DropNamespace && !exists:
		return sandbox.Refuse(sandbox.NoSuchNamespace, "name", op.Name, "namespaces", sandbox.List(names))
	}
	return nil
}
