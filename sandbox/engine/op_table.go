package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
	"github.com/google/uuid"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

func init() {
	handlers[sandbox.CreateTable] = createTable
	handlers[sandbox.RenameTable] = renameTable
	handlers[sandbox.DropTable] = dropTable
	handlers[sandbox.UpgradeFormat] = upgradeFormat
	handlers[sandbox.CreateNamespace], handlers[sandbox.DropNamespace] = keepInLog, keepInLog
}

// keepInLog writes nothing. The catalog lists a namespace while it has a table, and
// rules.Namespaces finds the empty ones in the log.
func keepInLog(context.Context, *job) error { return nil }

// createTable writes the first metadata file itself.
// The engine's CreateTable would give nested fields other ids than PyIceberg does.
func createTable(ctx context.Context, j *job) error {
	outline := j.plan.After
	spec, err := codec.EngineSpec(outline.Spec())
	if err != nil {
		return err
	}
	location := newFolder(outline.Table, j.listing.Files)
	metadata, err := newMetadata(outline.FormatVersion, codec.EngineSchema(outline.Schema, nil), spec, location, iceberg.Properties(outline.Properties))
	if err != nil || j.op.Uncommitted {
		return err
	}
	j.id = TableID(location)
	return j.publish(ctx, outline.Table, fmt.Sprintf("%s/metadata/00000-%s.metadata.json", location, uuid.New()), metadata)
}

// renameTable changes the catalog alone. The table keeps its folder.
func renameTable(ctx context.Context, j *job) error {
	if j.op.Uncommitted {
		return nil
	}
	return j.setPointer(ctx, Pointer{j.op.NewName, j.before.Pointer})
}

// dropTable takes the table out of the catalog, and leaves its files, as Iceberg does.
func dropTable(ctx context.Context, j *job) error {
	if j.op.Uncommitted {
		return nil
	}
	return j.setPointer(ctx, Pointer{})
}

// newMetadata is the engine's NewMetadata, but keeps the ids that it is given.
func newMetadata(version int, schema *iceberg.Schema, spec iceberg.PartitionSpec, location string, properties iceberg.Properties) (table.Metadata, error) {
	const lastAdded = -1
	builder, err := table.NewMetadataBuilder(version)
	if err != nil {
		return nil, err
	}
	err = errors.Join(
		builder.SetUUID(uuid.New()), builder.SetLoc(location), builder.SetProperties(properties),
		builder.AddSchema(schema), builder.SetCurrentSchemaID(lastAdded),
		builder.AddSortOrder(new(table.UnsortedSortOrder)), builder.SetDefaultSortOrderID(lastAdded),
		builder.AddPartitionSpec(&spec, true), builder.SetDefaultSpecID(lastAdded),
	)
	if err != nil {
		return nil, fmt.Errorf("describing a new table: %w", err)
	}
	return builder.Build()
}

func upgradeFormat(ctx context.Context, j *job) error {
	if j.op.FormatVersion == j.from.FormatVersion {
		return nil
	}
	return j.commit(ctx, nil, table.NewUpgradeFormatVersionUpdate(j.op.FormatVersion))
}
