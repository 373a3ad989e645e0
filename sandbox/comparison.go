package sandbox

import "cmp"

// Comparison is what changed in one table between two moments of a warehouse.
type Comparison struct {
	From, To int
	Diff     Diff
	// Others has a diff for each other table that was committed to meanwhile.
	Others []Diff
	// Entries are the ops that ran meanwhile, on any table, if they are known.
	Entries []Entry
	// Scan is set if the last op was a read of this table.
	Scan *ScanResult
	// Rows and Wiring are read only for a result that shows them.
	Rows   RowDiff
	Wiring Wiring
	// In a table that another program wrote, what became of its rows or its files may be
	// beyond reading. Nothing is then said of them.
	RowsUnknown, FilesUnknown bool
	// ByName is true if nobody saw the files at the earlier point. One that is Unchanged is then
	// only known to have the same path.
	ByName bool
}

// Wiring joins the columns that were read to those of one data file that was read. It is
// zero if there is no such file.
type Wiring struct {
	Path  string
	Links []Link
}

// Write is an op that may commit, and whether the catalog changed with it.
type Write struct {
	Entry
	Committed bool
}

// DecodedFile is one of a table's files, with what it holds.
type DecodedFile struct {
	File File
	Contents
}

// Table returns the table's last name.
func (d Diff) Table() string { return cmp.Or(d.After.Table, d.Before.Table) }

// AmongSeveral reports whether the warehouse has another table, before or after.
func (d Diff) AmongSeveral() bool {
	return hasOther(d.Before.Tables, d.Before.Table) || hasOther(d.After.Tables, d.After.Table)
}

func hasOther(tables []string, table string) bool {
	return len(tables) > 1 || (len(tables) == 1 && tables[0] != table)
}
