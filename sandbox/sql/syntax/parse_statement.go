package syntax

import "strings"

// otherStatements are those of Spark's that the playground lacks.
var otherStatements = []string{
	"EXPLAIN", "ANALYZE TABLE", "ANALYZE TABLES", "CACHE", "UNCACHE", "CLEAR CACHE", "REFRESH", "RESET", "MSCK", "REPAIR TABLE",
	"LOAD DATA", "ADD JAR", "ADD FILE", "LIST", "DECLARE", "EXECUTE IMMEDIATE", "BEGIN", "COMMENT ON TABLE", "COMMENT ON NAMESPACE",
	"ALTER VIEW", "ALTER NAMESPACE", "ALTER DATABASE", "ALTER SCHEMA", "DROP VIEW", "DROP FUNCTION", "DROP TEMPORARY", "DROP INDEX",
	"SET TIME ZONE", "SET CATALOG", "SET VAR", "SET VARIABLE", "SHOW PARTITIONS", "SHOW VIEWS", "SHOW FUNCTIONS", "SHOW PROCEDURES",
	"SHOW TABLE EXTENDED", "DESCRIBE FUNCTION", "DESC FUNCTION", "DESCRIBE PROCEDURE", "INSERT OVERWRITE DIRECTORY", "INSERT OVERWRITE LOCAL",
	"MERGE WITH SCHEMA EVOLUTION", "COMMENT ON DATABASE", "COMMENT ON SCHEMA", "SHOW USER FUNCTIONS", "SHOW SYSTEM FUNCTIONS",
	"SHOW ALL FUNCTIONS", "DESCRIBE FROM",
}

var statementWords = set("SELECT WITH INSERT UPDATE DELETE MERGE CREATE ALTER DROP SHOW DESCRIBE USE CALL TRUNCATE")

func (p *parser) statement() Statement {
	at := p.here()
	p.notOffered(otherStatements...)
	p.otherDialect("COMMENT ON COLUMN", "ALTER TABLE … ALTER COLUMN … COMMENT '…'")
	p.otherDialect("OPTIMIZE", "CALL system.rewrite_data_files('…')")
	p.otherDialect("VACUUM", "CALL system.expire_snapshots('…')")
	p.otherDialect("DESCRIBE HISTORY", "SELECT * FROM ….history")
	switch p.oneOf("CREATE", "ALTER TABLE", "DROP", "USE", "SHOW", "DESCRIBE", "DESC", "CALL", "TRUNCATE TABLE", "REPLACE TABLE", "SET") {
	case "CREATE":
		return p.create(at)
	case "REPLACE TABLE":
		return p.createTable(&CreateTable{Position: at, Replace: true})
	case "ALTER TABLE":
		p.otherDialect("IF EXISTS", "ALTER TABLE …")
		return &AlterTable{at, p.name(), p.change()}
	case "DROP":
		return p.drop(at)
	case "USE":
		if next := p.peek(1).kind; next == wordToken || next == quotedToken {
			p.namespaceWord()
		}
		return &Use{at, p.name()}
	case "SHOW":
		return p.show(at)
	case "DESCRIBE", "DESC":
		return p.describe(at)
	case "CALL":
		return p.procedure(at)
	case "TRUNCATE TABLE":
		truncate := &Truncate{at, p.name()}
		p.notOffered("PARTITION")
		return truncate
	case "SET":
		return p.setting(at)
	}
	return p.readOrWrite(at)
}

func (p *parser) endOfStatement() {
	if p.atEnd() {
		return
	}
	// The next statement's first word may have been taken for an alias.
	for _, ahead := range []int{0, -1} {
		if t := p.peek(ahead); statementWords[t.key] && t.Line > p.peek(ahead-1).Line {
			panic(t.Refuse(NoSemicolon, "found", t.text))
		}
	}
	p.wanted = append(p.wanted, ";")
	panic(p.unexpected())
}

func (p *parser) atEnd() bool { return p.peek(0).kind == endToken || p.sees(";") }

func (p *parser) namespaceWord() bool { return p.oneOf("NAMESPACE", "DATABASE", "SCHEMA") != "" }

func (p *parser) create(at Position) Statement {
	replace := p.accept("OR REPLACE")
	for _, kind := range []string{"VIEW", "TEMP", "TEMPORARY", "GLOBAL", "MATERIALIZED VIEW", "FUNCTION", "EXTERNAL TABLE", "INDEX"} {
		if p.sees(kind) {
			panic(at.NotOffered("CREATE " + kind))
		}
	}
	if !replace && p.namespaceWord() {
		create := &CreateNamespace{Position: at, IfNotExists: p.accept("IF NOT EXISTS"), Name: p.name()}
		p.notOffered("COMMENT", "LOCATION", "WITH DBPROPERTIES", "WITH PROPERTIES")
		return create
	}
	p.expect("TABLE")
	return p.createTable(&CreateTable{Position: at, Replace: replace, OrCreate: replace, IfNotExists: !replace && p.accept("IF NOT EXISTS")})
}

func (p *parser) drop(at Position) Statement {
	if p.namespaceWord() {
		return &DropNamespace{Position: at, IfExists: p.accept("IF EXISTS"), Name: p.name(), Cascade: p.oneOf("CASCADE", "RESTRICT") == "CASCADE"}
	}
	p.expect("TABLE")
	return &DropTable{Position: at, IfExists: p.accept("IF EXISTS"), Name: p.name(), Purge: p.accept("PURGE")}
}

func (p *parser) show(at Position) Statement {
	show := &Show{Position: at}
	show.What = p.expect("TABLES", "NAMESPACES", "DATABASES", "SCHEMAS", "CATALOGS", "COLUMNS", "TBLPROPERTIES", "CREATE TABLE", "CURRENT")
	switch show.What {
	case "CURRENT":
		p.expect("NAMESPACE", "DATABASE", "SCHEMA")
		show.What = "CURRENT NAMESPACE"
	case "CREATE TABLE":
		show.Name = p.name()
	case "TBLPROPERTIES":
		if show.Name = p.name(); p.accept("(") {
			show.Like = new(p.propertyKey())
			p.expect(")")
		}
	case "COLUMNS":
		p.expect("FROM", "IN")
		if show.Name = p.name(); p.oneOf("FROM", "IN") != "" {
			show.Name.Parts = append(p.name().Parts, show.Name.Last())
		}
	case "DATABASES", "SCHEMAS":
		show.What = "NAMESPACES"
		fallthrough
	default:
		if show.What != "CATALOGS" && p.oneOf("FROM", "IN") != "" {
			show.Name = p.name()
		}
		if p.accept("LIKE") || p.peek(0).kind == stringToken {
			show.Like = new(p.quotedText())
		}
	}
	return show
}

func (p *parser) describe(at Position) Statement {
	if p.take("QUERY") || p.sees("SELECT", "WITH", "VALUES") {
		return &Describe{Position: at, Query: p.query()}
	}
	describe := &Describe{Position: at, Namespace: p.namespaceWord()}
	if !describe.Namespace {
		p.accept("TABLE")
	}
	describe.Extended = p.oneOf("EXTENDED", "FORMATTED") != ""
	describe.Name = p.name()
	p.notOffered("PARTITION (", "AS JSON")
	if !describe.Namespace && p.seesIdentifier() && !statementWords[p.peek(0).key] {
		describe.Column = p.name()
	}
	return describe
}

func (p *parser) procedure(at Position) Statement {
	call := &CallProcedure{Position: at, Name: p.name()}
	if p.take("( )") {
		return call
	}
	call.Args = enclosed(p, func() Argument {
		argument := Argument{Position: p.here()}
		if p.peek(1).key == "=>" {
			argument.Name = p.identifier()
			p.advance()
		}
		argument.Value = p.expr()
		return argument
	})
	return call
}

// setting takes the value as it was typed, quotes and all, as Spark does.
func (p *parser) setting(at Position) Statement {
	first := p.peek(0)
	for !p.atEnd() {
		p.advance()
	}
	key, value, found := strings.Cut(p.text[first.start:max(first.start, p.peek(-1).end)], "=")
	if !found {
		panic(at.NotOffered("SET"))
	}
	return &Set{at, strings.Trim(key, " \t\r\n`"), strings.Trim(value, " \t\r\n`")}
}
