"""Tables and transactions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Self

from pyiceberg.expressions import BooleanExpression
from pyiceberg.partitioning import PartitionSpec
from pyiceberg.schema import Schema
from pyiceberg.table._scan import DataScan as DataScan
from pyiceberg.table._scan import FileScanTask as FileScanTask
from pyiceberg.table._upsert import UpsertResult as UpsertResult
from pyiceberg.table._writer import ALWAYS_TRUE, Writer
from pyiceberg.table.inspect import InspectTable
from pyiceberg.table.maintenance import MaintenanceTable
from pyiceberg.table.metadata import TableMetadata, load_metadata
from pyiceberg.table.refs import SnapshotRef
from pyiceberg.table.snapshots import Snapshot, SnapshotLogEntry
from pyiceberg.table.sorting import SortOrder
from pyiceberg.table.update import run_op
from pyiceberg.table.update.snapshot import ManageSnapshots
from tempano import link
from tempano.link import Json
from tempano.offer import not_offered, refuse_arguments

if TYPE_CHECKING:
    from pyiceberg.catalog import Catalog


class Table(Writer):
    """Keeps reading the version that it loaded, until it commits or is refreshed."""

    def __init__(self, metadata: TableMetadata, catalog: Catalog | None) -> None:
        self.metadata, self.catalog = metadata, catalog

    def _version(self) -> TableMetadata:
        return self.metadata

    def _commit(self, op: Json, start: TableMetadata | None = None) -> None:
        self.metadata = run_op(op, start or self.metadata)

    def refresh(self) -> Self:
        fresh = load_metadata(self.metadata._table)
        if fresh.table_uuid != self.metadata.table_uuid:
            ids = f"current={self.metadata.table_uuid} != refreshed={fresh.table_uuid}"
            raise link.explained(ValueError(f"Table UUID does not match: {ids}"), "table_gone", fresh._table)
        self.metadata = fresh
        return self

    def name(self) -> tuple[str, ...]:
        return tuple(self.metadata._table.split("."))

    def location(self) -> str:
        return self.metadata.location

    @property
    def metadata_location(self) -> str:
        return link.current().shown_path(self.metadata._path)

    @property
    def format_version(self) -> int:
        return self.metadata.format_version

    @property
    def properties(self) -> dict[str, str]:
        return self.metadata.properties

    @property
    def last_sequence_number(self) -> int:
        return self.metadata.last_sequence_number

    def schema(self) -> Schema:
        return self.metadata.schema()

    def schemas(self) -> dict[int, Schema]:
        return {schema.schema_id: schema for schema in self.metadata.schemas}

    def spec(self) -> PartitionSpec:
        return self.metadata.spec()

    def specs(self) -> dict[int, PartitionSpec]:
        return self.metadata.specs()

    def sort_order(self) -> SortOrder:
        return self.sort_orders()[self.metadata.default_sort_order_id]

    def sort_orders(self) -> dict[int, SortOrder]:
        return {order.order_id: order for order in self.metadata.sort_orders}

    def snapshots(self) -> list[Snapshot]:
        return self.metadata.snapshots

    def current_snapshot(self) -> Snapshot | None:
        return self.metadata.current_snapshot()

    def snapshot_by_id(self, snapshot_id: int) -> Snapshot | None:
        return self.metadata.snapshot_by_id(snapshot_id)

    def snapshot_by_name(self, name: str) -> Snapshot | None:
        return self.metadata.snapshot_by_name(name)

    def snapshot_as_of_timestamp(self, timestamp_ms: int, inclusive: bool = True) -> Snapshot | None:
        earlier = [entry for entry in self.history() if entry.timestamp_ms < timestamp_ms + inclusive]
        return self.snapshot_by_id(earlier[-1].snapshot_id) if earlier else None

    def history(self) -> list[SnapshotLogEntry]:
        return self.metadata.snapshot_log

    def refs(self) -> dict[str, SnapshotRef]:
        return self.metadata.refs

    @property
    def inspect(self) -> InspectTable:
        return InspectTable(self)

    @property
    def maintenance(self) -> MaintenanceTable:
        return MaintenanceTable(self)

    def manage_snapshots(self) -> ManageSnapshots:
        return ManageSnapshots(self)

    def transaction(self) -> Transaction:
        return Transaction(self)

    def scan(
        self,
        row_filter: BooleanExpression | str = ALWAYS_TRUE,
        selected_fields: Iterable[str] = ("*",),
        case_sensitive: bool = True,
        snapshot_id: int | None = None,
        options: object = None,
        limit: int | None = None,
    ) -> DataScan:
        refuse_arguments("scan", case_sensitive=not case_sensitive, options=options)
        return DataScan(self.metadata, row_filter, selected_fields, snapshot_id, limit)

    def __repr__(self) -> str:
        columns = ",\n  ".join(map(str, self.schema().fields))
        partitions = ", ".join(field.name for field in self.spec().fields)
        order = ", ".join(map(str, self.sort_order().fields))
        rest = f"partition by: [{partitions}],\nsort order: [{order}],\nsnapshot: {self.current_snapshot() or 'null'}"
        return f"{self.name()[-1]}(\n  {columns}\n),\n{rest}"


class StaticTable(Table):
    """An earlier version of the table, to read."""

    @classmethod
    def from_metadata(cls, metadata_location: str, properties: object = None) -> Self:
        refuse_arguments("from_metadata", properties=properties)
        run = link.current()
        path = run.engine_path(str(metadata_location))
        if path not in run.files or not path.endswith(".json"):
            raise FileNotFoundError(f"Failed to open local file '{metadata_location}'")
        return cls(TableMetadata(run.call("load", version=path)["version"]), None)

    def _commit(self, op: Json, start: TableMetadata | None = None) -> None:
        raise NotImplementedError

    def refresh(self) -> Self:
        raise NotImplementedError("To be implemented")


class _Pending:
    """Commits at the end of its with block, unless the block raised."""

    def commit_transaction(self) -> Table:
        raise NotImplementedError

    def _abandon(self) -> None:
        link.current().note("uncommitted", "transaction()")

    def _settle(self) -> None:
        if self in link.current().staged:
            link.current().staged.remove(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_class: type | None, *_error: object) -> None:
        if error_class is None:
            self.commit_transaction()
        self._settle()


class Transaction(_Pending, Writer):
    """Holds any one change, or several writes to one branch, which the engine commits as one op.

    That op runs at each change, uncommitted, so that its files are on disk as they would be with
    PyIceberg. Each run, and at last the commit, takes the place of the one before in the log.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self.table_metadata = table.metadata
        self._ops: list[Json] = []
        self._logged = 0

    def _version(self) -> TableMetadata:
        return self.table_metadata

    def _has_staged_rows(self) -> bool:
        return any(op.get("rows") for op in self._ops)

    def _commit(self, op: Json, start: TableMetadata | None = None) -> None:
        if op["op"] == "upsert":  # its counts would be wrong until the commit
            raise not_offered("Transaction.upsert")
        first = self._ops[0] if self._ops else None
        if first and first["op"] == op["op"] == "set_properties":
            ops = [_both_properties(first, op)]
        elif not first or ({first["op"], op["op"]} <= _WRITES and first.get("branch") == op.get("branch")):
            ops = [*self._ops, op]
        else:
            raise not_offered(f"transaction(): {first['op']} + {op['op']}")
        self._run(ops, commit=False)
        self._ops = ops
        if not first:
            link.current().staged.append(self)

    def _run(self, ops: list[Json], commit: bool) -> TableMetadata:
        run = link.current()
        try:
            is_last = bool(self._ops) and self._logged == run.logged
            return run_op({**_as_one(ops), "commit": commit}, self.table_metadata, commits_staged=is_last)
        finally:
            self._logged = run.logged

    def upgrade_table_version(self, format_version: int) -> Self:
        self._commit({"op": "upgrade_format", "to": format_version})
        return self

    def set_properties(self, properties: dict[str, object] | None = None, **kwargs: object) -> Self:
        if properties and kwargs:
            raise ValueError("Cannot pass both properties and kwargs")
        if given := properties or kwargs:
            self._commit({"op": "set_properties", "set": {name: str(value) for name, value in given.items()}})
        return self

    def remove_properties(self, *removals: str) -> Self:
        for name in removals:
            if name not in self.table_metadata.properties and not any(name in op.get("set", ()) for op in self._ops):
                raise KeyError(name)
        if removals:
            self._commit({"op": "set_properties", "remove": list(removals)})
        return self

    def commit_transaction(self) -> Table:
        self._settle()
        try:
            if self._ops:
                self._table.metadata = self.table_metadata = self._run(self._ops, commit=True)
        finally:
            self._ops = []
        return self._table


def _both_properties(first: Json, then: Json) -> Json:
    """Joins two changes of properties. An op removes before it sets."""
    kept = {name: value for name, value in first.get("set", {}).items() if name not in then.get("remove", ())}
    return {**first, "set": kept | then.get("set", {}), "remove": first.get("remove", []) + then.get("remove", [])}


_WRITES = {"append", "overwrite", "delete"}


def _as_one(ops: list[Json]) -> Json:
    if len(ops) == 1:
        return ops[0]
    parts = [{"op": op["op"], "where": op.get("where", ""), "rows": len(op.get("rows", ()))} for op in ops]
    rows = [row for op in ops for row in op.get("rows", ())]
    return {"op": "transaction", "parts": parts, "rows": rows, "branch": ops[0].get("branch", "main")}


class CreateTableTransaction(_Pending):
    """A table that does not exist until the commit."""

    def __init__(self, op: Json, create: Callable[[], Table]) -> None:
        self._op, self._create = op, create
        link.current().staged.append(self)

    def commit_transaction(self) -> Table:
        self._settle()
        return self._create()

    def _abandon(self) -> None:
        super()._abandon()
        link.current().call("run", op={**self._op, "commit": False})
