package sheet

import (
	"regexp"
	"strings"
)

// The currencies of Latin America and Spain. A single letter counts only before
// the number, since after it it is more often a unit.
const (
	currencyCodes  = `ARS|BOB|BRL|CLP|COP|CRC|CUP|DOP|EUR|GTQ|HNL|MXN|NIO|PAB|PEN|PYG|USD|UYU|VES`
	currencySigns  = `[A-Z]{0,3}\$U?|U\$S|\p{Sc}|S/\.?|B/\.?|Bs\.?(?:[SF]\.?)?|Gs\.?|` + currencyCodes
	currencySpaces = `[\s\p{Zs}]*`
)

var (
	currencyBefore = regexp.MustCompile(`^([-+−]?)` + currencySpaces + `(` + currencySigns + `|[QL]\.?)` + currencySpaces + `([-+−]?\d.*|[-–—])$`)
	bracketed      = regexp.MustCompile(`^([^\d()]*)\(([^()]+)\)([^\d()]*)$`)
	currencyAfter  = regexp.MustCompile(`^(.*\d|[-–—])` + currencySpaces + `(` + currencySigns + `)$`)
)

// cutCurrency returns an amount without its currency sign, and the sign or "". The
// accounting format of spreadsheets writes zero as a dash beside the sign, and a negative
// amount in brackets. A bare `(1)` is more often a footnote.
func cutCurrency(text string) (amount, currency string) {
	if isDigits(text) || strings.Trim(text, "0123456789.,-") == "" {
		return text, ""
	}
	if match := bracketed.FindStringSubmatch(text); match != nil {
		amount, currency = cutCurrency(match[1] + match[2] + match[3])
		if currency != "" || strings.ContainsAny(amount, ".,") {
			return "-" + amount, currency
		}
	}
	if match := currencyBefore.FindStringSubmatch(text); match != nil {
		return dashAsZero(match[1] + match[3]), strings.TrimSuffix(match[2], ".")
	}
	if match := currencyAfter.FindStringSubmatch(text); match != nil {
		return dashAsZero(match[1]), strings.TrimSuffix(match[2], ".")
	}
	return text, ""
}

func dashAsZero(amount string) string {
	if strings.Trim(amount, "-–—") == "" {
		return "0"
	}
	return amount
}
