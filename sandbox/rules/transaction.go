package rules

import (
	"tempano/sandbox"
)

func init() { rules[sandbox.Transaction] = transaction }

func transaction(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	switch {
	case len(op.Parts) > limits.Parts():
		return o, sandbox.Refuse(sandbox.TooManyParts, "limit", limits.Parts())
	case !partsFit(op):
		return o, sandbox.Refuse(sandbox.BadField, "field", "parts", "value", sandbox.JSONText(op.Parts))
	}
	for _, part := range op.Split() {
		if _, refusal := rules[part.Kind](o, part, limits); refusal != nil {
			return o, refusal
		}
	}
	if op.Rows == nil {
		return o, nil
	}
	return writeRows(o, op, limits) // all the rows share its limits
}

// partsFit reports whether the parts are writes, and take just the rows that there are.
func partsFit(op sandbox.Op) bool {
	left := len(op.Rows)
	for _, part := range op.Parts {
		known := part.Kind == sandbox.Overwrite || (part.Kind == sandbox.Append && part.Where == "") || (part.Kind == sandbox.Delete && part.Rows == 0)
		if !known || part.Rows < 0 || part.Rows > left {
			return false
		}
		left -= part.Rows
	}
	return len(op.Parts) > 0 && left == 0
}
