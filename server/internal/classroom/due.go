package classroom

import (
	"errors"
	"strings"
	"time"
)

// What can be wrong with a due time.
var (
	ErrBadZone    = errors.New("no such time zone")
	ErrBadDue     = errors.New("the due time cannot be read")
	ErrDueSkipped = errors.New("the clocks skip that time")
)

// parseZone reads an IANA name, in which a space may stand for an underscore.
func parseZone(typed string) (*time.Location, error) {
	name := strings.ReplaceAll(strings.TrimSpace(typed), " ", "_")
	zone, err := time.LoadLocation(name)
	// "Local" would change with the server's machine.
	if err != nil || name == "" || name == "Local" {
		return nil, ErrBadZone
	}
	return zone, nil
}

// parseDue reads a time in RFC 3339, or a clock's reading in a zone as a browser
// sends it. It returns the time in that zone.
func parseDue(typed string, zone *time.Location) (time.Time, error) {
	typed = strings.ToUpper(strings.TrimSpace(typed))
	if due, err := time.Parse(time.RFC3339, typed); err == nil {
		return due.In(zone), checkYear(due)
	}
	for _, layout := range []string{"2006-01-02T15:04", "2006-01-02T15:04:05", "2006-01-02 15:04", time.DateTime} {
		reading, err := time.Parse(layout, typed)
		if err != nil {
			continue
		}
		due, err := time.ParseInLocation(layout, typed, zone)
		if err != nil || due.Format(time.DateTime) != reading.Format(time.DateTime) {
			return due, ErrDueSkipped
		}
		return due, checkYear(due)
	}
	return time.Time{}, ErrBadDue
}

// checkYear catches a mistyped year, which could not be stored either.
func checkYear(due time.Time) error {
	if due.Year() < 2000 || due.Year() > 2200 {
		return ErrBadDue
	}
	return nil
}
