"""Reads. The server opens the files and filters the rows."""

from __future__ import annotations

import copy
import itertools
from collections.abc import Iterable
from typing import Any

import pyarrow as pa
from pyiceberg._arrow import arrow_field
from pyiceberg._filter import Filter, bind, tests_of, text_of, within
from pyiceberg._parser import parse
from pyiceberg._statistics import Statistics
from pyiceberg.expressions import AlwaysTrue, And, BooleanExpression, filter_text
from pyiceberg.manifest import DataFile, data_files
from pyiceberg.schema import Schema
from pyiceberg.table._rows import wide_files
from pyiceberg.table.metadata import TableMetadata
from pyiceberg.table.snapshots import Snapshot
from pyiceberg.types import NestedField
from tempano import link, wire
from tempano.link import Json, explained
from tempano.offer import not_offered
from tempano.refusals import exception_for


class FileScanTask:
    """A file that a scan opens."""

    def __init__(self, file: DataFile, may_have_deletes: bool) -> None:
        self.file = file
        self._may_have_deletes = may_have_deletes

    @property
    def delete_files(self) -> set[DataFile]:
        if self._may_have_deletes:
            raise not_offered("FileScanTask.delete_files")
        return set()

    def __repr__(self) -> str:
        return f"FileScanTask(file={self.file!r})"


class DataScan:
    """A read of the version that the table had loaded."""

    def __init__(
        self, metadata: TableMetadata, where: object, fields: Iterable[str], snapshot_id: int | None, limit: int | None
    ) -> None:
        self.table_metadata, self.selected_fields = metadata, tuple(fields)
        self.snapshot_id, self.limit = snapshot_id, limit
        self.row_filter, self._ref = self._parse(where), ""

    def _parse(self, given: object) -> BooleanExpression:
        with self.table_metadata._explaining(lambda: {"op": "scan", "where": filter_text(given)}):
            return parse(given)

    def _with(self, **changed: object) -> DataScan:
        scan = copy.copy(self)
        vars(scan).update(changed)
        return scan

    def select(self, *field_names: str) -> DataScan:
        kept = [name for name in field_names if "*" in self.selected_fields or name in self.selected_fields]
        return self._with(selected_fields=tuple(kept))

    def filter(self, expr: BooleanExpression | str) -> DataScan:
        added = self._parse(expr)
        return self._with(row_filter=added if self.row_filter == AlwaysTrue() else And(self.row_filter, added))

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
        return self._select(self._read(opens_files=False))

    def count(self) -> int:
        """As in PyIceberg, this pays no heed to the limit."""
        return int(self._read()["scan"]["row_count"])

    def plan_files(self) -> list[FileScanTask]:
        scan = self._read(opens_files=False)["scan"]
        return [FileScanTask(file, "delete_files" in scan) for file in self._files() if file._path in scan["opened"]]

    def to_arrow(self) -> pa.Table:
        table, snapshot = self._table(), self.snapshot()
        if snapshot and self.table_metadata._schema_of(snapshot) != self._schema() and self._ref:
            link.current().differ("branch_schema")
        return table

    def _table(self) -> pa.Table:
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

    def _schema(self) -> Schema:
        """Is the one that the server reads with: the table's on a branch, and else the snapshot's."""
        ref, snapshot = self.table_metadata.refs.get(self._ref), self.snapshot()
        if snapshot is None or self.snapshot_id is None or (ref and ref.snapshot_ref_type == "branch"):
            return self.table_metadata.schema()
        return self.table_metadata._schema_of(snapshot)

    def _op(self) -> Json:
        op: Json = {"op": "scan"}
        if self._ref:
            op["ref"] = self._ref
        elif self.snapshot_id is not None:
            snapshot = self.table_metadata.snapshot_by_id(self.snapshot_id)
            if snapshot is None:
                error = ValueError(f"Snapshot not found: {self.snapshot_id}")
                raise explained(error, "no_snapshot", repr(self.snapshot_id))
            op["snapshot"] = snapshot.sequence_number
        return op

    def _read(self, opens_files: bool = True) -> Json:
        """As in PyIceberg, a filter has today's names even for an earlier snapshot."""
        op, version = self._op(), self.table_metadata
        with version._explaining(lambda: {**op, "where": filter_text(self.row_filter)}):
            where = bind(self.row_filter, version.schema())
        kept = self._kept_files(where, opens_files)
        if (restated := within(where, self._schema())) is not True:
            op["where"] = text_of(restated, self._schema())
        answer = version._call("run", op=op)
        if refusal := answer.get("refusal"):
            raise exception_for(refusal, "scan")
        if kept is not None and _skip_others(answer, kept):
            link.current().note("float_filter", next(test.field.name for test in tests_of(where) if test.inexact))
        if (snapshot := self.snapshot()) and int(snapshot.summary["total-equality-deletes"] or 0):
            link.current().differ("equality_deletes")
        if "where" in op:
            link.current().report["scan"] = {name: len(answer["scan"][name]) for name in ("opened", "skipped")}
        return answer

    def _kept_files(self, where: Filter, opens_files: bool) -> set[str] | None:
        """Returns the files that PyIceberg opens, if the server may find rows in others."""
        if isinstance(where, bool):
            return None
        kept = set()
        for file in self._files():
            statistics = Statistics(file, self.table_metadata.schema())
            if statistics.may_match(where):
                kept.add(file._path)
                if opens_files:
                    statistics.check_readable(where)
        return kept if any(test.inexact for test in tests_of(where)) else None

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
        batches, wanted = [], answer["scan"]["row_count"] if self.limit is None else max(self.limit, 0)
        for file in self._files():
            if kept := by_file.get(file._path, [])[:wanted]:
                batches.append((file, kept))
                wanted -= len(kept)
        return batches


def _skip_others(answer: Json, kept: set[str]) -> bool:
    """Takes every other file out of a scan's answer, and reports whether any row went with them."""
    scan, rows = answer["scan"], iter(answer["scan"]["rows"])
    counts = zip(scan["opened"], answer.get("matched", ()), strict=True)
    by_file = {path: list(itertools.islice(rows, count)) for path, count in counts}
    before = scan["row_count"]
    scan["skipped"] += [{"path": path} for path in by_file if path not in kept]
    scan["opened"] = [path for path in by_file if path in kept]
    scan["rows"] = [row for path in scan["opened"] for row in by_file[path]]
    scan["row_count"], answer["matched"] = len(scan["rows"]), [len(by_file[path]) for path in scan["opened"]]
    return bool(scan["row_count"] < before)


def _reads_wide(file: DataFile, field: NestedField) -> bool:
    """A column that a file lacks is made up as large_string."""
    return file._path in wide_files or (field.field_type.is_primitive and field.field_id not in file.value_counts)
