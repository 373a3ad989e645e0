package server

import (
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tempano/views"
)

var (
	errNameMissing    = problem{status: http.StatusUnprocessableEntity, code: "name_missing"}
	errNameLength     = problem{status: http.StatusUnprocessableEntity, code: "name_length"}
	errNameCharacters = problem{status: http.StatusUnprocessableEntity, code: "name_characters"}
)

// cleanName tidies the name of a student or a class, or says what is wrong with it.
func cleanName(typed string) (string, error) {
	if typed = strings.TrimSpace(typed); !utf8.ValidString(typed) || strings.ContainsFunc(typed, controlsText) {
		return "", errNameCharacters
	}
	name := norm.NFC.String(strings.Join(strings.Fields(typed), " "))
	if foldName(name) == "" {
		return "", errNameMissing
	}
	if utf8.RuneCountInString(name) > views.MaxName {
		return "", errNameLength.with("limit", views.MaxName)
	}
	return name, nil
}

// controlsText lets joiners be, which emoji and some scripts need.
func controlsText(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

// foldName drops case, accents and what cannot be seen, so that names that
// would be taken for each other are equal and sort together.
func foldName(name string) string {
	const brailleBlank = '\u2800'
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if r == brailleBlank || unicode.In(r, unicode.Mn, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))), " ")
}
