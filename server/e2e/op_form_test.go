package e2e_test

import (
	"fmt"
	"strconv"

	"tempano/sandbox"
	"tempano/server/testkit/browsertest"
	"tempano/views/opform"
)

// opFiller types an op into a bench's form.
type opFiller struct {
	page   *browsertest.Page
	within string
}

func (f opFiller) control(name string) string { return f.within + ` [name="` + name + `"]` }

func (f opFiller) is(selector, condition string) (holds bool) {
	f.page.Eval(fmt.Sprintf("document.querySelector(%q)?.matches(%q) ?? false", selector, condition), &holds)
	return holds
}

func (f opFiller) set(name, value string) {
	switch control := f.control(name); {
	case f.is(control, "details:not([open]) *"):
		f.page.Click(f.within + " .op-form details:not([open]) > summary")
		f.set(name, value)
	case f.is(control, "select"):
		f.page.Select(control, value)
	case f.is(control, "[type=checkbox]"):
		if strconv.FormatBool(f.is(control, ":checked")) != value {
			f.page.Click(control)
		}
	default:
		f.page.Type(control, value)
	}
}

// line makes sure that a grid has that line, from 0.
func (f opFiller) line(grid string, line int) {
	if first := fmt.Sprintf(`%s [name^="%s.%d."]`, f.within, grid, line); !f.is(first, "*") {
		f.page.Click(f.within + ` [name=do][value=more]`)
		f.page.WaitFor(first)
	}
}

func (f opFiller) setType(key string, t sandbox.Type) {
	f.set(key, string(t.Family()))
	if precision, scale, isDecimal := t.Decimal(); isDecimal {
		f.set(key+".precision", strconv.Itoa(precision))
		f.set(key+".scale", strconv.Itoa(scale))
	}
	if t.Nested() {
		f.set(key+".inside", string(t[len(t.Family())+1:len(t)-1]))
	}
}

func (f opFiller) setGrids(op sandbox.Op) {
	for line, row := range op.Rows {
		f.line("row", line)
		for name, value := range row {
			f.set(opform.CellKey("row", line, name), sandbox.Quote(value))
		}
	}
	for line, column := range op.Columns {
		f.line("column", line)
		f.set(opform.CellKey("column", line, "name"), column.Name)
		f.setType(opform.CellKey("column", line, "type"), column.Type)
	}
}

// setValues fills in what an update assigns, or a table's modes.
func (f opFiller) setValues(op sandbox.Op) {
	for name, value := range op.Set {
		f.set(opform.CellKey("row", 0, name), sandbox.Quote(value))
	}
	for _, statement := range sandbox.Statements() {
		if mode, given := op.Properties[statement.ModeProperty()]; given {
			f.set(string(statement)+"_mode", mode)
		}
	}
}

func fillOp(page *browsertest.Page, within string, op sandbox.Op) {
	f := opFiller{page, within}
	if link := fmt.Sprintf("%s a[data-table=%q]", within, op.Table); f.is(link, ":not([aria-current=true])") {
		page.Click(link)
		page.WaitFor(link + "[aria-current=true]")
	}
	if f.is(within+" :is(.kinds, .kind-list)", "*") {
		// A fresh form, even if this kind's is shown already.
		page.Eval(fmt.Sprintf("document.querySelector(%q)?.remove()", within+" .op-form"), nil)
		chooseOp(page, within, string(op.Kind))
	}
	if f.is(f.control("base"), "details[open] *") {
		f.set("base", "") // a refused form keeps its values
	}
	if op.Kind == sandbox.RemoveOrphans {
		f.set("sure", "true")
	}
	if op.Kind == sandbox.Scan && op.Where == "" {
		page.Eval(fmt.Sprintf("document.querySelector(%q).value = ''", f.control("where")), nil) // it starts with the last scan's
	}
	f.setGrids(op)
	text, _ := op.MarshalJSON()
	var fields map[string]sandbox.Value
	_ = sandbox.DecodeJSON(text, &fields)
	for key, value := range fields {
		boxes, isList := value.([]any)
		switch {
		case key == "op" || key == "rows" || key == "columns":
		case key == "table" && !f.is(f.control(key)+":not([type=hidden])", "*"): // the form is about the exercise's table
		case key == "set":
			f.setValues(op)
		case key == "by":
			f.set(key, opform.SortChoice("asc", op.By[0].Column))
		case key == "first":
			f.set("after", "")
		case key == "type":
			f.setType(key, op.Type)
		case key == "name" && op.Kind == sandbox.AddColumn && isList:
			f.set("parent", op.Parent.String())
			f.set(key, op.Name)
		case key == "name":
			f.set(key, op.Path().String())
		case isList:
			for _, box := range boxes {
				page.Click(f.control(key) + `[value="` + sandbox.Text(box) + `"]`)
			}
		default:
			f.set(key, sandbox.Text(value))
		}
	}
}
