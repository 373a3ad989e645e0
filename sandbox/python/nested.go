package python

import (
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
)

// fitsField reports whether a field can hold a cell as it was given. The cell itself
// may be null, whether or not the field is required.
func fitsField(field sandbox.Field, v sandbox.Value) bool {
	if field.Fields == nil || v == nil {
		_, fits := field.Type.Value(v)
		return fits
	}
	fits := true
	shaped := eachChild(field, v, func(_ sandbox.Value, child sandbox.Field, value sandbox.Value, _ bool) {
		fits = fits && fitsField(child, value) && (value != nil || !child.Required)
	})
	return shaped && fits
}

// eachChild visits the values inside a nested cell, in the order that they are written.
// The key is a struct's field name or a map's key, and shown is false of a null that the
// cell leaves out. It reports false if the cell has another shape than the field.
func eachChild(field sandbox.Field, v sandbox.Value, visit func(key sandbox.Value, child sandbox.Field, value sandbox.Value, shown bool)) bool {
	list, isList := v.([]any)
	object, isObject := v.(map[string]any)
	switch field.Type.Family() {
	case sandbox.ListFamily:
		for _, element := range list {
			visit(nil, heldBy(field), element, true)
		}
		return isList
	case sandbox.MapFamily:
		keyType := field.Children()[0].Type
		for _, text := range slices.Sorted(maps.Keys(object)) {
			key, fits := keyType.Value(keyType.FromText(text))
			isObject = isObject && fits
			visit(key, heldBy(field), object[text], true)
		}
		return isObject
	}
	known := 0
	for _, child := range field.Children() {
		value, present := object[child.Name]
		if present {
			known++
		} else {
			value = child.Default
		}
		visit(child.Name, child, value, present || value != nil)
	}
	return isObject && known == len(object)
}

// cellValue writes a cell as source code. One that does not fit is written as what it is.
func (w *writer) cellValue(field sandbox.Field, v sandbox.Value) expr {
	if field.Fields != nil && !fitsField(field, v) {
		return w.counted(atom(untyped(v)))
	}
	return w.fittingValue(field, v)
}

func (w *writer) counted(value expr) expr {
	w.budget.take(len(value.open))
	return value
}

func (w *writer) fittingValue(field sandbox.Field, v sandbox.Value) expr {
	if field.Fields == nil || v == nil {
		return w.counted(w.literal(field.Type, v))
	}
	whole, family := expr{open: "{", close: "}"}, field.Type.Family()
	// A list of pairs is a map too, and its keys need not be hashable.
	pairs := family == sandbox.MapFamily && field.Children()[0].Fields != nil
	if family == sandbox.ListFamily || pairs {
		whole.open, whole.close = "[", "]"
	}
	eachChild(field, v, func(key sandbox.Value, child sandbox.Field, value sandbox.Value, shown bool) {
		if !shown || w.budget.full() {
			return
		}
		w.budget.take(len(child.Name) + nestedValueBytes)
		item := w.fittingValue(child, value)
		switch {
		case pairs:
			item = call("", w.fittingValue(field.Children()[0], key), item)
		case family == sandbox.MapFamily:
			item = item.after(w.literal(field.Children()[0].Type, key).flat() + ": ")
		case family == sandbox.StructFamily:
			item = item.after(quote(child.Name) + ": ")
		}
		whole.items = append(whole.items, item)
	})
	return whole
}

// notation is a way to write a whole value that Arrow has returned.
type notation struct {
	primitive func(sandbox.Type, sandbox.Value) string
	pair      string // the brackets around a map's key and value
}

var (
	// asRepr is Python's repr.
	asRepr = notation{repr, "()"}
	// asPlain is the repr of the value once it has been through JSON, which holds only
	// the str of a date or a decimal. That is the same in every version of Arrow.
	asPlain = notation{pair: "[]", primitive: func(t sandbox.Type, v sandbox.Value) string {
		if v == nil || typeOf(t).inJSON {
			return repr(t, v)
		}
		return repr(sandbox.String, str(t, v))
	}}
)

func (n notation) write(field sandbox.Field, v sandbox.Value) string {
	if field.Fields == nil || v == nil {
		return n.primitive(field.Type, v)
	}
	var parts []string
	family := field.Type.Family()
	eachChild(field, v, func(key sandbox.Value, child sandbox.Field, value sandbox.Value, _ bool) {
		part := n.write(child, value)
		switch family {
		case sandbox.MapFamily:
			part = n.pair[:1] + n.write(field.Children()[0], key) + ", " + part + n.pair[1:]
		case sandbox.StructFamily:
			part = repr(sandbox.String, child.Name) + ": " + part
		}
		parts = append(parts, part)
	})
	if family == sandbox.StructFamily {
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// printedCell is what print shows of a cell.
func printedCell(field sandbox.Field, v sandbox.Value) string {
	if field.Fields == nil {
		return str(field.Type, v)
	}
	return asRepr.write(field, v)
}

// hasNullCollection reports whether a cell has a null where a list or a map of nested
// values goes. PyIceberg reads that as an empty one.
func hasNullCollection(field sandbox.Field, v sandbox.Value) bool {
	if v == nil {
		return isCollectionOfNested(field)
	}
	found := false
	if field.Fields != nil {
		eachChild(field, v, func(_ sandbox.Value, child sandbox.Field, value sandbox.Value, _ bool) {
			found = found || hasNullCollection(child, value)
		})
	}
	return found
}

func isCollectionOfNested(field sandbox.Field) bool {
	return isCollection(field) && anyField(field.Children(), func(f sandbox.Field) bool { return f.Type.Family() == sandbox.StructFamily })
}
