"""How Arrow prints the values of an array."""

import datetime as dt
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any, TypeVar

from pyarrow._types import DataType
from pyarrow._values import as_float32

_LONGEST_TEXT = 98
_TIME_DIGITS = {"s": "seconds", "ms": "milliseconds"}


T = TypeVar("T")


def windowed(items: Sequence[T], each_end: int, show: Callable[[T], str]) -> list[str]:
    """Shows the items, with an ellipsis in place of the middle of a long list."""
    if len(items) <= 2 * each_end + 1:
        return [show(item) for item in items]
    return [*map(show, items[:each_end]), "...", *map(show, items[-each_end:])]


def on_one_line(values: Sequence[Any], of: DataType, each_end: int = 5) -> str:
    """Prints an array as a table does."""
    if of._kind == "null":
        return f"{len(values)} nulls"
    if of._kind == "struct":
        return _struct(values, of, each_end)
    ends = 2 if of._fields else each_end
    return "[" + ",".join(windowed(values, ends, lambda value: _value(value, of))) + "]"


def on_many_lines(values: Sequence[Any], of: DataType, margin: str = "") -> str:
    """Prints an array by itself."""
    if not values or of._kind in {"null", "struct"}:
        return margin + on_one_line(values, of, 10)
    lines = windowed(values, 10, lambda value: _value(value, of) + ",")
    lines[-1] = lines[-1].removesuffix(",")
    return "\n".join(margin + line for line in ["[", *("  " + line for line in lines), "]"])


def _struct(values: Sequence[Any], of: DataType, each_end: int) -> str:
    valid = " all not null"
    if None in values:
        valid = "  [" + ",".join(windowed(values, each_end, lambda value: str(value is not None).lower())) + "]"
    text = "\n  -- is_valid:" + valid
    for i, field in enumerate(of._fields):
        inside = [value and value[field.name] for value in values]
        text += f"\n  -- child {i} type: {field.type}\n{on_one_line(inside, field.type, each_end)}"
    return text


def _value(value: Any, of: DataType) -> str:
    match "null" if value is None else of._kind:
        case "null":
            return "null"
        case "string" if len(value) > _LONGEST_TEXT:
            return f'"{value[:_LONGEST_TEXT]} (... {len(value) - _LONGEST_TEXT} chars omitted)"'
        case "string":
            return f'"{value}"'
        case "bool":
            return str(value).lower()
        case "float":
            return _float(value, of.bit_width)
        case "binary" | "uuid":
            return bytes(getattr(value, "bytes", value)).hex().upper()
        case "time":
            return str(value.isoformat("microseconds"))
        case "timestamp":
            in_utc = value.astimezone(dt.UTC) if of.tz else value
            text = in_utc.replace(tzinfo=None).isoformat(" ", _TIME_DIGITS.get(of.unit, "microseconds"))
            text += "000" if of.unit == "ns" else ""
            return f"{text}Z" if of.tz else str(text)
        case "list":
            return on_one_line(value, of._fields[0].type)
        case "map":
            keys, items = (on_one_line([pair[i] for pair in value], of._fields[i].type) for i in (0, 1))
            return f"keys:{keys}values:{items}"
    return str(value)


def _float(value: float, bits: int) -> str:
    """Uses the fewest digits that read back as the same value."""
    text = repr(value)
    if bits == 32:
        text = next((short for n in range(9) if as_float32(float(short := f"{value:.{n}e}")) == value), text)
    number = Decimal(text).normalize()
    if not number.is_finite():
        return text
    return format(number, "f" if -7 < number.adjusted() < 10 else "e")
