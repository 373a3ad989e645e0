package domain

import (
	"errors"
	"slices"
)

// ErrForbidden means that May said no.
var ErrForbidden = errors.New("the person's role does not allow that")

// Action is something that staff do.
type Action int

// The actions. Those from See on are done in a class.
const (
	// ListClasses shows the classes that one may see.
	ListClasses Action = iota
	CreateClass
	// RunServer reads the metrics, and invites and revokes teachers.
	RunServer
	// See reads a class, its students' work and their marks.
	See
	// Help gives resume codes, and ends a student's sessions.
	Help
	// Mark scores, comments and overrides.
	Mark
	// Manage changes or deletes a class, its assignments, its members and its assistants.
	Manage
)

var allowed = map[Role][]Action{
	Teacher:   {ListClasses, CreateClass, See, Help, Mark, Manage},
	Assistant: {ListClasses, See, Help, Mark},
}

// May is the one place that decides what a person may do. class is a code, and is
// ignored for an action that is not done in a class.
func May(who Staff, action Action, class string) bool {
	if who.Role == Owner {
		return true
	}
	if who.FromPlatform && action == CreateClass {
		return false
	}
	return slices.Contains(allowed[who.Role], action) && (action < See || slices.Contains(who.Classes, class))
}

// MayReach reports whether a person may act on the whole of a student, who has a row in
// those classes. Only the owner reaches one who has left.
func MayReach(who Staff, action Action, classes []string, left bool) bool {
	return who.Role == Owner || !left && !slices.ContainsFunc(classes, func(class string) bool { return !May(who, action, class) })
}

// MayAppoint reports whether a person may invite staff of a role to a class, and
// revoke them or replace their key. A key would outlast a role that a platform gave.
func MayAppoint(who Staff, role Role, class string) bool {
	if role == Assistant {
		return May(who, Manage, class) && !who.FromPlatform
	}
	return May(who, RunServer, class)
}
