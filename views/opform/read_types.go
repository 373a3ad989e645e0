package opform

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox"
)

// DecimalChoice is the option of a type list that takes a precision and a scale.
const DecimalChoice = "decimal"

// NestedChoices lists the options of a type list that take what is inside them, as it
// is written between the angle brackets.
func NestedChoices() []sandbox.Family {
	return []sandbox.Family{sandbox.StructFamily, sandbox.ListFamily, sandbox.MapFamily}
}

// TransformChoices lists the options of a transform list. The last two take a number.
func TransformChoices() []string {
	return []string{"identity", "year", "month", "day", "hour", "bucket", "truncate"}
}

// ChangeChoices lists what a line of update_schema's form can do.
func ChangeChoices() []sandbox.Kind {
	return []sandbox.Kind{sandbox.AddColumn, sandbox.RenameColumn, sandbox.DropColumn, sandbox.UpdateColumn}
}

func (r *reader) columnType(string) { r.op.Type = r.typeAt("type") }

func (r *reader) typeAt(key string) sandbox.Type {
	chosen, inside := r.values.Get(key), strings.TrimSpace(r.values.Get(key+".inside"))
	switch {
	case chosen == DecimalChoice:
		return sandbox.Type(fmt.Sprintf("decimal(%s,%s)", r.values.Get(key+".precision"), r.values.Get(key+".scale")))
	case !slices.Contains(NestedChoices(), sandbox.Family(chosen)):
		return sandbox.Type(chosen)
	case chosen != string(sandbox.ListFamily) && strings.HasPrefix(inside, chosen+"<"): // a list may hold a list
		return sandbox.Type(inside)
	}
	return sandbox.Type(chosen + "<" + inside + ">")
}

func (r *reader) transformAt(key string) sandbox.Transform {
	chosen := r.values.Get(key)
	if chosen == "bucket" || chosen == "truncate" {
		chosen += "[" + strings.TrimSpace(r.values.Get(key+".n")) + "]"
	}
	return sandbox.Transform(chosen)
}

func (r *reader) firstPartition(column string) {
	if column = strings.TrimSpace(column); column != "" {
		r.op.PartitionBy = []sandbox.PartitionBy{{Column: column, Transform: r.transformAt("transform")}}
	}
}

func (r *reader) columns(string) {
	for line := range Lines(r.values) {
		key := func(name string) string { return CellKey("column", line, name) }
		if name := r.newName(r.values.Get(key("name"))); name != "" {
			required := r.flag("required", r.values.Get(key("required")))
			r.op.Columns = append(r.op.Columns, sandbox.Column{
				Name: name, Type: cmp.Or(r.typeAt(key("type")), sandbox.String), Required: required != nil && *required,
			})
		}
	}
}

// changes skips the lines where no kind of change is chosen.
func (r *reader) changes(string) {
	for line := range Lines(r.values) {
		key := func(name string) string { return CellKey("change", line, name) }
		change := sandbox.Op{Kind: sandbox.Kind(r.values.Get(key("op")))}.At(r.chosenField(key("column")))
		switch change.Kind {
		case "":
			continue
		case sandbox.AddColumn:
			change = change.At(r.newField(nil, r.values.Get(key("name"))))
			change.Type = r.typeAt(key("type"))
		case sandbox.RenameColumn:
			change.NewName = r.newName(r.values.Get(key("name")))
		case sandbox.UpdateColumn:
			change.Type = r.typeAt(key("type"))
		case sandbox.DropColumn:
		default:
			r.malformed(key("op"), string(change.Kind))
		}
		if change.Name == "" && change.Kind != sandbox.AddColumn && r.refusal == nil {
			r.refusal = sandbox.Refuse(NothingChosen)
		}
		r.op.Changes = append(r.op.Changes, change)
	}
	if r.op.Changes == nil {
		r.refusal = sandbox.Refuse(NothingChosen)
	}
}
