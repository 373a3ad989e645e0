package sheet

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tempano/sandbox"
)

// These match text in lower case, with single spaces.
var (
	dateForm  = regexp.MustCompile(`^(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})(?:(?:t|,? )(.+))?$`)
	clockForm = regexp.MustCompile(`^(\d{1,2}):(\d\d)(?::(\d\d)([.,]\d+)?)?(?: ?([ap])\.? ?m\.?)?$`)
	zoneForm  = regexp.MustCompile(`^(.+?) ?(?:z|utc|gmt|(?:utc|gmt)?([+-])(\d\d?)(?::?(\d\d))?)$`)
)

const midnight = "00:00:00"

// readDate reads a date or a timestamp with the day first and with the month
// first. One that starts with its year means the same in both.
func readDate(text string, t sandbox.Type) readings {
	var r readings
	parts := dateParts(text)
	if parts == nil {
		return r
	}
	a, b, c := parts[0], parts[1], parts[2]
	orders := [2][3]string{{c, b, a}, {c, a, b}}
	if len(a) == 4 {
		orders = [2][3]string{{a, b, c}, {a, b, c}}
	}
	clockText, offset := cutOffset(parts[3])
	clock, ok := readClock(clockText)
	// A time with no offset is no instant, and one with an offset would lose it.
	if !ok || (offset != "") != (t == sandbox.TimestampTZ) {
		return r
	}
	for i, order := range orders {
		if value, fits := moment(fmt.Sprintf("%s-%02s-%02s", order[0], order[1], order[2]), clock+offset, t); fits {
			r.wellFormed[i], r.values[i] = true, value
		}
	}
	return r
}

// dateParts returns a date's three numbers and the text after them, or nil.
func dateParts(text string) []string {
	match := dateForm.FindStringSubmatch(simplify(text))
	if match == nil {
		return nil
	}
	return match[1:]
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

func hasShortYear(text string) bool {
	parts := dateParts(text)
	return parts != nil && len(parts[0]) <= 2 && len(parts[2]) <= 2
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
