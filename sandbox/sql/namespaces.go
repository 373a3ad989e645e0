package sql

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

func namespaceName(name syntax.Name) string {
	return strings.Join(withoutCatalog(name.Parts, len(name.Parts)), ".")
}

func isCatalog(name syntax.Name) bool { return strings.EqualFold(name.String(), Catalog) }

// findNamespace returns the name of one that exists.
func (s *session) findNamespace(name syntax.Name) (string, error) {
	all := s.namespaces()
	for _, candidate := range []string{namespaceName(name), strings.Join(withoutCatalog(name.Parts, 1), ".")} {
		if slices.Contains(all, candidate) {
			return candidate, nil
		}
	}
	return "", name.Refuse(sandbox.NoSuchNamespace, "name", name, "namespaces", sandbox.List(all))
}

func (s *session) use(st *syntax.Use) error {
	if isCatalog(st.Name) {
		return nil
	}
	namespace, err := s.findNamespace(st.Name)
	if err == nil {
		s.used = namespace
	}
	return err
}

func (s *session) createNamespace(st *syntax.CreateNamespace) error {
	name := namespaceName(st.Name)
	switch exists := slices.Contains(s.namespaces(), name); {
	case exists && st.IfNotExists:
		return nil
	case exists:
		return st.Name.Refuse(sandbox.NamespaceExists, "name", name)
	}
	return locate(st.Name.Position, s.apply(sandbox.Op{Kind: sandbox.CreateNamespace, Name: name}))
}

// dropNamespace ignores CASCADE, as Iceberg's catalog does.
func (s *session) dropNamespace(st *syntax.DropNamespace) error {
	name, err := s.findNamespace(st.Name)
	switch {
	case err != nil && st.IfExists:
		return nil
	case err != nil:
		return err
	}
	return locate(st.Name.Position, s.apply(sandbox.Op{Kind: sandbox.DropNamespace, Name: name}))
}
