package sandbox

// Edit is one of the rows of edit_rows. It names a stored row by all its values, which
// are the same however the table's files are laid out.
type Edit struct {
	// Old is a row that is deleted or, with New, updated.
	Old Row
	// New is a row that is inserted or, with Old, the columns that are assigned.
	New Row
	// Kept is a row that a merge matched and left as it was. Copy-on-write rewrites its
	// file all the same.
	Kept Row
	// Skipped is a row that is left alone, so that a later edit can name an equal one.
	Skipped Row
}

// Row returns the edit as an op holds it.
func (e Edit) Row() Row {
	row := Row{}
	for key, part := range map[string]Row{"old": e.Old, "new": e.New, "kept": e.Kept, "skipped": e.Skipped} {
		if part != nil {
			row[key] = map[string]Value(part)
		}
	}
	return row
}

// EditOf is the inverse of Edit.Row. It reports false for a row of any other shape.
func EditOf(row Row) (Edit, bool) {
	parts := 0
	part := func(key string) Row {
		object, _ := row[key].(map[string]Value)
		if object != nil {
			parts++
		}
		return object
	}
	edit := Edit{Old: part("old"), New: part("new"), Kept: part("kept"), Skipped: part("skipped")}
	return edit, parts > 0 && parts == len(row) && ((edit.Kept == nil && edit.Skipped == nil) || parts == 1)
}
