package lessons

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tempano/sandbox"
)

// NearMiss is a text of the student's that differs from the wanted one only in
// accents, letter case or spaces. The zero value means that there is none.
type NearMiss struct{ Got, Want string }

func nearMiss(got, want sandbox.Value) NearMiss {
	typed, isText := got.(string)
	wanted, wantsText := want.(string)
	if !isText || !wantsText || typed == wanted || plainLetters(typed) != plainLetters(wanted) {
		return NearMiss{}
	}
	return NearMiss{typed, wanted}
}

func plainLetters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// nearName looks for a column whose name is nearly one of those wanted.
func (s grid) nearName(wanted ...string) NearMiss {
	for _, name := range wanted {
		_, _, exists := s.schema.ByName(name)
		for path := range s.schema.All() {
			if miss := nearMiss(path.String(), name); miss != (NearMiss{}) && !exists {
				return miss
			}
		}
	}
	return NearMiss{}
}

// nearRow looks for a row that would match the cells but for near misses.
func (s grid) nearRow(cells [][2]node) NearMiss {
	for _, row := range s.rows {
		var first NearMiss
		matching := 0
		for _, cell := range cells {
			got, t, found := s.cell(row, cell[0].Value)
			if !found {
				return NearMiss{}
			}
			want := cell[1].value()
			miss := nearMiss(got, want)
			if first == (NearMiss{}) {
				first = miss
			}
			if miss != (NearMiss{}) || same(t, got, want) {
				matching++
			}
		}
		if matching == len(cells) && first != (NearMiss{}) {
			return first
		}
	}
	return NearMiss{}
}

func (c Condition) withNearMiss(find func(Facts) NearMiss) Condition {
	c.nearMiss = find
	return c
}
