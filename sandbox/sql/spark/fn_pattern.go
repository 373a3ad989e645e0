package spark

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"tempano/sandbox"
)

func init() {
	define("LIKE", "string,string,string?", liking(func(text string) string { return text }))
	define("ILIKE", "string,string,string?", liking(lower))
	define("RLIKE regexp_like", "string,string", searching(Boolean.Type(), func(r *regexp.Regexp, text string, _ []any) any { return r.MatchString(text) }))
	define("regexp_extract", "string,string,int=1", searching(String.Type(), extractGroup))
	define("regexp_replace", "string,string,string", searching(String.Type(), replaceMatches))
	define("split", "string,string,int=-1", searching(arrayOf(String.Type()), split))
}

// mostSearching bounds the length of a pattern times that of a text, to which a search's time is proportional.
const (
	mostSearching  = 20 << 20
	longestPattern = 2000
)

// remembering compiles a pattern again only when it differs from the last row's.
func remembering(compile func(pattern string) any) func(pattern, text string) any {
	var last string
	var compiled any
	return func(pattern, text string) any {
		if len(pattern) > longestPattern || len(pattern)*len(text) > mostSearching {
			return tooLarge()
		}
		if compiled == nil || pattern != last {
			last, compiled = pattern, compile(pattern)
		}
		return compiled
	}
}

func liking(fold func(string) string) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		escape := `\`
		if len(args) == 3 {
			if escape, _ = args[2].Value.(string); utf8.RuneCountInString(escape) != 1 {
				return badArgument("ESCAPE", escape)
			}
		}
		compile := remembering(func(pattern string) any { return compileLike(fold(pattern), escape) })
		return returns(Boolean, fn2(func(text, pattern string) any {
			compiled := compile(pattern, text)
			if failed(compiled) {
				return compiled
			}
			return compiled.(*regexp.Regexp).MatchString(fold(text))
		}))(f, args)
	}
}

func compileLike(pattern, escape string) any {
	expression, escaped := "", false
	for _, c := range strings.Split(pattern, "") {
		switch {
		case escaped && c != "%" && c != "_" && c != escape:
			return badArgument("LIKE", pattern)
		case !escaped && c == escape:
			escaped = true
		case !escaped && c == "%":
			expression += ".*"
		case !escaped && c == "_":
			expression += "."
		default:
			expression, escaped = expression+regexp.QuoteMeta(c), false
		}
	}
	if escaped {
		return badArgument("LIKE", pattern)
	}
	return regexp.MustCompile(`(?s)^` + expression + `$`)
}

var (
	// Go and Java both accept these, and mean different things by them. Long repetitions
	// are left out because they make a short pattern slow.
	otherInJava = regexp.MustCompile(`&&|\[[^\]]*\[|\\[vC1-9]|\(\?[a-z]*U|\{,|\{[\d,]*\d{3}|\}\)+\{`)
	// These differ only for a text with accents, and those only for one with line breaks.
	asciiOnly, oneLineOnly = regexp.MustCompile(`\\[bB]|\(\?[a-z]*i`), regexp.MustCompile(`[$.^]|\\[sS]`)
)

// searching is the binding of a function of a text and one of Java's regular expressions.
// It offers those that mean the same in Go.
func searching(result Type, search func(r *regexp.Regexp, text string, args []any) any) binding {
	return func(f *Function, _ []Arg) *sandbox.Refusal {
		compile := remembering(func(pattern string) any {
			if r, err := regexp.Compile(pattern); err == nil && !otherInJava.MatchString(pattern) {
				return r
			}
			return unusualPattern(pattern)
		})
		f.Result = result
		f.compute = func(args []any) any {
			text, pattern := args[0].(string), args[1].(string)
			switch compiled := compile(pattern, text); {
			case failed(compiled):
				return compiled
			case utf8.RuneCountInString(text) < len(text) && asciiOnly.MatchString(pattern),
				strings.ContainsAny(text, "\n\r\v\u0085\u2028\u2029") && oneLineOnly.MatchString(pattern):
				return unusualPattern(pattern)
			default:
				return search(compiled.(*regexp.Regexp), text, args[2:])
			}
		}
		return nil
	}
}

func unusualPattern(pattern string) *sandbox.Refusal { return notOffered("REGEXP '" + pattern + "'") }

func extractGroup(r *regexp.Regexp, text string, args []any) any {
	switch groups, n := r.FindStringSubmatch(text), args[0].(int64); {
	case groups == nil:
		return ""
	case n < 0 || n >= int64(len(groups)):
		return badArgument("regexp_extract", n)
	default:
		return groups[n]
	}
}

// longestSearched bounds a text in which every match is found, since each search may read all the rest.
const longestSearched = 4000

// allMatches refuses a pattern that can match nothing, because Go and Java then go on from different places.
func allMatches(r *regexp.Regexp, text string, most int) ([][]int, *sandbox.Refusal) {
	if _, literal := r.LiteralPrefix(); !literal && (len(text) > longestSearched || len(text)*len(text)*len(r.String()) > 10*mostSearching) {
		return nil, notOffered("REGEXP, length(…) = " + strconv.Itoa(len(text)))
	}
	matches := r.FindAllStringSubmatchIndex(text, most)
	for _, match := range matches {
		if match[0] == match[1] || r.MatchString("") {
			return nil, unusualPattern(r.String())
		}
	}
	return matches, nil
}

var replacementPart = regexp.MustCompile(`(?s)\\.|\$\d+|[^\\$]+|.`)

func replaceMatches(r *regexp.Regexp, text string, args []any) any {
	matches, refusal := allMatches(r, text, -1)
	if refusal != nil {
		return refusal
	}
	parts := replacementPart.FindAllString(args[0].(string), -1)
	if len(matches)*len(parts) > MaxValueBytes {
		return tooLarge()
	}
	var out strings.Builder
	done := 0
	for _, match := range matches {
		out.WriteString(text[done:match[0]])
		for _, part := range parts {
			switch group := digitsOr(part[1:], -1); {
			case out.Len() > MaxValueBytes:
				return tooLarge()
			case part == `\` || part[0] == '$' && (group < 0 || group > r.NumSubexp()):
				return notOffered("regexp_replace(…, '" + args[0].(string) + "')")
			case part[0] == '$':
				out.WriteString(text[max(match[2*group], 0):max(match[2*group+1], 0)])
			default:
				out.WriteString(strings.TrimPrefix(part, `\`))
			}
		}
		done = match[1]
	}
	return out.String() + text[done:]
}

func split(r *regexp.Regexp, text string, args []any) any {
	limit := int(args[0].(int64))
	if r.String() == "" && limit <= 0 && text != "" {
		return each(strings.Split(text, ""), func(c string) any { return c })
	}
	matches, refusal := allMatches(r, text, max(limit, 0)-1)
	if refusal != nil {
		return refusal
	}
	var parts []any
	done := 0
	for _, match := range matches {
		parts, done = append(parts, text[done:match[0]]), match[1]
	}
	return append(parts, text[done:])
}
