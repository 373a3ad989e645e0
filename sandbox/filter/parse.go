package filter

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"tempano/sandbox"
)

// comparisons gives each symbol's operator, and the one that means the same
// once "5 < staff" is turned round.
var comparisons = map[string]struct{ operator, mirrored Operator }{
	"=":  {Equal, Equal},
	"==": {Equal, Equal},
	"!=": {NotEqual, NotEqual},
	"<>": {NotEqual, NotEqual},
	"<":  {Less, Greater},
	"<=": {LessEqual, GreaterEqual},
	">":  {Greater, Less},
	">=": {GreaterEqual, LessEqual},
}

// Parse reads a "where". Blank text is the filter Always.
func Parse(text string, limits sandbox.Limits) (Filter, *sandbox.Refusal) {
	if utf8.RuneCountInString(text) > limits.FilterLength {
		return Filter{}, sandbox.Refuse(sandbox.FilterTooLong, "limit", limits.FilterLength)
	}
	if strings.TrimSpace(text) == "" {
		return Filter{}, nil
	}
	p := parser{text: text, token: nextToken(text, 0), maxDepth: limits.FilterDepth}
	filter := p.or()
	if p.token.kind != endToken {
		p.unexpected()
	}
	if p.refusal != nil {
		return Filter{}, p.refusal
	}
	return filter, nil
}

// parser descends recursively. After its first refusal it accepts no
// more tokens, so every rule returns at once.
type parser struct {
	text            string
	token           token
	depth, maxDepth int
	refusal         *sandbox.Refusal
}

func (p *parser) or() Filter  { return p.chain(Or, p.and) }
func (p *parser) and() Filter { return p.chain(And, p.unary) }

func (p *parser) chain(operator Operator, operand func() Filter) Filter {
	operands := []Filter{operand()}
	for p.accept(string(operator)) {
		operands = append(operands, operand())
	}
	if len(operands) == 1 {
		return operands[0]
	}
	return Filter{Operator: operator, Operands: operands}
}

func (p *parser) unary() Filter {
	switch {
	case p.accept("NOT"):
		return negate(p.nested(p.unary))
	case p.accept("("):
		inner := p.nested(p.or)
		p.expect(")")
		return inner
	case p.token.kind == nameToken:
		return p.columnFirst()
	}
	return p.literalFirst()
}

func (p *parser) nested(rule func() Filter) Filter {
	if p.depth >= p.maxDepth {
		p.refuse(sandbox.Refuse(sandbox.FilterTooDeep, "limit", p.maxDepth))
		return Filter{}
	}
	p.depth++
	defer func() { p.depth-- }()
	return rule()
}

func (p *parser) columnFirst() Filter {
	column := p.column()
	if operator, _, found := p.comparison(); found {
		return p.predicate(operator, column, p.literal())
	}
	is := p.accept("IS")
	negated := p.accept("NOT")
	var filter Filter
	switch {
	case is && p.acceptWord("NAN"):
		filter = p.predicate(IsNaN, column)
	case is:
		p.expect("NULL")
		filter = p.predicate(IsNull, column)
	case p.acceptWord("BETWEEN"):
		filter = p.between(column)
	case p.acceptWord("LIKE"):
		filter = p.like(column)
	case !negated && p.spacedName(column) != "":
		p.refuse(refuseToken(p.text, p.token).With("spaced", p.spacedName(column)))
	default:
		p.expect("IN")
		filter = p.predicate(In, column, p.list()...)
	}
	if negated {
		return negate(filter)
	}
	return filter
}

// spacedName joins a word and those that follow it, if they look like one name without its
// quotes. Before a value, the last word is more likely an operator that filters lack.
func (p *parser) spacedName(first string) string {
	words, next := []string{first}, p.token
	for next.kind == nameToken && !strings.EqualFold(next.text, "BETWEEN") && !strings.EqualFold(next.text, "LIKE") {
		words, next = append(words, next.text), nextToken(p.text, next.end)
	}
	if len(words) == 1 || next.kind == stringToken || next.kind == numberToken {
		return ""
	}
	return strings.Join(words, " ")
}

func (p *parser) between(column string) Filter {
	from := p.predicate(GreaterEqual, column, p.literal())
	p.expect("AND")
	return Filter{Operator: And, Operands: []Filter{from, p.predicate(LessEqual, column, p.literal())}}
}

// like reads a pattern as PyIceberg does: a last % is the only wildcard, and \% is a
// percent sign.
func (p *parser) like(column string) Filter {
	if p.token.kind != stringToken {
		p.unexpected()
	}
	parts := strings.Split(p.take(), `\%`)
	operator := Equal
	if prefix, open := strings.CutSuffix(parts[len(parts)-1], "%"); open {
		operator, parts[len(parts)-1] = StartsWith, prefix
	}
	if strings.Contains(strings.Join(parts, ""), "%") {
		p.refuse(sandbox.Refuse(sandbox.FilterPattern, "name", column))
	}
	return p.predicate(operator, column, strings.Join(parts, "%"))
}

func (p *parser) literalFirst() Filter {
	literal := p.literal()
	if _, mirrored, found := p.comparison(); found {
		return p.predicate(mirrored, p.column(), literal)
	}
	switch literal {
	case true:
	case false:
		return negate(Filter{})
	default:
		p.unexpected()
	}
	return Filter{}
}

// predicate refuses "= NULL": SQL allows it, but it never does what was meant.
func (p *parser) predicate(operator Operator, column string, literals ...sandbox.Value) Filter {
	for _, literal := range literals {
		if literal == nil {
			p.refuse(sandbox.Refuse(sandbox.FilterNull, "name", column))
		}
	}
	return Filter{Operator: operator, Column: column, Literals: literals}
}

func (p *parser) list() []sandbox.Value {
	p.expect("(")
	literals := []sandbox.Value{p.literal()}
	for p.accept(",") {
		literals = append(literals, p.literal())
	}
	p.expect(")")
	return literals
}

func (p *parser) literal() sandbox.Value {
	switch {
	case p.token.kind == stringToken:
		return p.take()
	case p.token.kind == numberToken:
		return json.Number(p.take())
	case p.accept("TRUE"):
		return true
	case p.accept("FALSE"):
		return false
	}
	p.expect("NULL")
	return nil
}

// column returns a dotted name. Each part after the first follows a dot with no space.
func (p *parser) column() string {
	if p.token.kind != nameToken {
		p.unexpected()
	}
	end := p.token.end
	name := p.take()
	for p.refusal == nil && p.token.start == end && strings.HasPrefix(p.text[end:], ".") {
		p.token = nextToken(p.text, end+1)
		if p.token.kind != nameToken {
			p.unexpected()
		}
		end = p.token.end
		name += "." + p.take()
	}
	return name
}

// acceptWord takes a keyword that is not reserved, so a column can have its name.
func (p *parser) acceptWord(word string) bool {
	written := p.text[p.token.start:p.token.end]
	found := p.refusal == nil && len(written) == len(word) && strings.EqualFold(written, word)
	if found {
		p.take()
	}
	return found
}

func (p *parser) comparison() (operator, mirrored Operator, found bool) {
	c, known := comparisons[p.token.text]
	return c.operator, c.mirrored, known && p.accept(p.token.text)
}

func (p *parser) take() string {
	text := p.token.text
	p.token = nextToken(p.text, p.token.end)
	return text
}

func (p *parser) accept(symbol string) bool {
	found := p.refusal == nil && p.token.kind == symbolToken && p.token.text == symbol
	if found {
		p.take()
	}
	return found
}

func (p *parser) expect(symbol string) {
	if !p.accept(symbol) {
		p.unexpected()
	}
}

func (p *parser) unexpected() { p.refuse(refuseToken(p.text, p.token)) }

func refuseToken(text string, at token) *sandbox.Refusal {
	position := 1 + utf8.RuneCountInString(text[:at.start])
	return sandbox.Refuse(sandbox.FilterSyntax, "position", position, "near", text[at.start:at.end])
}

func (p *parser) refuse(refusal *sandbox.Refusal) {
	if p.refusal == nil {
		p.refusal = refusal
	}
}
