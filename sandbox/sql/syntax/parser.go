// Package syntax reads Spark SQL, with Iceberg's extensions, into trees. It looks up no
// name and knows no table.
package syntax

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tempano/sandbox"
)

// Limits bound the work of parsing.
type Limits struct {
	Length int // of the whole text, in characters
	Depth  int // of parentheses, subqueries and types
}

// DefaultLimits returns the limits that the playground uses.
func DefaultLimits() Limits { return Limits{Length: 100_000, Depth: 50} }

// Source is one statement of a text.
type Source struct {
	Position
	Statement Statement
	Text      string // as it was typed, without its semicolon
}

// Parse reads any number of statements. With an error, which is always an *Error, it
// returns the statements before the one that has it.
func Parse(text string, limits Limits) (script []Source, err error) {
	err = parse(text, limits, func(p *parser) {
		for p.peek(0).kind != endToken {
			if p.take(";") {
				continue
			}
			first := p.peek(0)
			statement := p.statement()
			p.endOfStatement()
			typed := text[first.start:p.peek(-1).end]
			if at := variable.FindStringIndex(typed); at != nil {
				panic(first.after(typed[:at[0]]).NotOffered(typed[at[0]:at[1]]))
			}
			script = append(script, Source{first.Position, statement, typed})
		}
	})
	return script, err
}

// variable is what Spark replaces with a setting's value before it parses, even inside a string.
var variable = regexp.MustCompile(`\$\{\S+?\}`)

// ParseExpr reads a text that is one expression. Its error is always an *Error.
func ParseExpr(text string, limits Limits) (e Expr, err error) {
	err = parse(text, limits, func(p *parser) {
		if e = p.expr(); p.peek(0).kind != endToken {
			panic(p.unexpected())
		}
	})
	return e, err
}

// parser descends recursively. A rule gives up by panicking with an *Error, which parse returns.
type parser struct {
	text                  string
	tokens                []token
	next                  int
	depth, maxDepth       int
	repeated, maxRepeated int // the tokens that the tree has more than once
	// wanted has what would have been accepted as the next token, and wantedBefore as the last one.
	wanted, wantedBefore []string
}

func parse(text string, limits Limits, rule func(*parser)) (err error) {
	if utf8.RuneCountInString(text) > limits.Length {
		return Position{1, 1}.Refuse(TooLong, "limit", limits.Length)
	}
	if !utf8.ValidString(text) {
		return Position{1, 1}.Refuse(sandbox.NotUnicode)
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	rule(&parser{text: text, tokens: lex(text), maxDepth: limits.Depth, maxRepeated: limits.Length})
	return nil
}

func (p *parser) peek(ahead int) token {
	return p.tokens[max(0, min(p.next+ahead, len(p.tokens)-1))]
}

func (p *parser) here() Position { return p.peek(0).Position }

func (p *parser) advance() token {
	t := p.peek(0)
	p.next++
	p.wanted, p.wantedBefore = p.wantedBefore[:0], p.wanted
	return t
}

// matching counts how many of a phrase's words and symbols come next, and returns the first that does not.
func (p *parser) matching(phrase string) (count int, missing string) {
	for key := range strings.SplitSeq(phrase, " ") {
		if p.peek(count).key != key {
			return count, key
		}
		count++
	}
	return count, ""
}

// sees reports whether one of the phrases comes next.
func (p *parser) sees(phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool {
		_, missing := p.matching(phrase)
		return missing == ""
	})
}

// take is accept for a phrase that an error should not propose.
func (p *parser) take(phrase string) bool {
	count, missing := p.matching(phrase)
	for i := 0; i < count && missing == ""; i++ {
		p.advance()
	}
	return missing == ""
}

// accept consumes a phrase if all of it comes next.
func (p *parser) accept(phrase string) bool {
	found := p.take(phrase)
	if !found {
		p.wanted = append(p.wanted, phrase)
	}
	return found
}

// oneOf consumes and returns the first of the phrases that comes next, or returns "".
func (p *parser) oneOf(phrases ...string) string {
	for _, phrase := range phrases {
		if p.accept(phrase) {
			return phrase
		}
	}
	return ""
}

// expect is oneOf where there is no other choice.
func (p *parser) expect(phrases ...string) string {
	found := p.oneOf(phrases...)
	if found == "" {
		panic(p.unexpected())
	}
	return found
}

// notOffered refuses any of the constructs if it comes next.
func (p *parser) notOffered(constructs ...string) {
	for _, construct := range constructs {
		if p.sees(construct) {
			panic(p.here().NotOffered(strings.TrimSuffix(construct, " (")))
		}
	}
}

// otherDialect refuses a phrase of Trino's if it comes next, and shows Spark's spelling.
func (p *parser) otherDialect(phrase, spark string) {
	if p.sees(phrase) {
		panic(p.here().Refuse(OtherDialect, "found", phrase, "spark", spark))
	}
}

// nested runs a rule that may lead back to itself.
func nested[T any](p *parser, rule func() T) T {
	if p.depth++; p.depth > p.maxDepth {
		panic(p.here().Refuse(TooDeep, "limit", p.maxDepth))
	}
	result := rule()
	p.depth--
	return result
}

// list reads one or more items with commas between them.
func list[T any](p *parser, item func() T) []T {
	items := []T{item()}
	for p.accept(",") {
		items = append(items, item())
	}
	return items
}

// enclosed reads a list in parentheses.
func enclosed[T any](p *parser, item func() T) []T {
	p.expect("(")
	items := list(p, item)
	p.expect(")")
	return items
}

// maybeEnclosed reads a list whose parentheses are optional.
func maybeEnclosed[T any](p *parser, item func() T) []T {
	if p.sees("(") {
		return enclosed(p, item)
	}
	return list(p, item)
}

func (p *parser) seesIdentifier() bool {
	return p.peek(0).kind == wordToken || p.peek(0).kind == quotedToken
}

// identifier takes any word, because Spark reserves none by default.
func (p *parser) identifier() string {
	t := p.peek(0)
	switch {
	case t.kind == stringToken && strings.ContainsAny(p.text[t.start:t.end], `"“”`):
		spark := "`" + t.text + "`"
		if strings.Contains(t.text, "$") {
			spark = strings.Replace(t.text, "$", ".", 1)
		}
		panic(t.Refuse(OtherDialect, "found", p.text[t.start:t.end], "spark", spark))
	case !p.seesIdentifier() || t.text == "":
		p.wanted = append(p.wanted, anyName)
		panic(p.unexpected())
	case t.kind == wordToken && !isASCII(t.text):
		panic(t.Refuse(NeedsQuotes, "name", t.text, "quoted", "`"+t.text+"`"))
	}
	return p.advance().text
}

func (p *parser) simpleName() Name { return Name{p.here(), []string{p.identifier()}} }

func (p *parser) name() Name {
	name := p.simpleName()
	for !p.sees(". *") && p.take(".") {
		name.Parts = append(name.Parts, p.identifier())
	}
	return name
}

// token takes a token of that kind. The example shows one in an error.
func (p *parser) token(kind tokenKind, example string) token {
	if p.peek(0).kind != kind {
		p.wanted = append(p.wanted, example)
		panic(p.unexpected())
	}
	return p.advance()
}

// quotedText reads a string. Strings in a row are one.
func (p *parser) quotedText() string {
	parts := []string{p.token(stringToken, "'…'").text}
	for p.peek(0).kind == stringToken {
		parts = append(parts, p.advance().text)
	}
	return strings.Join(parts, "")
}

func (p *parser) integer() int {
	n, err := strconv.ParseInt(p.peek(0).text, 10, 32)
	if err != nil || p.peek(0).kind != numberToken {
		p.wanted = append(p.wanted, "1, 2, 3…")
		panic(p.unexpected())
	}
	p.advance()
	return int(n)
}

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}
