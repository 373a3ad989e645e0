package syntax

import "strings"

// otherChanges pairs Trino's spelling of a change with Spark's.
var otherChanges = [][2]string{
	{"EXECUTE OPTIMIZE", "CALL system.rewrite_data_files('…')"},
	{"EXECUTE EXPIRE_SNAPSHOTS", "CALL system.expire_snapshots('…')"},
	{"EXECUTE REMOVE_ORPHAN_FILES", "CALL system.remove_orphan_files('…')"},
	{"EXECUTE ROLLBACK_TO_SNAPSHOT", "CALL system.rollback_to_snapshot('…', …)"},
	{"SET PROPERTIES PARTITIONING", "ADD PARTITION FIELD …"},
	{"SET PROPERTIES SORTED_BY", "WRITE ORDERED BY …"},
	{"SET PROPERTIES", "SET TBLPROPERTIES ('…' = '…')"},
	{"ADD COLUMN IF NOT EXISTS", "ADD COLUMN …"},
	{"MODIFY", "ALTER COLUMN … TYPE …"},
}

func (p *parser) change() Change {
	at := p.here()
	for _, pair := range otherChanges {
		p.otherDialect(pair[0], pair[1])
	}
	p.notOffered("REPLACE COLUMNS", "SET LOCATION", "SET SERDE", "SET SERDEPROPERTIES", "ADD CONSTRAINT", "DROP CONSTRAINT", "ADD PRIMARY KEY",
		"ADD PARTITION (", "DROP PARTITION (", "RECOVER PARTITIONS", "CLUSTER BY", "DEFAULT COLLATION")
	switch verb := p.expect("ADD", "DROP", "RENAME", "ALTER", "CHANGE", "SET", "UNSET", "CREATE", "REPLACE", "WRITE"); verb {
	case "ADD":
		return p.addition(at)
	case "DROP":
		return p.removal(at)
	case "RENAME":
		if p.expect("TO", "COLUMN") == "TO" {
			return &RenameTable{at, p.name()}
		}
		column := p.name()
		p.expect("TO")
		return &RenameColumn{at, column, p.identifier()}
	case "ALTER", "CHANGE":
		p.accept("COLUMN")
		return &AlterColumns{at, list(p, func() ColumnChange { return p.columnChange(verb) })}
	case "SET":
		if p.expect("TBLPROPERTIES", "IDENTIFIER FIELDS") == "TBLPROPERTIES" {
			return &SetProperties{Position: at, Properties: p.properties(true)}
		}
		return &IdentifierFields{Position: at, Fields: list(p, p.name)}
	case "UNSET":
		p.expect("TBLPROPERTIES")
		return &SetProperties{Position: at, Unset: true, IfExists: p.accept("IF EXISTS"), Properties: p.properties(false)}
	case "CREATE":
		replace := p.accept("OR REPLACE")
		return p.createRef(&CreateRef{Position: at, Replace: replace, OrCreate: replace})
	case "REPLACE":
		if !p.accept("PARTITION FIELD") {
			return p.createRef(&CreateRef{Position: at, Replace: true})
		}
		old := p.transform()
		p.expect("WITH")
		return p.newPartitionField(at, &old)
	}
	return p.writeOrder(at)
}

func (p *parser) addition(at Position) Change {
	if p.expect("COLUMN", "COLUMNS", "PARTITION FIELD") == "PARTITION FIELD" {
		return p.newPartitionField(at, nil)
	}
	return &AddColumns{at, maybeEnclosed(p, func() Column {
		column := p.column(p.name())
		column.Place = p.place()
		return column
	})}
}

func (p *parser) newPartitionField(at Position, replaced *Transform) Change {
	field := &PartitionField{Position: at, Drop: replaced, Add: new(p.transform())}
	if p.accept("AS") {
		field.As = p.identifier()
	}
	return field
}

func (p *parser) removal(at Position) Change {
	switch what := p.expect("COLUMN", "COLUMNS", "PARTITION FIELD", "IDENTIFIER FIELDS", "TAG", "BRANCH"); what {
	case "PARTITION FIELD":
		return &PartitionField{Position: at, Drop: new(p.transform())}
	case "IDENTIFIER FIELDS":
		return &IdentifierFields{Position: at, Fields: list(p, p.name), Drop: true}
	case "TAG", "BRANCH":
		return &DropRef{Position: at, Tag: what == "TAG", IfExists: p.accept("IF EXISTS"), Name: p.identifier()}
	}
	return &DropColumns{Position: at, IfExists: p.accept("IF EXISTS"), Columns: maybeEnclosed(p, p.name)}
}

func (p *parser) place() Place {
	if p.accept("AFTER") {
		return Place{After: p.identifier()}
	}
	return Place{First: p.accept("FIRST")}
}

func (p *parser) columnChange(verb string) ColumnChange {
	change := ColumnChange{Name: p.name()}
	p.otherDialect("SET DATA TYPE", "ALTER COLUMN … TYPE …")
	if verb == "CHANGE" && strings.EqualFold(p.peek(0).text, change.Last()) {
		panic(p.here().NotOffered("CHANGE COLUMN " + change.Last() + " " + change.Last()))
	}
	if change.Place = p.place(); change.Place != (Place{}) {
		return change
	}
	switch action := p.expect("TYPE", "COMMENT", "SET NOT NULL", "DROP NOT NULL", "SET DEFAULT", "DROP DEFAULT"); action {
	case "TYPE":
		change.Type = new(p.dataType())
	case "COMMENT":
		change.Comment = new(p.quotedText())
	case "SET DEFAULT":
		change.Default = p.expr()
	case "DROP DEFAULT":
		change.DropDefault = true
	default:
		change.NotNull = new(action == "SET NOT NULL")
	}
	return change
}

func (p *parser) createRef(ref *CreateRef) Change {
	ref.Tag = p.expect("TAG", "BRANCH") == "TAG"
	ref.IfNotExists = !ref.Replace && p.accept("IF NOT EXISTS")
	ref.Name = p.identifier()
	if p.accept("AS OF VERSION") {
		ref.Version = p.snapshotID()
	}
	if p.accept("RETAIN") {
		ref.Retain = p.age()
	}
	if !ref.Tag && p.accept("WITH SNAPSHOT RETENTION") {
		if p.peek(1).key == "SNAPSHOTS" {
			ref.Snapshots = p.integer()
			p.advance()
		}
		if ref.Snapshots == 0 || p.peek(0).kind == numberToken {
			ref.SnapshotAge = p.age()
		}
	}
	return ref
}

func (p *parser) age() *Interval {
	return &Interval{p.here(), int64(p.integer()), strings.TrimSuffix(p.expect("DAYS", "HOURS", "MINUTES"), "S")}
}

func (p *parser) writeOrder(at Position) Change {
	const distributed = "DISTRIBUTED BY PARTITION"
	order := &WriteOrder{Position: at, DistributedByPartition: p.accept(distributed)}
	switch kind := p.oneOf("ORDERED BY", "LOCALLY ORDERED BY", "UNORDERED"); {
	case kind == "UNORDERED":
		order.Unordered = true
	case kind != "":
		order.Locally = kind == "LOCALLY ORDERED BY"
		order.By = maybeEnclosed(p, func() WriteKey {
			key := WriteKey{Transform: p.transform()}
			key.Descending, key.NullsFirst = p.direction()
			return key
		})
	case !order.DistributedByPartition:
		panic(p.unexpected())
	}
	order.DistributedByPartition = order.DistributedByPartition || p.accept(distributed)
	return order
}
