package sandbox

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
	Snapshot string  `json:"snapshot"` // its id; empty in an Outline
}

// Ref finds a tag or a branch other than main.
func (o Outline) Ref(name string) (Ref, bool) { return refNamed(o.Refs, name) }

// Ref finds a tag or a branch other than main.
func (s State) Ref(name string) (Ref, bool) { return refNamed(s.Refs, name) }

// RefsAt returns the refs other than main that name the snapshot with that id.
func (s State) RefsAt(snapshot string) []Ref {
	return slices.DeleteFunc(slices.Clone(s.Refs), func(r Ref) bool { return r.Snapshot != snapshot })
}

func refNamed(refs []Ref, name string) (Ref, bool) {
	i := slices.IndexFunc(refs, func(r Ref) bool { return r.Name == name })
	if i < 0 {
		return Ref{}, false
	}
	return refs[i], true
}

// findRef takes no name for main.
func (o Outline) findRef(name string) (Ref, *Refusal) {
	if name == "" || name == MainBranch {
		return Ref{Name: MainBranch, Kind: Branch}, nil
	}
	if ref, found := o.Ref(name); found {
		return ref, nil
	}
	names := []string{MainBranch}
	for _, ref := range o.Refs {
		names = append(names, ref.Name)
	}
	return Ref{}, Refuse(NoSuchRef, "name", name, "refs", join(names))
}

func (o Outline) checkBranch(name string) *Refusal {
	ref, refusal := o.findRef(name)
	if ref.Kind == Tag {
		return Refuse(NotABranch, "name", name)
	}
	return refusal
}

// createRef makes the checks that iceberg-go does not: it would overwrite a ref, and
// take an empty name or a tag called main.
func createRef(kind RefKind) func(Outline, Op, Limits) (Outline, *Refusal) {
	return func(o Outline, op Op, limits Limits) (Outline, *Refusal) {
		_, exists := o.Ref(op.Name)
		switch {
		case utf8.RuneCountInString(op.Name) > limits.NameLength:
			return o, Refuse(NameTooLong, "limit", limits.NameLength)
		case op.Name == "" || op.Name != strings.TrimSpace(op.Name) || strings.ContainsFunc(op.Name, unicode.IsControl):
			return o, Refuse(BadRefName, "name", op.Name)
		case exists || op.Name == MainBranch:
			return o, Refuse(RefExists, "name", op.Name)
		case len(o.Refs) >= limits.Refs:
			return o, Refuse(TooManyRefs, "limit", limits.Refs)
		}
		o.Refs = append(slices.Clone(o.Refs), Ref{Name: op.Name, Kind: kind})
		slices.SortFunc(o.Refs, func(a, b Ref) int { return strings.Compare(a.Name, b.Name) })
		return o, nil
	}
}

func dropRef(o Outline, op Op, _ Limits) (Outline, *Refusal) {
	switch op.Name {
	case "":
		return o, Refuse(BadRefName, "name", op.Name)
	case MainBranch:
		return o, Refuse(MainRef)
	}
	_, refusal := o.findRef(op.Name)
	o.Refs = slices.DeleteFunc(slices.Clone(o.Refs), func(r Ref) bool { return r.Name == op.Name })
	return o, refusal
}

func fastForward(o Outline, op Op, _ Limits) (Outline, *Refusal) {
	if op.Name == "" {
		return o, Refuse(BadRefName, "name", op.Name)
	}
	return o, o.checkBranch(op.Name)
}

func expireSnapshots(o Outline, op Op, _ Limits) (Outline, *Refusal) {
	if len(op.Snapshots) == 0 {
		return o, Refuse(NothingToExpire)
	}
	return o, nil
}
