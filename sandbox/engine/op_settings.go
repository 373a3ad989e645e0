package engine

import (
	"context"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

func init() {
	handlers[sandbox.SetProperties] = setProperties
	handlers[sandbox.SetSortOrder] = setSortOrder
}

// setProperties never conflicts. Each property keeps the value of its last writer.
func setProperties(ctx context.Context, j *job) error {
	return j.commit(ctx, nil, table.NewRemovePropertiesUpdate(j.op.Remove), table.NewSetPropertiesUpdate(iceberg.Properties(j.op.Properties)))
}

// setSortOrder moves no file. Only later writes and compactions are sorted.
func setSortOrder(ctx context.Context, j *job) error {
	if slices.Equal(j.plan.After.SortOrder, j.from.SortOrder) {
		return nil
	}
	order, err := codec.EngineSortOrder(j.plan.After.SortOrder)
	if err != nil {
		return err
	}
	const lastAdded = -1
	requirements := []table.Requirement{table.AssertCurrentSchemaID(j.table.Schema().ID), table.AssertDefaultSortOrderID(j.table.Metadata().DefaultSortOrder())}
	return j.commit(ctx, requirements, table.NewAddSortOrderUpdate(&order), table.NewSetDefaultSortOrderUpdate(lastAdded))
}
