package inspect

import (
	"math/big"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/internal/codec"
)

// Partitioner is one partition field and its source.
type Partitioner struct {
	sandbox.PartitionField
	transform iceberg.Transform
	source    sandbox.Field
	// Path is where the source is.
	Path sandbox.Path
}

// ResultType returns the type of the field's values.
func (p Partitioner) ResultType() sandbox.Type {
	switch name, _ := p.Transform.Parts(); name {
	case "identity", "truncate":
		return p.source.Type
	case "day":
		return sandbox.Date
	}
	return sandbox.Int
}

// Apply returns the partition of a source's value. It reports false if the result does
// not fit the type, as when the least int is rounded down, where the engine wraps round.
func (p Partitioner) Apply(value sandbox.Value) (sandbox.Value, bool) {
	if value == nil || p.Transform == sandbox.Identity {
		return value, true
	}
	t := p.source.Type
	if t == sandbox.Int {
		t = sandbox.Long
	}
	literal := p.transform.Apply(iceberg.Optional[iceberg.Literal]{Valid: true, Val: codec.Literal(t, value)})
	result, fits := p.ResultType().Value(codec.DescribeValue(p.ResultType(), literal.Val.Any()))
	if !fits || p.isBucket() {
		return result, fits
	}
	lower, upper := p.span(result)
	return result, judgeRange(filter.Filter{Operator: filter.Equal, Field: p.source, Literals: []sandbox.Value{value}}, lower, upper).match
}

func (p Partitioner) isBucket() bool { return strings.HasPrefix(string(p.Transform), "bucket") }

// span returns bounds on the source's values in one partition that is not a bucket.
func (p Partitioner) span(partition sandbox.Value) (lower, upper sandbox.Value) {
	t := p.source.Type
	switch name, width := p.Transform.Parts(); {
	case name == "identity":
		return partition, partition
	case name != "truncate":
		start, end := p.period(partition)
		return spellTime(t, start), spellTime(t, end.Add(-time.Microsecond))
	case t.Notation() == sandbox.NumberNotation:
		_, scale, _ := t.Decimal()
		return partition, codec.DecimalValue(new(big.Int).Add(codec.UnscaledOf(partition), big.NewInt(int64(width-1))), scale)
	case utf8.RuneCountInString(sandbox.Text(partition)) < width:
		return partition, partition
	}
	return partition, sandbox.Text(partition) + "\xff" // which sorts after any text
}

// period returns when a partition of time begins, and when the next one does.
func (p Partitioner) period(partition sandbox.Value) (start, end time.Time) {
	if p.Transform == sandbox.Day {
		return codec.TimeOf(partition), codec.TimeOf(partition).AddDate(0, 0, 1)
	}
	at := func(n int) time.Time {
		switch p.Transform {
		case sandbox.Year:
			return time.Date(1970+n, 1, 1, 0, 0, 0, 0, time.UTC)
		case sandbox.Month:
			return time.Date(1970, time.Month(1+n), 1, 0, 0, 0, 0, time.UTC)
		default:
			return time.Date(1970, 1, 1, n, 0, 0, 0, time.UTC)
		}
	}
	n := int(codec.NumberToInteger(partition))
	return at(n), at(n + 1)
}

func spellTime(t sandbox.Type, at time.Time) sandbox.Value {
	switch t {
	case sandbox.Date:
		return at.Format(time.DateOnly)
	case sandbox.TimestampTZ:
		return sandbox.InstantValue(at)
	default:
		return sandbox.TimestampValue(at)
	}
}

var periodLayouts = map[sandbox.Transform]string{sandbox.Year: "2006", sandbox.Month: "2006-01", sandbox.Hour: "2006-01-02-15"}

// Readable spells a count of years, months or hours since 1970 as Iceberg's folders do.
func (p Partitioner) Readable(partition sandbox.Value) sandbox.Value {
	layout, counted := periodLayouts[p.Transform]
	if !counted || partition == nil {
		return partition
	}
	start, _ := p.period(partition)
	return start.Format(layout)
}
