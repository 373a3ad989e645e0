package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// monthNames has the names of each month in Spanish and English, and their short forms.
var monthNames = [12]string{
	"enero ene january jan", "febrero feb february", "marzo mar mzo march", "abril abr april apr",
	"mayo may", "junio jun june", "julio jul july", "agosto ago august aug",
	"septiembre setiembre sep sept set september", "octubre oct october", "noviembre nov november", "diciembre dic december dec",
}

const (
	weekday = `(?:(?:lun|mar|mi[eé]|jue|vie|s[aá]b|dom|mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?`
	dayPart = `(\d{1,2})(?:st|nd|rd|th|\.?[º°])?`
	between = `(?:,? del? |[-/., ]{0,2})`
)

// These match text in lower case, with single spaces.
var (
	dayThenMonth = regexp.MustCompile(`^` + weekday + dayPart + between + `([a-z]{3,})\.?` + between + `(\d{4}|\d\d)` + timePart)
	monthThenDay = regexp.MustCompile(`^` + weekday + `([a-z]{3,})\.?` + between + dayPart + `(?:,? del? |[-/., ]{1,2})(\d{4}|\d\d)` + timePart)
	yearThenDay  = regexp.MustCompile(`^(\d{4})[-/ ]([a-z]{3,})\.?[-/ ](\d{1,2})` + timePart)
)

// cutNamedDate returns the parts of a date whose month is a word, or false.
func cutNamedDate(text string) (date dateParts, clock string, ok bool) {
	if m := dayThenMonth.FindStringSubmatch(text); m != nil {
		date, clock = dateParts{m[3], m[2], m[1]}, m[4]
	} else if m := monthThenDay.FindStringSubmatch(text); m != nil {
		date, clock = dateParts{m[3], m[1], m[2]}, m[4]
	} else if m := yearThenDay.FindStringSubmatch(text); m != nil {
		date, clock = dateParts{m[1], m[2], m[3]}, m[4]
	} else {
		return date, "", false
	}
	month := slices.IndexFunc(monthNames[:], func(names string) bool { return slices.Contains(strings.Fields(names), date.month) })
	date.month = strconv.Itoa(month + 1)
	return date, clock, month >= 0
}
