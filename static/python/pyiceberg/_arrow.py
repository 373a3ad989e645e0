"""Iceberg's types as Arrow's, and back."""

import pyarrow as pa
from pyiceberg import types
from pyiceberg.types import DecimalType, IcebergType, ListType, MapType, NestedField, StructType

_ARROW_TYPES = {
    "boolean": pa.bool_(),
    "int": pa.int32(),
    "long": pa.int64(),
    "float": pa.float32(),
    "double": pa.float64(),
    "date": pa.date32(),
    "time": pa.time64("us"),
    "timestamp": pa.timestamp("us"),
    "timestamptz": pa.timestamp("us", "UTC"),
    "string": pa.large_string(),
    "uuid": pa.uuid(),
    "binary": pa.large_binary(),
}
_UTC_NAMES = {"UTC", "+00:00", "Etc/UTC", "Z"}


class UnsupportedPyArrowTypeException(Exception):
    """An Arrow type that Iceberg has nothing for."""

    __module__ = "pyiceberg.io.pyarrow"


def arrow_field(field: NestedField, with_ids: bool = True, large: bool = True) -> pa.Field:
    """Returns the Arrow field for a column. Arrow has two widths of text, bytes and lists."""
    of = field.field_type
    inside = [arrow_field(child, with_ids, large) for child in of._children()]
    if isinstance(of, StructType):
        arrow_type = pa.struct(inside)
    elif isinstance(of, ListType):
        arrow_type = pa.large_list(inside[0]) if large else pa.list_(inside[0])
    elif isinstance(of, MapType):
        arrow_type = pa.map_(inside[0], inside[1])
    elif isinstance(of, DecimalType):
        arrow_type = pa.decimal128(of.precision, of.scale)
    else:
        small = {} if large else {"string": pa.string(), "binary": pa.binary()}
        arrow_type = small.get(str(of), _ARROW_TYPES[str(of)])
    metadata = {"doc": field.doc} if field.doc else {}
    if with_ids:
        metadata["PARQUET:field_id"] = str(field.field_id)
    return pa.field(field.name, arrow_type, field.optional, metadata)


def iceberg_fields(
    fields: list[pa.Field], ids: dict[str, int] | None = None, parent: str = ""
) -> tuple[NestedField, ...]:
    """Returns the columns for some Arrow fields, with the ids of their dotted names, or else -1."""
    found = []
    for field in fields:
        name, doc = parent + field.name, (field.metadata or {}).get(b"doc", b"").decode()
        field_type = _iceberg_type(field.type, ids, name)
        found.append(NestedField((ids or {}).get(name, -1), field.name, field_type, not field.nullable, doc or None))
    return tuple(found)


def _iceberg_type(of: pa.DataType, ids: dict[str, int] | None, name: str) -> IcebergType:
    names = {"list": ["element"], "map": ["key", "value"]}.get(of._kind, [field.name for field in of._fields])
    inside = iceberg_fields([f.with_name(own) for f, own in zip(of._fields, names, strict=True)], ids, name + ".")
    match of._kind:
        case "struct":
            return StructType(*inside)
        case "list":
            return ListType(inside[0].field_id, inside[0].field_type, inside[0].required)
        case "map":
            key, value = inside
            return MapType(key.field_id, key.field_type, value.field_id, value.field_type, value.required)
        case "decimal":
            return DecimalType(of.precision, of.scale)
        case "null":
            raise ValueError(
                f"Null type (pa.null()) is not supported in Iceberg format version 2. Field: {name}. "
                "Requires format-version=3+ or use a concrete type (string, int, boolean, etc.)."
            )
        case "timestamp" if of.unit == "ns" or (of.tz and of.tz not in _UTC_NAMES):
            raise UnsupportedPyArrowTypeException(f"Column '{name}' has an unsupported type: {of}")
    return types.parse_primitive(_primitive_name(of))


def _primitive_name(of: pa.DataType) -> str:
    wide = of.bit_width == 64
    by_kind = {
        "bool": "boolean",
        "int": "long" if wide else "int",
        "float": "double" if wide else "float",
        "timestamp": "timestamptz" if of.tz else "timestamp",
    }
    return by_kind.get(of._kind, of._kind)
