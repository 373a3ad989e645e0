package syntax

import (
	"fmt"
	"strings"
)

// withUnit has the functions whose first argument may be a bare unit, as in timestampadd(DAY, 1, ts).
var withUnit = map[string]string{
	"timestampadd": "timestampadd", "dateadd": "timestampadd", "date_add": "timestampadd",
	"timestampdiff": "timestampdiff", "datediff": "timestampdiff", "date_diff": "timestampdiff",
}

// call reads from the parenthesis after a function's name.
func (p *parser) call(name Name) Expr {
	call := Apply(name.Position, strings.ToLower(name.String()))
	p.expect("(")
	switch unit := p.peek(0); {
	case call.Name == "cast", call.Name == "try_cast":
		cast := &Cast{Position: call.Position, Value: p.expr(), Try: call.Name == "try_cast"}
		p.expect("AS")
		cast.To = p.dataType()
		p.expect(")")
		return cast
	case call.Name == "extract":
		field := &Literal{p.here(), String, p.identifier()}
		p.expect("FROM")
		call.Args = []Expr{field, p.value()}
	case call.Name == "timediff", withUnit[call.Name] != "" && p.sees("DAYOFYEAR ,"):
		panic(call.NotOffered(call.Name + "(" + unit.text + ", …)"))
	case withUnit[call.Name] == call.Name && unit.kind == stringToken:
		panic(unit.Refuse(OtherDialect, "found", call.Name+"('day', …)", "spark", call.Name+"(DAY, …)"))
	case withUnit[call.Name] != "" && (units[unit.key] || unit.key == "QUARTER") && p.peek(1).key == ",":
		p.unitArguments(call)
	case p.sees(")"):
	case call.Name == "trim":
		p.trimArguments(call)
	case call.Name == "struct":
		p.structArguments(call)
	default:
		p.arguments(call)
	}
	p.expect(")")
	p.notOffered("WITHIN GROUP")
	if p.take("FILTER (") {
		p.expect("WHERE")
		call.Filter = p.expr()
		p.expect(")")
	}
	p.nullTreatment(call)
	if p.take("OVER") {
		call.Over = new(p.window())
	}
	return call
}

func (p *parser) arguments(call *Call) {
	if call.Distinct = p.take("DISTINCT"); !call.Distinct && !p.sees("ALL )", "ALL ,") {
		p.take("ALL")
	}
	if call.Name == "position" {
		call.Args = []Expr{p.value()}
		if p.expect("IN", ",") == "IN" {
			call.Name = "locate"
		}
	}
	call.Args = append(call.Args, list(p, p.expr)...)
	if (call.Name == "substring" || call.Name == "substr") && len(call.Args) == 1 && p.take("FROM") {
		call.Name, call.Args = "substring", append(call.Args, p.value())
		if p.take("FOR") {
			call.Args = append(call.Args, p.value())
		}
	}
	p.notOffered("=>", "PLACING")
	p.nullTreatment(call)
}

func (p *parser) nullTreatment(call *Call) {
	if !p.take("RESPECT NULLS") && p.take("IGNORE NULLS") {
		call.IgnoreNulls = true
	}
}

// unitArguments passes the unit as a string. With only two arguments, it is a column such as "day".
func (p *parser) unitArguments(call *Call) {
	call.Args = list(p, p.expr)
	if unit, isName := call.Args[0].(*Name); isName && len(call.Args) == 3 {
		call.Name, call.Args[0] = withUnit[call.Name], &Literal{unit.Position, String, unit.Last()}
	}
}

// trimArguments reads TRIM(LEADING 'x' FROM text) as ltrim('x', text).
func (p *parser) trimArguments(call *Call) {
	switch {
	case p.take("LEADING"):
		call.Name = "ltrim"
	case p.take("TRAILING"):
		call.Name = "rtrim"
	default:
		p.take("BOTH")
	}
	if !p.sees("FROM") {
		call.Args = list(p, p.expr)
	}
	if len(call.Args) < 2 && p.take("FROM") {
		call.Args = append(call.Args, p.value())
	}
}

// structArguments reads struct(1 AS a) as named_struct('a', 1).
func (p *parser) structArguments(call *Call) {
	var named []Expr
	for i, item := range list(p, p.item) {
		name := fmt.Sprint("col", i+1)
		if column, isName := item.Value.(*Name); isName {
			name = column.Last()
		}
		if item.Alias != "" {
			name, call.Name = item.Alias, "named_struct"
		}
		call.Args = append(call.Args, item.Value)
		named = append(named, &Literal{item.Value.Pos(), String, name}, item.Value)
	}
	if call.Name == "named_struct" {
		call.Args = named
	}
}

func (p *parser) window() Window {
	w := Window{Position: p.here()}
	if !p.accept("(") {
		w.Name = p.identifier()
		return w
	}
	if p.seesIdentifier() && p.peek(1).key == ")" {
		w.Name = p.identifier()
		p.advance()
		return w
	}
	p.notOffered("DISTRIBUTE BY", "CLUSTER BY")
	if p.accept("PARTITION BY") {
		w.PartitionBy = list(p, p.expr)
	}
	p.notOffered("SORT BY")
	if p.accept("ORDER BY") {
		w.OrderBy = list(p, p.sortKey)
	}
	if kind := p.oneOf("ROWS", "RANGE"); kind != "" {
		between := p.accept("BETWEEN")
		w.Frame = &Frame{Range: kind == "RANGE", From: p.bound()}
		if between {
			p.expect("AND")
			w.Frame.To = p.bound()
		}
	}
	p.expect(")")
	return w
}

func (p *parser) bound() Bound {
	if p.accept("CURRENT ROW") {
		return Bound{}
	}
	bound := Bound{Side: 1}
	if !p.accept("UNBOUNDED") {
		bound.Offset = nested(p, p.value)
	}
	if p.expect("PRECEDING", "FOLLOWING") == "PRECEDING" {
		bound.Side = -1
	}
	return bound
}
