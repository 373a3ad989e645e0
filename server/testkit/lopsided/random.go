package lopsided

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// shape is the size of a log in each direction.
type shape struct {
	columns, nameLength, valueLength, rows, ops, depth, elements int
}

// stretches each take one direction to its limit, or as far as is quick to run.
var stretches = []func(*shape){
	func(s *shape) { s.columns = 95 },
	func(s *shape) { s.nameLength = 128 },
	func(s *shape) { s.valueLength = 16_000 },
	func(s *shape) { s.rows = 5000 },
	func(s *shape) { s.ops = 120 },
	func(s *shape) { s.depth = 7 },
	func(s *shape) { s.elements = 2000 },
}

// author writes a log whose ops are mostly allowed.
type author struct {
	*rand.Rand
	shape
	letter  string
	outline rules.Outline
	named   int
	// snapshots is about how many the ops have made.
	snapshots int
	// bytesLeft is how many more bytes of values the log may have.
	bytesLeft int
}

// Random returns a case that is stretched in two directions, and has about that
// many bytes of values at most. Each seed gives its own.
func Random(seed uint64, bytes int) Case {
	a := newAuthor(seed, bytes)
	name := fmt.Sprintf("seed %d %+v", seed, a.shape)
	var lines []string
	for _, op := range a.log() {
		line, err := op.MarshalJSON()
		if err != nil {
			panic(err) // the ops hold only what JSON can
		}
		lines = append(lines, string(line))
	}
	return Case{name, append([]Request{load(lines...), run(scan)}, everyView()...)}
}

func newAuthor(seed uint64, bytes int) *author {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0)), bytesLeft: bytes}
	a.shape = shape{columns: 4, nameLength: 4, valueLength: 4, rows: 3, ops: 30, depth: 1, elements: 2}
	stretches[seed%uint64(len(stretches))](&a.shape)
	pick(a, stretches)(&a.shape)
	// Each is far longer in one of JSON, HTML, Python and UTF-8.
	a.letter = pick(a, []string{"x", "&", "'", "𠀀"})
	return a
}

func pick[T any](a *author, items []T) (picked T) {
	if len(items) == 0 {
		return picked
	}
	return items[a.IntN(len(items))]
}

func (a *author) log() []sandbox.Op {
	ops := make([]sandbox.Op, a.ops)
	for i := range ops {
		kind := pick(a, sandbox.Kinds())
		switch {
		case a.outline.Table == "":
			kind = sandbox.CreateTable
		case kind == sandbox.DropTable && i > len(ops)/3: // the table must have time to grow again
			kind = sandbox.Append
		case i == 1 || kind == sandbox.CreateTable || a.IntN(6) == 0:
			kind = sandbox.Append
		}
		ops[i] = a.op(kind)
		a.outline, _ = a.outline.Apply(ops[i], sandbox.DefaultLimits())
	}
	return ops
}

func (a *author) op(kind sandbox.Kind) sandbox.Op {
	draw, known := drawers[kind]
	if !known {
		op, _ := a.outline.Example(kind) // the test of the logs fails if a kind never has one
		return op
	}
	op := draw(a)
	op.Kind = kind
	return op
}

func (a *author) name() string {
	a.named++
	number := strconv.Itoa(a.named)
	return strings.Repeat("n", max(1, a.nameLength-len(number))) + number
}

func (a *author) text() string {
	length := max(1, min(a.valueLength, a.bytesLeft/8))
	return strings.Repeat(a.letter, length)
}

func (a *author) primitive() sandbox.Type {
	family := pick(a, append(sandbox.Families(), sandbox.Family(sandbox.String), sandbox.Family(sandbox.String)))
	if family == sandbox.DecimalFamily {
		return "decimal(38,2)"
	}
	return sandbox.Type(family)
}

func (a *author) nested(depth int) sandbox.Type {
	if depth == 0 {
		return a.primitive()
	}
	inner := sandbox.Field{Name: a.name(), Type: a.nested(depth - 1)}
	return pick(a, []sandbox.Type{
		sandbox.StructOf(sandbox.Schema{inner, {Name: a.name(), Type: a.primitive()}}),
		sandbox.ListOf(inner),
		sandbox.MapOf(sandbox.Field{Type: sandbox.String}, inner),
	})
}

// value spends the bytes that it takes, and is null once none are left.
func (a *author) value(field sandbox.Field) sandbox.Value {
	a.bytesLeft -= 8
	if a.bytesLeft < 0 {
		return nil
	}
	children := field.Children()
	switch field.Type.Family() {
	case sandbox.StructFamily:
		return a.fields(children)
	case sandbox.ListFamily:
		elements := []sandbox.Value{}
		for len(elements) < a.elements && a.bytesLeft > 0 {
			elements = append(elements, a.value(children[0]))
		}
		return elements
	case sandbox.MapFamily:
		entries := map[string]sandbox.Value{}
		for len(entries) < a.elements && a.bytesLeft > 0 {
			entries[strconv.Itoa(len(entries))] = a.value(children[1])
		}
		return entries
	case sandbox.Family(sandbox.String):
		text := a.text()
		a.bytesLeft -= 6 * len(text)
		return text
	}
	return field.Type.FromText(cmp.Or(field.Type.Example(), strconv.Itoa(a.IntN(100))))
}

func (a *author) fields(schema sandbox.Schema) map[string]sandbox.Value {
	values := map[string]sandbox.Value{}
	for _, field := range schema {
		if value := a.value(field); value != nil {
			values[field.Name] = value
			a.bytesLeft -= len(field.Name)
		}
	}
	return values
}

// key is the one column that every table has and keeps.
const key = "order_id"

func (a *author) write() sandbox.Op {
	a.snapshots++
	rows := make([]sandbox.Row, a.rows)
	if a.bytesLeft < 0 {
		rows = rows[:1]
	}
	first := a.IntN(10 * a.rows)
	for i := range rows {
		rows[i] = a.fields(a.outline.Schema)
		rows[i][key] = json.Number(strconv.Itoa(first + i))
		a.bytesLeft -= 16
	}
	return sandbox.Op{Rows: rows}
}

// column returns the name of any column but the key.
func (a *author) column() string {
	others := slices.DeleteFunc(a.outline.Schema.Names(), func(name string) bool { return name == key })
	return cmp.Or(pick(a, others), "none")
}

func (a *author) where() string { return fmt.Sprintf("%s < %d", key, a.IntN(10*a.rows)) }

func (a *author) snapshot() *int { return new(1 + a.IntN(max(1, a.snapshots))) }

func (a *author) ref() string { return cmp.Or(pick(a, a.outline.Refs).Name, "none") }

func (a *author) addColumn() sandbox.Op {
	op := sandbox.Op{Kind: sandbox.AddColumn, Name: a.name(), Type: a.nested(a.IntN(a.depth + 1))}
	if a.outline.FormatVersion == 3 && !op.Type.Nested() {
		op.Default = a.value(sandbox.Field{Type: op.Type})
	}
	return op
}

func (a *author) createTable() sandbox.Op {
	columns := []sandbox.Column{{Name: key, Type: sandbox.Int, Required: true}, {Name: a.name(), Type: a.nested(a.depth)}}
	for len(columns) < a.columns {
		columns = append(columns, sandbox.Column{Name: a.name(), Type: a.primitive()})
	}
	return sandbox.Op{Table: "a.b", Columns: columns, FormatVersion: 2 + a.IntN(2)}
}

func filtered(a *author) sandbox.Op { return sandbox.Op{Where: a.where()} }
func newRef(a *author) sandbox.Op   { return sandbox.Op{Name: a.name()} }
func oldRef(a *author) sandbox.Op   { return sandbox.Op{Name: a.ref()} }

// drawers has a row for each kind of op that can be made large.
var drawers = map[sandbox.Kind]func(*author) sandbox.Op{
	sandbox.CreateTable: (*author).createTable,
	sandbox.RenameTable: func(a *author) sandbox.Op { return sandbox.Op{NewName: "a." + a.name()} },
	sandbox.Append:      (*author).write,
	sandbox.Overwrite: func(a *author) sandbox.Op {
		op := a.write()
		op.Where = pick(a, []string{"", a.where()})
		return op
	},
	sandbox.Upsert: func(a *author) sandbox.Op {
		op := a.write()
		op.On = []string{key}
		return op
	},
	sandbox.Transaction: func(a *author) sandbox.Op {
		op := a.write()
		op.Parts = []sandbox.Part{{Kind: sandbox.Delete, Where: a.where()}, {Kind: sandbox.Append, Rows: len(op.Rows)}}
		return op
	},
	sandbox.Update: func(a *author) sandbox.Op {
		return sandbox.Op{Set: a.fields(a.outline.Schema), Where: a.where()}
	},
	sandbox.GenerateOrders: func(a *author) sandbox.Op { return sandbox.Op{Count: a.rows, Commits: min(a.rows, 3)} },
	sandbox.Delete:         filtered,
	sandbox.Scan:           filtered,
	sandbox.AddColumn:      (*author).addColumn,
	sandbox.RenameColumn:   func(a *author) sandbox.Op { return sandbox.Op{Name: a.column(), NewName: a.name()} },
	sandbox.DropColumn:     func(a *author) sandbox.Op { return sandbox.Op{Name: a.column()} },
	sandbox.MoveColumn:     func(a *author) sandbox.Op { return sandbox.Op{Name: a.column(), First: true} },
	sandbox.UpdateColumn:   func(a *author) sandbox.Op { return sandbox.Op{Name: a.column(), Doc: new(a.text())} },
	sandbox.UpdateSchema:   func(a *author) sandbox.Op { return sandbox.Op{Changes: []sandbox.Op{a.addColumn(), a.addColumn()}} },
	sandbox.UnionByName: func(a *author) sandbox.Op {
		return sandbox.Op{Columns: []sandbox.Column{{Name: a.name(), Type: a.nested(a.depth)}}}
	},
	sandbox.SetIdentifier: func(*author) sandbox.Op { return sandbox.Op{Names: []string{key}} },
	sandbox.UpgradeFormat: func(*author) sandbox.Op { return sandbox.Op{FormatVersion: 3} },
	sandbox.AddPartition: func(a *author) sandbox.Op {
		return sandbox.Op{Column: key, Transform: sandbox.Bucket(pick(a, []int{2, 90})), Name: a.name()}
	},
	sandbox.DropPartition: func(a *author) sandbox.Op {
		return sandbox.Op{Name: cmp.Or(pick(a, a.outline.Spec().Fields).Name, "none")}
	},
	sandbox.CreateTag:       newRef,
	sandbox.CreateBranch:    newRef,
	sandbox.DropRef:         oldRef,
	sandbox.FastForward:     oldRef,
	sandbox.Rollback:        func(a *author) sandbox.Op { return sandbox.Op{Snapshot: a.snapshot()} },
	sandbox.ExpireSnapshots: func(a *author) sandbox.Op { return sandbox.Op{Snapshots: []int{*a.snapshot()}} },
}
