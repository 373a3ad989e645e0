package sql

import "tempano/sandbox"

// checkReserved refuses the rows of a table that has a column with the name of one of Spark's
// metadata columns, in any format version. Spark creates such a table, and then fails or not by
// which columns its plan reads. The table can still be described, and the column renamed.
func checkReserved(schema sandbox.Schema) error {
	if name := schema.ReservedInSpark(); name != "" {
		return notOffered("COLUMN "+name).With("reason", ReservedName)
	}
	return nil
}
