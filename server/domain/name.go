package domain

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxName is the most characters in the name of a student or a class.
const MaxName = 60

// What can be wrong with a name.
var (
	ErrNameMissing    = errors.New("the name is empty")
	ErrNameLength     = errors.New("the name is too long")
	ErrNameCharacters = errors.New("the name has control characters")
)

// CleanName tidies the name of a student or a class, or says what is wrong with it.
func CleanName(typed string) (string, error) { return CleanText(typed, MaxName) }

// CleanText is CleanName with another limit.
func CleanText(typed string, most int) (string, error) {
	typed = strings.TrimSpace(typed)
	if !utf8.ValidString(typed) || strings.ContainsFunc(typed, controlsText) {
		return "", ErrNameCharacters
	}
	name := norm.NFC.String(strings.Join(strings.Fields(typed), " "))
	if FoldName(name) == "" {
		return "", ErrNameMissing
	}
	if utf8.RuneCountInString(name) > most {
		return "", ErrNameLength
	}
	return name, nil
}

// controlsText lets joiners be, which emoji and some scripts need.
func controlsText(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

// FoldName drops case, accents and what cannot be seen, so that names that
// would be taken for each other are equal and sort together.
func FoldName(name string) string {
	const brailleBlank = '\u2800'
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if r == brailleBlank || unicode.In(r, unicode.Mn, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))), " ")
}

// nameWords returns the words of a name, folded and without punctuation.
func nameWords(name string) []string {
	return strings.FieldsFunc(FoldName(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// NameKey is the same for a name whether its surnames come first or last. Their own
// order counts, since García López and López García are two families.
func NameKey(name string) (key string) {
	words := nameWords(name)
	for i := range words {
		if turned := strings.Join(slices.Concat(words[i:], words[:i]), " "); i == 0 || turned < key {
			key = turned
		}
	}
	return key
}

// partOfName reports whether a name has some words, all of which are in another.
func partOfName(part, whole []string) bool {
	return len(part) > 0 && !slices.ContainsFunc(part, func(word string) bool { return !slices.Contains(whole, word) })
}
