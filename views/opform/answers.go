package opform

import (
	"maps"
	"net/url"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sheet"
)

// AnswersKey names the button that answers a question about some cells. All the
// answers so far travel in it, so that they cannot linger and apply to other cells.
const AnswersKey = "answers"

// markPrefix begins the key of one column's decimal mark.
const markPrefix = "decimal."

// Answers say how to read dates and numbers that have two readings.
type Answers url.Values

// ReadAnswers takes them from a form's button, or from a script's own keys.
func ReadAnswers(form url.Values) Answers {
	answers, _ := url.ParseQuery(form.Get(AnswersKey)) // what does not parse answers nothing
	for _, key := range []string{"dates", "decimal", "into"} {
		if given := form.Get(key); given != "" {
			answers.Set(key, given)
		}
	}
	return Answers(answers)
}

// Get returns one answer, or "".
func (a Answers) Get(key string) string { return url.Values(a).Get(key) }

// With returns the value of a button that gives one more answer.
func (a Answers) With(key, answer string) string {
	more := url.Values{}
	maps.Copy(more, a)
	more.Set(key, answer)
	return more.Encode()
}

// Without returns the other answers.
func (a Answers) Without(key string) Answers {
	others := maps.Clone(a)
	delete(others, key)
	return others
}

// Options returns the answers that hold for a whole file.
func (a Answers) Options() sheet.Options {
	return sheet.Options{Dates: a.Get("dates"), Decimal: a.Get("decimal")}
}

// Marks returns the decimal marks that were given for single columns.
func (a Answers) Marks() map[string]string {
	marks := map[string]string{}
	for key := range a {
		if column, found := strings.CutPrefix(key, markPrefix); found {
			marks[column] = a.Get(key)
		}
	}
	return marks
}

// Question returns the key and the choices that settle a refusal. There are no
// choices if it is not a question.
func Question(refusal *sandbox.Refusal) (key string, choices []string) {
	switch refusal.Code {
	case sheet.AmbiguousDate:
		return "dates", []string{sheet.DayFirst, sheet.MonthFirst}
	case sheet.AmbiguousNumber:
		return markPrefix + refusal.Args["name"], []string{sheet.DecimalComma, sheet.DecimalPoint}
	}
	return "", nil
}
