package catalog

import (
	"maps"
	"slices"
	"strconv"

	"tempano/sandbox/commits"
)

// Namespaces lists those that are directly under a parent, which may be empty.
func (c *Catalog) Namespaces(parent Namespace) ([]Namespace, error) {
	r, err := c.current()
	if err == nil && len(parent) > 0 && r.namespace(parent) == nil {
		err = Error{NoNamespace, parent.String()}
	}
	names := []Namespace{}
	for _, each := range r.Namespaces {
		if each.Name.isUnder(parent) && len(each.Name) == len(parent)+1 {
			names = append(names, each.Name)
		}
	}
	slices.SortFunc(names, slices.Compare)
	return names, err
}

// CreateNamespace also makes the namespaces above it that are missing.
func (c *Catalog) CreateNamespace(name Namespace, properties map[string]string) error {
	if err := checkNames(name...); err != nil {
		return err
	}
	return c.change(func(r *record) error {
		if r.namespace(name) != nil {
			return Error{NamespaceExists, name.String()}
		}
		for i := range name {
			if r.namespace(name[:i+1]) == nil {
				r.Namespaces = append(r.Namespaces, namespace{Name: name[:i+1]})
			}
		}
		if len(r.Namespaces) > mostNames {
			return Error{TooMany, strconv.Itoa(mostNames)}
		}
		r.namespace(name).Properties = properties
		return c.checkProperties(properties)
	})
}

func (c *Catalog) checkProperties(properties map[string]string) error {
	if location, set := properties["location"]; set && !commits.Inside(c.Root(), location) {
		return Error{Outside, location}
	}
	return nil
}

// Properties returns a namespace's, and never nil.
func (c *Catalog) Properties(name Namespace) (map[string]string, error) {
	r, err := c.current()
	if err != nil {
		return nil, err
	}
	found := r.namespace(name)
	if found == nil {
		return nil, Error{NoNamespace, name.String()}
	}
	properties := map[string]string{}
	maps.Copy(properties, found.Properties)
	return properties, nil
}

// PropertyChanges lists keys by what became of them.
type PropertyChanges struct {
	Updated []string `json:"updated"`
	Removed []string `json:"removed"`
	Missing []string `json:"missing"`
}

// ChangeProperties sets some of a namespace's, and removes others.
func (c *Catalog) ChangeProperties(name Namespace, set map[string]string, remove []string) (PropertyChanges, error) {
	changes := PropertyChanges{slices.AppendSeq([]string{}, maps.Keys(set)), []string{}, []string{}}
	slices.Sort(changes.Updated)
	err := c.change(func(r *record) error {
		found := r.namespace(name)
		if found == nil {
			return Error{NoNamespace, name.String()}
		}
		for _, key := range remove {
			if _, alsoSet := set[key]; alsoSet {
				return Error{SetAndRemoved, key}
			}
			if _, had := found.Properties[key]; had {
				changes.Removed = append(changes.Removed, key)
			} else {
				changes.Missing = append(changes.Missing, key)
			}
			delete(found.Properties, key)
		}
		if found.Properties == nil {
			found.Properties = map[string]string{}
		}
		maps.Copy(found.Properties, set)
		return c.checkProperties(set)
	})
	return changes, err
}

// DropNamespace refuses one that has a table or another namespace.
func (c *Catalog) DropNamespace(name Namespace) error {
	return c.change(func(r *record) error {
		switch {
		case r.namespace(name) == nil:
			return Error{NoNamespace, name.String()}
		case slices.ContainsFunc(r.Tables, func(t table) bool { return slices.Equal(t.Name.Namespace, name) }),
			slices.ContainsFunc(r.Namespaces, func(n namespace) bool { return n.Name.isUnder(name) }):
			return Error{NamespaceInUse, name.String()}
		}
		r.Namespaces = slices.DeleteFunc(r.Namespaces, func(n namespace) bool { return slices.Equal(n.Name, name) })
		return nil
	})
}
