package evidence

import (
	"slices"
	"strings"

	"tempano/sandbox"
)

// ownChanges returns the fields that were changed themselves. It leaves out those
// that only hold a changed field, and those that came or went with their parent.
func ownChanges(diff sandbox.Diff) []sandbox.FieldDiff {
	changes := map[int]sandbox.Change{}
	for _, field := range diff.Fields {
		changes[field.Field().ID] = field.Change
	}
	return slices.DeleteFunc(diff.ChangedFields(), func(field sandbox.FieldDiff) bool {
		return onlyInside(field) || (field.Change != sandbox.Changed && changes[field.Parent] == field.Change)
	})
}

// onlyInside is true of a nested field that is the same but for its children.
func onlyInside(field sandbox.FieldDiff) bool {
	before, after := field.Before, field.After
	return field.Change == sandbox.Changed && after.Type.Nested() && !field.Moved &&
		before.Name == after.Name && before.Required == after.Required && before.Doc == after.Doc
}

func retyped(field sandbox.FieldDiff) bool {
	return field.Change == sandbox.Changed && !field.After.Type.Nested() && field.Before.Type != field.After.Type
}

func earlierPath(diff sandbox.Diff, field sandbox.FieldDiff) sandbox.Path {
	path, _, _ := diff.Before.Schema.ByID(field.Before.ID)
	return path
}

// shortType spells a nested type without its children, which have lines of their own.
func shortType(t sandbox.Type) string {
	if t.Nested() {
		return string(t.Family())
	}
	return string(t)
}

// specText spells how a table's new files are partitioned, or is empty if they are not.
func specText(state sandbox.State) string {
	var fields []string
	for _, field := range state.Spec().Fields {
		source, _, _ := state.Schema.ByID(field.SourceID)
		fields = append(fields, transformText(field.Transform, source.String()))
	}
	return strings.Join(fields, ", ")
}

func transformText(transform sandbox.Transform, column string) string {
	if transform == "" || transform == sandbox.Identity {
		return column
	}
	return string(transform) + "(" + column + ")"
}
