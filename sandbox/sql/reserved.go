package sql

import "tempano/sandbox"

// checkReserved refuses the rows of a table that has a column with the name of one of Spark's
// metadata columns, in any format version. Spark creates such a table, and then fails or not by
// which columns its plan reads. The table can still be described, and the column renamed.
func checkReserved(schema sandbox.Schema) error {
	reserved := append(sandbox.MetadataColumns().Names(), specColumn, partitionColumn, deletedColumn)
	for _, column := range schema {
		if indexFold(reserved, column.Name) >= 0 {
			return notOffered("COLUMN "+column.Name).With("reason", ReservedName)
		}
	}
	return nil
}
