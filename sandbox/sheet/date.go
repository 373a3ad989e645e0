package sheet

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tempano/sandbox"
)

// timePart ends a date, and captures any time of day after it.
const timePart = `(?:(?:t|,? (?:a las? |at )?)(.+))?$`

// These match text in lower case, with single spaces.
var (
	dateForm  = regexp.MustCompile(`^(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})` + timePart)
	clockForm = regexp.MustCompile(`^(\d{1,2}):(\d\d)(?::(\d\d)([.,]\d+)?)?(?: ?([ap])\.? ?m\.?)?$`)
	zoneForm  = regexp.MustCompile(`^(.+?) ?(?:z|utc|gmt|(?:utc|gmt)?([+-])(\d\d?)(?::?(\d\d))?)$`)
)

const midnight = "00:00:00"

// dateParts are a date's numbers, as they are written.
type dateParts struct{ year, month, day string }

// iso returns the date as ISO 8601 has it. A year of two digits stays so, which no
// type takes, unless the options place it.
func (d dateParts) iso(options Options) string {
	if short, _ := strconv.Atoi(d.year); len(d.year) == 2 && options.hasYears() {
		d.year = strconv.Itoa(options.Years + (short+100-options.Years%100)%100)
	}
	return fmt.Sprintf("%s-%02s-%02s", d.year, d.month, d.day)
}

// readDate reads a date or a timestamp with the day first and with the month first.
func readDate(text string, t sandbox.Type, options Options) readings {
	var r readings
	orders, rest, isDate := cutDate(simplify(text))
	if !isDate {
		return r
	}
	clockText, offset := cutOffset(rest)
	clock, ok := readClock(clockText)
	// A time with no offset is no instant, and one with an offset would lose it.
	if !ok || (offset != "") != (t == sandbox.TimestampTZ) {
		return r
	}
	for i, order := range orders {
		if value, fits := moment(order.iso(options), clock+offset, t); fits {
			r.wellFormed[i], r.values[i] = true, value
		}
	}
	return r
}

// cutDate returns a date in both orders, and the text after it. One that starts with
// its year, or names its month, is the same in both.
func cutDate(text string) (orders [2]dateParts, clock string, ok bool) {
	match := dateForm.FindStringSubmatch(text)
	if match == nil {
		date, clock, ok := cutNamedDate(text)
		return [2]dateParts{date, date}, clock, ok
	}
	a, b, c := match[1], match[2], match[3]
	if len(a) == 4 {
		return [2]dateParts{{a, b, c}, {a, b, c}}, match[4], true
	}
	return [2]dateParts{{c, b, a}, {c, a, b}}, match[4], true
}

func simplify(text string) string { return strings.Join(strings.Fields(strings.ToLower(text)), " ") }

// cutOffset returns a time of day without its offset from UTC, and the offset as
// ISO 8601 has it, or "".
func cutOffset(text string) (clock, offset string) {
	match := zoneForm.FindStringSubmatch(text)
	if match == nil {
		return text, ""
	}
	return match[1], fmt.Sprintf("%s%02s:%02s", cmp.Or(match[2], "+"), match[3], match[4])
}

// readClock rewrites a time of day as ISO 8601 has it.
func readClock(text string) (string, bool) {
	if text == "" {
		return midnight, true
	}
	match := clockForm.FindStringSubmatch(text)
	if match == nil {
		return "", false
	}
	hour, _ := strconv.Atoi(match[1])
	if half := match[5]; half != "" {
		if hour > 12 {
			return "", false
		}
		hour %= 12
		if half == "p" {
			hour += 12
		}
	}
	fraction := strings.TrimRight(match[4], ".,0")
	return fmt.Sprintf("%02d:%s:%s%s", hour, match[2], cmp.Or(match[3], "00"), fraction), true
}

// moment lets a date carry the midnight that spreadsheets add, and no other time.
func moment(day, clock string, t sandbox.Type) (sandbox.Value, bool) {
	if t == sandbox.Date && clock == midnight {
		return t.Value(day)
	}
	return t.Value(day + "T" + clock)
}
