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

// everyday are the topics that are always in view.
var everyday = []sandbox.Topic{sandbox.AddColumn.Topic(), sandbox.Append.Topic()}

// mostUngrouped is how many kinds can be taken in at a glance.
const mostUngrouped = 12

// Groups sorts kinds into the groups to show and those to keep one tap away. A few
// kinds make one group with no name.
func Groups(kinds []sandbox.Kind) (shown, folded []Group) {
	if len(kinds) <= mostUngrouped {
		return []Group{{Kinds: kinds}}, nil
	}
	for _, kind := range sandbox.Kinds() {
		if !slices.Contains(kinds, kind) {
			continue
		}
		if slices.Contains(everyday, kind.Topic()) {
			shown = addToGroup(shown, kind)
		} else {
			folded = addToGroup(folded, kind)
		}
	}
	return shown, folded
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
