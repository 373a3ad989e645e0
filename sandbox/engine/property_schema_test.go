package engine

import (
	"slices"

	"pgregory.net/rapid"

	"tempano/sandbox"
)

// place is the model's columns, or the fields of one of its structs.
type place struct {
	path   sandbox.Path
	fields *sandbox.Schema
}

func (m *machine) drawPlace(t *rapid.T) place {
	places := []place{{nil, &m.schema}}
	for path, field := range m.schema.All() {
		if field.Type.Family() == sandbox.StructFamily {
			places = append(places, place{path, field.Fields})
		}
	}
	return pick(t, "place", places...)
}

func (p place) drawIndex(t *rapid.T) int { return rapid.IntRange(0, len(*p.fields)-1).Draw(t, "field") }

func (p place) op(kind sandbox.Kind, i int) sandbox.Op {
	return sandbox.Op{Kind: kind, Parent: p.path, Name: (*p.fields)[i].Name}
}

// evolve runs an op whose change is already in the model, and takes the change back if
// a name was once a partition field's or a default is too precise.
func (m *machine) evolve(t *rapid.T, op sandbox.Op) {
	respell(m.schema)
	if m.apply(t, op, sandbox.PartitionNameTaken, sandbox.DefaultUnsupported).Refusal != nil {
		m.model = m.history[len(m.history)-1].clone()
	}
}

func (m *machine) drawAddition(t *rapid.T, at place) sandbox.Field {
	field := drawField(t, 1)
	field.Name, field.Required = drawNewName(t, *at.fields), false
	return field
}

func (m *machine) addTo(at place, field sandbox.Field) {
	*at.fields = append(*at.fields, field)
	m.number((*at.fields)[len(*at.fields)-1:])
}

func (m *machine) add(t *rapid.T) {
	at := m.drawPlace(t)
	field := m.drawAddition(t, at)
	if m.version == 3 && field.Fields == nil && pick(t, "default", true, true, false) {
		field.Default, field.Required = drawValue(t, field.Type), pick(t, "required", false, true)
	}
	m.addTo(at, field)
	m.evolve(t, sandbox.Op{Kind: sandbox.AddColumn, Parent: at.path, Name: field.Name, Type: field.Type, Required: &field.Required, Default: field.Default})
}

// union sends every column back with one more field somewhere, and one column left out.
func (m *machine) union(t *rapid.T) {
	at := m.drawPlace(t)
	m.addTo(at, m.drawAddition(t, at))
	respell(m.schema)
	op := sandbox.Op{Kind: sandbox.UnionByName}
	for i, field := range m.schema {
		if i > 0 || field.Fields != nil {
			op.Columns = append(op.Columns, sandbox.Column{Name: field.Name, Type: field.Type, Required: field.Required})
		}
	}
	m.evolve(t, op)
}

func (m *machine) rename(t *rapid.T) {
	at := m.drawPlace(t)
	i := at.drawIndex(t)
	op := at.op(sandbox.RenameColumn, i)
	op.NewName = drawNewName(t, *at.fields)
	(*at.fields)[i].Name = op.NewName
	m.evolve(t, op)
}

// swap exchanges two names, and adds a field in the first place, in one commit.
func (m *machine) swap(t *rapid.T) {
	at := m.drawPlace(t)
	i, j, added := at.drawIndex(t), at.drawIndex(t), m.drawAddition(t, at)
	first, second := at.op(sandbox.RenameColumn, i), at.op(sandbox.RenameColumn, j)
	first.NewName, second.NewName = second.Name, first.Name
	(*at.fields)[i].Name, (*at.fields)[j].Name = first.NewName, second.NewName
	m.addTo(at, added)
	last := len(*at.fields) - 1
	*at.fields = slices.Concat((*at.fields)[last:], (*at.fields)[:last])
	m.evolve(t, sandbox.Op{Kind: sandbox.UpdateSchema, Changes: []sandbox.Op{
		first, {Kind: sandbox.AddColumn, Parent: at.path, Name: added.Name, Type: added.Type},
		second, {Kind: sandbox.MoveColumn, Parent: at.path, Name: added.Name, First: true},
	}})
}

func (m *machine) drop(t *rapid.T) {
	at := m.drawPlace(t)
	i := at.drawIndex(t)
	allowed := len(*at.fields) > 1
	for _, field := range (*at.fields)[i : i+1].All() {
		allowed = allowed && !slices.Contains(m.identifier, field.ID) && !isSource(m.state.Spec(), field.ID) &&
			!slices.ContainsFunc(m.state.SortOrder, func(by sandbox.SortField) bool { return by.SourceID == field.ID })
	}
	if m.accepts(t, allowed, at.op(sandbox.DropColumn, i), sandbox.LastColumn, sandbox.IdentifierInUse, sandbox.PartitionSource, sandbox.SortSource) {
		*at.fields = slices.Delete(*at.fields, i, i+1)
		respell(m.schema)
	}
}

func (m *machine) move(t *rapid.T) {
	at := m.drawPlace(t)
	from, to := at.drawIndex(t), at.drawIndex(t)
	op, field := at.op(sandbox.MoveColumn, from), (*at.fields)[from]
	*at.fields = slices.Insert(slices.Delete(*at.fields, from, from+1), to, field)
	switch {
	case to+1 < len(*at.fields) && pick(t, "before", true, false):
		op.TargetParent, op.Before = at.path, (*at.fields)[to+1].Name
	case to > 0:
		op.TargetParent, op.After = at.path, (*at.fields)[to-1].Name
	default:
		op.First = true
	}
	m.evolve(t, op)
}

// update changes a field, or the element or value that it holds.
func (m *machine) update(t *rapid.T) {
	at := m.drawPlace(t)
	i := at.drawIndex(t)
	op, field := at.op(sandbox.UpdateColumn, i), &(*at.fields)[i]
	if family := field.Type.Family(); family == sandbox.ListFamily || family == sandbox.MapFamily {
		field = &field.Children()[len(field.Children())-1]
		op = op.At(op.Path().Child(field.Name))
	} else {
		field.Doc = pick(t, "doc", "", "país")
		op.Doc = &field.Doc
	}
	if wider, widens := widerTypes[field.Type]; widens {
		field.Type, op.Type = wider, wider
	}
	field.Required = field.Required && (m.identifier != nil || pick(t, "required", true, false))
	op.Required = &field.Required
	m.evolve(t, op)
}

func (m *machine) identify(t *rapid.T) {
	c := m.drawPrimitive(t)
	allowed := c.field().Type != sandbox.Float && c.field().Type != sandbox.Double &&
		!slices.ContainsFunc(c, func(f sandbox.Field) bool { return !f.Required })
	if m.accepts(t, allowed, sandbox.Op{Kind: sandbox.SetIdentifier, Names: []string{c.name()}}, sandbox.BadIdentifier) {
		m.identifier = []int{c.field().ID}
	}
}

func (m *machine) drawPartition(t *rapid.T) (sandbox.PartitionBy, bool) {
	var choices []sandbox.PartitionBy
	for _, c := range columnsOf(m.schema, nil) {
		for _, transform := range sampleTransforms {
			if of := c.field().Type; transform.AppliesTo(of) && of != sandbox.Float && of != sandbox.Double {
				choices = append(choices, sandbox.PartitionBy{Column: c.name(), Transform: transform})
			}
		}
	}
	if choices == nil {
		return sandbox.PartitionBy{}, false
	}
	return pick(t, "partition", choices...), true
}

var sampleTransforms = []sandbox.Transform{
	sandbox.Identity, sandbox.Year, sandbox.Month, sandbox.Day, sandbox.Hour, sandbox.Bucket(3), sandbox.Truncate(2), sandbox.Truncate(100),
}

func (m *machine) partition(t *rapid.T) {
	by, found := m.drawPartition(t)
	if !found {
		t.Skip("nothing to partition by")
	}
	op := sandbox.Op{Kind: sandbox.AddPartition, Column: by.Column, Transform: by.Transform}
	m.apply(t, op, sandbox.PartitionExists, sandbox.PartitionNameTaken, sandbox.TwinPartition, sandbox.TooManyPartitionFields)
}

func (m *machine) unpartition(t *rapid.T) {
	fields := m.state.Spec().Fields
	if len(fields) == 0 {
		t.Skip("not partitioned")
	}
	m.apply(t, sandbox.Op{Kind: sandbox.DropPartition, Name: pick(t, "field", fields...).Name})
}
