"""A table's schema."""

from __future__ import annotations

from collections.abc import Iterable

import pyarrow as pa
from pyiceberg._arrow import arrow_field
from pyiceberg.types import IcebergType, ListType, NestedField, StructType, checked_fields, walk
from tempano.offer import not_offered, refuse_arguments


class Schema:
    """Columns, in order."""

    def __init__(
        self,
        *positional: NestedField,
        fields: Iterable[NestedField] = (),
        schema_id: int = 0,
        identifier_field_ids: Iterable[int] = (),
    ) -> None:
        self.fields = self.columns = checked_fields(positional or fields)
        self.schema_id, self.identifier_field_ids = schema_id, list(identifier_field_ids)
        self._paths: dict[int, tuple[str, ...]] = {}
        self._by_name: dict[str, NestedField] = {}
        for path, field in walk(self.fields):
            if other := self._by_name.get(name := ".".join(path)):
                ids = f"{other.field_id} and {field.field_id}"
                raise ValueError(f"Invalid schema, multiple fields for name {name}: {ids}")
            self._paths[field.field_id], self._by_name[name] = path, field
        # A field of the structs in a list can also be named without "element".
        for name, field in list(self._by_name.items()):
            if isinstance(field.field_type, ListType) and field.field_type.element_type.is_struct:
                for path, inner in walk(field.field_type.element_type._children(), (name,)):
                    self._by_name.setdefault(".".join(path), inner)

    @property
    def column_names(self) -> list[str]:
        """As in PyIceberg, these include nested fields, each before the field that it is in."""

        def names(fields: tuple[NestedField, ...]) -> list[str]:
            found = []
            for field in fields:
                found += [*names(field.field_type._children()), ".".join(self._paths[field.field_id])]
            return found

        return names(self.fields)

    @property
    def field_ids(self) -> set[int]:
        return set(self._paths)

    @property
    def highest_field_id(self) -> int:
        return max(self._paths, default=0)

    def find_field(self, name_or_id: str | int, case_sensitive: bool = True) -> NestedField:
        if isinstance(name_or_id, int):
            if name_or_id not in self._paths:
                raise ValueError(f"Could not find field with id: {name_or_id}")
            return self._by_name[".".join(self._paths[name_or_id])]
        for name, field in self._by_name.items():
            if name == name_or_id or (not case_sensitive and name.lower() == name_or_id.lower()):
                return field
        raise ValueError(f"Could not find field with name {name_or_id}, case_sensitive={case_sensitive}")

    def find_type(self, name_or_id: str | int, case_sensitive: bool = True) -> IcebergType:
        return self.find_field(name_or_id, case_sensitive).field_type

    def find_column_name(self, column_id: int) -> str | None:
        return ".".join(self._paths[column_id]) if column_id in self._paths else None

    def identifier_field_names(self) -> set[str]:
        return {".".join(self._paths[number]) for number in self.identifier_field_ids}

    def select(self, *names: str, case_sensitive: bool = True) -> Schema:
        """Keeps the schema's own order, whatever that of the names."""
        refuse_arguments("select", case_sensitive=not case_sensitive)
        for name in names:
            if name not in self._by_name:
                raise ValueError(f"Could not find column: {name!r}")
        kept = _selected(self.fields, {self._by_name[name].field_id for name in names})
        identifiers = [field.field_id for _, field in walk(kept) if field.field_id in self.identifier_field_ids]
        return Schema(*kept, schema_id=self.schema_id, identifier_field_ids=identifiers)

    def as_struct(self) -> StructType:
        return StructType(*self.fields)

    def as_arrow(self) -> pa.Schema:
        return pa.schema([arrow_field(field) for field in self.fields])

    def __len__(self) -> int:
        return len(self.fields)

    def __str__(self) -> str:
        return "table {\n" + "\n".join(f"  {field}" for field in self.fields) + "\n}"

    def __repr__(self) -> str:
        ids = f"schema_id={self.schema_id}, identifier_field_ids={self.identifier_field_ids}"
        return f"Schema({', '.join(map(repr, self.fields))}, {ids})"

    def __eq__(self, other: object) -> bool:
        same_key = isinstance(other, Schema) and self.identifier_field_ids == other.identifier_field_ids
        return same_key and self.fields == getattr(other, "fields", None)

    def __hash__(self) -> int:
        return hash(self.fields)


def _selected(fields: tuple[NestedField, ...], ids: set[int]) -> list[NestedField]:
    kept = []
    for field in fields:
        if field.field_id in ids:
            kept.append(field)
        elif inside := _selected(field.field_type._children(), ids):
            if not field.field_type.is_struct:
                raise not_offered(f"selected_fields=({field.name}.…)")
            kept.append(NestedField(field.field_id, field.name, StructType(*inside), field.required, field.doc))
    return kept
