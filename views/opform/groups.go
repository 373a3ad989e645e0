package opform

import (
	"slices"

	"tempano/sandbox"
)

// Group is some kinds of op that are offered together. Its title is the message
// "form.group_NAME".
type Group struct {
	Name  string
	Kinds []sandbox.Kind
}

// mostUngrouped is how many kinds can be taken in at a glance.
const mostUngrouped = 12

// Groups sorts kinds by topic. It returns nil if they are too few to need that.
func Groups(kinds []sandbox.Kind) (groups []Group) {
	if len(kinds) <= mostUngrouped {
		return nil
	}
	for _, kind := range sandbox.FormKinds() {
		if slices.Contains(kinds, kind) {
			groups = addToGroup(groups, kind)
		}
	}
	return groups
}

func addToGroup(groups []Group, kind sandbox.Kind) []Group {
	name := string(kind.Topic())
	i := slices.IndexFunc(groups, func(g Group) bool { return g.Name == name })
	if i < 0 {
		return append(groups, Group{name, []sandbox.Kind{kind}})
	}
	groups[i].Kinds = append(groups[i].Kinds, kind)
	return groups
}
