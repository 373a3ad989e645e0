package i18n

import (
	"strings"
	"time"
)

// When writes a time with its weekday and the name of its zone. Seconds are left
// out when there are none.
func (t *Translator) When(at time.Time) string {
	return t.Text("time.full",
		"weekday", strings.Fields(t.Text("time.weekdays"))[at.Weekday()], "day", at.Day(),
		"month", strings.Fields(t.Text("time.months"))[at.Month()-1], "year", at.Year(),
		"clock", strings.TrimSuffix(at.Format(time.TimeOnly), ":00"), "zone", at.Location())
}
