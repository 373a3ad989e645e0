"""Arrow's types, fields and schemas."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from tempano.offer import not_offered, refuse_arguments

Fields: TypeAlias = "Iterable[Field | tuple[Any, ...]] | Mapping[str, DataType]"


class DataType:
    """A type. Its kind is the same for types that hold the same Python values."""

    def __init__(self, kind: str, text: str, fields: Iterable[Field] = (), class_name: str = "DataType") -> None:
        self._kind = kind
        self._text = text
        self._fields = list(fields)
        self._class_name = class_name
        self.bit_width = self.precision = self.scale = 0
        self.unit = ""
        self.tz: str | None = None

    def _with(self, **attributes: object) -> DataType:
        vars(self).update(attributes)
        return self

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"{self._class_name}({self})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DataType | str) and str(other) == self._text

    def __hash__(self) -> int:
        return hash(self._text)

    equals = __eq__


class Field:
    """A name, a type, and whether it takes nulls."""

    def __init__(self, name: str, type: DataType, nullable: bool, metadata: dict[bytes, bytes] | None) -> None:
        self.name, self.type, self.nullable, self.metadata = name, type, nullable, metadata

    def with_nullable(self, nullable: bool) -> Field:
        return Field(self.name, self.type, nullable, self.metadata)

    def with_name(self, name: str) -> Field:
        return Field(name, self.type, self.nullable, self.metadata)

    def with_type(self, new_type: DataType) -> Field:
        return Field(self.name, new_type, self.nullable, self.metadata)

    def _text(self) -> str:
        return f"{self.name}: {self.type}" + ("" if self.nullable else " not null")

    def _lines(self, with_metadata: bool, depth: int = 0) -> list[str]:
        """Describes the field and what is inside it, as a schema prints them."""
        children, margin = self.type._fields, " " * (depth + 2)
        if self.type._kind == "map":
            children = [field("entries", struct(children), nullable=False)]
        lines = [self._text()]
        for i, child in enumerate(children):
            first, *rest = child._lines(with_metadata, 2 * depth + 4 if child.type._fields else depth + 2)
            lines += [f"{margin}child {i}, {first}", *rest]
        if with_metadata and self.metadata:
            lines.append(f"{margin}-- field metadata --")
            lines += [f"{margin}{key.decode()}: '{value.decode()}'" for key, value in self.metadata.items()]
        return lines

    def __repr__(self) -> str:
        return f"pyarrow.Field<{self._text()}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Field) and self._text() == other._text()

    def __hash__(self) -> int:
        return hash(self._text())

    equals = __eq__


class Schema:
    """The fields of a table."""

    def __init__(self, fields: Iterable[Field]) -> None:
        self._fields = list(fields)

    @property
    def names(self) -> list[str]:
        return [field.name for field in self._fields]

    @property
    def types(self) -> list[DataType]:
        return [field.type for field in self._fields]

    def field(self, i: int | str) -> Field:
        if isinstance(i, int):
            return self._fields[i]
        if i not in self.names:
            raise KeyError(f"Column {i} does not exist in schema")
        return self._fields[self.names.index(i)]

    def get_field_index(self, name: str) -> int:
        return self.names.index(name) if name in self.names else -1

    def append(self, field: Field) -> Schema:
        return Schema([*self._fields, field])

    def remove(self, i: int) -> Schema:
        return Schema(self._fields[:i] + self._fields[i + 1 :])

    def _text(self, with_metadata: bool) -> str:
        return "\n".join(line for field in self._fields for line in field._lines(with_metadata))

    def __getitem__(self, i: int) -> Field:
        return self._fields[i]

    def __iter__(self) -> Iterator[Field]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __repr__(self) -> str:
        return self._text(with_metadata=True)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Schema) and self._fields == other._fields

    def __hash__(self) -> int:
        return hash(tuple(self._fields))

    equals = __eq__


def as_type(given: object) -> DataType:
    """Takes a type, or the name of one that has no parameters."""
    if isinstance(given, DataType):
        return given
    if not isinstance(given, str):
        raise TypeError(f"DataType expected, got {type(given)}")
    for make in string, large_string, bool_, int8, int16, int32, int64, float32, float64, date32, binary:
        if given in {str(make()), make.__name__}:
            return make()
    raise not_offered(f'pyarrow.type_for_alias("{given}")')


def field(name: str, type: DataType | str, nullable: bool = True, metadata: Mapping[Any, Any] | None = None) -> Field:
    encoded = {_as_bytes(key): _as_bytes(value) for key, value in (metadata or {}).items()}
    return Field(name, as_type(type), nullable, encoded or None)


def _as_bytes(text: str | bytes) -> bytes:
    return text.encode() if isinstance(text, str) else text


def _as_fields(fields: Fields) -> list[Field]:
    given = fields.items() if isinstance(fields, Mapping) else fields
    return [each if isinstance(each, Field) else field(*each) for each in given]


def schema(fields: Fields, metadata: object = None) -> Schema:
    refuse_arguments("pyarrow.schema", metadata=metadata)
    return Schema(_as_fields(fields))


def null() -> DataType:
    return DataType("null", "null")


def bool_() -> DataType:
    return DataType("bool", "bool")


def _integer(bits: int) -> DataType:
    return DataType("int", f"int{bits}")._with(bit_width=bits)


def int8() -> DataType:
    return _integer(8)


def int16() -> DataType:
    return _integer(16)


def int32() -> DataType:
    return _integer(32)


def int64() -> DataType:
    return _integer(64)


def float32() -> DataType:
    return DataType("float", "float")._with(bit_width=32)


def float64() -> DataType:
    return DataType("float", "double")._with(bit_width=64)


def string() -> DataType:
    return DataType("string", "string")


utf8 = string


def large_string() -> DataType:
    return DataType("string", "large_string")


def binary(length: int = -1) -> DataType:
    refuse_arguments("pyarrow.binary", length=length != -1)
    return DataType("binary", "binary")


def large_binary() -> DataType:
    return DataType("binary", "large_binary")


def uuid() -> DataType:
    return DataType("uuid", "extension<arrow.uuid>", class_name="UuidType")


def date32() -> DataType:
    return DataType("date", "date32[day]")


def time64(unit: str) -> DataType:
    refuse_arguments("pyarrow.time64", unit=unit != "us")
    return DataType("time", "time64[us]", class_name="Time64Type")._with(unit=unit)


def _zone_name(tz: object) -> str:
    if isinstance(tz, dt.timezone) and tz.tzname(None) != "UTC":
        return dt.time(tzinfo=tz).isoformat().removeprefix("00:00:00")
    return str(tz)


def timestamp(unit: str, tz: object = None) -> DataType:
    if unit not in {"s", "ms", "us", "ns"}:
        raise ValueError(f"Invalid time unit: {unit!r}")
    zone = _zone_name(tz) if tz else None
    text = f"timestamp[{unit}, tz={zone}]" if zone else f"timestamp[{unit}]"
    return DataType("timestamp", text, class_name="TimestampType")._with(unit=unit, tz=zone)


def decimal128(precision: int, scale: int = 0) -> DataType:
    if not 1 <= precision <= 38:
        raise ValueError("precision should be between 1 and 38")
    made = DataType("decimal", f"decimal128({precision}, {scale})", class_name="Decimal128Type")
    return made._with(precision=precision, scale=scale)


def struct(fields: Fields) -> DataType:
    inside = _as_fields(fields)
    return DataType("struct", f"struct<{', '.join(each._text() for each in inside)}>", inside, "StructType")


def _inside(name: str, given: DataType | Field, nullable: bool = True) -> Field:
    return given if isinstance(given, Field) else field(name, given, nullable)


def list_(value_type: DataType | Field) -> DataType:
    item = _inside("item", value_type)
    return DataType("list", f"list<{item._text()}>", [item], "ListType")


def large_list(value_type: DataType | Field) -> DataType:
    item = _inside("item", value_type)
    return DataType("list", f"large_list<{item._text()}>", [item], "LargeListType")


def map_(key_type: DataType | Field, item_type: DataType | Field) -> DataType:
    key, value = _inside("key", key_type, nullable=False), _inside("value", item_type)
    return DataType("map", f"map<{key.type}, {value.type}>", [key, value], "MapType")
