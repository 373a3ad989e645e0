package domain

import (
	"slices"
)

// Expected is a student on a class's roster. Either StudentID or Name may be empty.
type Expected struct {
	StudentID, Name string
	// Subject is as in Member. An entry that has one matches by nothing else.
	Subject string
}

// Attendance sets a class's members against its roster.
type Attendance struct {
	// Members who are on the roster have the student id that it gives them.
	Members []Member
	// Expected is the roster, and Absent lists those of it who have not joined.
	Expected, Absent []Expected
	// Unlisted holds the ids of the members who are not on a roster that there is.
	Unlisted map[int]bool
	// Repeated has the members who share a student id, a group for each id, in the
	// order that they joined.
	Repeated [][]Member
}

// MatchRoster matches by student id, or by name where either side has none. A name
// gives a member an id only if nobody else has that name, on either side. It does so
// even if a classmate typed the id, whose marks would otherwise be sent in their place.
func MatchRoster(members []Member, roster []Expected) Attendance {
	a := Attendance{Members: members, Expected: roster, Unlisted: map[int]bool{}}
	byID, byName, namesakes := map[string][]*Member{}, map[string][]*Member{}, map[string]int{}
	bySubject := map[string][]*Member{}
	for i, m := range members {
		bySubject[m.Subject] = []*Member{&members[i]}
		a.Unlisted[m.ID] = len(roster) > 0
		if name := NameKey(m.Name); name != "" {
			byName[name] = append(byName[name], &members[i])
		}
		if id := FoldStudentID(m.StudentID); id != "" {
			byID[id] = append(byID[id], &members[i])
		}
	}
	for _, entry := range roster {
		namesakes[NameKey(entry.Name)]++
	}
	for _, entry := range roster {
		name := NameKey(entry.Name)
		matches, named := byID[FoldStudentID(entry.StudentID)], byName[name]
		if entry.Subject != "" {
			matches = bySubject[entry.Subject]
		} else if entry.StudentID == "" || (len(named) == 1 && namesakes[name] == 1 && named[0].StudentID == "") {
			matches = slices.Concat(matches, named)
		}
		for _, m := range matches {
			delete(a.Unlisted, m.ID)
			if entry.StudentID != "" {
				m.StudentID = entry.StudentID
			}
		}
		if matches == nil {
			a.Absent = append(a.Absent, entry)
		}
	}
	a.Repeated = RepeatedIDs(members)
	return a
}

// Mismatch is why a gradebook could not take a member's marks.
type Mismatch string

// The mismatches.
const (
	NoID       Mismatch = "no_id"
	RepeatedID Mismatch = "repeated"
	UnlistedID Mismatch = "unlisted"
)

// Mismatches returns those that there are, by member. An id can be missing from the
// roster only if that has ids.
func (a Attendance) Mismatches() map[int]Mismatch {
	hasIDs := slices.ContainsFunc(a.Expected, func(entry Expected) bool { return entry.StudentID != "" })
	found := map[int]Mismatch{}
	for _, m := range a.Members {
		if m.StudentID == "" {
			found[m.ID] = NoID
		} else if hasIDs && a.Unlisted[m.ID] {
			found[m.ID] = UnlistedID
		}
	}
	for _, group := range a.Repeated {
		for _, m := range group {
			if !ownsID(m, group) {
				found[m.ID] = RepeatedID
			}
		}
	}
	return found
}

// ownsID reports whether a teacher gave a repeated id to this member, and the rest of
// the group are other people who only typed it. One who may be the same person could
// hold some of their marks.
func ownsID(m Member, group []Member) bool {
	return m.IDGiven && !slices.ContainsFunc(group, func(other Member) bool {
		return other.ID != m.ID && (other.IDGiven || MayBeOnePerson(m, other))
	})
}

// Importable returns the rows that a gradebook can take: the members with no mismatch,
// and the others of the roster who have an id. In Moodle's importer (load_data.php), an
// unknown id stops the whole import, and a row with no id goes to the student above it.
func (a Attendance) Importable() (members []Member, unmarked []Expected) {
	mismatches, marked := a.Mismatches(), map[string]bool{"": true}
	for _, m := range a.Members {
		if mismatches[m.ID] == "" {
			members, marked[m.StudentID] = append(members, m), true
		}
	}
	return members, slices.DeleteFunc(slices.Clone(a.Expected), func(entry Expected) bool { return marked[entry.StudentID] })
}

// Everybody returns all the members, and those of the roster who have not joined.
// Members with no id come first: Moodle's import stops at such a first row, but gives
// the marks of a later one to the student of the row above.
func (a Attendance) Everybody() (members []Member, unmarked []Expected) {
	members = slices.Clone(a.Members)
	slices.SortStableFunc(members, func(a, b Member) int { return min(len(a.StudentID), 1) - min(len(b.StudentID), 1) })
	return members, a.Absent
}
