package warehouse

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/catalog"
	"github.com/apache/iceberg-go/table"
	"github.com/google/uuid"

	"tempano/sandbox"
)

// createTable writes the first metadata file itself, and has the catalog register it.
// The catalog's CreateTable would give nested fields other ids than PyIceberg does.
func createTable(ctx context.Context, j *job) error {
	if j.before.Table != "" { // a writer that loaded before it existed
		return sandbox.Refuse(sandbox.TableExists, "table", j.before.Table)
	}
	outline, err := j.planned()
	if err != nil {
		return err
	}
	spec, err := engineSpec(outline.Spec())
	if err != nil {
		return err
	}
	namespace, name, _ := strings.Cut(j.op.Table, ".")
	location := path.Join(Folder, folderName(namespace), folderName(name)) // PyIceberg's layout
	metadata, err := newMetadata(outline.FormatVersion, engineSchema(outline.Schema, nil), spec, location, iceberg.Properties{
		table.ParquetCompressionKey: "snappy",
		// Each metadata file lists the earlier ones. With the usual 100, a full log of
		// appends would not fit the default quota.
		table.MetadataPreviousVersionsMaxKey: "20",
	})
	if err != nil || j.op.Uncommitted {
		return err
	}
	return j.warehouse.register(uninterrupted(ctx), j.disk, table.Identifier{namespace, name}, metadata)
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

func (w *Warehouse) register(ctx context.Context, d *disk, name table.Identifier, metadata table.Metadata) error {
	content, err := encodeMetadata(metadata)
	if err != nil {
		return err
	}
	location := fmt.Sprintf("%s/metadata/00000-%s.metadata.json", metadata.Location(), uuid.New())
	if err := d.WriteFile(location, content); err != nil {
		return err
	}
	engine, err := w.engineCatalog()
	if err != nil {
		return err
	}
	err = engine.CreateNamespace(ctx, name[:1], nil)
	if err != nil && !errors.Is(err, catalog.ErrNamespaceAlreadyExists) {
		return err
	}
	// The engine's SQL catalog has no RegisterTable.
	const insert = `INSERT INTO iceberg_tables (catalog_name, table_namespace, table_name, metadata_location, iceberg_type) VALUES (?, ?, ?, ?, 'TABLE')`
	if _, err := w.db.ExecContext(ctx, insert, catalogName, name[0], name[1], location); err != nil {
		return fmt.Errorf("registering the table: %w", err)
	}
	return nil
}

func upgradeFormat(ctx context.Context, j *job) error {
	if j.op.FormatVersion == j.from.FormatVersion {
		return nil
	}
	return j.commit(ctx, nil, table.NewUpgradeFormatVersionUpdate(j.op.FormatVersion))
}

func rollback(ctx context.Context, j *job) error {
	target, err := j.table.snapshotAt(j.op.Snapshot)
	if err != nil {
		return err
	}
	err = j.table.NewTransaction().RollbackToSnapshot(target.SnapshotID)
	if errors.Is(err, iceberg.ErrInvalidArgument) {
		refusal := sandbox.Refuse(sandbox.NotAncestor, "snapshot", *j.op.Snapshot)
		refusal.Engine = err.Error()
		return refusal
	}
	if err != nil {
		return err
	}
	return j.moveMain(ctx, target)
}
