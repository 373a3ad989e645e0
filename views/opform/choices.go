package opform

import (
	"tempano/sandbox"
	"tempano/sandbox/sheet"
)

// Choice is an answer that a button gives.
type Choice struct {
	Key, Answer string
	// Label names the button's message, whose argument "example" is Example.
	Label, Example string
}

// Choices returns the answers that can settle a refusal, if there are any.
func Choices(refusal *sandbox.Refusal) []Choice {
	args := refusal.Args
	ofColumn := func(key string) string { return key + "." + args["name"] }
	switch refusal.Code {
	case sheet.AmbiguousDate:
		return ChoicesOf("dates", "import.", sheet.DayFirst, sheet.MonthFirst)
	case sheet.AmbiguousNumber:
		return ChoicesOf(ofColumn("decimal"), "import.", sheet.DecimalComma, sheet.DecimalPoint)
	case sheet.AmbiguousPercent:
		return ChoicesOf(ofColumn("percent"), "answer.percent_", sheet.Fraction, sheet.Number)
	case sheet.ShortYear:
		return ChoicesOf(ofColumn("years"), "answer.years_", "2000", "1930", "1900")
	case sheet.LeadingZero:
		return ChoicesOf(ofColumn("zeros"), "answer.zeros_", sheet.Drop)
	case sheet.TotalRow:
		return ChoicesOf("total", "answer.total_", sheet.Drop, sheet.Keep)
	case sheet.AmbiguousHeader:
		return []Choice{headerChoice(args["row"]), headerChoice(args["header"])}
	case sheet.RowAboveHeader:
		return []Choice{{Key: "header", Answer: args["header"], Label: "answer.titles"}}
	case sheet.HeaderIsData:
		return []Choice{{Key: "header", Answer: NoHeader, Label: "answer.no_header"}, headerChoice(args["row"])}
	case sheet.AmbiguousEncoding:
		return encodingChoices(args)
	case sheet.ExtraCell:
		if args["row_names"] != "" {
			return ChoicesOf("row_names", "answer.row_names_", sheet.Keep)
		}
	}
	return nil
}

// ChoicesOf returns answers whose messages are named by a prefix and the answer.
func ChoicesOf(key, labelPrefix string, answers ...string) (choices []Choice) {
	for _, answer := range answers {
		choices = append(choices, Choice{Key: key, Answer: answer, Label: labelPrefix + answer})
	}
	return choices
}

func headerChoice(row string) Choice { return Choice{"header", row, "answer.header", row} }

func encodingChoices(examples map[string]string) (choices []Choice) {
	for _, name := range sheet.LegacyEncodings() {
		if example, readable := examples[name]; readable {
			choices = append(choices, Choice{"encoding", name, "answer." + name, example})
		}
	}
	return choices
}
