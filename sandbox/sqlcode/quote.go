package sqlcode

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tempano/sandbox"
)

var plainName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

// keywords are the words that Spark, somewhere, reads as something other than a name.
var keywords = strings.Fields(`after all and anti any array as asc between by case cast check column columns comment constraint
	create cross current_date current_time current_timestamp current_user default delete desc distinct drop else end escape except
	exists false fetch filter first for foreign from full group having if ilike in inner insert intersect interval into is join
	lateral left like limit map minus natural not null offset on only or order outer over partition primary rlike regexp right select
	semi session_user set some struct table then to true union unique unknown update user using values when where window with`)

// Name returns the name of a column, a field or a ref, in backticks if it needs them.
func Name(name string) string {
	if plainName.MatchString(name) && !slices.Contains(keywords, strings.ToLower(name)) {
		return name
	}
	return "`" + strings.ReplaceAll(name, "`", "``") + "`"
}

// TableName is Name for "namespace.name".
func TableName(table string) string { return PathName(strings.Split(table, ".")) }

// PathName is Name for a nested field.
func PathName(path sandbox.Path) string { return strings.Join(each(path, Name), ".") }

func each[T any](items []T, write func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = write(item)
	}
	return texts
}

func list(texts []string) string { return strings.Join(texts, ", ") }

// text returns a string literal on one line. It hides "${", which Spark would replace with a
// setting's value, and every character that cannot be seen.
func text(value string) string {
	var out strings.Builder
	out.WriteByte('\'')
	previous := rune(0)
	for _, r := range value {
		switch {
		case r == '\'' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case (r == '{' && previous == '$') || (!unicode.IsPrint(r) && r <= 0xFFFF):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
		previous = r
	}
	return out.String() + "'"
}

var lineEnds = strings.NewReplacer("\r\n", "\n-- ", "\r", "\n-- ", "\n", "\n-- ")

func comment(text string) string { return "-- " + lineEnds.Replace(strings.TrimSpace(text)) + "\n" }
