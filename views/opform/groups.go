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

// everyday is how many of groups are always in view.
const everyday = 2

var groups = []Group{
	{"columns", []sandbox.Kind{sandbox.AddColumn, sandbox.RenameColumn, sandbox.DropColumn, sandbox.MoveColumn, sandbox.UpdateColumn}},
	{"rows", []sandbox.Kind{sandbox.Append, sandbox.Overwrite, sandbox.Upsert, sandbox.Delete, sandbox.Scan}},
	{"history", []sandbox.Kind{sandbox.Rollback, sandbox.CreateTag, sandbox.CreateBranch, sandbox.FastForward, sandbox.DropRef}},
	{"partitions", []sandbox.Kind{sandbox.AddPartition, sandbox.DropPartition}},
	{"table", []sandbox.Kind{sandbox.UpdateSchema, sandbox.UnionByName, sandbox.SetIdentifier, sandbox.UpgradeFormat, sandbox.CreateTable, sandbox.RenameTable, sandbox.DropTable}},
	{"maintenance", []sandbox.Kind{sandbox.Compact, sandbox.ExpireSnapshots, sandbox.RemoveOrphans}},
}

// mostUngrouped is how many kinds can be taken in at a glance.
const mostUngrouped = 12

// Groups sorts kinds into the groups to show and those to keep one tap away. A few
// kinds make one group with no name.
func Groups(kinds []sandbox.Kind) (shown, folded []Group) {
	if len(kinds) <= mostUngrouped {
		return []Group{{Kinds: kinds}}, nil
	}
	for i, group := range groups {
		group.Kinds = slices.DeleteFunc(slices.Clone(group.Kinds), func(k sandbox.Kind) bool { return !slices.Contains(kinds, k) })
		switch {
		case len(group.Kinds) == 0:
		case i < everyday:
			shown = append(shown, group)
		default:
			folded = append(folded, group)
		}
	}
	return shown, folded
}
