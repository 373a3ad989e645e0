package sandbox

import (
	"slices"
)

// MainBranch is the branch that holds the table's current snapshot.
const MainBranch = "main"

// RefKind says whether a ref moves.
type RefKind string

// The kinds of ref. A tag stays at its snapshot, and a branch follows its writes.
const (
	Tag    RefKind = "tag"
	Branch RefKind = "branch"
)

// Ref is a name for a snapshot, which keeps it from expiring.
type Ref struct {
	Name     string  `json:"name"`
	Kind     RefKind `json:"kind"`
	Snapshot string  `json:"snapshot"` // its id
}

// Ref finds a tag or a branch other than main.
func (s State) Ref(name string) (Ref, bool) {
	i := slices.IndexFunc(s.Refs, func(r Ref) bool { return r.Name == name })
	if i < 0 {
		return Ref{}, false
	}
	return s.Refs[i], true
}

// RefsAt returns the refs other than main that name the snapshot with that id.
func (s State) RefsAt(snapshot string) []Ref {
	return slices.DeleteFunc(slices.Clone(s.Refs), func(r Ref) bool { return r.Snapshot != snapshot })
}
