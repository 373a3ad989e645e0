"""What PyIceberg demands of an upsert's rows, beyond what the server does."""

from collections.abc import Iterable
from dataclasses import dataclass

import pyarrow as pa
from pyiceberg._literals import kind_of
from pyiceberg.expressions import AlwaysTrue
from pyiceberg.table._scan import DataScan
from pyiceberg.table.metadata import TableMetadata
from pyiceberg.table.snapshots import Snapshot
from tempano.link import explained


@dataclass
class UpsertResult:
    rows_updated: int = 0
    rows_inserted: int = 0


def check_keys(data: pa.Table, names: list[str]) -> None:
    """Is PyIceberg's first look at the rows, before that at their schema."""
    if not names:
        raise ValueError("Join columns could not be found, please set identifier-field-ids or pass in explicitly.")
    keys = list(map(repr, _keys(data, names)))
    if len(set(keys)) < len(keys):
        raise ValueError("Duplicate rows found in source dataset based on the key columns. No upsert executed")


def check_matches(data: pa.Table, names: list[str], version: TableMetadata, branch: str) -> None:
    """Once a key matches, PyIceberg casts the rows to the schema of the branch's last write."""
    keys = _keys(data, names)
    for key in keys:
        for value in key:
            kind_of(value)
    snapshot = version.snapshot_by_name(branch)
    if snapshot is None:
        return
    written, today = version._schema_of(snapshot), version.schema()
    error = _cast_error(data, written.as_arrow())
    if error is None:
        return
    if not set(keys).isdisjoint(_keys(_scan_of(version, branch, snapshot)._table(), names)):
        fits_today = _cast_error(data, today.as_arrow()) is None
        raise explained(error, "upsert_after_change" if fits_today else "upsert_columns")


def _scan_of(version: TableMetadata, branch: str, head: Snapshot) -> DataScan:
    return DataScan(version, AlwaysTrue(), ("*",), None, None)._with(_ref=branch, snapshot_id=head.snapshot_id)


def _keys(data: pa.Table, names: Iterable[str]) -> list[tuple[object, ...]]:
    return list(zip(*(column.to_pylist() for column in data.select(names).columns), strict=True))


def _cast_error(data: pa.Table, schema: pa.Schema) -> ValueError | None:
    try:
        data._check_cast(schema)
    except ValueError as error:
        return error
    return None


def count(before: TableMetadata, after: TableMetadata, branch: str) -> UpsertResult:
    """Reads the counts from the new snapshots. An updated row is deleted and then appended."""

    def total(metadata: TableMetadata) -> int:
        snapshot = metadata.snapshot_by_name(branch)
        if snapshot and int(snapshot.summary["total-delete-files"]):  # the summary counts deleted rows too
            return _scan_of(metadata, branch, snapshot).count()
        return int(snapshot.summary["total-records"]) if snapshot else 0

    new = [each.summary for each in after.snapshots if each.sequence_number > before.last_sequence_number]
    if before.properties.get("write.merge.mode") != "merge-on-read":  # an overwrite adds the rows that it kept
        new = [summary for summary in new if summary.operation.value == "append"]
    appended = sum(int(summary["added-records"] or 0) for summary in new)
    inserted = total(after) - total(before)
    return UpsertResult(appended - inserted, inserted)
