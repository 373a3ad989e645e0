package codec

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/iceberg-go/table"
	"github.com/google/uuid"

	"tempano/sandbox"
)

// Iceberg's types that the playground reads and does not write.
const (
	timestampNanos   sandbox.Type = "timestamp_ns"
	timestampTZNanos sandbox.Type = "timestamptz_ns"
	unknownType      sandbox.Type = "unknown" // whose values are all null
)

// readerOf is storageOf for reading any Iceberg type. One that cannot be read has no read function.
func readerOf(t sandbox.Type) storage {
	if found, known := storages[t.Family()]; known {
		return found
	}
	s := storage{bound: func(sandbox.Type, []byte) sandbox.Value { return nil }}
	switch {
	case t.IsFixed():
		return storageOf(sandbox.Binary)
	case t == unknownType:
		s.read = func(arrow.Array, int) sandbox.Value { return nil }
	case t == timestampNanos || t == timestampTZNanos:
		s.read = func(arrow.Array, int) sandbox.Value { panic("a timestamp is stored as another type") }
		s.bound = func(_ sandbox.Type, bound []byte) sandbox.Value {
			if len(bound) != 8 {
				return nil
			}
			return momentValue(t, time.Unix(0, int64(binary.LittleEndian.Uint64(bound))))
		}
	}
	return s
}

// UnreadType returns the first type in a column that cannot be read, such as variant, or "".
func UnreadType(field sandbox.Field) sandbox.Type {
	if field.Fields == nil && readerOf(field.Type).read == nil {
		return field.Type
	}
	for _, child := range field.Children() {
		if t := UnreadType(child); t != "" {
			return t
		}
	}
	return ""
}

// loadDefault reads a default as any writer spells it. One that it is not sure of is Unread.
func loadDefault(t sandbox.Type, stored any) sandbox.Value {
	if _, known := storages[t.Family()]; !known && t.IsFixed() {
		t = sandbox.Binary
	}
	number, isNumber := stored.(float64)
	switch notation := t.Notation(); {
	case notation == 0 || notation == sandbox.JSONNotation:
		return sandbox.Unread{}
	case isNumber && notation == sandbox.NumberNotation:
		stored = strconv.FormatFloat(number, 'f', -1, 64)
	case isNumber: // iceberg-go's own API stores a date or a time as its count
		if value := DecodeBound(t, binary.LittleEndian.AppendUint64(nil, uint64(int64(number)))); value != nil && notation != sandbox.TextNotation && notation != sandbox.CodeNotation {
			return value
		}
	}
	if text, isText := stored.(string); isText {
		stored = t.FromText(text)
	}
	if value, fits := t.Value(stored); fits {
		return value
	}
	return sandbox.Unread{}
}

// convert reads a column that is stored otherwise than Iceberg's own writers store its
// type, as in a file that was added to a table. It returns nil for the usual ways.
func convert(t sandbox.Type, column arrow.Array) decoder {
	isMoment := strings.HasPrefix(string(t), string(sandbox.Timestamp))
	switch column := column.(type) {
	case *array.Null:
		return func(int) sandbox.Value { return nil }
	case *array.Int8, *array.Int16, *array.Uint8, *array.Uint16, *array.Uint32, *array.Uint64:
		if _, _, isDecimal := t.Decimal(); t == sandbox.Int || t == sandbox.Long || isDecimal {
			return func(i int) sandbox.Value { return mustFit(t, column.ValueStr(i)) }
		}
	case *array.Int32:
		if t != sandbox.Int && t != sandbox.Long && t != sandbox.Date {
			panic(fmt.Sprintf("a column of %s is stored as integers", t))
		}
	case *array.Date32:
		if isMoment { // format v3 lets a date widen to a timestamp
			return func(i int) sandbox.Value { return momentValue(t, column.Value(i).ToTime()) }
		}
	case *array.Timestamp:
		if unit := column.DataType().(*arrow.TimestampType).Unit; isMoment && (unit != arrow.Microsecond || t == timestampNanos || t == timestampTZNanos) {
			return func(i int) sandbox.Value { return momentValue(t, column.Value(i).ToTime(unit)) }
		}
	case *array.Time32:
		if t == sandbox.Time {
			return func(i int) sandbox.Value { return sandbox.ClockValue(column.Value(i).ToTime(arrow.Millisecond)) }
		}
	case *array.Time64:
		if unit := column.DataType().(*arrow.Time64Type).Unit; t == sandbox.Time && unit != arrow.Microsecond {
			return func(i int) sandbox.Value {
				return sandbox.ClockValue(column.Value(i).ToTime(unit).Truncate(time.Microsecond))
			}
		}
	case *array.Binary:
		if t == sandbox.String {
			return func(i int) sandbox.Value { return string(column.Value(i)) }
		}
	case *array.String:
		if t == sandbox.Binary {
			return func(i int) sandbox.Value { return hex.EncodeToString([]byte(column.Value(i))) }
		}
	case *array.FixedSizeBinary:
		if t == sandbox.UUID {
			return func(i int) sandbox.Value { return uuid.Must(uuid.FromBytes(column.Value(i))).String() }
		}
	}
	return nil
}

func mustFit(t sandbox.Type, digits string) sandbox.Value {
	value, fits := t.Value(t.FromText(digits))
	if !fits {
		panic(fmt.Sprintf("%s does not fit a column of %s", digits, t))
	}
	return value
}

// momentValue spells a time with the digits that its type keeps.
func momentValue(t sandbox.Type, at time.Time) sandbox.Value {
	at = at.UTC()
	text := sandbox.Text(sandbox.TimestampValue(at.Truncate(time.Microsecond)))
	if (t == timestampNanos || t == timestampTZNanos) && at.Nanosecond()%1000 != 0 {
		text = at.Format("2006-01-02T15:04:05.000000000")
	}
	if t == sandbox.TimestampTZ || t == timestampTZNanos {
		text += "+00:00"
	}
	return text
}

// StoredType names the type of a Parquet column that has no table around it. One that
// Iceberg lacks keeps Arrow's name, and cannot be read.
func StoredType(t arrow.DataType) sandbox.Type {
	switch t := t.(type) {
	case *arrow.TimestampType:
		name := sandbox.Timestamp
		if t.TimeZone != "" {
			name = sandbox.TimestampTZ
		}
		if t.Unit == arrow.Nanosecond {
			name += "_ns"
		}
		return name
	case *arrow.Time32Type, *arrow.Time64Type:
		return sandbox.Time
	case *arrow.Uint32Type:
		return sandbox.Long
	case *arrow.Uint64Type:
		return sandbox.Decimal(20, 0)
	case *arrow.NullType:
		return unknownType
	case *arrow.Float16Type, *arrow.Decimal256Type:
		return sandbox.Type(t.Name())
	}
	described, err := table.ArrowTypeToIceberg(t, false)
	if err != nil {
		return sandbox.Type(t.Name())
	}
	return DescribeType(described)
}
