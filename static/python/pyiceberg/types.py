"""Iceberg's types, and the fields that hold them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from tempano.link import explained


class ValidationError(ValueError):
    """A type or a field with a bad argument. PyIceberg's comes from pydantic, in other words."""

    __module__ = "pydantic_core._pydantic_core"


class IcebergType:
    """Any type. Two are equal if they are written the same."""

    @property
    def is_primitive(self) -> bool:
        return isinstance(self, PrimitiveType)

    @property
    def is_struct(self) -> bool:
        return isinstance(self, StructType)

    def _children(self) -> tuple[NestedField, ...]:
        return ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, IcebergType) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))


class PrimitiveType(IcebergType):
    """A type with no fields inside."""

    root = ""

    def __str__(self) -> str:
        return self.root

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class BooleanType(PrimitiveType):
    root = "boolean"


class IntegerType(PrimitiveType):
    root = "int"


class LongType(PrimitiveType):
    root = "long"


class FloatType(PrimitiveType):
    root = "float"


class DoubleType(PrimitiveType):
    root = "double"


class DateType(PrimitiveType):
    root = "date"


class TimeType(PrimitiveType):
    root = "time"


class TimestampType(PrimitiveType):
    root = "timestamp"


class TimestamptzType(PrimitiveType):
    root = "timestamptz"


class StringType(PrimitiveType):
    root = "string"


class UUIDType(PrimitiveType):
    root = "uuid"


class BinaryType(PrimitiveType):
    root = "binary"


class DecimalType(PrimitiveType):
    def __init__(self, precision: int, scale: int) -> None:
        self.precision, self.scale = precision, scale
        self.root = f"decimal({precision}, {scale})"

    def __repr__(self) -> str:
        return f"DecimalType(precision={self.precision}, scale={self.scale})"


def parse_primitive(text: str) -> PrimitiveType:
    """Reads a type as the table's metadata spells it."""
    if decimal := re.fullmatch(r"decimal\(\s*(\d+)\s*,\s*(\d+)\s*\)", text):
        return DecimalType(int(decimal[1]), int(decimal[2]))
    for candidate in PrimitiveType.__subclasses__():
        if text and candidate.root == text:
            return candidate()
    raise ValidationError(f"Unsupported field type: {text!r}")


_READ_AS = {("int", "long"), ("float", "double"), ("string", "binary"), ("binary", "string")}


def reads_as(given: IcebergType, wanted: IcebergType) -> bool:
    """Whether PyIceberg takes values of one type for another. It pays no heed to a decimal's scale."""
    if isinstance(given, DecimalType) and isinstance(wanted, DecimalType):
        return given.precision <= wanted.precision
    return type(given) is type(wanted) or (str(given), str(wanted)) in _READ_AS


E = TypeVar("E", bound=Exception)


def explain_class(error: E, given: object) -> E:
    """Adds a note to an error about a type, if it came of StringType in place of StringType()."""
    return explained(error, "type_class", given.__name__) if isinstance(given, type) else error


class NestedField(IcebergType):
    """A column, or a field inside one."""

    def __init__(
        self,
        field_id: int | None = None,
        name: str | None = None,
        field_type: IcebergType | str | None = None,
        required: bool = False,
        doc: str | None = None,
        initial_default: Any = None,
        write_default: Any = None,
        *,
        id: int | None = None,
        type: IcebergType | str | None = None,
    ) -> None:
        number, given = field_id if id is None else id, type or field_type
        if not isinstance(number, int) or not isinstance(name, str):
            raise ValidationError("NestedField takes an integer id, a name and a type, in that order")
        if not isinstance(given, IcebergType | str):
            raise explain_class(ValidationError(f"Input should be an instance of IcebergType: {given!r}"), given)
        self.field_id: int = number
        self.name: str = name
        self.field_type: IcebergType = parse_primitive(given) if isinstance(given, str) else given
        self.required, self.doc = required, doc
        self.initial_default, self.write_default = initial_default, write_default

    @property
    def optional(self) -> bool:
        return not self.required

    def __str__(self) -> str:
        presence, doc = "required" if self.required else "optional", f" ({self.doc})" if self.doc else ""
        return f"{self.field_id}: {self.name}: {presence} {self.field_type}{doc}"

    def __repr__(self) -> str:
        names = "field_id", "name", "field_type", "required", "initial_default", "write_default"
        shown = (f"{name}={value!r}" for name in names if (value := getattr(self, name)) is not None)
        return f"NestedField({', '.join(shown)})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, NestedField) and vars(self) == vars(other)

    __hash__ = IcebergType.__hash__


def checked_fields(given: Iterable[object]) -> tuple[NestedField, ...]:
    """Returns the arguments of a schema or a struct."""
    fields = []
    for field in given:
        if not isinstance(field, NestedField):
            raise ValidationError(f"Input should be an instance of NestedField: {field!r}")
        fields.append(field)
    return tuple(fields)


def walk(fields: Iterable[NestedField], parent: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], NestedField]]:
    """Yields every field at any depth with its path, each before those inside it."""
    for field in fields:
        yield (*parent, field.name), field
        yield from walk(field.field_type._children(), (*parent, field.name))


class StructType(IcebergType):
    def __init__(self, *positional: NestedField, fields: Iterable[NestedField] = ()) -> None:
        self.fields = checked_fields(positional or fields)

    def field(self, field_id: int) -> NestedField | None:
        return next((field for field in self.fields if field.field_id == field_id), None)

    def field_by_name(self, name: str) -> NestedField | None:
        return next((field for field in self.fields if field.name == name), None)

    def _children(self) -> tuple[NestedField, ...]:
        return self.fields

    def __len__(self) -> int:
        return len(self.fields)

    def __str__(self) -> str:
        return f"struct<{', '.join(map(str, self.fields))}>"

    def __repr__(self) -> str:
        return f"StructType(fields=({', '.join(map(repr, self.fields))},))"


class ListType(IcebergType):
    def __init__(
        self,
        element_id: int | None = None,
        element: IcebergType | None = None,
        element_required: bool = True,
        *,
        element_type: IcebergType | None = None,
    ) -> None:
        self.element_field = NestedField(element_id, "element", element or element_type, element_required)
        self.element_id, self.element_type = self.element_field.field_id, self.element_field.field_type
        self.element_required = element_required

    def _children(self) -> tuple[NestedField, ...]:
        return (self.element_field,)

    def __str__(self) -> str:
        return f"list<{self.element_type}>"

    def __repr__(self) -> str:
        element = f"element_id={self.element_id}, element_type={self.element_type!r}"
        return f"ListType(type='list', {element}, element_required={self.element_required})"


class MapType(IcebergType):
    def __init__(
        self,
        key_id: int | None = None,
        key_type: IcebergType | None = None,
        value_id: int | None = None,
        value_type: IcebergType | None = None,
        value_required: bool = True,
    ) -> None:
        self.key_field = NestedField(key_id, "key", key_type, required=True)
        self.value_field = NestedField(value_id, "value", value_type, value_required)
        self.key_id, self.key_type = self.key_field.field_id, self.key_field.field_type
        self.value_id, self.value_type = self.value_field.field_id, self.value_field.field_type
        self.value_required = value_required

    def _children(self) -> tuple[NestedField, ...]:
        return self.key_field, self.value_field

    def __str__(self) -> str:
        return f"map<{self.key_type}, {self.value_type}>"

    def __repr__(self) -> str:
        key = f"key_id={self.key_id}, key_type={self.key_type!r}"
        value = f"value_id={self.value_id}, value_type={self.value_type!r}"
        return f"MapType(type='map', {key}, {value}, value_required={self.value_required})"
