package e2e_test

import (
	"fmt"
	"strconv"

	"tempano/sandbox"
	"tempano/server/internal/browsertest"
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
		f.page.Click(f.within + " .bench details:not([open]) > summary")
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

func fillOp(page *browsertest.Page, within string, op sandbox.Op) {
	f := opFiller{page, within}
	if f.is(within+" .kinds", "*") {
		// A fresh form, even if this kind's is shown already.
		page.Eval(fmt.Sprintf("document.querySelector(%q)?.remove()", within+" .bench form"), nil)
		chooseOp(page, within, string(op.Kind))
	}
	if f.is(f.control("base"), "details[open] *") {
		f.set("base", "") // a refused form keeps its values
	}
	text, _ := op.MarshalJSON()
	var fields map[string]sandbox.Value
	_ = sandbox.DecodeJSON(text, &fields)
	for line, row := range op.Rows {
		if line > 0 {
			page.Click(within + ` [name=do][value=more]`)
			page.WaitFor(fmt.Sprintf(`%s [name^="row.%d."]`, within, line))
		}
		for name, value := range row {
			f.set(opform.CellKey("row", line, name), sandbox.Quote(value))
		}
	}
	for key, value := range fields {
		precision, scale, isDecimal := op.Type.Decimal()
		switch {
		case key == "op" || key == "rows":
		case key == "first":
			f.set("after", "")
		case key == "type" && isDecimal:
			f.set(key, opform.DecimalChoice)
			f.set("type.precision", strconv.Itoa(precision))
			f.set("type.scale", strconv.Itoa(scale))
		default:
			f.set(key, sandbox.Text(value))
		}
	}
}
