"""The table's metadata as Arrow tables."""

from __future__ import annotations

import base64
from typing import Any

import pyarrow as pa
from pyiceberg._arrow import arrow_field
from pyiceberg.manifest import DataFile, DataFileContent, live_files
from pyiceberg.partitioning import PartitionField
from pyiceberg.table.metadata import TableMetadata
from pyiceberg.table.snapshots import Snapshot, ancestors_of
from pyiceberg.table.update import Target
from pyiceberg.types import DateType, IcebergType, IntegerType, NestedField, walk
from tempano import link, wire
from tempano.link import Json, explained
from tempano.offer import refuse_arguments

_INT, _LONG, _TEXT, _TIME = pa.int32(), pa.int64(), pa.string(), pa.timestamp("ms")
_COUNTS, _BOUNDS = pa.map_(_INT, _LONG), pa.map_(_INT, pa.binary())
_FILE_NAMES = {"content": pa.int8(), "file_path": _TEXT, "file_format": _TEXT}
_FILE_DETAILS = {
    **dict.fromkeys(["column_sizes", "value_counts", "null_value_counts", "nan_value_counts"], _COUNTS),
    **dict.fromkeys(["lower_bounds", "upper_bounds"], _BOUNDS),
    "key_metadata": pa.binary(),
    "split_offsets": pa.list_(_LONG),
    "equality_ids": pa.list_(_INT),
    "sort_order_id": _INT,
}


def _table(rows: list[Json], optional: str = "", **types: pa.DataType) -> pa.Table:
    return pa.Table.from_pylist(rows, pa.schema([(name, of, name in optional.split()) for name, of in types.items()]))


class InspectTable:
    """Reads the version that the table has loaded."""

    def __init__(self, table: Target) -> None:
        self._table = table

    @property
    def _metadata(self) -> TableMetadata:
        return self._table._version()

    def _snapshot(self, snapshot_id: int | None) -> Snapshot | None:
        snapshot = self._metadata.snapshot_by_id(snapshot_id or self._metadata.current_snapshot_id)
        if snapshot is None and snapshot_id is not None:
            error = ValueError(f"Cannot find snapshot with ID {snapshot_id}")
            raise explained(error, "no_snapshot", repr(snapshot_id))
        return snapshot

    def _some_snapshot(self, snapshot_id: int | None) -> Snapshot:
        snapshot = self._snapshot(snapshot_id)
        if snapshot is None:
            raise ValueError("Cannot get a snapshot as the table does not have any.")
        return snapshot

    def snapshots(self) -> pa.Table:
        rows = [
            {
                "committed_at": each.timestamp_ms,
                "snapshot_id": each.snapshot_id,
                "parent_id": each.parent_snapshot_id,
                "operation": each.summary.operation.value,
                "manifest_list": each.manifest_list,
                "summary": each.summary.additional_properties,
            }
            for each in self._metadata.snapshots
        ]
        ids = {"committed_at": _TIME, "snapshot_id": _LONG, "parent_id": _LONG}
        rest = {"operation": _TEXT, "manifest_list": _TEXT, "summary": pa.map_(_TEXT, _TEXT)}
        return _table(rows, "parent_id operation summary", **ids, **rest)

    def history(self) -> pa.Table:
        metadata = self._metadata
        ancestors = {each.snapshot_id for each in ancestors_of(metadata.current_snapshot(), metadata)}
        parents = {each.snapshot_id: each.parent_snapshot_id for each in metadata.snapshots}
        rows = [
            {
                "made_current_at": entry.timestamp_ms,
                "snapshot_id": entry.snapshot_id,
                "parent_id": parents.get(entry.snapshot_id),
                "is_current_ancestor": entry.snapshot_id in ancestors,
            }
            for entry in metadata.snapshot_log
        ]
        return _table(
            rows, "parent_id", made_current_at=_TIME, snapshot_id=_LONG, parent_id=_LONG, is_current_ancestor=pa.bool_()
        )

    def refs(self) -> pa.Table:
        rows = [
            {"name": name, "type": ref.snapshot_ref_type.name, "snapshot_id": ref.snapshot_id}
            for name, ref in self._metadata.refs.items()
        ]
        # No op sets a ref's retention.
        retention = {"max_reference_age_in_ms": _LONG, "min_snapshots_to_keep": _INT, "max_snapshot_age_in_ms": _LONG}
        return _table(rows, " ".join(retention), name=_TEXT, type=_TEXT, snapshot_id=_LONG, **retention)

    def manifests(self) -> pa.Table:
        rows = [self._manifest_row(each) for each in self._metadata._manifests_of(self._snapshot(None))]
        counts = {
            f"{how}_{what}_files_count": _INT for what in ("data", "delete") for how in ("added", "existing", "deleted")
        }
        flags = [pa.field("contains_null", pa.bool_(), nullable=False), ("contains_nan", pa.bool_())]
        summary = pa.struct([*flags, ("lower_bound", _TEXT), ("upper_bound", _TEXT)])  # type: ignore[list-item]
        own = {
            "content": pa.int8(),
            "path": _TEXT,
            "length": _LONG,
            "partition_spec_id": _INT,
            "added_snapshot_id": _LONG,
        }
        return _table(rows, **own, **counts, partition_summaries=pa.list_(summary))  # type: ignore[arg-type]

    def _manifest_row(self, manifest: Json) -> Json:
        def bound(stored: str | None, field: PartitionField) -> str | None:
            value = None if stored is None else wire.read_bound(base64.b64decode(stored), self._result_type(field))
            return None if value is None else _as_in_a_path(value, str(field.transform))

        fields = self._metadata.specs()[manifest["spec_id"]].fields
        summaries = [
            {
                "contains_null": summary["nulls"],
                "contains_nan": False,
                "lower_bound": bound(summary["lower"], field),
                "upper_bound": bound(summary["upper"], field),
            }
            for field, summary in zip(fields, manifest["partitions"] or (), strict=False)
        ]
        own, other = ("delete", "data") if manifest["content"] else ("data", "delete")
        counts = {f"{how}_{own}_files_count": manifest[how] for how in ("added", "existing", "deleted")}
        return {
            "content": manifest["content"],
            "path": link.current().shown_path(manifest["path"]),
            "length": manifest["length"],
            "partition_spec_id": manifest["spec_id"],
            "added_snapshot_id": manifest["added_by"],
            **counts,
            **{name.replace(f"_{own}_", f"_{other}_"): 0 for name in counts},
            "partition_summaries": summaries,
        }

    def files(self, snapshot_id: int | None = None) -> pa.Table:
        return self._files(snapshot_id, set(DataFileContent))

    def data_files(self, snapshot_id: int | None = None) -> pa.Table:
        return self._files(snapshot_id, {DataFileContent.DATA})

    def delete_files(self, snapshot_id: int | None = None) -> pa.Table:
        return self._files(snapshot_id, set(DataFileContent) - {DataFileContent.DATA})

    def _files(self, snapshot_id: int | None, contents: set[DataFileContent]) -> pa.Table:
        leaves = {".".join(path): f for path, f in walk(self._metadata.schema().fields) if f.field_type.is_primitive}
        rows = [
            {**self._file_row(file), "readable_metrics": {name: _metrics(file, f) for name, f in leaves.items()}}
            for file in live_files(self._metadata._manifests_of(self._snapshot(snapshot_id)))
            if file.content in contents
        ]
        optional = {**_FILE_DETAILS, "readable_metrics": _all_metrics_type(leaves)}
        return _table(rows, " ".join(optional), **_FILE_NAMES, spec_id=_INT, **self._file_sizes(), **optional)

    def _file_row(self, file: DataFile) -> Json:
        return {
            **{name: value for name, value in vars(file).items() if not name.startswith("_")},
            "content": int(file.content),
            "file_format": file.file_format.value,
            "partition": self._partition(file),
            "nan_value_counts": {},
        }

    def _file_sizes(self) -> dict[str, pa.DataType]:
        return {"partition": self._partition_type(), "record_count": _LONG, "file_size_in_bytes": _LONG}

    def entries(self, snapshot_id: int | None = None) -> pa.Table:
        columns = {field.name: field for field in self._metadata.schema().fields}

        def row(listed: Json, file: DataFile) -> Json:
            return {
                "status": listed["status"],
                "snapshot_id": listed["added_by"],
                "sequence_number": listed["sequence"],
                "file_sequence_number": listed["file_sequence"],
                "data_file": {name: value for name, value in self._file_row(file).items() if name != "spec_id"},
                "readable_metrics": {name: _metrics(file, field) for name, field in columns.items()},
            }

        manifests = self._metadata._manifests_of(self._some_snapshot(snapshot_id))
        rows = [row(listed, DataFile(listed, each["spec_id"])) for each in manifests for listed in each["files"]]
        required = {**_FILE_NAMES, **self._file_sizes()}
        file = pa.struct([(name, of, name not in required) for name, of in {**required, **_FILE_DETAILS}.items()])
        numbers = dict.fromkeys(["snapshot_id", "sequence_number", "file_sequence_number"], _LONG)
        parts = {"data_file": file, "readable_metrics": _all_metrics_type(columns)}
        return _table(rows, "readable_metrics", status=pa.int8(), **numbers, **parts)

    def metadata_log_entries(self) -> pa.Table:
        metadata = self._metadata

        def row(file: str, timestamp: int) -> Json:
            earlier = [entry.snapshot_id for entry in metadata.snapshot_log if entry.timestamp_ms <= timestamp]
            latest = metadata.snapshot_by_id(earlier[-1]) if earlier else None
            return {
                "timestamp": timestamp,
                "file": file,
                "latest_snapshot_id": latest.snapshot_id if latest else None,
                "latest_schema_id": latest.schema_id if latest else None,
                "latest_sequence_number": latest.sequence_number if latest else None,
            }

        rows = [row(entry.metadata_file, entry.timestamp_ms) for entry in metadata.metadata_log]
        rows.append(row(link.current().shown_path(metadata._path), metadata.last_updated_ms))
        latest = {"latest_snapshot_id": _LONG, "latest_schema_id": _INT, "latest_sequence_number": _LONG}
        return _table(rows, " ".join(latest), timestamp=_TIME, file=_TEXT, **latest)

    def partitions(self, snapshot_id: int | None = None, **more: object) -> pa.Table:
        refuse_arguments("partitions", **more)
        snapshot = self._some_snapshot(snapshot_id)
        deletes = [f"{how}_delete_{what}_count" for how in ("position", "equality") for what in ("record", "file")]
        counts = ["record_count", "file_count", "total_data_file_size_in_bytes", *deletes]
        found: dict[str, Json] = {}
        for file in live_files(self._metadata._manifests_of(snapshot)):
            partition = self._partition(file)
            row = found.setdefault(str(partition), {"partition": partition, **dict.fromkeys(counts, 0)})
            of = ("", "position_delete_", "equality_delete_")[file.content]
            row[f"{of}record_count"] += file.record_count
            row[f"{of}file_count"] += 1
            if file.content == DataFileContent.DATA:
                row["total_data_file_size_in_bytes"] += file.file_size_in_bytes
            row.setdefault("spec_id", file.spec_id)
            added = self._metadata.snapshot_by_id(file._added_by)
            if added and added.timestamp_ms > row.get("last_updated_at", 0):
                row.update(last_updated_at=added.timestamp_ms, last_updated_snapshot_id=added.snapshot_id)
        keys = {"partition": self._partition_type(), "spec_id": _INT} if self._partition_fields() else {}
        types = {**keys, **{name: _INT if "file_count" in name else _LONG for name in counts}}
        last = {"last_updated_at": _TIME, "last_updated_snapshot_id": _LONG}
        return _table(list(found.values()), " ".join(last), **types, **last)

    def _partition_fields(self) -> list[PartitionField]:
        """Returns the fields of every spec that the table has had, while their columns last."""
        by_id = {field.field_id: field for spec in self._metadata.partition_specs for field in spec.fields}
        return [field for field in by_id.values() if field.source_id in self._metadata.schema().field_ids]

    def _result_type(self, field: PartitionField) -> IcebergType:
        if str(field.transform).startswith(("identity", "truncate")):
            return self._metadata.schema().find_type(field.source_id)
        return DateType() if str(field.transform) == "day" else IntegerType()

    def _partition_type(self) -> pa.DataType:
        fields = (NestedField(each.field_id, each.name, self._result_type(each)) for each in self._partition_fields())
        return pa.struct([arrow_field(field, with_ids=False) for field in fields])

    def _partition(self, file: DataFile) -> Json:
        def value(field: PartitionField) -> Any:
            stored, of = file._partition.get(field.field_id), self._result_type(field)
            return wire.read_stored(stored, of) if isinstance(stored, int) else wire.read_cell(stored, of)

        return {field.name: value(field) for field in self._partition_fields()}


def _as_in_a_path(value: Any, transform: str) -> str:
    if transform == "year":
        return str(1970 + value)
    if transform == "month":
        return f"{1970 + value // 12}-{value % 12 + 1:02}"
    if transform == "hour":
        return f"{wire.read_stored(value // 24, DateType())}-{value % 24:02}"
    return str(value).lower() if isinstance(value, bool) else str(wire.write_value(value))


def _all_metrics_type(fields: dict[str, NestedField]) -> pa.DataType:
    return pa.struct([(name, _metrics_type(field), False) for name, field in fields.items()])


def _metrics_type(field: NestedField) -> pa.DataType:
    counts = dict.fromkeys(["column_size", "value_count", "null_value_count", "nan_value_count"], _LONG)
    return pa.struct({**counts, **dict.fromkeys(["lower_bound", "upper_bound"], arrow_field(field).type)})


def _metrics(file: DataFile, field: NestedField) -> Json:
    def bound(bounds: dict[int, bytes]) -> Any:
        return wire.read_bound(bounds[field.field_id], field.field_type) if field.field_id in bounds else None

    return {
        "column_size": file.column_sizes.get(field.field_id),
        "value_count": file.value_counts.get(field.field_id),
        "null_value_count": file.null_value_counts.get(field.field_id),
        "lower_bound": bound(file.lower_bounds),
        "upper_bound": bound(file.upper_bounds),
    }
