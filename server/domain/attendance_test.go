package domain

import (
	"testing"
)

func TestIDsMatchHoweverTheirDigitsAreWritten(t *testing.T) {
	for pair, same := range map[[2]string]bool{
		{"20.250.011", "20250011"}: true, {"20250011.0", "20.250.011"}: true, {"20,250,011", "20250011,00"}: true,
		{"20.250.011-K", "20250011-k"}: true, {"a 002", "A002"}: true, {"1.000", "1000"}: true,
		{"007", "7"}: false, {"A0O2", "A002"}: false, {"1.10", "11.0"}: false, {"1.000", "1"}: false, {"12.34", "1.234"}: false,
	} {
		if got := FoldStudentID(pair[0]) == FoldStudentID(pair[1]); got != same {
			t.Errorf("%q: got %v", pair, got)
		}
	}
}

func TestANameGivesAnIDOnlyWhereItLeavesNoDoubt(t *testing.T) {
	for _, c := range []struct {
		roster, joined []string
		want           string
	}{
		{[]string{"Rojas, Ana"}, []string{"ana rojas"}, "A"},
		{[]string{"García López Inés María"}, []string{"Ines Maria Garcia Lopez"}, "A"},
		{[]string{"García López, Inés", "López García, Inés"}, []string{"Inés López García"}, "B"},
		{[]string{"Rojas, Ana"}, []string{"Ana"}, ""},
		{[]string{"Rojas, Ana", "Ana Rojas"}, []string{"Ana Rojas"}, ""},
		{[]string{"Rojas, Ana"}, []string{"Ana Rojas", "Rojas Ana"}, ""},
		{[]string{""}, []string{"🙂"}, ""},
	} {
		var roster []Expected
		for i, name := range c.roster {
			roster = append(roster, Expected{StudentID: string(rune('A' + i)), Name: name})
		}
		var members []Member
		for i, name := range c.joined {
			members = append(members, Member{ID: i + 1, Name: name})
		}
		if got := MatchRoster(members, roster).Members[0].StudentID; got != c.want {
			t.Errorf("%q against %q: got %q, want %q", c.joined, c.roster, got, c.want)
		}
	}
}
