"""The catalog. Whatever its name and its settings, it is that of the student's one warehouse."""

from __future__ import annotations

import contextlib
from typing import Any, Self

import pyarrow as pa
from pyiceberg._arrow import iceberg_fields
from pyiceberg.exceptions import (
    NamespaceAlreadyExistsError,
    NamespaceNotEmptyError,
    NoSuchNamespaceError,
    NoSuchPropertyException,
    NoSuchTableError,
    TableAlreadyExistsError,
)
from pyiceberg.partitioning import PartitionSpec
from pyiceberg.schema import Schema
from pyiceberg.table import CreateTableTransaction, Table
from pyiceberg.table.metadata import TableMetadata, load_metadata
from pyiceberg.table.update.schema import doc_changes
from pyiceberg.types import walk
from tempano import link, wire
from tempano.link import Json, departing, explained
from tempano.offer import NotOfferedError, not_offered, refuse_arguments
from tempano.refusals import exception_for

Identifier = str | tuple[str, ...]


def _dotted(identifier: Identifier) -> str:
    return identifier if isinstance(identifier, str) else ".".join(identifier)


def load_catalog(name: str | None = None, **properties: str) -> Catalog:
    name = name or "default"
    if "type" not in properties and "uri" not in properties:
        variable = f"PYICEBERG_CATALOG__{name.upper()}__URI"
        error = ValueError(f"URI missing, please provide using --uri, the config or environment variable {variable}")
        raise explained(error, "no_catalog")
    kind = properties.get("type", "rest" if properties.get("uri", "").startswith("http") else "sql")
    if kind.lower() != "sql":
        raise not_offered(f'load_catalog(type="{kind}")')
    from pyiceberg.catalog.sql import SqlCatalog

    return SqlCatalog(name, **properties)


class Catalog:
    """Names the warehouse's tables."""

    def __init__(self, name: str, **properties: str) -> None:
        if "uri" not in properties:
            raise explained(NoSuchPropertyException("SQL connection URI is required"), "no_catalog")
        refuse_arguments("load_catalog", **{k: True for k in properties if k not in {"type", "uri", "warehouse"}})
        self.name, self.properties = name, properties
        run = link.current()
        run.warehouse = str(properties.get("warehouse", run.warehouse)).rstrip("/")
        run.on_files()

    def namespace_exists(self, identifier: Identifier) -> bool:
        return _dotted(identifier) in link.current().all_namespaces()

    def create_namespace(self, namespace: Identifier, properties: object = None) -> None:
        name = _dotted(namespace)
        refuse_arguments("create_namespace", properties=properties)
        if "." in name:
            raise not_offered(f'create_namespace("{name}")')
        if self.namespace_exists(name):
            raise explained(NamespaceAlreadyExistsError(f"Namespace {namespace} already exists"), "exists", name)
        link.current().namespaces.add(name)

    def create_namespace_if_not_exists(self, namespace: Identifier, properties: object = None) -> None:
        with contextlib.suppress(NamespaceAlreadyExistsError):
            self.create_namespace(namespace, properties)

    def drop_namespace(self, namespace: Identifier) -> None:
        if tables := self.list_tables(namespace):
            raise NamespaceNotEmptyError(f"Namespace {_dotted(namespace)} is not empty. {len(tables)} tables exist.")
        link.current().namespaces.remove(_dotted(namespace))

    def list_namespaces(self, namespace: Identifier = ()) -> list[tuple[str, ...]]:
        if namespace:
            self.list_tables(namespace)
            return []
        return [(name,) for name in sorted(link.current().all_namespaces())]

    def list_tables(self, namespace: Identifier) -> list[tuple[str, ...]]:
        name = _dotted(namespace)
        if not self.namespace_exists(name):
            raise explained(NoSuchNamespaceError(f"Namespace does not exist: {namespace}"), "no_namespace", name)
        return [tuple(table.split(".")) for table in link.current().tables if table.partition(".")[0] == name]

    def table_exists(self, identifier: Identifier) -> bool:
        run, name = link.current(), _dotted(identifier)
        if name in run.tables:
            run.found_table = name
        return name in run.tables

    def load_table(self, identifier: Identifier) -> Table:
        return Table(load_metadata(_full_name(identifier)), self)

    def drop_table(self, identifier: Identifier) -> None:
        name = _full_name(identifier)
        if name not in link.current().tables:
            raise explained(NoSuchTableError(f"Table does not exist: {name}"), "no_table", name)
        _run({"op": "drop_table", "table": name})

    def purge_table(self, identifier: Identifier) -> None:
        self.load_table(identifier)
        raise departing(NotOfferedError("purge_table is not offered in Témpano"), "no_deleting")

    def rename_table(self, from_identifier: Identifier, to_identifier: Identifier) -> Table:
        old, new, tables = _full_name(from_identifier), _full_name(to_identifier), link.current().tables
        namespace = new.rpartition(".")[0]
        if not self.namespace_exists(namespace):
            raise explained(NoSuchNamespaceError(f"Namespace does not exist: {namespace}"), "no_namespace", namespace)
        if old not in tables:
            raise explained(NoSuchTableError(f"Table does not exist: {old.rpartition('.')[2]}"), "no_table", old)
        if new == old:
            return self.load_table(old)
        if new in tables:
            raise explained(TableAlreadyExistsError(f"Table {new} already exists"), "exists", new)
        return Table(TableMetadata(_run({"op": "rename_table", "table": old, "to": new})["version"]), self)

    def create_table(
        self,
        identifier: Identifier,
        schema: Schema | pa.Schema,
        location: str | None = None,
        partition_spec: PartitionSpec | None = None,
        sort_order: object = None,
        properties: dict[str, Any] | None = None,
    ) -> Table:
        return self._create(*self._creation(identifier, schema, location, partition_spec, sort_order, properties))

    def create_table_if_not_exists(self, identifier: Identifier, *arguments: Any, **named: Any) -> Table:
        try:
            return self.create_table(identifier, *arguments, **named)
        except TableAlreadyExistsError:
            return self.load_table(identifier)

    def create_table_transaction(self, *arguments: Any, **named: Any) -> CreateTableTransaction:
        op, changes = self._creation(*arguments, **named)
        return CreateTableTransaction(op, lambda: self._create(op, changes))

    def _creation(
        self,
        identifier: Identifier,
        schema: Schema | pa.Schema,
        location: str | None = None,
        partition_spec: PartitionSpec | None = None,
        sort_order: object = None,
        properties: dict[str, Any] | None = None,
    ) -> tuple[Json, list[Json]]:
        """Returns the op that creates a table, and the changes for what that op cannot say."""
        others = dict(properties or {})
        version = int(others.pop("format-version", 2))
        refuse_arguments("create_table", location=location, sort_order=sort_order)
        if isinstance(schema, pa.Schema):
            refuse_arguments("create_table", partition_spec=bool(partition_spec and partition_spec.fields))
            schema = Schema(*iceberg_fields(list(schema)))
        if not isinstance(schema, Schema):
            raise ValueError(f"{type(schema)=}, but it must be pyiceberg.schema.Schema or pyarrow.Schema")
        for _, field in walk(schema.fields):
            refuse_arguments("NestedField", initial_default=field.initial_default, write_default=field.write_default)
        self._check_name(_dotted(identifier))
        op: Json = {"op": "create_table", "table": _dotted(identifier), "columns": wire.columns(schema.fields)}
        if others:
            op["properties"] = {name: str(value) for name, value in others.items()}
        if version != 2:
            op["format_version"] = version
        if partition_spec and partition_spec.fields:
            op["partition_by"] = [
                {"column": _source(schema, field.source_id), "transform": str(field.transform), "name": field.name}
                for field in partition_spec.fields
            ]
        changes = doc_changes(schema.fields)
        if schema.identifier_field_ids:
            changes.append({"op": "set_identifier", "names": [_source(schema, i) for i in schema.identifier_field_ids]})
        return op, changes

    def _check_name(self, name: str) -> None:
        namespace = name.rpartition(".")[0]
        if not namespace:
            raise explained(NoSuchNamespaceError("Empty namespace identifier"), "table_name", name)
        if not self.namespace_exists(namespace):
            error = NoSuchNamespaceError(f"Namespace does not exist: {tuple(namespace.split('.'))}")
            raise explained(error, "no_namespace", namespace)
        if name in link.current().tables:
            raise explained(TableAlreadyExistsError(f"Table {name} already exists"), "exists", name)

    def _create(self, op: Json, changes: list[Json]) -> Table:
        table = Table(TableMetadata(_run(op)["version"]), self)
        if changes:
            link.current().note("several_commits", "create_table")
            table._commit(changes[0] if len(changes) == 1 else {"op": "update_schema", "changes": changes})
        return table

    def close(self) -> None:
        """There is no connection to close."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"{self.name} ({type(self)})"


def _full_name(identifier: Identifier) -> str:
    name = _dotted(identifier)
    if "." not in name:
        raise explained(ValueError("Empty namespace identifier"), "table_name", name)
    return name


def _run(op: Json) -> Json:
    answer = link.current().call("run", op=op)
    if refusal := answer.get("refusal"):
        raise exception_for(refusal, op["op"])
    return answer


def _source(schema: Schema, field_id: int) -> str:
    schema.find_field(field_id)
    return str(schema.find_column_name(field_id))
