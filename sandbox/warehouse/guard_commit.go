package warehouse

import (
	"context"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// Ops stage their work in an engine transaction, and then hand the catalog the
// requirements and updates themselves. Transaction.Commit would record other
// snapshot operations than PyIceberg, refuse a schema change for an unrelated
// append, and let a stale writer reuse a field id.

func (j *job) commitSnapshots(ctx context.Context, s *staging) error {
	if len(s.operations) == 0 {
		return nil
	}
	staged, err := s.transaction.StagedTable()
	if err != nil {
		return err
	}
	snapshots := staged.Metadata().Snapshots()
	var updates []table.Update
	for i, snapshot := range snapshots[len(snapshots)-len(s.operations):] {
		// PyIceberg records no such line, and every later metadata file would repeat it.
		delete(snapshot.Summary.Properties, "iceberg-version")
		snapshot.SchemaID = new(j.table.Schema().ID)
		snapshot.Summary = &table.Summary{Operation: s.operations[i], Properties: snapshot.Summary.Properties}
		updates = append(updates, table.NewAddSnapshotUpdate(&snapshot), makeCurrent(snapshot.SnapshotID))
	}
	return j.commit(ctx, j.table.sameSnapshot(), updates...)
}

func (j *job) commitSchema(ctx context.Context, schema *iceberg.Schema) error {
	requirements := []table.Requirement{table.AssertCurrentSchemaID(j.table.Schema().ID)}
	// Adding a column and dropping it brings the old schema id back.
	if last := j.table.Metadata().LastColumnID(); schema.HighestFieldID() > last {
		requirements = append(requirements, table.AssertLastAssignedFieldID(last))
	}
	return j.commit(ctx, requirements, switchSchema(schema)...)
}

// switchSchema leaves the schema's id to the catalog, since the one that a stale
// writer would pick may be taken.
func switchSchema(schema *iceberg.Schema) []table.Update {
	const lastAdded = -1
	return []table.Update{table.NewAddSchemaUpdate(schema), table.NewSetCurrentSchemaUpdate(lastAdded)}
}

// sameSnapshot requires that the current snapshot is still this handle's.
func (h *handle) sameSnapshot() []table.Requirement {
	var id *int64
	if current := h.CurrentSnapshot(); current != nil {
		id = &current.SnapshotID
	}
	return []table.Requirement{table.AssertRefSnapshotID(table.MainBranch, id)}
}

func makeCurrent(snapshot int64) table.Update {
	return table.NewSetSnapshotRefUpdate(table.MainBranch, snapshot, table.BranchRef, 0, 0, 0)
}

// checkStaleCommit makes the catalog's checks ahead of it, because its errors do
// not tell a conflict from a fault.
func checkStaleCommit(ctx context.Context, catalog table.CatalogIO, name table.Identifier, requirements []table.Requirement, updates []table.Update) error {
	current, err := catalog.LoadTable(ctx, name)
	if err != nil {
		return err
	}
	for _, requirement := range requirements {
		if err := requirement.Validate(current.Metadata()); err != nil {
			return conflict(err)
		}
	}
	if _, err := table.UpdateTableMetadata(current.Metadata(), updates, ""); err != nil {
		return conflict(err)
	}
	return nil
}

func conflict(cause error) *sandbox.Refusal {
	refusal := sandbox.Refuse(sandbox.CommitConflict)
	refusal.Engine = cause.Error()
	return refusal
}
