"""Types and values as ops and scans write them: see "Types" in docs/reference.md."""

import datetime as dt
import math
import struct
import uuid
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from pyarrow._values import convert, zone
from pyiceberg._arrow import arrow_field
from pyiceberg.types import DecimalType, IcebergType, ListType, MapType, NestedField, StructType, parse_primitive
from tempano.link import Json
from tempano.offer import not_offered


def type_text(field_type: IcebergType) -> str:
    """Spells a type for an op. The engine gives out the ids."""

    def inner(field: NestedField) -> str:
        return type_text(field.field_type) + (" not null" if field.required else "")

    if isinstance(field_type, StructType):
        return "struct<" + ", ".join(f"{quoted(field.name)}: {inner(field)}" for field in field_type.fields) + ">"
    if isinstance(field_type, ListType):
        return f"list<{inner(field_type.element_field)}>"
    if isinstance(field_type, MapType):
        return f"map<{type_text(field_type.key_type)}, {inner(field_type.value_field)}>"
    return str(field_type)


def quoted(name: str) -> str:
    """Writes a name so that no character of it is taken for syntax."""
    return '"' + name.replace('"', '""') + '"'


def columns(fields: tuple[NestedField, ...]) -> list[Json]:
    """Declares columns for create_table and union_by_name."""
    return [{"name": field.name, "type": type_text(field.field_type), "required": field.required} for field in fields]


def read_field(field: Json) -> NestedField:
    """Reads a column of a scan's schema."""
    children = [read_field(child) for child in field.get("fields", ())]
    family = field["type"].partition("<")[0]
    field_type = _nest(family, children) if children else parse_primitive(family)
    return NestedField(field["id"], field["name"], field_type, field["required"], field.get("doc"))


def _nest(family: str, children: list[NestedField]) -> IcebergType:
    first, last = children[0], children[-1]
    if family == "list":
        return ListType(first.field_id, first.field_type, first.required)
    if family == "map":
        return MapType(first.field_id, first.field_type, last.field_id, last.field_type, last.required)
    return StructType(*children)


def write_value(value: object) -> Any:
    """Writes a value that is not nested."""
    match value:
        case float() if not math.isfinite(value):
            raise not_offered(f'float("{value}")')
        case Decimal():
            return format(value, "f")
        case dt.date() | dt.time():
            return value.isoformat()
        case uuid.UUID():
            return str(value)
        case bytes():
            return value.hex()
    return value


def write_cell(value: Any, field_type: IcebergType) -> Any:
    """Writes a value of an Arrow column whose type fits that Iceberg type."""
    if value is None:
        return None
    if isinstance(field_type, StructType):
        types = {field.name: field.field_type for field in field_type.fields}
        return {name: write_cell(item, types[name]) for name, item in value.items()}
    if isinstance(field_type, ListType):
        return [write_cell(item, field_type.element_type) for item in value]
    if isinstance(field_type, MapType):
        return {write_value(key): write_cell(item, field_type.value_type) for key, item in value}
    return write_value(value)


_READERS: dict[str, Callable[[Any], object]] = {
    "int": int,
    "long": int,
    "float": float,
    "double": float,
    "boolean": lambda value: value in (True, "true"),
    "decimal": Decimal,
    "date": dt.date.fromisoformat,
    "time": dt.time.fromisoformat,
    "timestamp": dt.datetime.fromisoformat,
    "timestamptz": lambda text: dt.datetime.fromisoformat(text).astimezone(zone("UTC")),
    "uuid": uuid.UUID,
    "binary": bytes.fromhex,
    "string": str,
}


def read_cell(value: Any, field_type: IcebergType) -> Any:
    """Returns a value as Arrow's to_pylist would. It leaves out the fields that the type lacks."""
    if value is None:
        return None
    if isinstance(field_type, StructType):
        return {field.name: read_cell(value.get(field.name), field.field_type) for field in field_type.fields}
    if isinstance(field_type, ListType):
        return [read_cell(item, field_type.element_type) for item in value]
    if isinstance(field_type, MapType):
        return [(read_cell(k, field_type.key_type), read_cell(v, field_type.value_type)) for k, v in value.items()]
    return _READERS[str(field_type).partition("(")[0]](value)


def read_stored(value: int, field_type: IcebergType) -> Any:
    """Reads a value that Iceberg stores as a count: of days, of microseconds or of a decimal's last digit."""
    if isinstance(field_type, DecimalType):
        return Decimal(f"{value}e-{field_type.scale}")
    return convert(value, arrow_field(NestedField(0, "", field_type)).type)


def read_bound(stored: bytes, field_type: IcebergType) -> Any:
    """Reads a value in the binary form of a manifest's statistics."""
    match str(field_type).partition("(")[0]:
        case "string":
            return stored.decode(errors="replace")
        case "binary":
            return stored
        case "uuid":
            return uuid.UUID(bytes=stored)
        case "boolean":
            return any(stored)
        case "float" | "double":
            return struct.unpack("<f" if len(stored) == 4 else "<d", stored)[0]
        case "decimal":
            return read_stored(int.from_bytes(stored, "big", signed=True), field_type)
    return read_stored(int.from_bytes(stored, "little", signed=True), field_type)
