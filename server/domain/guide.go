package domain

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
)

// MaxGuideWarehouses is how many warehouses of guides one student can have written to.
const MaxGuideWarehouses = 50

// ErrTooManyGuides means that a student has MaxGuideWarehouses already.
var ErrTooManyGuides = errors.New("too many warehouses of guides")

var guideID = regexp.MustCompile(`^[0-9a-f]{16}$`)

// GuideNamed returns the scope of the warehouse that a guide calls by that name.
// The name may be a page's address, so only its hash is stored.
func GuideNamed(name string) Scope {
	return Scope{Kind: GuideScope, Item: fmt.Sprintf("%.8x", sha256.Sum256([]byte(name)))}
}

// GuideWithID reports false unless id could be the Item of a scope from GuideNamed.
func GuideWithID(id string) (Scope, bool) {
	return Scope{Kind: GuideScope, Item: id}, guideID.MatchString(id)
}

// blockKeyLength is how much of a run's id, in a guide, names the block that ran.
const blockKeyLength = 8

// Block returns the key of the guide's block whose run has this tag, or "".
func (t Tag) Block() string {
	if !t.IsRun() || len(t) < len(runPrefix)+blockKeyLength {
		return ""
	}
	return string(t[len(runPrefix):][:blockKeyLength])
}
