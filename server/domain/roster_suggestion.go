package domain

import (
	"strings"
)

// Unmatched is a member whose marks a gradebook could not take.
type Unmatched struct {
	Member
	Why Mismatch
	// Likely is who they may be, of those who have not joined. It is zero if nobody stands out.
	Likely Expected
}

// lookalikes maps what is typed by mistake in an id to one character, or to none.
var lookalikes = strings.NewReplacer("o", "0", "i", "1", "l", "1", "-", "", ".", "")

// likeness is what a person's id and name have in common with slips of them.
type likeness struct {
	id    string
	words []string
}

func likenessOf(id, name string) likeness {
	return likeness{strings.TrimLeft(lookalikes.Replace(FoldStudentID(id)), "0"), nameWords(name)}
}

// signs counts what suggests that a member is this person: their id, and a name that
// is part of this one.
func (l likeness) signs(member likeness) (n int) {
	if l.id != "" && l.id == member.id {
		n++
	}
	if partOfName(member.words, l.words) {
		n++
	}
	return n
}

// Unmatched lists the members with a mismatch, for a teacher to settle.
func (a Attendance) Unmatched() (all []Unmatched) {
	absent := make([]likeness, len(a.Absent))
	for i, entry := range a.Absent {
		absent[i] = likenessOf(entry.StudentID, entry.Name)
	}
	mismatches := a.Mismatches()
	for _, m := range a.Members {
		if mismatches[m.ID] == "" {
			continue
		}
		unmatched, own, most := Unmatched{Member: m, Why: mismatches[m.ID]}, likenessOf(m.StudentID, m.Name), 0
		for i, person := range absent {
			if n := person.signs(own); n > most {
				unmatched.Likely, most = a.Absent[i], n
			} else if n == most {
				unmatched.Likely = Expected{}
			}
		}
		all = append(all, unmatched)
	}
	return all
}
