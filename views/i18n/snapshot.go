package i18n

import "tempano/sandbox"

// SnapshotRows counts a snapshot's rows. Where it has delete files, its summary tells only
// how many rows are stored, and how many deletes a reader must apply to them.
func (t *Translator) SnapshotRows(snapshot sandbox.Snapshot) string {
	rows := t.Text("count.rows", "n", int(snapshot.Records))
	if deletes := snapshot.PositionDeletes + snapshot.EqualityDeletes; deletes > 0 {
		return t.Text("count.rows_before_deletes", "rows", rows, "n", int(deletes))
	}
	return rows
}
