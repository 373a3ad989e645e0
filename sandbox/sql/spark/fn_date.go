package spark

import (
	"math"
	"math/big"
	"strings"
	"time"

	"tempano/sandbox"
)

// dateParts has the functions that take one part of a date or a time, and what EXTRACT calls that part.
var dateParts = []struct {
	names, fields string
	kind          Kind
	part          func(time.Time) int
}{
	{"year", "YEAR Y YEARS YR YRS", Date, time.Time.Year},
	{"quarter", "QUARTER QTR", Date, quarter},
	{"month", "MONTH MON MONS MONTHS", Date, func(at time.Time) int { return int(at.Month()) }},
	{"weekofyear", "WEEK W WEEKS", Date, func(at time.Time) int { _, week := at.ISOWeek(); return week }},
	{"", "YEAROFWEEK", Date, func(at time.Time) int { year, _ := at.ISOWeek(); return year }},
	{"day dayofmonth", "DAY D DAYS", Date, time.Time.Day},
	{"dayofyear", "DOY", Date, time.Time.YearDay},
	{"dayofweek", "DAYOFWEEK DOW", Date, func(at time.Time) int { return int(at.Weekday()) + 1 }},
	{"", "DAYOFWEEK_ISO DOW_ISO", Date, func(at time.Time) int { return sinceMonday(at) + 1 }},
	{"weekday", "", Date, sinceMonday},
	{"hour", "HOUR H HOURS HR HRS", Timestamp, time.Time.Hour},
	{"minute", "MINUTE M MIN MINS MINUTES", Timestamp, time.Time.Minute},
	{"second", "", Timestamp, time.Time.Second},
}

// extracted has the binding of each field of EXTRACT.
var extracted = map[string]binding{}

func init() {
	for _, p := range dateParts {
		part := returns(Int, func(args []any) any { return p.part(p.kind.timeOf(args[len(args)-1].(int64))) })
		define(p.names, kindNames[p.kind], part)
		for field := range strings.FieldsSeq(p.fields) {
			extracted[field] = func(f *Function, args []Arg) *sandbox.Refusal {
				f.Params[1] = p.kind.Type()
				return part(f, args)
			}
		}
	}
	for field := range strings.FieldsSeq("SECOND S SEC SECONDS SECS") {
		extracted[field] = bindSeconds
	}
	define("extract date_part datepart", "string,timestamp", bindExtract)
	define("dayname", "date", returns(String, fn1(func(day int64) string { return midnight(day).Format("Mon") })))
	define("monthname", "date", returns(String, fn1(func(day int64) string { return midnight(day).Format("Jan") })))
	define("date_add dateadd", "date,any", shiftingDays(addWhole))
	define("date_sub", "date,any", shiftingDays(subtractWhole))
	define("datediff date_diff", "date,date", returns(Int, fn2(subtractWhole)))
	define("add_months", "date,int", returns(Date, fn2(func(day, months int64) int64 { return dayOf(plusMonths(midnight(day), months)) })))
	define("months_between", "timestamp,timestamp,boolean=true", returns(Double, fn3(monthsBetween)))
	define("last_day", "date", returns(Date, fn1(func(day int64) int64 { return day + int64(daysInMonth(midnight(day))-midnight(day).Day()) })))
	define("make_date", "int,int,int", returns(Date, fn3(makeDate)))
	define("trunc", "date,string", returns(Date, fn2(func(day int64, unit string) any { return truncate(Date, day, unit) })))
	define("date_trunc", "string,timestamp", returns(Timestamp, fn2(func(unit string, at int64) any { return truncate(Timestamp, at, unit) })))
	define("timestampadd", "string,bigint,timestamp", bindTimestampAdd)
	define("timestampdiff", "string,timestamp,timestamp", returns(BigInt, fn3(unitsBetween)))
	define("timestamp_millis", "any", fromEpoch(1000))
	define("timestamp_micros", "any", fromEpoch(1))
	define("unix_millis", "timestamp", of(Timestamp, returns(BigInt, fn1(func(at int64) int64 { return instant(at).UnixMilli() }))))
	// The caller gives these the time of the statement, as an argument that is not shown.
	define("current_date curdate", "date", clock(Date, "current_date()"))
	define("current_timestamp", "timestamp", clock(Timestamp, "current_timestamp()"))
	define("now", "timestamp", clock(Timestamp, "now()"))
	define("localtimestamp", "timestamp", clock(TimestampNTZ, "localtimestamp()"))
}

// TakesClock reports whether a function has no written argument, and must be given the time of the statement.
func TakesClock(name string) bool {
	switch name {
	case "current_date", "curdate", "current_timestamp", "now", "localtimestamp":
		return true
	}
	return false
}

func clock(result Kind, shown string) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		f.shown = shown
		return returns(result, func(args []any) any { return args[0] })(f, args)
	}
}

func bindExtract(f *Function, args []Arg) *sandbox.Refusal {
	field, refusal := constantArg[string](f, args[0])
	if bind := extracted[strings.ToUpper(field)]; bind != nil {
		return bind(f, args)
	}
	if refusal == nil {
		refusal = badArgument(f.Name, field)
	}
	return refusal
}

func bindSeconds(f *Function, _ []Arg) *sandbox.Refusal {
	f.Result = decimalType(8, 6)
	f.compute = fn2(func(_ string, at int64) *big.Int {
		return big.NewInt(at - instant(at).Truncate(time.Minute).UnixMicro())
	})
	return nil
}

func shiftingDays(shift func(day, days int64) any) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		if kind := args[1].Type.Kind; kind == Boolean || kind > Int && kind != String {
			return errMismatch
		}
		f.Params = []Type{Date.Type(), Int.Type()}
		return returns(Date, fn2(shift))(f, args)
	}
}

// monthsBetween counts the rest of a month as so many 31sts.
func monthsBetween(end, start int64, round bool) float64 {
	a, b := instant(end), instant(start)
	months := float64(monthNumber(a) - monthNumber(b))
	if a.Day() == b.Day() || a.Day() == daysInMonth(a) && b.Day() == daysInMonth(b) {
		return months
	}
	seconds := func(at time.Time) int { return ((at.Day()*24+at.Hour())*60+at.Minute())*60 + at.Second() }
	if months += float64(seconds(a)-seconds(b)) / (31 * dayLength / second); round {
		return math.Floor(float64(months*1e8)+0.5) / 1e8
	}
	return months
}

func makeDate(year, month, day int64) any {
	at, exists := civil([7]int{int(year), int(month), int(day)})
	if !exists {
		return badArgument("make_date", sandbox.JSONText([]int64{year, month, day}))
	}
	return dayOf(at)
}

var unitAliases = map[string]string{"YYYY": "YEAR", "YY": "YEAR", "MM": "MONTH", "MON": "MONTH", "DD": "DAY"}

// truncate returns nil for a unit that it does not know, as Spark does.
func truncate(kind Kind, v int64, name string) any {
	if name = strings.ToUpper(name); unitAliases[name] != "" {
		name = unitAliases[name]
	}
	at := kind.timeOf(v)
	switch unit, known := unitLengths[name]; {
	case !known || kind == Date && unit.kind == DayTime && name != "WEEK":
		return nil
	case unit.kind == YearMonth:
		at = time.Date(at.Year(), at.Month()-(at.Month()-1)%time.Month(unit.length), 1, 0, 0, 0, 0, time.UTC)
	default:
		// Go counts from 1 January of the year 1, which was a Monday.
		at = at.Truncate(time.Duration(unit.length) * time.Microsecond)
	}
	return kind.valueAt(at)
}

// shifted moves a date or a timestamp by an interval's months or microseconds.
func shifted(kind Kind, v int64, by Kind, amount any) any {
	switch {
	case failed(amount):
		return amount
	case by == YearMonth:
		return kind.valueAt(plusMonths(kind.timeOf(v), amount.(int64)))
	case kind == Date:
		return v + amount.(int64)/dayLength
	}
	return addWhole(v, amount.(int64))
}

func bindTimestampAdd(f *Function, args []Arg) *sandbox.Refusal {
	return returns(timestampLike(args[2].Type.Kind), fn3(func(name string, count, at int64) any {
		unit, known := unitLengths[strings.ToUpper(name)]
		if !known {
			return badArgument("timestampadd", name)
		}
		return shifted(Timestamp, at, unit.kind, multiplyWhole(count, unit.length))
	}))(f, args)
}

// timestampLike returns the kind of timestamp that arithmetic on a value gives.
func timestampLike(kind Kind) Kind {
	if kind == TimestampNTZ {
		return kind
	}
	return Timestamp
}

// unitsBetween counts whole units.
func unitsBetween(name string, start, end int64) any {
	unit, known := unitLengths[strings.ToUpper(name)]
	switch {
	case !known:
		return badArgument("timestampdiff", name)
	case unit.kind == DayTime:
		return (end - start) / unit.length
	}
	// With every month as long as this, the last one counts only once its day and time are reached.
	const month = 32 * dayLength
	place := func(at time.Time) int64 {
		return int64(monthNumber(at))*month + (int64(at.Day())-dayOf(at))*dayLength + at.UnixMicro()
	}
	return (place(instant(end)) - place(instant(start))) / month / unit.length
}

func fromEpoch(unit int64) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		if !args[0].Type.Kind.Integral() {
			return errMismatch
		}
		return returns(Timestamp, fn1(func(count int64) any { return multiplyWhole(count, unit) }))(f, args)
	}
}

// orDates extends + or - to dates, timestamps and intervals.
func orDates(onNumbers binding) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		a, b := args[0].Type.Kind, args[1].Type.Kind
		switch {
		case !a.temporal() && !b.temporal():
			return onNumbers(f, args)
		case a == Void || b == Void || f.Name == "+" && (a == String || b == String):
			return notOffered(args[0].Type.SQL() + " " + f.Name + " " + args[1].Type.SQL())
		case f.Name == "-" && (b.temporal() || b == String):
			return bindDifference(f)
		case a.temporal():
			return bindShift(f, args)
		}
		f.Params = reversed(f.Params)
		refusal := bindShift(f, reversed(args))
		compute := f.compute
		f.Params, f.shown = reversed(f.Params), strings.NewReplacer("$1", "$2", "$2", "$1").Replace(f.shown)
		f.compute = func(args []any) any { return compute(reversed(args)) }
		return refusal
	}
}

func bindDifference(f *Function) *sandbox.Refusal {
	t, refusal := unify(f.Params, true)
	f.Result, f.compute = Type{Kind: DayTime, Unit: dayToSecond}, fn2(subtractWhole)
	if t.Kind == Date {
		f.Result.Unit, f.compute = "day", fn2(func(a, b int64) int64 { return (a - b) * dayLength })
	}
	return refusal
}

// bindShift takes a date or a timestamp, and then days or an interval.
func bindShift(f *Function, args []Arg) *sandbox.Refusal {
	kind, by := args[0].Type.Kind, args[1].Type
	sign, days, shown := int64(1), "extractansiintervaldays($2)", "date_add($1, $2)"
	if f.Name == "-" {
		sign, days, shown = -1, "(- "+days+")", "date_sub($1, $2)"
	}
	switch f.shown = "$1 $0 $2"; {
	case kind == Date && !by.Kind.interval():
		f.shown = shown
		return shiftingDays(func(day, days int64) any { return day + sign*days })(f, args)
	case !by.Kind.interval():
		return errMismatch
	case kind == Date && by.Unit == "day":
		f.shown = "date_add($1, " + days + ")"
	case by.Kind == DayTime:
		kind = timestampLike(kind)
	}
	f.Params[0] = kind.Type()
	return returns(kind, fn2(func(v, amount int64) any { return shifted(kind, v, by.Kind, multiplyWhole(amount, sign)) }))(f, args)
}
