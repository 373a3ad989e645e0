package domain

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// What can be wrong with a student id, or with what is asked about one.
var (
	ErrIDMissing = errors.New("the class asks for a student id")
	ErrBadID     = errors.New("the student id is too long, or has control characters")
	ErrNotSameID = errors.New("the members do not share a student id")
)

// CleanStudentID tidies a student id, which may be empty. It is text, so 007 is not 7.
// What cannot be seen is dropped, since a gradebook would not match it.
func CleanStudentID(typed string) (string, error) {
	id, err := CleanName(typed)
	switch {
	case errors.Is(err, ErrNameMissing):
		return "", nil
	case err != nil:
		return "", ErrBadID
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, id)), nil
}

// numericID matches a number as spreadsheets write it: with separators between its thousands,
// or with a decimal zero. Some countries' ids end in a check digit.
var numericID = regexp.MustCompile(`^(\d+|\d{1,3}(?:[.,]\d{3})+)(?:[.,]00?|(-[\dk]))?$`)

var thousandsSeparators = strings.NewReplacer(".", "", ",", "")

// FoldStudentID makes ids equal that differ only in case, in spaces, or in a number's format.
func FoldStudentID(id string) string {
	id = strings.ToLower(strings.ReplaceAll(id, " ", ""))
	if match := numericID.FindStringSubmatch(id); match != nil {
		return thousandsSeparators.Replace(match[1]) + match[2]
	}
	return id
}

// RepeatedIDs returns a group for each student id that several members have.
func RepeatedIDs(members []Member) (groups [][]Member) {
	bearers := map[string]int{}
	for _, m := range members {
		id := FoldStudentID(m.StudentID)
		bearers[id]++
		if id != "" && bearers[id] == 2 {
			groups = append(groups, SharingID(members, m))
		}
	}
	return groups
}

// SharingID returns the members who have m's student id, in the order that they joined.
func SharingID(members []Member, m Member) []Member {
	group := slices.DeleteFunc(slices.Clone(members), func(other Member) bool { return !SameID(m, other) })
	slices.SortFunc(group, func(a, b Member) int { return a.ID - b.ID })
	return group
}

// SameID reports whether two members have one student id.
func SameID(a, b Member) bool {
	return a.StudentID != "" && FoldStudentID(a.StudentID) == FoldStudentID(b.StudentID)
}
