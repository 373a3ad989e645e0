"""One metadata file of a table, read from its real JSON."""

from __future__ import annotations

import contextlib
import uuid
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from pyiceberg.exceptions import NoSuchTableError
from pyiceberg.partitioning import PartitionField, PartitionSpec
from pyiceberg.schema import Schema
from pyiceberg.table.refs import SnapshotRef
from pyiceberg.table.snapshots import MetadataLogEntry, Snapshot, SnapshotLogEntry
from pyiceberg.table.sorting import NullOrder, SortDirection, SortField, SortOrder
from pyiceberg.types import IcebergType, ListType, MapType, NestedField, StructType, parse_primitive
from tempano import link, wire
from tempano.link import Json
from tempano.refusals import caused_by


class TableMetadata:
    """A version of the table. Reads and writes that start from it name its file to the server."""

    def __init__(self, version: Json) -> None:
        stored: Json = version["metadata"]
        self._stored = stored
        self._table: str = version["table"]
        self._path: str = version["path"]
        self._manifests: dict[int, list[Json]] = {}
        self.format_version: int = stored["format-version"]
        self.table_uuid = uuid.UUID(stored["table-uuid"])
        self.location = link.current().shown_path(stored["location"])
        self.last_updated_ms: int = stored["last-updated-ms"]
        self.last_column_id: int = stored["last-column-id"]
        self.last_sequence_number: int = stored["last-sequence-number"]
        self.last_partition_id: int = stored["last-partition-id"]
        self.current_schema_id: int = stored["current-schema-id"]
        self.default_spec_id: int = stored["default-spec-id"]
        self.default_sort_order_id: int = stored["default-sort-order-id"]
        self.properties: dict[str, str] = stored.get("properties", {})
        self.refs = {name: SnapshotRef(ref) for name, ref in _main_first(stored.get("refs", {}))}
        self.current_snapshot_id = self.refs["main"].snapshot_id if "main" in self.refs else None

    @cached_property
    def schemas(self) -> list[Schema]:
        return [
            Schema(
                *map(_field, schema["fields"]),
                schema_id=schema["schema-id"],
                identifier_field_ids=schema.get("identifier-field-ids") or (),
            )
            for schema in self._stored["schemas"]
        ]

    @cached_property
    def partition_specs(self) -> list[PartitionSpec]:
        def field(stored: Json) -> PartitionField:
            return PartitionField(stored["source-id"], stored["field-id"], stored["transform"], stored["name"])

        specs = self._stored["partition-specs"]
        return [PartitionSpec(*map(field, spec["fields"]), spec_id=spec["spec-id"]) for spec in specs]

    @cached_property
    def sort_orders(self) -> list[SortOrder]:
        def field(stored: Json) -> SortField:
            direction, nulls = SortDirection(stored["direction"]), NullOrder(stored["null-order"])
            return SortField(stored["source-id"], stored["transform"], direction, nulls)

        orders = self._stored["sort-orders"]
        return [SortOrder(*map(field, order["fields"]), order_id=order["order-id"]) for order in orders]

    @cached_property
    def snapshots(self) -> list[Snapshot]:
        return sorted(map(Snapshot, self._stored.get("snapshots", ())), key=lambda each: each.sequence_number)

    @cached_property
    def snapshot_log(self) -> list[SnapshotLogEntry]:
        log = [SnapshotLogEntry(entry) for entry in self._stored.get("snapshot-log", ())]
        listed = {entry.snapshot_id for entry in log}
        parents = {each.parent_snapshot_id for each in self.snapshots if each.snapshot_id in listed}
        if any(each.snapshot_id in parents - listed for each in self.snapshots):
            link.current().differ("commit_history")
        return log

    @cached_property
    def metadata_log(self) -> list[MetadataLogEntry]:
        return [MetadataLogEntry(entry) for entry in self._stored.get("metadata-log", ())]

    def schema(self) -> Schema:
        return next(schema for schema in self.schemas if schema.schema_id == self.current_schema_id)

    def schema_by_id(self, schema_id: int) -> Schema | None:
        return next((schema for schema in self.schemas if schema.schema_id == schema_id), None)

    def specs(self) -> dict[int, PartitionSpec]:
        return {spec.spec_id: spec for spec in self.partition_specs}

    def spec(self) -> PartitionSpec:
        return self.specs()[self.default_spec_id]

    def snapshot_by_id(self, snapshot_id: int | None) -> Snapshot | None:
        return next((snapshot for snapshot in self.snapshots if snapshot.snapshot_id == snapshot_id), None)

    def snapshot_by_name(self, name: str) -> Snapshot | None:
        return self.snapshot_by_id(self.refs[name].snapshot_id) if name in self.refs else None

    def current_snapshot(self) -> Snapshot | None:
        return self.snapshot_by_id(self.current_snapshot_id)

    def _call(self, do: str, **arguments: Any) -> Json:
        return link.current().call(do, table=self._table, version=self._path, **arguments)

    @contextlib.contextmanager
    def _explaining(self, op: Callable[[], Json]) -> Iterator[None]:
        """Watches PyIceberg's own checks of an op. If they raise and the server would refuse the op too,
        the log gets the refusal and the page its explanation."""
        try:
            yield
        except Exception as error:
            if not isinstance(error, NotImplementedError | link.ServerError):
                refused = op()
                if self._call("check", op=refused).get("refusal"):
                    caused_by(error, self._call("run", op=refused)["refusal"])
            raise

    def _schema_of(self, snapshot: Snapshot) -> Schema:
        return next((schema for schema in self.schemas if schema.schema_id == snapshot.schema_id), self.schema())

    def _manifests_of(self, snapshot: Snapshot | None) -> list[Json]:
        """Reads a snapshot's manifests, each with its entries."""
        if snapshot is None:
            return []
        if snapshot.snapshot_id not in self._manifests:
            answer = self._call("manifests", snapshot=snapshot.sequence_number)
            self._manifests[snapshot.snapshot_id] = answer.get("manifests", [])
        return self._manifests[snapshot.snapshot_id]


def load_metadata(table: str) -> TableMetadata:
    """Returns the current version of the table that has a name."""
    version = link.current().call("load", table=table).get("version")
    if version is None:
        raise link.explained(NoSuchTableError(f"Table does not exist: {table}"), "no_table", table)
    return TableMetadata(version)


def _main_first(refs: Json) -> list[tuple[str, Json]]:
    return sorted(refs.items(), key=lambda ref: ref[0] != "main")


def _field(stored: Json) -> NestedField:
    of = _type(stored["type"])
    defaults = [_default(stored.get(key), of) for key in ("initial-default", "write-default")]
    return NestedField(stored["id"], stored["name"], of, stored["required"], stored.get("doc") or None, *defaults)


def _default(stored: object, of: IcebergType) -> object:
    return wire.read_stored(stored, of) if isinstance(stored, int) else wire.read_cell(stored, of)


def _type(stored: Json | str) -> IcebergType:
    if isinstance(stored, str):
        return parse_primitive(stored)
    if stored["type"] == "list":
        return ListType(stored["element-id"], _type(stored["element"]), stored["element-required"])
    if stored["type"] == "map":
        key, value = _type(stored["key"]), _type(stored["value"])
        return MapType(stored["key-id"], key, stored["value-id"], value, stored["value-required"])
    return StructType(*map(_field, stored["fields"]))
