package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tempano/sandbox"
)

func init() {
	rules[sandbox.CreateTag], rules[sandbox.CreateBranch] = createRef(sandbox.Tag), createRef(sandbox.Branch)
	rules[sandbox.DropRef], rules[sandbox.FastForward] = dropRef, fastForward
	rules[sandbox.Rollback], rules[sandbox.ExpireSnapshots] = keepOutline, expireSnapshots
}

// Ref finds a tag or a branch other than main.
func (o Outline) Ref(name string) (sandbox.Ref, bool) { return sandbox.State{Refs: o.Refs}.Ref(name) }

// findRef takes no name for main.
func (o Outline) findRef(name string) (sandbox.Ref, *sandbox.Refusal) {
	if name == "" || name == sandbox.MainBranch {
		return sandbox.Ref{Name: sandbox.MainBranch, Kind: sandbox.Branch}, nil
	}
	if ref, found := o.Ref(name); found {
		return ref, nil
	}
	names := []string{sandbox.MainBranch}
	for _, ref := range o.Refs {
		names = append(names, ref.Name)
	}
	return sandbox.Ref{}, sandbox.Refuse(sandbox.NoSuchRef, "name", name, "refs", sandbox.List(names))
}

func (o Outline) checkBranch(name string) *sandbox.Refusal {
	ref, refusal := o.findRef(name)
	if ref.Kind == sandbox.Tag {
		return sandbox.Refuse(sandbox.NotABranch, "name", name)
	}
	return refusal
}

// createRef makes the checks that iceberg-go does not: it would overwrite a ref, and
// take an empty name or a tag called main.
func createRef(kind sandbox.RefKind) rule {
	return func(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
		_, exists := o.Ref(op.Name)
		switch {
		case utf8.RuneCountInString(op.Name) > limits.NameLength:
			return o, sandbox.Refuse(sandbox.NameTooLong, "limit", limits.NameLength)
		case op.Name == "" || op.Name != strings.TrimSpace(op.Name) || strings.ContainsFunc(op.Name, unicode.IsControl):
			return o, sandbox.Refuse(sandbox.BadRefName, "name", op.Name)
		case exists || op.Name == sandbox.MainBranch:
			return o, sandbox.Refuse(sandbox.RefExists, "name", op.Name)
		case len(o.Refs) >= limits.Refs:
			return o, sandbox.Refuse(sandbox.TooManyRefs, "limit", limits.Refs)
		}
		o.Refs = append(slices.Clone(o.Refs), sandbox.Ref{Name: op.Name, Kind: kind})
		slices.SortFunc(o.Refs, func(a, b sandbox.Ref) int { return strings.Compare(a.Name, b.Name) })
		return o, nil
	}
}

func dropRef(o Outline, op sandbox.Op, _ sandbox.Limits) (Outline, *sandbox.Refusal) {
	switch op.Name {
	case "":
		return o, sandbox.Refuse(sandbox.BadRefName, "name", op.Name)
	case sandbox.MainBranch:
		return o, sandbox.Refuse(sandbox.MainRef)
	}
	_, refusal := o.findRef(op.Name)
	o.Refs = slices.DeleteFunc(slices.Clone(o.Refs), func(r sandbox.Ref) bool { return r.Name == op.Name })
	return o, refusal
}

func fastForward(o Outline, op sandbox.Op, _ sandbox.Limits) (Outline, *sandbox.Refusal) {
	if op.Name == "" {
		return o, sandbox.Refuse(sandbox.BadRefName, "name", op.Name)
	}
	return o, o.checkBranch(op.Name)
}

func expireSnapshots(o Outline, op sandbox.Op, _ sandbox.Limits) (Outline, *sandbox.Refusal) {
	if len(op.Snapshots) == 0 {
		return o, sandbox.Refuse(sandbox.NothingToExpire)
	}
	return o, nil
}
