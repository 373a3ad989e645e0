package sheet

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"tempano/sandbox"
)

// numberStyle is a way to write numbers, and its translation to JSON's.
type numberStyle struct {
	form  *regexp.Regexp
	plain *strings.Replacer
}

var numberStyles = [2]numberStyle{newNumberStyle(",", "."), newNumberStyle(".", ",")}

// typography undoes the spaces, apostrophes and minus sign of formatted numbers.
var typography = strings.NewReplacer("\u00A0", " ", "\u202F", " ", "\u2009", " ", "'", " ", "’", " ", "\u2212", "-")

func newNumberStyle(decimal, thousands string) numberStyle {
	grouped := `[1-9]\d{0,2}([ ` + thousands + `]\d{3})+([` + decimal + `]\d*)?`
	ungrouped := `(\d+([` + decimal + `]\d*)?|[` + decimal + `]\d+)([eE][+-]?\d+)?`
	return numberStyle{
		form:  regexp.MustCompile(`^[+-]?(` + grouped + `|` + ungrouped + `)$`),
		plain: strings.NewReplacer(" ", "", thousands, "", decimal, "."),
	}
}

// isDigits spots the commonest cell, which needs none of the regular expressions.
func isDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}

// read returns a cell as a plain number, or false if it is not one in this style.
func (s numberStyle) read(text string, options Options) (string, bool) {
	if isDigits(text) {
		return text, true
	}
	text, currency := cutCurrency(trim(text))
	text, isPercent := strings.CutSuffix(text, "%")
	text = typography.Replace(trim(text))
	if !s.form.MatchString(text) {
		return "", false
	}
	text = s.plain.Replace(text)
	switch {
	case !isPercent:
		return text, true
	case currency != "" || strings.ContainsAny(text, "eE"):
		return "", false
	case options.Percent == Fraction:
		return hundredth(text), true
	}
	return text, options.Percent == Number
}

// hundredth moves a plain number's point, which unlike a division is exact.
func hundredth(plain string) string {
	unsigned := strings.TrimLeft(plain, "+-")
	whole, fraction, _ := strings.Cut("00"+unsigned, ".")
	point := len(whole) - 2
	return plain[:len(plain)-len(unsigned)] + cmp.Or(strings.TrimLeft(whole[:point], "0"), "0") + "." + whole[point:] + fraction
}

// readNumber reads text with a decimal comma and with a decimal point.
func readNumber(text string, t sandbox.Type, options Options) readings {
	if isDigits(text) {
		value, fits := t.Value(json.Number(text))
		if !fits {
			value = nil
		}
		return readings{[2]bool{true, true}, [2]sandbox.Value{value, value}}
	}
	var r readings
	for i, style := range numberStyles {
		var plain string
		if plain, r.wellFormed[i] = style.read(text, options); !r.wellFormed[i] {
			continue
		}
		if value, fits := t.Value(json.Number(plain)); fits {
			r.values[i] = value
		}
	}
	return r
}

// floatKeeps reports whether a float or a double gives back a plain number's digits.
func floatKeeps(plain string, t sandbox.Type) bool {
	bits := 64
	if t == sandbox.Float {
		bits = 32
	}
	digitsOf := func(number string) string {
		mantissa, _, _ := strings.Cut(strings.ToLower(number), "e")
		return strings.Trim(strings.Replace(mantissa, ".", "", 1), "+-0")
	}
	f, _ := strconv.ParseFloat(plain, bits) // out of range, it has other digits
	return digitsOf(strconv.FormatFloat(f, 'e', -1, bits)) == digitsOf(plain) || digitsOf(strconv.FormatFloat(f, 'e', -1, 64)) == digitsOf(plain)
}

func hasLeadingZero(text string) bool {
	if strings.HasPrefix(text, "+") || strings.HasPrefix(text, "-") {
		text = text[1:]
	}
	return len(text) > 1 && text[0] == '0' && isDigits(text[1:2])
}

var scientific = regexp.MustCompile(`^[+-]?\d(?:[.,](\d+))?[eE]\+?(\d{2})$`)

// lostDigits spots how a spreadsheet shows, and then saves, a number of twelve
// digits or more: with fewer digits than its exponent calls for.
func lostDigits(text string) bool {
	if !strings.ContainsAny(text, "eE") {
		return false
	}
	match := scientific.FindStringSubmatch(text)
	if match == nil {
		return false
	}
	exponent, _ := strconv.Atoi(match[2])
	return len(match[1]) < exponent
}
