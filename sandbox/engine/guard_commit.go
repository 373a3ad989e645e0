package engine

import (
	"context"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// Ops hand the catalog their requirements and updates themselves. The engine's
// Transaction.Commit would refuse a schema change for an unrelated append, and let a
// stale writer reuse a field id.

func (j *job) commitSchema(ctx context.Context, schema *iceberg.Schema) error {
	requirements := append(j.sameSpecs(), table.AssertCurrentSchemaID(j.table.Schema().ID))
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

// sameRef requires that a ref is still where the writer saw it, or still absent.
func (j *job) sameRef(name string) []table.Requirement {
	var id *int64
	if snapshot := j.table.Head(name); snapshot != nil {
		id = &snapshot.SnapshotID
	}
	return []table.Requirement{table.AssertRefSnapshotID(name, id)}
}

// sameSpecs requires that no partition field has come or gone, since a schema and a
// spec must agree.
func (j *job) sameSpecs() []table.Requirement {
	requirements := []table.Requirement{table.AssertDefaultSpecID(j.table.Metadata().DefaultPartitionSpec())}
	if last := j.table.Metadata().LastPartitionSpecID(); last != nil {
		requirements = append(requirements, table.AssertLastAssignedPartitionID(*last))
	}
	return requirements
}

func moveBranch(name string, snapshot int64) table.Update {
	return table.NewSetSnapshotRefUpdate(name, snapshot, table.BranchRef, 0, 0, 0)
}

// asConflict words the engine's objection to a stale writer's commit as a refusal. The
// engine's errors do not tell a conflict from a fault.
func (j *job) asConflict(cause error) error {
	if j.from.Pointer == j.before.Pointer {
		return cause
	}
	refusal := sandbox.Refuse(sandbox.CommitConflict)
	refusal.Engine = cause.Error()
	return refusal
}
