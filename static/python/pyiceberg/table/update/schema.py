"""Changes to the schema, which are one commit however many they are."""

from __future__ import annotations

from typing import Self

import pyarrow as pa
from pyiceberg._arrow import iceberg_fields
from pyiceberg.schema import Schema
from pyiceberg.table.metadata import TableMetadata
from pyiceberg.table.update import Target, Update, requirement_failed
from pyiceberg.types import IcebergType, NestedField, StructType, explain_class, reads_as, walk
from tempano import wire
from tempano.link import Json
from tempano.offer import refuse_arguments
from tempano.refusals import exception_for

Path = str | tuple[str, ...]


class UpdateSchema(Update):
    """Has the server check each change as it is staged, so that the faulty line is the one that raises."""

    _method = "update_schema()"

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._doomed: list[Json] = []
        """The staged changes that will make the commit fail."""

    def add_column(
        self,
        path: Path,
        field_type: IcebergType,
        doc: str | None = None,
        required: bool = False,
        default_value: object = None,
    ) -> Self:
        if isinstance(path, str) and "." in path:
            raise ValueError(f"Cannot add column with ambiguous name: {path}, provide a tuple instead")
        *parent, name = [path] if isinstance(path, str) else path
        change = {
            "op": "add_column",
            "name": _written([*self._path(tuple(parent)), name]) if parent else name,
            "type": _type_text(field_type),
            "required": required or None,
            "default": wire.write_value(default_value),
            "doc": doc,
        }
        refuse_arguments("NestedField", doc=bool(doc_changes(field_type._children())))
        return self._check(change, leaf=name)

    def rename_column(self, path_from: Path, new_name: str) -> Self:
        return self._check({"op": "rename_column", "name": self._name(path_from), "to": new_name})

    def delete_column(self, path: Path) -> Self:
        return self._check({"op": "drop_column", "name": self._name(path)})

    def make_column_optional(self, path: Path) -> Self:
        return self.update_column(path, required=False)

    def update_column(
        self, path: Path, field_type: IcebergType | None = None, required: bool | None = None, doc: str | None = None
    ) -> Self:
        if field_type is None and required is None and doc is None:
            return self
        text = None if field_type is None else _type_text(field_type)
        change = {"op": "update_column", "name": self._name(path), "type": text, "doc": doc}
        field = self._start.schema()._by_name.get(_dotted(path))
        if required and field and field.optional and (text or doc is not None):
            self._check(change)  # PyIceberg has staged the rest by the time that it refuses this
        return self._check({**change, "required": required})

    def move_first(self, path: Path) -> Self:
        change = {"op": "move_column", "name": self._name(path), "first": True}
        return self._check(change, missing=f"missing column: {_dotted(path)}")

    def move_before(self, path: Path, before_path: Path) -> Self:
        return self._move(path, "before", before_path)

    def move_after(self, path: Path, after_name: Path) -> Self:
        return self._move(path, "after", after_name)

    def _move(self, path: Path, side: str, target: Path) -> Self:
        known = _dotted(path) in self._start.schema()._by_name or any(
            change.get("name") == self._name(path) for change in self._changes
        )
        missing = f"missing column: {_dotted(path)}"
        if known:
            missing = f"{_dotted(path)} {side} missing column: {_dotted(target)}"
        change = {"op": "move_column", "name": self._name(path), side: self._name(target)}
        return self._check(change, side=side, missing=missing)

    def union_by_name(self, new_schema: Schema | pa.Schema, format_version: int = 2) -> Self:
        refuse_arguments("union_by_name", format_version=format_version != 2)
        if not isinstance(new_schema, Schema | pa.Schema):
            raise ValueError(
                f"type(schema)={type(new_schema)}, but it must be pyiceberg.schema.Schema or pyarrow.Schema"
            )
        fields = new_schema.fields if isinstance(new_schema, Schema) else iceberg_fields(list(new_schema))
        existing = self._start.schema()._by_name
        for path, field in walk(fields):
            is_new = ".".join(path) not in existing
            refuse_arguments("union_by_name", initial_default=is_new and field.initial_default is not None)
        whole = {"op": "union_by_name", "columns": wire.columns(fields)}
        if not doc_changes(fields) and not self._fault(whole):
            return self._stage(whole)
        self._merge((), self._start.schema().as_struct(), StructType(*fields))
        return self

    def _merge(self, parent: tuple[str, ...], existing: IcebergType, incoming: IcebergType) -> None:
        """Stages a union's changes one by one in PyIceberg's order, so those before a fault stay staged."""
        if type(existing) is not type(incoming):
            raise ValueError(f"Expected {type(incoming).__name__}: {existing}")
        partners = {field.name: field for field in existing._children()}
        for field in incoming._children():
            if field.name in partners and not field.field_type.is_primitive:
                self._merge((*parent, field.name), partners[field.name].field_type, field.field_type)
        for field in incoming._children():
            path, old = (*parent, field.name), partners.get(field.name)
            if old is None:
                self.add_column(path, field.field_type, field.doc, field.required)
                continue
            if old.required and field.optional:
                self.make_column_optional(path)
            if field.field_type.is_primitive and not reads_as(field.field_type, old.field_type):
                self.update_column(path, field.field_type)
            if field.doc not in {None, old.doc}:
                self.update_column(path, doc=field.doc)

    def set_identifier_fields(self, *fields: str) -> None:
        self._stage({"op": "set_identifier", "names": list(fields)})

    def _path(self, path: Path) -> tuple[str, ...]:
        """Splits a dotted name as the schema does. A new field's name is split at its dots."""
        schema = self._start.schema()
        if field := schema._by_name.get(_dotted(path)):
            return schema._paths[field.field_id]
        return (
            tuple(path.split("."))
            if isinstance(path, str) and path.rpartition(".")[0] in schema._by_name
            else _parts(path)
        )

    def _name(self, path: Path) -> str | list[str]:
        return _written(list(self._path(path)))

    def _check(self, given: Json, **words: str) -> Self:
        change = {key: value for key, value in given.items() if value is not None}
        refusal = self._fault(change)
        if refusal and self._fails_later(change, refusal):
            self._doomed.append(change)
        elif refusal:
            self._settle()
            self._start._call("run", op=_as_one([*self._changes, change]))
            raise exception_for(refusal, change["op"], **words)
        return self._stage(change)

    def _fails_later(self, change: Json, refusal: Json) -> bool:
        """PyIceberg finds a name added twice, or a column both moved and dropped, only at the commit."""
        same = {earlier["op"] for earlier in self._changes if earlier.get("name") == change.get("name")}
        match change["op"], refusal["code"]:
            case "add_column", "column_exists":
                return "drop_column" in same or refusal["args"]["name"] not in self._start.schema()._by_name
            case "drop_column", "change_conflict":
                moved = any(
                    change["name"] in (earlier.get("name"), earlier.get("before"), earlier.get("after"))
                    for earlier in self._changes
                    if earlier["op"] == "move_column"
                )
                return moved and same.isdisjoint({"rename_column", "update_column"})
            case "move_column", "change_conflict":
                return True
        return False

    def _fault(self, change: Json) -> Json | None:
        """Returns the refusal of a change that is at fault by itself."""
        # The server names such a change only among several, so one that cannot fail is added.
        # The finished schema is judged at the commit, since a later change may mend it.
        sound = [each for each in self._changes if not any(each is doomed for doomed in self._doomed)]
        several = _as_one([{"op": "set_identifier", "names": []}, *sound, change])
        refusal: Json | None = self._start._call("check", op=several).get("refusal")
        if not refusal or "change" not in refusal.get("args", {}):
            return refusal if refusal and refusal["code"] == "bad_field" else None
        # The student's count of changes does not include the added one.
        del refusal["args"]["change"]
        if self._changes:
            refusal["args"]["change"] = str(len(self._changes) + 1)
        return refusal

    def _second_commit_error(self, now: TableMetadata) -> Exception | None:
        changed = now.current_schema_id != self._start.current_schema_id
        return requirement_failed(self._sent[0], self._start, now) if changed else None

    def _ops(self) -> list[Json]:
        return [_as_one(self._changes)] if self._changes else []


def doc_changes(fields: tuple[NestedField, ...]) -> list[Json]:
    """Returns the changes that give fields their docs, which the spelling of a type cannot hold."""
    return [
        {"op": "update_column", "name": _written(list(p)), "doc": field.doc} for p, field in walk(fields) if field.doc
    ]


def _as_one(changes: list[Json]) -> Json:
    return changes[0] if len(changes) == 1 else {"op": "update_schema", "changes": changes}


def _parts(path: Path) -> tuple[str, ...]:
    return (path,) if isinstance(path, str) else tuple(path)


def _dotted(path: Path) -> str:
    return ".".join(_parts(path))


def _written(path: list[str]) -> str | list[str]:
    return path[0] if len(path) == 1 else path


def _type_text(given: object) -> str:
    if not isinstance(given, IcebergType):
        raise explain_class(NotImplementedError(f"Cannot visit non-type: {given}"), given)
    return wire.type_text(given)
