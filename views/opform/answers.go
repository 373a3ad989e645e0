package opform

import (
	"maps"
	"net/url"
	"strconv"
	"strings"

	"tempano/sandbox/sheet"
)

// AnswersKey names the button that answers a question about some cells. All the
// answers so far travel in it, so that they cannot linger and apply to other cells.
const AnswersKey = "answers"

// NoHeader answers "header" for a file that has only data.
const NoHeader = "none"

// answerKeys are those that a field, or a script's query, can give.
var answerKeys = []string{"into", "encoding", "separator", "header", "row_names", "total", "dates", "decimal", "percent", "zeros", "years"}

// Answers say how to read a file or cells that have two readings. A key such as
// "decimal.price" answers for one column.
type Answers url.Values

// ReadAnswers takes them from a form's button, or from a script's own keys.
func ReadAnswers(form url.Values) Answers {
	answers, _ := url.ParseQuery(form.Get(AnswersKey)) // what does not parse answers nothing
	for _, key := range answerKeys {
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
func (a Answers) Without(keys ...string) Answers {
	others := maps.Clone(a)
	for _, key := range keys {
		delete(others, key)
	}
	return others
}

// Options returns the answers as a file is read by them.
func (a Answers) Options() sheet.Options {
	options := a.cellOptions("")
	options.Encoding, options.Separator, options.Dates = a.Get("encoding"), a.Get("separator"), a.Get("dates")
	options.RowNames, options.Total = a.Get("row_names"), a.Get("total")
	if row, err := strconv.Atoi(a.Get("header")); err == nil && row > 0 {
		options.Header = row
	} else if a.Get("header") == NoHeader {
		options.Header = sheet.NoHeader
	}
	options.ByColumn = map[string]sheet.Options{}
	for key := range a {
		if _, column, found := strings.Cut(key, "."); found {
			options.ByColumn[column] = a.cellOptions("." + column)
		}
	}
	return options
}

func (a Answers) cellOptions(suffix string) sheet.Options {
	years, _ := strconv.Atoi(a.Get("years" + suffix)) // 0 answers nothing
	return sheet.Options{Decimal: a.Get("decimal" + suffix), Percent: a.Get("percent" + suffix), Zeros: a.Get("zeros" + suffix), Years: years}
}
