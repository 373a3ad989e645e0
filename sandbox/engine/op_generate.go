package engine

import (
	"context"

	"tempano/sandbox"
)

func init() { handlers[sandbox.GenerateOrders] = generateOrders }

// generateOrders makes real commits, each with its own metadata file, as a stream of small
// writes would. If one is refused, they are all taken back.
func generateOrders(ctx context.Context, j *job) error {
	writer := *j // whose table moves on with each commit
	for batch := range j.op.OrderBatches(j.from.Schema) {
		writer.op.Rows = batch
		if err := write(appendRows)(ctx, &writer); err != nil {
			return err
		}
		if j.op.Uncommitted {
			continue
		}
		writer.listing = j.listing.with(j.id, Pointer{j.before.Table, j.warehouse.written.location})
		writer.listing.Files = j.disk.after(j.listing.Files)
		var err error
		if writer.table, writer.before, err = writer.describe(writer.listing); err != nil {
			return err
		}
		if writer.from = writer.before; !writer.from.Schema.Equal(j.from.Schema) {
			return sandbox.Refuse(sandbox.CommitConflict) // a stale writer's rows are for the schema that it saw
		}
	}
	return nil
}
