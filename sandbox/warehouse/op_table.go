package warehouse

import (
	"context"
	"errors"
	"path"
	"strconv"
	"strings"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/catalog"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

func createTable(ctx context.Context, j *job) error {
	if j.before.Table != "" { // a writer that loaded before it existed
		return sandbox.Refuse(sandbox.TableExists, "table", j.before.Table)
	}
	fields := make([]iceberg.NestedField, len(j.op.Columns))
	for i, column := range j.op.Columns {
		fields[i] = iceberg.NestedField{ID: i + 1, Name: column.Name, Type: engineType(column.Type), Required: column.Required}
	}
	schema := iceberg.NewSchema(0, fields...)
	namespace, name, _ := strings.Cut(j.op.Table, ".")
	location := path.Join(Folder, folderName(namespace), folderName(name)) // PyIceberg's layout
	properties := iceberg.Properties{
		table.PropertyFormatVersion: strconv.Itoa(max(j.op.FormatVersion, 2)),
		table.ParquetCompressionKey: "snappy",
		// Each metadata file lists the earlier ones. With the usual 100, a full log of
		// appends would not fit the default quota.
		table.MetadataPreviousVersionsMaxKey: "20",
	}
	if j.op.Uncommitted {
		if _, err := table.NewMetadata(schema, nil, table.UnsortedSortOrder, location, properties); err != nil {
			return objection{err}
		}
		return nil
	}
	ctx = uninterrupted(ctx)
	engine, err := j.warehouse.engineCatalog()
	if err != nil {
		return err
	}
	err = engine.CreateNamespace(ctx, table.Identifier{namespace}, nil)
	if err != nil && !errors.Is(err, catalog.ErrNamespaceAlreadyExists) {
		return err
	}
	_, err = engine.CreateTable(ctx, table.Identifier{namespace, name}, schema,
		catalog.WithLocation(location), catalog.WithProperties(properties))
	return err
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
	if target.SnapshotID == j.table.CurrentSnapshot().SnapshotID {
		return j.commit(ctx, j.table.sameSnapshot())
	}
	return j.commit(ctx, j.table.sameSnapshot(), makeCurrent(target.SnapshotID))
}
