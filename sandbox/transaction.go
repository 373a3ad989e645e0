package sandbox

// Part is one write of a transaction: an append, an overwrite or a delete. The rows of all
// the parts are the transaction's own, in order, so that every limit on an op's rows holds.
type Part struct {
	Kind  Kind   `json:"op"`
	Where string `json:"where,omitempty"`
	// Rows is how many of them are this part's.
	Rows int `json:"rows,omitempty"`
}

// Split returns each part of a transaction as an op. If it has only its first rows, so do they.
func (op Op) Split() []Op {
	ops, rest := make([]Op, len(op.Parts)), op.Rows
	for i, part := range op.Parts {
		ops[i] = Op{Kind: part.Kind, Table: op.Table, Branch: op.Branch, Where: part.Where}
		if n := min(max(part.Rows, 0), len(rest)); part.Kind != Delete {
			ops[i].Rows, rest = append([]Row{}, rest[:n]...), rest[n:]
		}
	}
	return ops
}
