package domain

import (
	"strings"

	"tempano/sandbox/workspace"
)

// ScopeKind is a kind of workspace.
type ScopeKind int

// The kinds of workspace.
const (
	LabScope ScopeKind = iota
	StepsScope
	MistakeScope
	ExerciseScope
	// CopyScope is the copy of the table on which a step's or a mistake's code is edited.
	CopyScope
	// GuideScope is the warehouse that the code blocks of a guide's page share.
	GuideScope
)

// Scope names one of a student's workspaces. The zero value is the lab.
type Scope struct {
	Kind   ScopeKind
	Lesson string // empty for the lab and a guide
	Item   string // of a mistake, an exercise or a copy, or the id of a guide's warehouse
}

// The stored form of a scope looks like a URL's path, and must not change with the routes.
const (
	labKey       = "/lab"
	lessonPrefix = "/lessons/"
	guidePrefix  = "/guides/"
)

var itemInfixes = map[ScopeKind]string{MistakeScope: "/mistakes/", ExerciseScope: "/exercises/", CopyScope: "/copies/"}

// String returns the scope as it is stored.
func (s Scope) String() string {
	switch s.Kind {
	case LabScope:
		return labKey
	case GuideScope:
		return guidePrefix + s.Item
	}
	return lessonPrefix + s.Lesson + itemInfixes[s.Kind] + s.Item
}

// Of returns the key of a student's log in this scope.
func (s Scope) Of(student string) workspace.Key {
	return workspace.Key{Student: student, Scope: s.String()}
}

// ParseScope is the inverse of String. It reports false for any other text.
func ParseScope(stored string) (Scope, bool) {
	if id, inGuide := strings.CutPrefix(stored, guidePrefix); inGuide {
		return Scope{Kind: GuideScope, Item: id}, true
	}
	rest, inLesson := strings.CutPrefix(stored, lessonPrefix)
	if !inLesson {
		return Scope{}, stored == labKey
	}
	for kind, infix := range itemInfixes {
		if lesson, item, found := strings.Cut(rest, infix); found {
			return Scope{kind, lesson, item}, true
		}
	}
	return Scope{Kind: StepsScope, Lesson: rest}, !strings.Contains(rest, "/")
}
