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
from pyiceberg.table.metadata import TableMetadata
from pyiceberg.table.update.schema import doc_changes
from pyiceberg.types import walk
from tempano import link, wire
from tempano.link import Json, departing, explained
from tempano.offer import NotOfferedError, not_offered, refuse_arguments
from tempano.refusals import RefusedError, exception_for

type Identifier = str | tuple[str, ...]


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
    """Names the warehouse's table."""

    def __init__(self, name: str, **properties: str) -> None:
        if "uri" not in properties:
            raise explained(NoSuchPropertyException("SQL connection URI is required"), "no_catalog")
        refuse_arguments("load_catalog", **{k: True for k in properties if k not in {"type", "uri", "warehouse"}})
        self.name, self.properties = name, properties
        run = link.current()
        run.warehouse = str(properties.get("warehouse", run.warehouse)).rstrip("/")
        run.on_files()

    def _namespaces(self) -> set[str]:
        run = link.current()
        return run.namespaces | ({run.table.partition(".")[0]} if run.table else set())

    def namespace_exists(self, identifier: Identifier) -> bool:
        return _dotted(identifier) in self._namespaces()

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
        if self.list_tables(namespace):
            error = NamespaceNotEmptyError(f"Namespace {_dotted(namespace)} is not empty. 1 tables exist.")
            raise explained(error, "no_deleting")
        link.current().namespaces.remove(_dotted(namespace))

    def list_namespaces(self, namespace: Identifier = ()) -> list[tuple[str, ...]]:
        if namespace:
            self.list_tables(namespace)
            return []
        return [(name,) for name in sorted(self._namespaces())]

    def list_tables(self, namespace: Identifier) -> list[tuple[str, ...]]:
        name, table = _dotted(namespace), tuple(link.current().table.split("."))
        if not self.namespace_exists(name):
            raise explained(NoSuchNamespaceError(f"Namespace does not exist: {namespace}"), "no_namespace", name)
        return [table] if table[0] == name else []

    def table_exists(self, identifier: Identifier) -> bool:
        run = link.current()
        exists = _dotted(identifier) == run.table
        run.found_table |= exists
        return exists

    def load_table(self, identifier: Identifier) -> Table:
        name = _dotted(identifier)
        if "." not in name:
            raise explained(ValueError("Empty namespace identifier"), "table_name", name)
        version = link.current().call("load")["version"]
        if version["table"] != name:
            raise explained(NoSuchTableError(f"Table does not exist: {name}"), "no_table", name)
        return Table(TableMetadata(version), self)

    def drop_table(self, identifier: Identifier) -> None:
        self.load_table(identifier)
        raise departing(NotOfferedError("drop_table is not offered in Témpano"), "no_deleting")

    purge_table = drop_table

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
        refuse_arguments("create_table", location=location, sort_order=sort_order, properties=others)
        if isinstance(schema, pa.Schema):
            refuse_arguments("create_table", partition_spec=bool(partition_spec and partition_spec.fields))
            schema = Schema(*iceberg_fields(list(schema)))
        if not isinstance(schema, Schema):
            raise ValueError(f"{type(schema)=}, but it must be pyiceberg.schema.Schema or pyarrow.Schema")
        for _, field in walk(schema.fields):
            refuse_arguments("NestedField", initial_default=field.initial_default, write_default=field.write_default)
        self._check_room(_dotted(identifier))
        op: Json = {"op": "create_table", "table": _dotted(identifier), "columns": wire.columns(schema.fields)}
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

    def _check_room(self, name: str) -> None:
        namespace, existing = name.rpartition(".")[0], link.current().table
        if not namespace:
            raise explained(NoSuchNamespaceError("Empty namespace identifier"), "table_name", name)
        if not self.namespace_exists(namespace):
            error = NoSuchNamespaceError(f"Namespace does not exist: {tuple(namespace.split('.'))}")
            raise explained(error, "no_namespace", namespace)
        if name == existing:
            raise explained(TableAlreadyExistsError(f"Table {name} already exists"), "exists", name)
        if existing:
            raise departing(RefusedError(f"a warehouse in Témpano holds one table: {existing}"), "one_table", existing)

    def _create(self, op: Json, changes: list[Json]) -> Table:
        run = link.current()
        answer = run.call("run", op=op)
        if refusal := answer.get("refusal"):
            raise exception_for(refusal, op["op"])
        run.namespaces.discard(op["table"].partition(".")[0])
        table = Table(TableMetadata(answer["version"]), self)
        if changes:
            run.note("several_commits", "create_table")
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


def _source(schema: Schema, field_id: int) -> str:
    schema.find_field(field_id)
    return str(schema.find_column_name(field_id))
