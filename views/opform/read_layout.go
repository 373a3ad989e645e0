package opform

import (
	"strings"

	"tempano/sandbox"
)

// Unsorted is the choice of a SortList that removes the order.
const Unsorted = "none"

// SortChoice is what a SortList sends for a field and a direction.
func SortChoice(direction, name string) string { return direction + ":" + name }

func (r *reader) sortBy(chosen string) {
	direction, name, _ := strings.Cut(chosen, ":")
	switch {
	case chosen == Unsorted:
		r.op.By = []sandbox.SortBy{}
	case chosen == "", r.op.By != nil && len(r.op.By) == 0:
	default:
		r.op.By = append(r.op.By, sandbox.SortBy{Column: r.columnName(name), Direction: direction})
	}
}

func (r *reader) assignments(string) {
	if r.rows(""); len(r.op.Rows) > 0 {
		r.op.Set = r.op.Rows[0]
	}
	r.op.Rows, r.op.RowNumbers = nil, nil
}

func (r *reader) equality(text string) {
	on := r.flag("equality", text)
	r.op.Equality = on != nil && *on
}

func mode(statement sandbox.Statement) Control {
	key := string(statement) + "_mode"
	return Control{key, key, ModeList, func(r *reader, v string) { setUnlessBlank(&r.op.Properties, statement.ModeProperty(), v) }}
}

func (r *reader) targetProperty(text string) {
	setUnlessBlank(&r.op.Properties, sandbox.TargetBytesProperty, text)
}

func (r *reader) targetOption(text string) {
	setUnlessBlank(&r.op.Options, sandbox.TargetBytesOption, text)
}

func setUnlessBlank(properties *sandbox.Properties, name, text string) {
	if text = strings.TrimSpace(text); text == "" {
		return
	}
	if *properties == nil {
		*properties = sandbox.Properties{}
	}
	(*properties)[name] = text
}

// whole is a box for an integer, which is 0 if it is left blank.
func whole(key string, field func(*sandbox.Op) *int) Control {
	return Control{key, key, TextBox, func(r *reader, v string) {
		if n := r.number(key, strings.TrimSpace(v)); n != nil {
			*field(&r.op) = *n
		}
	}}
}
