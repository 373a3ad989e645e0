package catalog

import (
	"regexp"
	"slices"
	"strings"

	"tempano/sandbox"
)

// Namespace is a namespace's levels.
type Namespace []string

func (n Namespace) String() string { return strings.Join(n, ".") }

func (n Namespace) isUnder(parent Namespace) bool {
	return len(n) > len(parent) && slices.Equal(n[:len(parent)], parent)
}

// Name is a table's, as the specification writes one.
type Name struct {
	Namespace Namespace `json:"namespace"`
	Name      string    `json:"name"`
}

func (n Name) String() string { return n.Namespace.String() + "." + n.Name }

func (n Name) equals(other Name) bool {
	return n.Name == other.Name && slices.Equal(n.Namespace, other.Namespace)
}

const (
	mostNames  = 100 // tables, and again namespaces
	mostLevels = 8
)

// Clients and proxies disagree about a slash and a plus in a URL, so no name has either.
var namePattern = regexp.MustCompile(`^[^/+\p{Cc}]{1,128}$`)

func checkNames(names ...string) error {
	if len(names) == 0 || len(names) > mostLevels {
		return Error{BadName, sandbox.Clip(strings.Join(names, "."), 200)}
	}
	for _, name := range names {
		if !namePattern.MatchString(name) || strings.Trim(name, ". ") == "" {
			return Error{BadName, sandbox.Clip(name, 200)}
		}
	}
	return nil
}

var notInFolderName = regexp.MustCompile(`[^A-Za-z0-9_-]`)

// folderName is in plain ASCII, since clients differ in how they escape a location.
func folderName(name string) string {
	const longest = 100
	plain := notInFolderName.ReplaceAllString(name, "_")
	return plain[:min(len(plain), longest)]
}
