"""Reads. The server opens the files and filters the rows."""

from __future__ import annotations

import copy
import itertools
from collections.abc import Iterable
from typing import Any

import pyarrow as pa
from pyiceberg._arrow import arrow_field
from pyiceberg.expressions import BooleanExpression, filter_text
from pyiceberg.manifest import DataFile, data_files
from pyiceberg.schema import Schema
from pyiceberg.table._rows import wide_files
from pyiceberg.table.metadata import TableMetadata
from pyiceberg.table.snapshots import Snapshot
from pyiceberg.types import NestedField
from tempano import link, wire
from tempano.link import Json, explained
from tempano.refusals import exception_for


class FileScanTask:
    """A file that a scan opens."""

    def __init__(self, file: DataFile) -> None:
        self.file = file
        self.delete_files: set[DataFile] = set()

    def __repr__(self) -> str:
        return f"FileScanTask(file={self.file!r})"


class DataScan:
    """A read of the version that the table had loaded."""

    def __init__(
        self, metadata: TableMetadata, where: str, fields: Iterable[str], snapshot_id: int | None, limit: int | None
    ) -> None:
        self.table_metadata, self.selected_fields = metadata, tuple(fields)
        self.snapshot_id, self.limit = snapshot_id, limit
        self._where, self._ref = where, ""

    def _with(self, **changed: object) -> DataScan:
        scan = copy.copy(self)
        vars(scan).update(changed)
        return scan

    def select(self, *field_names: str) -> DataScan:
        kept = [name for name in field_names if "*" in self.selected_fields or name in self.selected_fields]
        return self._with(selected_fields=tuple(kept))

    def filter(self, expr: BooleanExpression | str) -> DataScan:
        return self._with(_where=f"({self._where}) AND ({filter_text(expr)})" if self._where else filter_text(expr))

    def use_ref(self, name: str) -> DataScan:
        if self.snapshot_id:
            raise ValueError(f"Cannot override ref, already set snapshot id={self.snapshot_id}")
        if name not in self.table_metadata.refs:
            self._with(_ref=name)._read()
            raise ValueError(f"Cannot scan unknown ref={name}")
        return self._with(_ref=name, snapshot_id=self.table_metadata.refs[name].snapshot_id)

    def snapshot(self) -> Snapshot | None:
        return self.table_metadata.snapshot_by_id(self.snapshot_id or self.table_metadata.current_snapshot_id)

    def projection(self) -> Schema:
        return self._select(self._read())

    def count(self) -> int:
        """As in PyIceberg, this pays no heed to the limit."""
        return int(self._read()["scan"]["row_count"])

    def plan_files(self) -> list[FileScanTask]:
        opened = self._read()["scan"]["opened"]
        return [FileScanTask(file) for file in self._files() if file._path in opened]

    def to_arrow(self) -> pa.Table:
        answer = self._read()
        batches = self._batches(answer)
        fields, columns = [], []
        for field in self._select(answer).fields:
            i = answer["scan"]["columns"].index(field.name)
            chunks = [[wire.read_cell(row[i], field.field_type) for row in rows] for _, rows in batches]
            large = not batches or any(_reads_wide(file, field) for file, _ in batches)
            fields.append(arrow_field(field, with_ids=False, large=large))
            columns.append(pa.ChunkedArray(chunks or [[]], fields[-1].type))
        return pa.Table(pa.schema(fields), columns)

    def _read(self) -> Json:
        op: Json = {"op": "scan", **({"where": self._where} if self._where else {})}
        if self._ref:
            op["ref"] = self._ref
        elif self.snapshot_id is not None:
            snapshot = self.table_metadata.snapshot_by_id(self.snapshot_id)
            if snapshot is None:
                error = ValueError(f"Snapshot not found: {self.snapshot_id}")
                raise explained(error, "no_snapshot", repr(self.snapshot_id))
            op["snapshot"] = snapshot.sequence_number
        answer = self.table_metadata._call("run", op=op)
        if refusal := answer.get("refusal"):
            raise exception_for(refusal, "scan")
        if self._where:
            link.current().report["scan"] = {name: len(answer["scan"][name]) for name in ("opened", "skipped")}
        return answer

    def _select(self, answer: Json) -> Schema:
        schema = Schema(*map(wire.read_field, answer["scan"]["schema"]))
        return schema if "*" in self.selected_fields else schema.select(*self.selected_fields)

    def _files(self) -> list[DataFile]:
        return data_files(self.table_metadata._manifests_of(self.snapshot()))

    def _batches(self, answer: Json) -> list[tuple[DataFile, list[Any]]]:
        """Groups the rows by file. The server has the oldest file first, and PyIceberg follows the manifests."""
        rows = iter(answer["scan"]["rows"])
        counts = zip(answer["scan"]["opened"], answer.get("matched", ()), strict=True)
        by_file = {path: list(itertools.islice(rows, count)) for path, count in counts}
        batches, room = [], answer["scan"]["row_count"] if self.limit is None else self.limit
        for file in self._files():
            if kept := by_file.get(file._path, [])[:room]:
                batches.append((file, kept))
                room -= len(kept)
        return batches


def _reads_wide(file: DataFile, field: NestedField) -> bool:
    """A column that a file lacks is made up as large_string."""
    return file._path in wide_files or (field.field_type.is_primitive and field.field_id not in file.value_counts)
