"""Arrays, which hold plain Python values here."""

from __future__ import annotations

import copy
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from decimal import Decimal
from typing import Any, Self

from pyarrow._printing import on_many_lines
from pyarrow._types import DataType, as_type
from pyarrow._values import convert, infer
from pyarrow.lib import ArrowInvalid
from tempano.offer import not_offered, refuse_arguments

# The plain spellings of each kind of value, which Arrow and Python read alike.
_FROM_TEXT: dict[str, tuple[str, Callable[[str], object]]] = {
    "int": (r"-?\d+", int),
    "float": (r"-?\d+(\.\d+)?", float),
    "decimal": (r"-?\d+(\.\d+)?", Decimal),
    "date": (r"\d{4}-\d\d-\d\d", date.fromisoformat),
    "timestamp": (r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d:\d\d)?", datetime.fromisoformat),
}


def _from_text(text: str | None, to: DataType) -> Any:
    pattern, parse = _FROM_TEXT[to._kind]
    if text is not None and (not re.fullmatch(pattern, text, re.ASCII) or getattr(to, "tz", None)):
        raise not_offered(f"cast({text!r} -> {to})")
    return None if text is None else convert(parse(text), to)


class Scalar:
    """One value of an array. As in Arrow, it is not equal to its Python value."""

    def __init__(self, value: Any, type: DataType) -> None:
        self._value, self.type = value, type

    @property
    def is_valid(self) -> bool:
        return self._value is not None

    def as_py(self) -> Any:
        return copy.deepcopy(self._value) if self.type._fields else self._value

    def __str__(self) -> str:
        return str(self._value)

    def __repr__(self) -> str:
        family = str(self.type).partition("[")[0].partition("(")[0].partition("<")[0]
        name = {"bool": "boolean"}.get(family, family).title().replace("_", "")
        return f"<pyarrow.{name}Scalar: {self._value!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scalar) and (self.type, self._value) == (other.type, other._value)

    def __hash__(self) -> int:
        return hash(self._value)

    def __bool__(self) -> bool:
        return bool(self._value)

    def __int__(self) -> int:
        return int(self._value)

    def __float__(self) -> float:
        return float(self._value)


class _Values:
    """What arrays and chunked arrays share."""

    def __init__(self, chunks: list[list[Any]], type: DataType) -> None:
        self._chunks, self.type = chunks, type
        self._values = [value for chunk in chunks for value in chunk]

    @property
    def null_count(self) -> int:
        return self._values.count(None)

    def to_pylist(self) -> list[Any]:
        return [scalar.as_py() for scalar in self] if self.type._fields else list(self._values)

    def unique(self) -> Array:
        return Array([list(dict.fromkeys(self._values))], self.type)

    def slice(self, offset: int = 0, length: int | None = None) -> Self:
        if offset < 0:
            raise IndexError("Offset must be non-negative")
        end = len(self) if length is None else offset + length
        chunks, start = [], 0
        for chunk in self._chunks:
            if part := chunk[max(offset - start, 0) : max(end - start, 0)]:
                chunks.append(part)
            start += len(chunk)
        return type(self)(chunks or [[]], self.type)

    def cast(self, target_type: DataType) -> Self:
        """Offers the casts that change no value's meaning."""
        to = as_type(target_type)
        pair = self.type._kind, to._kind
        if pair[0] == "string" and to._kind in _FROM_TEXT:
            return type(self)([[_from_text(text, to) for text in chunk] for chunk in self._chunks], to)
        if pair[0] not in {to._kind, "null"} and pair != ("int", "float"):
            raise not_offered(f"cast({self.type} -> {to})")
        cast = type(self)([[convert(value, to) for value in chunk] for chunk in self._chunks], to)
        for old, new in zip(self._values, cast._values, strict=True):
            if to._kind == "timestamp" and old and old.microsecond != new.microsecond:
                raise ArrowInvalid(f"Casting from {self.type} to {to} would lose data")
        return cast

    def length(self) -> int:
        return len(self._values)

    __len__ = length

    def __iter__(self) -> Iterator[Scalar]:
        return (Scalar(value, self.type) for value in self._values)

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, int):
            return type(self)([self._values[key]], self.type)
        if not -len(self) <= key < len(self):
            raise IndexError("index out of bounds")
        return Scalar(self._values[key], self.type)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and (self.type, self._values) == (other.type, other._values)

    equals = __eq__
    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"<pyarrow.lib.{type(self).__name__} object at {id(self):#x}>\n{self}"


class Array(_Values):
    """Values of one type."""

    tolist = _Values.to_pylist

    def __str__(self) -> str:
        return on_many_lines(self._values, self.type)


class ChunkedArray(_Values):
    """A table's column, which has a chunk for each file that it was read from."""

    @property
    def num_chunks(self) -> int:
        return len(self._chunks)

    def combine_chunks(self) -> Array:
        return Array([self._values], self.type)

    def __str__(self) -> str:
        return "[\n" + ",\n".join(on_many_lines(chunk, self.type, "  ") for chunk in self._chunks) + "\n]"


def array(obj: Iterable[Any], type: DataType | str | None = None, **more: object) -> Array:
    refuse_arguments("pyarrow.array", **more)
    values = [value.as_py() if isinstance(value, Scalar) else value for value in obj]
    known = obj.type if isinstance(obj, _Values) else None
    to = as_type(type or known or infer(values))
    return Array([[convert(value, to) for value in values]], to)


def chunked_array(arrays: Iterable[Iterable[Any]], type: DataType | None = None) -> ChunkedArray:
    chunks = []
    for values in arrays:
        chunk = array(values, type)
        type = chunk.type
        chunks.append(chunk._values)
    return ChunkedArray(chunks, as_type(type))


def as_column(values: Iterable[Any], type: DataType | None) -> ChunkedArray:
    """Takes whatever a table takes for a column."""
    if isinstance(values, ChunkedArray):
        return values.cast(type) if type else values
    return chunked_array([values], type)
