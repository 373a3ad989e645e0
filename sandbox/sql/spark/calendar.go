package spark

import "time"

// Lengths in microseconds.
const (
	second    = 1_000_000
	dayLength = 24 * 3600 * second
)

const dayToSecond = "day to second"

func instant(micros int64) time.Time { return time.UnixMicro(micros).UTC() }
func midnight(days int64) time.Time  { return instant(days * dayLength) }

func dayOf(at time.Time) int64 { return at.Truncate(24*time.Hour).Unix() / (dayLength / second) }

func (k Kind) timeOf(v int64) time.Time {
	if k == Date {
		return midnight(v)
	}
	return instant(v)
}

func (k Kind) valueAt(at time.Time) int64 {
	if k == Date {
		return dayOf(at)
	}
	return at.UnixMicro()
}

// inCalendar reports whether a date or a timestamp is in the years 1 to 9999, which are those that a state can spell.
func (k Kind) inCalendar(v int64) bool {
	const firstDay, lastDay = -719_162, 2_932_896
	if k == Date {
		return v >= firstDay && v <= lastDay
	}
	return v >= firstDay*dayLength && v < (lastDay+1)*dayLength
}

func daysInMonth(at time.Time) int {
	return time.Date(at.Year(), at.Month()+1, 0, 0, 0, 0, 0, time.UTC).Day()
}

// plusMonths keeps the day of the month, or else takes the month's last.
func plusMonths(at time.Time, months int64) time.Time {
	const pastTheCalendar = 12 * 10_000
	first := at.AddDate(0, int(min(max(months, -pastTheCalendar), pastTheCalendar)), 1-at.Day())
	return first.AddDate(0, 0, min(at.Day(), daysInMonth(first))-1)
}

func monthNumber(at time.Time) int { return 12*at.Year() + int(at.Month()) }
func quarter(at time.Time) int     { return (int(at.Month()) + 2) / 3 }

// sinceMonday is 0 on a Monday.
func sinceMonday(at time.Time) int { return (int(at.Weekday()) + 6) % 7 }
