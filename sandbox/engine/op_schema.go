package engine

import (
	"context"
	"slices"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

func init() {
	for _, kind := range sandbox.Kinds() {
		if kind.IsChange() || kind == sandbox.UpdateSchema {
			handlers[kind] = changeSchema
		}
	}
	handlers[sandbox.AddPartition] = changeSpec
	handlers[sandbox.DropPartition] = changeSpec
}

// changeSchema commits the schema that the rules worked out. The engine's own
// UpdateSchema numbers nested fields in another order than PyIceberg, cannot swap two
// names, and accepts identifier fields that PyIceberg then cannot load.
func changeSchema(ctx context.Context, j *job) error {
	after := j.plan.After
	if after.Schema.Equal(j.from.Schema) && slices.Equal(after.Identifier, j.from.Identifier) {
		return nil
	}
	if after.LastColumnID > j.from.LastColumnID {
		if err := j.checkAdditions(ctx, after.Schema); err != nil {
			return err
		}
	}
	return j.commitSchema(ctx, codec.EngineSchema(after.Schema, after.Identifier))
}

// changeSpec commits the partition spec that the rules worked out. It moves no file.
func changeSpec(ctx context.Context, j *job) error {
	after := j.plan.After
	spec, err := codec.EngineSpec(after.Spec())
	if err != nil {
		return err
	}
	var updates []table.Update
	if len(after.Specs) > len(j.from.Specs) {
		updates = append(updates, table.NewAddPartitionSpecUpdate(&spec, false))
	}
	requirements := append(j.sameSpecs(), table.AssertCurrentSchemaID(j.table.Schema().ID))
	return j.commit(ctx, requirements, append(updates, table.NewSetDefaultSpecUpdate(after.SpecID))...)
}
