package python

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"tempano/sandbox"
)

// literal writes a primitive cell as source code. One that does not fit the type is
// written as what it is.
func (w *writer) literal(t sandbox.Type, v sandbox.Value) expr {
	canonical, fits := t.Value(v)
	switch {
	case v == nil:
		return atom("None")
	case !fits || t.Nested():
		return atom(untyped(v))
	}
	return atom(typeOf(t).literal(w, canonical))
}

func untyped(v sandbox.Value) string {
	switch v := v.(type) {
	case string:
		return quote(v)
	case bool:
		return boolean(v)
	case json.Number:
		if whole, err := v.Int64(); err == nil {
			return strconv.FormatInt(whole, 10)
		}
		number, _ := v.Float64()
		return floatRepr(max(-math.MaxFloat64, min(number, math.MaxFloat64)))
	}
	return "[" + quote(sandbox.Text(v)) + "]" // a JSON list or object, which this column does not take
}

// repr is Python's repr of a canonical value as Arrow returns it.
func repr(t sandbox.Type, v sandbox.Value) string {
	if v == nil {
		return "None"
	}
	return typeOf(t).repr(v)
}

// str is what Python's print shows of a canonical value.
func str(t sandbox.Type, v sandbox.Value) string {
	if v == nil {
		return "None"
	}
	return typeOf(t).str(v)
}

func boolean(b bool) string {
	if b {
		return "True"
	}
	return "False"
}

func floatRepr(f float64) string {
	if size := math.Abs(f); size != 0 && (size < 1e-4 || size >= 1e16) {
		return strconv.FormatFloat(f, 'e', -1, 64)
	}
	text := strconv.FormatFloat(f, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}

// decimalText follows Python, which gives an exponent to what is below 1E-6.
func decimalText(text string) string {
	sign, fraction, _ := strings.Cut(text, "0.")
	digits := strings.TrimLeft(fraction, "0")
	if digits == "" {
		digits = "0"
	}
	exponent := len(digits) - 1 - len(fraction)
	if (sign != "" && sign != "-") || exponent >= -6 {
		return text
	}
	return fmt.Sprintf("%s%sE%d", sign, strings.TrimSuffix(digits[:1]+"."+digits[1:], "."), exponent)
}

// timeArguments writes a date, a time or a timestamp as its class's repr does.
func timeArguments(t sandbox.Type, text string) string {
	parse := sandbox.ParseTime
	if t == sandbox.Time {
		parse = sandbox.ParseClock
	}
	at, _ := parse(text)
	var args []string
	if t != sandbox.Time {
		args = append(args, fmt.Sprintf("%d, %d, %d", at.Year(), at.Month(), at.Day()))
	}
	if t != sandbox.Date {
		args = append(args, fmt.Sprintf("%d, %d", at.Hour(), at.Minute()))
	}
	if micro := at.Nanosecond() / 1000; micro != 0 {
		args = append(args, fmt.Sprintf("%d, %d", at.Second(), micro))
	} else if at.Second() != 0 {
		args = append(args, strconv.Itoa(at.Second()))
	}
	return "(" + strings.Join(args, ", ") + ")"
}

func instantArguments(v sandbox.Value, zone string) string {
	args := timeArguments(sandbox.Timestamp, strings.TrimSuffix(sandbox.Text(v), "+00:00"))
	return strings.TrimSuffix(args, ")") + ", tzinfo=" + zone + ")"
}

func bytesRepr(v sandbox.Value) string {
	data, _ := hex.DecodeString(sandbox.Text(v)) // a canonical value always decodes
	runes := make([]rune, len(data))
	for i, b := range data {
		runes[i] = rune(b)
	}
	var out strings.Builder
	for _, r := range quoteWith('\'', '"', string(runes)) {
		if r > unicode.MaxASCII {
			fmt.Fprintf(&out, `\x%02x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return "b" + out.String()
}

func quoted(texts []string) []expr {
	items := make([]expr, len(texts))
	for i, text := range texts {
		items[i] = atom(quote(text))
	}
	return items
}

// quote writes a string literal on one line of printable characters, so that it
// stays data in a comment too.
func quote(text string) string { return quoteWith('"', '\'', text) }

var shortEscapes = map[rune]string{'\\': `\\`, '\n': `\n`, '\r': `\r`, '\t': `\t`}

// quoteWith uses the other quote mark when that saves escaping, as repr does.
func quoteWith(mark, other rune, text string) string {
	if strings.ContainsRune(text, mark) && !strings.ContainsRune(text, other) {
		mark = other
	}
	var out strings.Builder
	out.Grow(len(text) + 2)
	out.WriteRune(mark)
	for _, r := range text {
		switch {
		case r == mark:
			out.WriteString(`\` + string(mark))
		case r != '\\' && unicode.IsPrint(r):
			out.WriteRune(r)
		case shortEscapes[r] != "":
			out.WriteString(shortEscapes[r])
		case r <= 0xFF:
			fmt.Fprintf(&out, `\x%02x`, r)
		case r <= 0xFFFF:
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			fmt.Fprintf(&out, `\U%08x`, r)
		}
	}
	out.WriteRune(mark)
	return out.String()
}
