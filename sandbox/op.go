// Package sandbox holds the playground's plain values and pure functions: the
// ops a student can run, the state of a table, and the difference between two
// states. It touches no file and knows no engine.
package sandbox

import (
	"cmp"
)

// Op is one thing done to a table. Only the fields of its Kind are set.
type Op struct {
	Kind Kind

	// Table is "namespace.name". It may be left out while the warehouse has one table.
	Table         string
	Columns       []Column
	FormatVersion int // of create_table, where 0 means 2, and of upgrade_format
	PartitionBy   []PartitionBy

	Rows []Row
	// RowNumbers, if set, are what a refusal calls each of Rows: the lines of a
	// form, some of which were left blank. They are not part of the log.
	RowNumbers []int
	// RowsFrom is the lesson and the file that Rows were read from, as in
	// "sales/ventas.csv". It is not part of the log.
	RowsFrom  string
	Where     string
	Snapshot  *int     // a position in commit order, from 1
	Snapshots []int    // the positions to expire
	On        []string // the columns by which an upsert matches rows
	Branch    string   // the branch to write to, where "" means main
	Ref       string   // the tag or branch to scan
	With      []string // the MetadataColumns that a scan adds to the table's own

	Parts    []Part    // the writes of a transaction
	Set      Row       // the values that an update assigns, by dotted name
	As       Statement // that edit_rows stands for
	Equality bool      // an upsert writes equality deletes, and reads no row
	// Spark asks for the one snapshot that Spark makes, even if no row changes.
	Spark   bool
	Dynamic bool // an overwrite replaces the partitions that its rows are in

	Properties Properties // to set
	Remove     []string   // the properties to remove
	By         []SortBy   // a sort order
	Strategy   Strategy   // has a compaction choose its files as Spark does
	Options    Properties // of a compaction, under Spark's names

	// Count orders are generated from a Seed, numbered from Start, in that many Commits.
	// Start and Commits are 1 if they are 0.
	Count, Seed, Start, Commits int

	// Name is the own name of a field, a partition field, a ref or a namespace. Parent holds the
	// fields that a nested field is inside.
	Name     string
	Parent   Path
	NewName  string
	Type     Type
	Required *bool
	Default  Value
	Doc      *string
	First    bool
	// After or Before is the own name of the field to move next to, and TargetParent
	// holds the fields that it is inside.
	After, Before string
	TargetParent  Path

	// Changes are those of update_schema. As in Iceberg, their paths name the schema
	// as it was before any of them.
	Changes []Op
	Names   []string // of set_identifier, dotted for a field of a struct

	Column    string // the source of a partition field, dotted for a field of a struct
	Transform Transform

	Uncommitted bool // staged and then abandoned
	Base        *int // run from a handle loaded just after this op of the log, from 0

	// SQL is the statement that was typed, on the first of the ops that it became. It has
	// no effect.
	SQL string

	// Refused is the refusal that the op met when its log was recorded. Such an op is
	// refused again wherever it is replayed, whatever is allowed there. A log keeps
	// only its code.
	Refused *Refusal
}

// Path returns the field that a column op names.
func (op Op) Path() Path { return op.Parent.Child(op.Name) }

// At returns the op, naming the field at that path.
func (op Op) At(path Path) Op {
	op.Parent, op.Name = path.Split()
	return op
}

// Target returns the field that a move names in After or Before.
func (op Op) Target() Path { return op.TargetParent.Child(cmp.Or(op.After, op.Before)) }

// Column declares a column of a new table, or one to merge into a table.
type Column struct {
	Name     string `json:"name"`
	Type     Type   `json:"type"`
	Required bool   `json:"required"`
	Doc      string `json:"doc,omitempty"`
}

// Row maps column names to values. A missing key is not the same as a null: it
// takes the column's default.
type Row map[string]Value

// RowNumber returns what a refusal calls the row at that index.
func (op Op) RowNumber(i int) int {
	if i < len(op.RowNumbers) {
		return op.RowNumbers[i]
	}
	return i + 1
}

// Entry is an op that was tried, with the reason if it was refused.
type Entry struct {
	Op      Op       `json:"op"`
	Refusal *Refusal `json:"refusal,omitempty"`
}

// Outcome is what was observed after an op.
type Outcome struct {
	Refusal *Refusal    `json:"refusal,omitempty"`
	State   State       `json:"state"`
	Scan    *ScanResult `json:"scan,omitempty"`
}
