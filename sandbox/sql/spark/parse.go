package spark

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	truths = map[string]bool{"t": true, "true": true, "y": true, "yes": true, "1": true, "f": false, "false": false, "n": false, "no": false, "0": false}

	floatNumber = regexp.MustCompile(`^(?:([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[fd]?|([+-]?inf(?:inity)?|nan))$`)
	dateText    = regexp.MustCompile(`^(\d{4})(?:-(\d\d?)(?:-(\d\d?)(?:[ T](?s:(.*)))?)?)?$`)
	clockText   = regexp.MustCompile(`^(\d\d?)(?::(\d\d?)(?::(\d\d?)(?:\.(\d*))? *(.*))?)?$`)
	zoneText    = regexp.MustCompile(`^(?:Z|(?:UTC|GMT|UT)?(?:([+-])(0?\d|1[0-7])(?::?([0-5]\d))?)?)$`)
	// unusualTime has what Spark reads and the playground does not: a time of today, a
	// year that has no four digits, and the words for special days.
	unusualTime = regexp.MustCompile(`^(?:T\d|\d\d?:\d|[+-]\d{4}|\d{5,7}(?:-|$)|(?i:epoch|now|today|tomorrow|yesterday)\b)`)
)

// parse reads text as a cast from STRING does.
func parse(text string, t Type) any {
	trimmed := strings.TrimFunc(text, func(r rune) bool { return r <= ' ' })
	switch {
	case t.Kind == Boolean:
		if truth, known := truths[strings.ToLower(trimmed)]; known {
			return truth
		}
	case t.Kind.Integral():
		if n, err := strconv.ParseInt(trimmed, 10, 8<<(t.Kind-TinyInt)); err == nil {
			return n
		}
	case t.Kind.floating():
		if match := floatNumber.FindStringSubmatch(strings.ToLower(trimmed)); match != nil {
			f, _ := strconv.ParseFloat(match[1]+match[2], t.Kind.bits()) // too large a number is infinite
			return f
		}
	case t.Kind == Decimal:
		if n, parses := parseDecimal(trimmed); parses {
			return n.as(t)
		}
	case t.Kind == Binary:
		return text
	case unusualTime.MatchString(trimmed):
		return notOffered(t.SQL() + " '" + text + "'")
	default:
		if at := parseTime(trimmed, t); at != nil {
			return at
		}
	}
	return malformed(text, t.SQL())
}

// parseTime returns nil for text that is no date.
func parseTime(text string, t Type) any {
	date, clock := dateText.FindStringSubmatch(text), make([]string, 6)
	if date != nil && date[4] != "" && t.Kind != Date {
		clock = clockText.FindStringSubmatch(date[4])
	}
	if date == nil || clock == nil {
		return nil
	}
	at, exists := civil([7]int{
		digitsOr(date[1], 0), digitsOr(date[2], 1), digitsOr(date[3], 1),
		digitsOr(clock[1], 0), digitsOr(clock[2], 0), digitsOr(clock[3], 0), micros(clock[4]),
	})
	zone := zoneText.FindStringSubmatch(clock[5])
	switch {
	case !exists:
		return nil
	case zone == nil:
		return notOffered(t.SQL() + " '" + text + "'")
	case t.Kind == Timestamp:
		at = at.Add(-time.Duration(digitsOr(zone[1]+zone[2], 0))*time.Hour - time.Duration(digitsOr(zone[1]+zone[3], 0))*time.Minute)
	}
	return t.Kind.valueAt(at)
}

// civil takes a year, month, day, hour, minute, second and microsecond. It reports whether they exist.
func civil(parts [7]int) (time.Time, bool) {
	at := time.Date(parts[0], time.Month(parts[1]), parts[2], parts[3], parts[4], parts[5], parts[6]*1000, time.UTC)
	return at, slices.Equal(parts[:6], []int{at.Year(), int(at.Month()), at.Day(), at.Hour(), at.Minute(), at.Second()})
}

func digitsOr(digits string, missing int) int {
	if n, err := strconv.Atoi(digits); err == nil {
		return n
	}
	return missing
}

// micros reads the digits after a second's point.
func micros(fraction string) int { return digitsOr((fraction + "000000")[:6], 0) }
