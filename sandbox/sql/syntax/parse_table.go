package syntax

import "strings"

func (p *parser) createTable(create *CreateTable) Statement {
	create.Name = p.name()
	p.notOffered("LIKE")
	if p.sees("(") && !p.seesSubquery() {
		create.Columns = enclosed(p, func() Column {
			p.notOffered("PRIMARY KEY", "FOREIGN KEY", "CONSTRAINT", "UNIQUE (", "CHECK (")
			return p.column(p.simpleName())
		})
	}
	if p.accept("USING") {
		create.Using = p.name()
	}
	p.tableClauses(create)
	// AS is optional. After a list of columns, a query on a new line is more likely to lack a semicolon.
	if p.accept("AS") || p.seesQuery() && (create.Columns == nil || p.here().Line == p.peek(-1).Line) {
		create.As = p.query()
	}
	return create
}

// tableClauses reads the clauses that may come in any order.
func (p *parser) tableClauses(create *CreateTable) {
	for seen := map[string]bool{}; ; {
		p.notOffered("LOCATION", "OPTIONS", "CLUSTERED BY", "CLUSTER BY", "STORED AS", "STORED BY", "ROW FORMAT", "DEFAULT COLLATION")
		p.otherDialect("WITH (", "USING iceberg PARTITIONED BY (…) TBLPROPERTIES ('…' = '…')")
		p.otherDialect("PARTITION BY", "PARTITIONED BY (…)")
		at, clause := p.here(), p.oneOf("PARTITIONED BY", "TBLPROPERTIES", "COMMENT")
		if seen[clause] {
			panic(at.Refuse(Repeated, "name", clause))
		}
		switch seen[clause] = true; clause {
		case "PARTITIONED BY":
			create.PartitionedBy = enclosed(p, func() Transform { return p.partitionColumn(create) })
		case "TBLPROPERTIES":
			create.Properties = p.properties(true)
		case "COMMENT":
			create.Comment = new(p.quotedText())
		default:
			return
		}
	}
}

// partitionColumn also reads Hive's form, which declares a column as it partitions by it.
func (p *parser) partitionColumn(create *CreateTable) Transform {
	if p.peek(1).kind != wordToken {
		// Only ALTER TABLE takes the column first.
		if p.sees("BUCKET (") && p.peek(2).kind == wordToken && p.peek(3).key == "," {
			column := p.peek(2).text
			panic(p.here().Refuse(OtherDialect, "found", "bucket("+column+", …)", "spark", "bucket("+p.peek(4).text+", "+column+")"))
		}
		return p.transform()
	}
	column := p.column(p.simpleName())
	create.Columns = append(create.Columns, column)
	return Transform{Position: column.Position, Args: []Expr{&column.Name}}
}

func (p *parser) transform() Transform {
	name := p.name()
	if !p.sees("(") {
		return Transform{Position: name.Position, Args: []Expr{&name}}
	}
	return Transform{name.Position, strings.ToLower(name.String()), enclosed(p, func() Expr {
		if literal := p.literal(); literal != nil {
			return literal
		}
		return new(p.name())
	})}
}

// column reads what follows a column's name.
func (p *parser) column(name Name) Column {
	column := Column{Name: name, Type: p.dataType()}
	for seen := map[string]bool{}; ; {
		p.notOffered("PRIMARY KEY", "UNIQUE", "REFERENCES", "CHECK", "CONSTRAINT", "GENERATED", "COLLATE")
		at, option := p.here(), p.oneOf("NOT NULL", "DEFAULT", "COMMENT")
		if seen[option] {
			panic(at.Refuse(Repeated, "name", option))
		}
		switch seen[option] = true; option {
		case "NOT NULL":
			column.NotNull = true
		case "DEFAULT":
			column.Default = nested(p, p.value)
		case "COMMENT":
			column.Comment = new(p.quotedText())
		default:
			return column
		}
	}
}

// otherTypes pairs Trino's spelling of a type with Spark's.
var otherTypes = [][2]string{
	{"ROW (", "STRUCT<a: INT, b: STRING>"}, {"ARRAY (", "ARRAY<INT>"}, {"MAP (", "MAP<STRING, INT>"}, {"LIST <", "ARRAY<INT>"},
	{"TIMESTAMP (", "TIMESTAMP_NTZ · TIMESTAMP"}, {"TIMESTAMP WITH TIME ZONE", "TIMESTAMP"}, {"TIMESTAMPTZ", "TIMESTAMP"},
	{"DOUBLE PRECISION", "DOUBLE"}, {"VARBINARY", "BINARY"}, {"TEXT", "STRING"}, {"UUID", "STRING"},
}

func (p *parser) dataType() Type {
	for _, pair := range otherTypes {
		p.otherDialect(pair[0], pair[1])
	}
	if p.peek(1).key != "(" {
		p.otherDialect("VARCHAR", "STRING")
	}
	p.notOffered("INTERVAL", "STRUCT <>")
	t := Type{Position: p.here(), Name: "TIMESTAMP_NTZ"}
	if p.take("TIMESTAMP WITHOUT TIME ZONE") {
		return t
	}
	switch t.Name = strings.ToUpper(p.token(wordToken, "STRING · INT · DATE…").text); {
	case t.Name == "ARRAY" || t.Name == "MAP" || t.Name == "STRUCT":
		p.expect("<")
		t.Fields = nested(p, func() []Column { return p.innerFields(t.Name) })
		p.expect(">")
	case p.sees("("):
		t.Params = enclosed(p, p.integer)
	}
	p.notOffered("COLLATE")
	return t
}

func (p *parser) innerFields(kind string) []Column {
	if kind == "STRUCT" {
		return list(p, func() Column {
			name := p.simpleName()
			p.accept(":")
			return p.column(name)
		})
	}
	fields := []Column{{Type: p.dataType()}}
	if kind == "MAP" {
		p.expect(",")
		fields = append(fields, Column{Type: p.dataType()})
	}
	return fields
}

func (p *parser) properties(withValues bool) []Property {
	seen := map[string]bool{}
	return enclosed(p, func() Property {
		property := Property{Position: p.here(), Key: p.propertyKey()}
		if seen[property.Key] {
			panic(property.Refuse(Repeated, "name", property.Key))
		}
		if seen[property.Key] = true; !withValues {
			return property
		}
		if p.accept("="); p.peek(0).kind == numberToken || p.sees("TRUE", "FALSE") {
			property.Value = p.literal().Text
		} else {
			property.Value = p.quotedText()
		}
		return property
	})
}

func (p *parser) propertyKey() string {
	if p.peek(0).kind == stringToken {
		return p.advance().text
	}
	return p.name().String()
}
