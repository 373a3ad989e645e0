package sheet

import (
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

// readNumber reads text with a decimal comma and with a decimal point.
func readNumber(text string, t sandbox.Type) readings {
	text, _ = cutCurrency(text)
	text = typography.Replace(text)
	var r readings
	for i, style := range numberStyles {
		r.wellFormed[i] = style.form.MatchString(text)
		if !r.wellFormed[i] {
			continue
		}
		if value, fits := t.Value(json.Number(style.plain.Replace(text))); fits {
			r.values[i] = value
		}
	}
	return r
}

var scientific = regexp.MustCompile(`^[+-]?\d(?:[.,](\d+))?[eE]\+?(\d{2})$`)

// lostDigits spots how a spreadsheet shows, and then saves, a number of twelve
// digits or more: with fewer digits than its exponent calls for.
func lostDigits(text string) bool {
	match := scientific.FindStringSubmatch(text)
	if match == nil {
		return false
	}
	exponent, _ := strconv.Atoi(match[2])
	return len(match[1]) < exponent
}
