"""What PyIceberg makes of a value that is compared with a column.

The result is as Iceberg stores it, so a date is a count of days and a time one of microseconds.
"""

import datetime as dt
import math
import re
import sys
import uuid
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from pyiceberg.types import DecimalType, IcebergType

_EPOCH = dt.datetime(1970, 1, 1)
_MICROSECOND = dt.timedelta(microseconds=1)
_DAY = dt.timedelta(days=1) // _MICROSECOND
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:.\d{1,6})??(?P<zone>[-+]\d\d:\d\d)?")

# PyIceberg's name for each kind of value. A bool is also an int, and a datetime a date.
_KINDS = {
    bool: "Boolean",
    int: "Long",
    float: "Double",
    Decimal: "Decimal",
    str: "String",
    bytes: "Binary",
    uuid.UUID: "UUID",
    dt.datetime: "Timestamp",
    dt.date: "Date",
    dt.time: "Time",
}


def kind_of(value: object) -> str:
    """Raises if a filter cannot hold the value."""
    if isinstance(value, float) and math.isnan(value):
        raise ValueError("Cannot create expression literal from NaN.")
    for python_type, kind in _KINDS.items():
        if isinstance(value, python_type):
            return kind
    raise TypeError(f"Invalid literal value: {value!r}")


def family(of: IcebergType) -> str:
    """Returns a type's name without its parameters."""
    return re.split("[(<]", str(of))[0]


def _microseconds(moment: dt.datetime) -> int:
    """A moment with no zone is in UTC."""
    return (moment.replace(tzinfo=None) - _EPOCH - (moment.utcoffset() or dt.timedelta())) // _MICROSECOND


def _days(day: dt.date) -> int:
    return (day - _EPOCH.date()).days


def _since_midnight(time: dt.time) -> int:
    return _microseconds(dt.datetime.combine(_EPOCH, time, tzinfo=None))


def _truth(text: str) -> bool:
    return bool(["false", "true"].index(text.lower()))


def _moment(text: str, zoned: bool) -> int:
    found = _MOMENT.fullmatch(text)
    if found is None:
        raise ValueError(f"Invalid timestamp {'with' if zoned else 'without'} zone: {text} (must be ISO-8601)")
    if found["zone"] and not zoned:
        raise ValueError(f"Zone offset provided, but not expected: {text}")
    if zoned and not found["zone"]:
        raise ValueError(f"Missing zone offset: {text} (must be ISO-8601)")
    return _microseconds(dt.datetime.fromisoformat(text))


_WHOLE: dict[str, Callable[[Any], Any]] = {"Long": int, "Decimal": round, "String": lambda text: int(float(text))}
_FRACTIONAL: dict[str, Callable[[Any], Any]] = dict.fromkeys(["Long", "Double", "Decimal", "String"], float)

# The kinds of value that each type takes, and how it reads them.
_READERS: dict[str, dict[str, Callable[[Any], Any]]] = {
    "boolean": {"Boolean": bool, "String": _truth},
    "int": _WHOLE,
    "long": _WHOLE,
    "float": _FRACTIONAL,
    "double": _FRACTIONAL,
    "decimal": dict.fromkeys(_FRACTIONAL, Decimal),
    "date": {
        "Long": int,
        "Date": _days,
        "Timestamp": lambda moment: _microseconds(moment) // _DAY,
        "String": lambda text: _days(dt.date.fromisoformat(text)),
    },
    "time": {"Long": int, "Time": _since_midnight, "String": lambda t: _since_midnight(dt.time.fromisoformat(t))},
    "timestamp": {"Long": int, "Timestamp": _microseconds, "String": lambda text: _moment(text, zoned=False)},
    "timestamptz": {"Long": int, "Timestamp": _microseconds, "String": lambda text: _moment(text, zoned=True)},
    "string": {"String": str},
    "binary": {"Binary": bytes, "UUID": lambda value: value.bytes},
    "uuid": {"Binary": bytes, "UUID": lambda value: value.bytes, "String": lambda text: uuid.UUID(text).bytes},
}

_MOST_FLOAT = 3.4028234663852886e38
_MOMENTS = _microseconds(dt.datetime.min), _microseconds(dt.datetime.max)

RANGES: dict[str, tuple[Any, Any]] = {
    "int": (-(2**31), 2**31 - 1),
    "long": (-(2**63), 2**63 - 1),
    "float": (-_MOST_FLOAT, _MOST_FLOAT),
    "double": (-sys.float_info.max, sys.float_info.max),
    "date": (_days(dt.date.min), _days(dt.date.max)),
    "time": (0, _DAY - 1),
    "timestamp": _MOMENTS,
    "timestamptz": _MOMENTS,
}
"""The least and the greatest value that a column can hold here."""


def stored(value: Any, to: IcebergType) -> Any:
    """Converts a value, or raises as PyIceberg does."""
    kind, name = kind_of(value), family(to)
    read = _READERS.get(name, {}).get(kind)
    if read is None:
        raise TypeError(f"Cannot convert {kind}Literal into {to}")
    try:
        result = read(value)
    except ValueError:
        if name in {"timestamp", "timestamptz", "uuid"}:
            raise
        raise ValueError(f"Could not convert {value} into a {to}") from None
    if name == "uuid" and len(result) != 16:
        raise TypeError(f"Cannot convert BinaryLiteral into uuid, different length: 16 <> {len(result)}")
    return _scaled(result, kind, to) if isinstance(to, DecimalType) else result


def _scaled(number: Decimal, kind: str, to: DecimalType) -> Decimal:
    """A float is rounded, but digits that were written out must be as many as the column's."""
    if kind == "Long":
        return Decimal(f"{number}.{'0' * to.scale}")
    if kind == "Double":
        return number.quantize(Decimal(1).scaleb(-to.scale), ROUND_HALF_UP)
    scale = abs(int(number.as_tuple().exponent))
    if scale != to.scale:
        why = f", scales differ {to.scale} <> {scale}" if kind == "String" else ""
        raise ValueError(f"Could not convert {number} into a {to}{why}")
    return number


_EXAMPLES = {
    "boolean": "true",
    "float": "2.5",
    "double": "2.5",
    "date": "'2025-01-31'",
    "time": "'09:30:00'",
    "timestamp": "'2025-01-31T09:30:00'",
    "timestamptz": "'2025-01-31T09:30:00-05:00'",
    "string": "'abc'",
    "uuid": f"'{uuid.UUID(int=1)}'",
    "binary": 'b"abc"',
    "int": "25",
    "long": "25",
}


def example(of: IcebergType) -> str | None:
    """Returns a value of that type, as PyIceberg wants it in a filter."""
    return f"{25:.{of.scale}f}" if isinstance(of, DecimalType) else _EXAMPLES.get(family(of))
