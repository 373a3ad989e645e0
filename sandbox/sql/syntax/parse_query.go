package syntax

// clauseWords are not taken for an alias that has no AS.
var clauseWords = set(`SELECT FROM WHERE GROUP HAVING WINDOW ORDER SORT CLUSTER DISTRIBUTE LIMIT OFFSET FETCH QUALIFY
	UNION INTERSECT EXCEPT MINUS JOIN INNER CROSS LEFT RIGHT FULL SEMI ANTI NATURAL LATERAL ON USING PIVOT UNPIVOT
	TABLESAMPLE SET WHEN AND OR INSERT UPDATE DELETE MERGE CREATE ALTER DROP`)

func (p *parser) seesQuery() bool { return p.sees("SELECT", "WITH", "VALUES", "TABLE", "FROM", "(") }

// seesSubquery tells (SELECT …) and ((SELECT …) UNION …) from ((SELECT …) + 1).
func (p *parser) seesSubquery() bool {
	opened := 0
	for p.peek(opened).key == "(" && opened <= p.maxDepth {
		opened++
	}
	// A column may be called values, table or from.
	first, second := p.peek(opened).key, p.peek(opened+1)
	begins := first == "SELECT" || first == "WITH" || first == "VALUES" && second.key != ")" ||
		(first == "TABLE" || first == "FROM") && second.kind == wordToken && !predicateWords[second.key]
	if opened == 0 || !begins {
		return false
	}
	for i, depth := opened, opened; opened > 1 && p.peek(i).kind != endToken; i++ {
		switch p.peek(i).key {
		case "(":
			depth++
		case ")":
			if depth--; depth < opened {
				if opened--; !afterSubquery[p.peek(i+1).key] {
					return false
				}
			}
		}
	}
	return true
}

var predicateWords = set("IS IN NOT LIKE ILIKE RLIKE BETWEEN AND OR AS")

var afterSubquery = set(") UNION INTERSECT EXCEPT MINUS ORDER LIMIT")

func (p *parser) subquery() *Query {
	p.expect("(")
	query := nested(p, p.query)
	p.expect(")")
	return query
}

func (p *parser) query() *Query { return p.queryAfter(p.here(), p.with()) }

func (p *parser) with() []CommonTable {
	p.notOffered("WITH RECURSIVE")
	if !p.accept("WITH") {
		return nil
	}
	return list(p, func() CommonTable {
		table := CommonTable{Position: p.here(), Name: p.identifier()}
		if p.sees("(") && !p.seesSubquery() {
			table.Columns = enclosed(p, p.identifier)
		}
		p.accept("AS")
		table.Query = p.subquery()
		return table
	})
}

func (p *parser) queryAfter(at Position, with []CommonTable) *Query {
	query := &Query{Position: at, With: with}
	query.Body = p.setOperations(func() Body { return p.setOperations(p.body, "INTERSECT") }, "UNION", "EXCEPT", "MINUS")
	if p.accept("ORDER BY") {
		query.OrderBy = list(p, p.sortKey)
	}
	p.notOffered("SORT BY", "CLUSTER BY", "DISTRIBUTE BY", "WINDOW")
	if !p.take("LIMIT ALL") {
		query.Limit = p.exprAfter("LIMIT")
	}
	query.Offset = p.exprAfter("OFFSET")
	p.notOffered("|>")
	p.otherDialect("FETCH", "LIMIT 10")
	p.otherDialect("LIMIT", "LIMIT 10 OFFSET 20")
	p.otherDialect("QUALIFY", "SELECT * FROM (SELECT …, row_number() OVER (…) AS n FROM …) WHERE n = 1")
	return query
}

func (p *parser) setOperations(operand func() Body, operators ...string) Body {
	for left := operand(); ; {
		operation := &SetOperation{Position: p.here(), Operator: p.oneOf(operators...), Left: left}
		switch operation.Operator {
		case "":
			return left
		case "MINUS":
			operation.Operator = "EXCEPT"
		}
		operation.All = p.oneOf("ALL", "DISTINCT") == "ALL"
		operation.Right = operand()
		left = operation
	}
}

func (p *parser) body() Body {
	at := p.here()
	switch {
	case p.sees("("):
		return p.subquery()
	case p.sees("FROM"):
		panic(at.NotOffered("FROM … SELECT"))
	case p.take("TABLE"):
		return SelectAll(&Table{Name: p.name()})
	case p.accept("VALUES"):
		values := p.values(at)
		if aliased, named := p.aliased(&Query{Position: at, Body: values}).(*Aliased); named {
			return SelectAll(aliased)
		}
		return values
	}
	p.expect("SELECT")
	return p.selection(at)
}

func (p *parser) values(at Position) *Values {
	return &Values{at, list(p, func() []Expr {
		if p.sees("(") {
			return enclosed(p, func() Expr { return p.unnamed(p.storedValue()) })
		}
		return []Expr{p.storedValue()}
	})}
}

func (p *parser) selection(at Position) *Select {
	s := &Select{Position: at, Distinct: p.take("DISTINCT")}
	if !s.Distinct {
		p.take("ALL")
	}
	if p.peek(1).kind == numberToken {
		p.otherDialect("TOP", "SELECT … LIMIT 10")
	}
	s.Items = list(p, p.item)
	if p.accept("FROM") {
		s.From = p.joins()
	}
	s.Where = p.exprAfter("WHERE")
	if p.accept("GROUP BY") {
		if s.GroupByAll = p.take("ALL"); !s.GroupByAll {
			s.GroupBy = list(p, func() Expr {
				p.notOffered("ROLLUP (", "CUBE (", "GROUPING SETS")
				return p.expr()
			})
		}
		p.notOffered("WITH ROLLUP", "WITH CUBE", "GROUPING SETS")
	}
	s.Having = p.exprAfter("HAVING")
	if p.take("WINDOW") {
		s.Windows = list(p, p.namedWindow)
	}
	return s
}

func (p *parser) namedWindow() Window {
	name := p.identifier()
	p.expect("AS")
	window := p.window()
	if window.Name != "" {
		panic(window.NotOffered("WINDOW " + name + " AS " + window.Name))
	}
	window.Name = name
	return window
}

func (p *parser) item() Item {
	item := Item{Value: p.expr()}
	p.notOffered("AS (")
	if _, isStar := item.Value.(*Star); !isStar {
		p.wanted = append(p.wanted, "FROM")
		// A clause's word is an alias where it could begin no clause, as in SELECT a offset, b.
		word, next := p.peek(0).key, p.peek(1).key
		if clauseWords[word] && !reserved[word] && !statementWords[word] && (next == "," || next == "FROM") {
			item.Alias = p.identifier()
		} else {
			item.Alias = p.alias()
		}
	}
	return item
}

// alias returns "" if none comes next.
func (p *parser) alias() string {
	if p.take("AS") || p.seesIdentifier() && !clauseWords[p.peek(0).key] {
		return p.identifier()
	}
	return ""
}

func (p *parser) sortKey() SortKey {
	key := SortKey{Value: p.expr()}
	key.Descending, key.NullsFirst = p.direction()
	return key
}

func (p *parser) direction() (descending, nullsFirst bool) {
	descending = p.oneOf("ASC", "DESC") == "DESC"
	if p.accept("NULLS") {
		return descending, p.expect("FIRST", "LAST") == "FIRST"
	}
	return descending, !descending
}

// joinKinds has every way to write a join, without NATURAL and JOIN.
var joinKinds = []struct {
	phrase string
	kind   JoinKind
}{
	{"LEFT SEMI", Semi}, {"LEFT ANTI", Anti}, {"SEMI", Semi}, {"ANTI", Anti}, {"INNER", Inner}, {"CROSS", Inner},
	{"LEFT OUTER", Left}, {"LEFT", Left}, {"RIGHT OUTER", Right}, {"RIGHT", Right}, {"FULL OUTER", Full}, {"FULL", Full},
}

// joins reads from left to right. In Spark a comma binds as tightly as JOIN.
func (p *parser) joins() Relation {
	for left := p.relation(); ; {
		p.notOffered("LATERAL VIEW", "PIVOT", "UNPIVOT")
		join := &Join{Position: p.here(), Kind: Inner, Left: left}
		if p.accept(",") {
			join.Right = p.relation()
		} else if !p.join(join) {
			return left
		}
		left = join
	}
}

func (p *parser) join(join *Join) (found bool) {
	start := p.next
	join.Natural = p.take("NATURAL")
	for _, way := range joinKinds {
		if p.accept(way.phrase) {
			join.Kind = way.kind
			break
		}
	}
	if p.next > start {
		p.expect("JOIN")
	} else if !p.accept("JOIN") {
		return false
	}
	if join.Right = p.relation(); !join.Natural {
		if join.On = p.exprAfter("ON"); join.On == nil && p.accept("USING") {
			join.Using = enclosed(p, p.simpleName)
		}
	}
	return true
}

func (p *parser) relation() Relation {
	at := p.here()
	p.notOffered("LATERAL", "IDENTIFIER (")
	p.otherDialect("UNNEST (", "explode(…)")
	switch {
	case p.seesSubquery():
		return p.aliased(p.subquery())
	case p.take("("):
		inner := nested(p, p.joins)
		p.expect(")")
		return p.aliased(inner)
	case p.take("VALUES"):
		return p.aliased(&Query{Position: at, Body: p.values(at)})
	case reserved[p.peek(0).key]:
		p.wanted = append(p.wanted, anyName)
		panic(p.unexpected())
	}
	name := p.name()
	if p.sees("( )") {
		panic(at.NotOffered("FROM " + name.String() + "()"))
	}
	if p.sees("(") {
		return p.aliased(&TableFunction{Call{Position: at, Name: name.String(), Args: enclosed(p, p.expr)}})
	}
	return p.aliased(p.timeTravel(name))
}

func (p *parser) timeTravel(name Name) *Table {
	table := &Table{Name: name}
	p.otherDialect("AS OF", "VERSION AS OF … · TIMESTAMP AS OF …")
	if p.sees("FOR", "VERSION AS", "SYSTEM_VERSION AS", "TIMESTAMP AS", "SYSTEM_TIME AS") {
		p.take("FOR")
		kind := p.expect("VERSION", "TIMESTAMP", "SYSTEM_VERSION", "SYSTEM_TIME")
		switch p.expect("AS OF"); {
		case kind == "TIMESTAMP" || kind == "SYSTEM_TIME":
			table.Timestamp = nested(p, p.value)
		case p.peek(0).kind == stringToken:
			table.Version = p.literal()
		default:
			p.wanted = append(p.wanted, "'tag'")
			table.Version = p.snapshotID()
		}
	}
	p.notOffered("WITH (")
	return table
}

func (p *parser) snapshotID() *Literal {
	return &Literal{p.here(), Number, p.token(numberToken, "snapshot_id").text}
}

func (p *parser) aliased(relation Relation) Relation {
	p.notOffered("TABLESAMPLE")
	p.wanted = append(p.wanted, "WHERE", "GROUP BY", "ORDER BY", "LIMIT", "JOIN", "INNER JOIN", "LEFT JOIN")
	aliased := &Aliased{Position: p.here(), Relation: relation, Alias: p.alias()}
	if aliased.Alias == "" {
		return relation
	}
	if p.sees("(") {
		aliased.Columns = enclosed(p, p.identifier)
	}
	return aliased
}
