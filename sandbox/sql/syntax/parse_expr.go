package syntax

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// reserved words begin a value only before one of afterColumn, as in SELECT from, to. Spark
// would always take them for columns, and then fail with a less helpful error.
var reserved = set("SELECT FROM WHERE HAVING AND OR WHEN THEN ELSE AS ON JOIN UNION")

var afterColumn = set(", FROM = <> !=")

// levels has the operators between two values, from the loosest to the tightest.
var levels = [][]string{{"=", "==", "<>", "!=", "<=>", "<", "<=", ">", ">=", "!>", "!<"}, {"|"}, {"^"}, {"&"}, {"+", "-", "||"}, {"*", "/", "%", "DIV"}}

// synonyms gives the usual spelling of an operator that has several.
var synonyms = map[string]string{"==": "=", "<>": "=", "!=": "=", "!>": "<=", "!<": ">="}

var signs = map[string]string{"-": "NEGATIVE", "+": "POSITIVE", "~": "~"}

func (p *parser) expr() Expr {
	return nested(p, func() Expr {
		return p.chain("OR", func() Expr { return p.chain("AND", p.negation) })
	})
}

// exprAfter reads an optional clause.
func (p *parser) exprAfter(phrase string) Expr {
	if !p.accept(phrase) {
		return nil
	}
	return p.expr()
}

func (p *parser) chain(operator string, operand func() Expr) Expr {
	left := operand()
	for at := p.here(); p.accept(operator); at = p.here() {
		left = Apply(at, operator, left, operand())
	}
	return left
}

func (p *parser) negation() Expr {
	if at := p.here(); p.take("NOT") || p.take("!") {
		return Apply(at, "NOT", nested(p, p.negation))
	}
	return p.predicate(p.value())
}

func negatedIf(negated bool, e Expr) Expr {
	if negated {
		return Apply(e.Pos(), "NOT", e)
	}
	return e
}

func (p *parser) predicate(left Expr) Expr {
	at := p.here()
	if p.take("IS") {
		return p.is(at, left)
	}
	negated := p.take("NOT")
	switch operator := p.oneOf("BETWEEN", "IN", "LIKE", "ILIKE", "RLIKE", "REGEXP"); operator {
	case "":
		if negated {
			panic(p.unexpected())
		}
		return left
	case "BETWEEN":
		from := p.value()
		p.expect("AND")
		return negatedIf(negated, Apply(at, operator, left, from, p.value()))
	case "IN":
		if p.seesSubquery() {
			return negatedIf(negated, &Subquery{Position: at, Query: p.subquery(), In: left})
		}
		return negatedIf(negated, Apply(at, operator, append([]Expr{left}, enclosed(p, p.expr)...)...))
	default:
		if p.sees("ANY (", "SOME (", "ALL (") {
			panic(at.NotOffered(operator + " " + p.peek(0).key))
		}
		call := Apply(at, strings.Replace(operator, "REGEXP", "RLIKE", 1), left, p.value())
		if call.Name != "RLIKE" && p.take("ESCAPE") {
			call.Args = append(call.Args, &Literal{p.here(), String, p.quotedText()})
		}
		return negatedIf(negated, call)
	}
}

func (p *parser) is(at Position, left Expr) Expr {
	negated := p.accept("NOT")
	switch what := p.expect("NULL", "TRUE", "FALSE", "UNKNOWN", "DISTINCT FROM"); what {
	case "DISTINCT FROM":
		return negatedIf(!negated, Apply(at, "<=>", left, p.value()))
	case "TRUE", "FALSE":
		return negatedIf(negated, Apply(at, "<=>", left, &Literal{at, Boolean, strings.ToLower(what)}))
	}
	if negated {
		return Apply(at, "IS NOT NULL", left)
	}
	return Apply(at, "IS NULL", left)
}

// value reads an expression that has no AND, OR, NOT or predicate outside parentheses.
func (p *parser) value() Expr { return p.binary(0) }

func (p *parser) binary(level int) Expr {
	if level == len(levels) {
		return p.unary()
	}
	left := p.binary(level + 1)
	for slices.Contains(levels[level], p.peek(0).key) {
		if p.sees("< <", "> >") {
			panic(p.here().NotOffered(strings.Repeat(p.peek(0).key, 2)))
		}
		operator := p.advance()
		call := Apply(operator.Position, cmp.Or(synonyms[operator.key], operator.key), left, p.binary(level+1))
		left = negatedIf(operator.key == "<>" || operator.key == "!=", call)
	}
	return left
}

func (p *parser) unary() Expr {
	at := p.here()
	if name := signs[p.peek(0).key]; name != "" && (name != "NEGATIVE" || p.peek(1).kind != numberToken) {
		p.advance()
		return Apply(at, name, nested(p, p.unary))
	}
	for e := p.primary(); ; {
		switch at = p.here(); {
		case p.take("["):
			e = Apply(at, "[]", e, p.expr())
			p.expect("]")
		case p.take("."):
			e = &Member{at, e, p.identifier()}
		case p.take("::"):
			e = &Cast{Position: at, Value: e, To: p.dataType()}
		default:
			p.notOffered("COLLATE", "->")
			return e
		}
	}
}

func (p *parser) primary() Expr {
	at := p.here()
	if literal := p.literal(); literal != nil {
		return literal
	}
	p.notOffered("IDENTIFIER (")
	p.otherDialect("ARRAY [", "array(1, 2, 3)")
	switch {
	case p.sees("INTERVAL") && (p.peek(1).kind == stringToken || p.peek(1).kind == numberToken || signs[p.peek(1).key] != "" && p.peek(2).kind == numberToken):
		return p.interval()
	case p.take("CASE"):
		return p.caseOf(at)
	case p.sees("EXISTS ( SELECT", "EXISTS ( WITH", "EXISTS ( ("):
		p.advance()
		return &Subquery{Position: at, Query: p.subquery(), Exists: true}
	case p.seesSubquery():
		return &Subquery{Position: at, Query: p.subquery()}
	case p.sees("("):
		values := enclosed(p, func() Expr { return p.unnamed(p.expr()) })
		if len(values) == 1 {
			return values[0]
		}
		return Apply(at, "ROW", values...)
	case p.take("*"):
		return p.star(at, nil)
	case reserved[p.peek(0).key] && !afterColumn[p.peek(1).key]:
		p.wanted = append(p.wanted, anyName)
		panic(p.unexpected())
	}
	name := p.name()
	switch {
	case p.take(". *"):
		return p.star(at, name.Parts)
	case p.sees("("):
		return nested(p, func() Expr { return p.call(name) })
	}
	return &name
}

// unnamed refuses a name for a value of a row, as in (1 AS a, 2 AS b).
func (p *parser) unnamed(value Expr) Expr {
	if p.sees("AS") && (p.peek(2).key == "," || p.peek(2).key == ")") {
		panic(p.here().NotOffered("(… AS " + p.peek(1).text + ", …)"))
	}
	return value
}

// literal returns nil if none comes next.
func (p *parser) literal() *Literal {
	t := p.peek(0)
	switch kind := LiteralKind(t.key); {
	case t.kind == stringToken:
		return &Literal{t.Position, String, p.quotedText()}
	case t.kind == numberToken:
		return &Literal{t.Position, Number, p.advance().text}
	case p.peek(1).kind == numberToken && p.take("-"):
		return &Literal{t.Position, Number, "-" + p.advance().text}
	case p.take("NULL"):
		return &Literal{t.Position, Null, ""}
	case p.take("TRUE"), p.take("FALSE"):
		return &Literal{t.Position, Boolean, strings.ToLower(t.key)}
	case p.peek(1).kind != stringToken:
	case slices.Contains([]LiteralKind{Date, Timestamp, TimestampLTZ, TimestampNTZ, Hexadecimal}, kind):
		p.advance()
		return &Literal{t.Position, kind, p.quotedText()}
	default:
		p.notOffered("TIME")
	}
	return nil
}

var units = set("YEAR MONTH WEEK DAY HOUR MINUTE SECOND MILLISECOND MICROSECOND")

// interval reads INTERVAL 7 DAYS, INTERVAL '7' DAY or INTERVAL '7 days'.
func (p *parser) interval() Expr {
	start := p.advance()
	var words []string
	for more := true; more; {
		t := p.peek(0)
		isUnit := units[strings.TrimSuffix(t.key, "S")] || t.key == "TO"
		isSign := len(words) == 0 && signs[t.key] != ""
		if more = isUnit || isSign || t.kind == stringToken || t.kind == numberToken; more {
			words = append(words, strings.Fields(strings.ToUpper(p.advance().text))...)
		}
	}
	if len(words) > 1 && signs[words[0]] != "" {
		words = append([]string{words[0] + words[1]}, words[2:]...)
	}
	if len(words) < 2 {
		p.wanted = append(p.wanted, "YEARS", "MONTHS", "DAYS", "HOURS", "MINUTES", "SECONDS")
		panic(p.unexpected())
	}
	amount, err := strconv.ParseInt(words[0], 10, 32)
	unit := strings.TrimSuffix(words[1], "S")
	if err != nil || len(words) > 2 || !units[unit] {
		panic(start.NotOffered(p.text[start.start:p.peek(-1).end]))
	}
	return &Interval{start.Position, amount, unit}
}

// caseOf reads CASE x WHEN 1 as CASE WHEN x = 1, as Spark does.
func (p *parser) caseOf(at Position) Expr {
	var subject Expr
	start := p.next + p.repeated
	if !p.sees("WHEN") {
		subject = p.expr()
	}
	call, size := Apply(at, "CASE"), p.next+p.repeated-start
	for p.expect("WHEN"); ; {
		condition := p.expr()
		if subject != nil {
			// A CASE in the subject of another would double the tree at each level.
			if p.repeated += size; p.repeated > p.maxRepeated {
				panic(at.Refuse(TooLong, "limit", p.maxRepeated))
			}
			condition = Apply(condition.Pos(), "=", subject, condition)
		}
		p.expect("THEN")
		if call.Args = append(call.Args, condition, p.expr()); !p.accept("WHEN") {
			break
		}
	}
	if p.accept("ELSE") {
		call.Args = append(call.Args, p.expr())
	}
	p.expect("END")
	return call
}

func (p *parser) star(at Position, of []string) Expr {
	star := &Star{Position: at, Of: of}
	if p.sees("EXCEPT (") && !p.sees("EXCEPT ( SELECT") {
		p.advance()
		star.Except = enclosed(p, p.name)
	}
	return star
}

// storedValue reads a value that may be the word DEFAULT.
func (p *parser) storedValue() Expr {
	if at := p.here(); p.peek(1).key != "." && p.take("DEFAULT") {
		return &Default{at}
	}
	return p.expr()
}
