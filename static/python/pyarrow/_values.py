"""How Arrow guesses a type from Python values, and what it does to them as it stores them."""

import datetime as dt
import decimal
import re
import struct
import uuid
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from pyarrow import _types as types
from pyarrow._types import DataType
from pyarrow.lib import ArrowInvalid, ArrowTypeError

_EPOCH = dt.datetime(1970, 1, 1)
_MICROSECONDS = {"s": 1_000_000, "ms": 1000, "us": 1, "ns": 1}


def zone(name: str) -> dt.tzinfo:
    """Returns the zone that a type names."""
    import zoneinfo  # it is slow to import, and few scripts need it

    if offset := re.fullmatch(r"([+-])(\d\d):(\d\d)", name):
        return dt.timezone(int(offset[1] + "1") * dt.timedelta(hours=int(offset[2]), minutes=int(offset[3])))
    return zoneinfo.ZoneInfo(name)


_SIMPLE_TYPES: list[tuple[type, Callable[[], DataType]]] = [
    (bool, types.bool_),
    (float, types.float64),
    (str, types.string),
    (bytes, types.binary),
    (dt.date, types.date32),
    (dt.time, lambda: types.time64("us")),
    (uuid.UUID, types.uuid),
]


def infer(values: Sequence[Any]) -> DataType:
    """Returns the type that Arrow gives to values that come with none."""
    present = [value for value in values if value is not None]
    match first := present[0] if present else None:
        case None:
            return types.null()
        case int() | Decimal() if not isinstance(first, bool):
            return _infer_number(present)
        case dt.datetime():
            return types.timestamp("us", first.tzinfo)
        case dict():
            rows = [value for value in present if isinstance(value, dict)]
            names = dict.fromkeys(name for row in rows for name in row)
            return types.struct({name: infer([row.get(name) for row in rows]) for name in names})
        case list() | tuple() | set():
            return types.list_(infer([item for value in present if isinstance(value, type(first)) for item in value]))
    for python_type, make in _SIMPLE_TYPES:
        if isinstance(first, python_type):
            return make()
    raise ArrowInvalid(_cannot(first, "did not recognize Python value type when inferring an Arrow data type"))


def _infer_number(values: list[Any]) -> DataType:
    if decimals := [value.as_tuple() for value in values if isinstance(value, Decimal)]:
        scale = max(0, *(-int(each.exponent) for each in decimals))
        whole_digits = max(0, *(len(each.digits) + int(each.exponent) for each in decimals))
        return types.decimal128(max(1, whole_digits + scale), scale)
    return types.float64() if any(isinstance(value, float) for value in values) else types.int64()


def convert(value: Any, to: DataType) -> Any:
    """Returns a value as it reads back from an array of that type."""
    return None if value is None else _CONVERTERS[to._kind](value, to)


def _cannot(value: object, why: str) -> str:
    return f"Could not convert {value!r} with type {type(value).__name__}: {why}"


def _to_null(_value: Any, _to: DataType) -> None:
    raise ArrowInvalid("Invalid null value")


def _to_bool(value: Any, _to: DataType) -> bool:
    if not isinstance(value, bool):
        raise ArrowInvalid(_cannot(value, "tried to convert to boolean"))
    return value


def _to_int(value: Any, to: DataType) -> int:
    if isinstance(value, bool):
        raise ArrowTypeError("Expected integer, got bool")
    if not isinstance(value, int | float | Decimal):
        raise ArrowInvalid(_cannot(value, f"tried to convert to {to}"))
    if not -(2**63) <= value < 2**63:
        raise OverflowError("Python int too large to convert to C long")
    if not -(2 ** (to.bit_width - 1)) <= value < 2 ** (to.bit_width - 1):
        raise ArrowInvalid(f"Value {value} too large to fit in C integer type")
    return int(value)


def _to_float(value: Any, to: DataType) -> float:
    if not isinstance(value, int | float):
        raise ArrowInvalid(_cannot(value, f"tried to convert to {'double' if to.bit_width == 64 else 'float32'}"))
    return float(value) if to.bit_width == 64 else as_float32(value)


def as_float32(value: float) -> float:
    """Rounds to 32 bits."""
    return float(struct.unpack("f", struct.pack("f", value))[0])


def _to_text(value: Any, to: DataType) -> str | bytes:
    if not isinstance(value, str | bytes):
        raise ArrowTypeError(f"Expected bytes, got a '{type(value).__name__}' object")
    if to._kind == "binary":
        return value.encode() if isinstance(value, str) else value
    return value if isinstance(value, str) else value.decode()


def _to_uuid(value: Any, _to: DataType) -> uuid.UUID:
    if isinstance(value, uuid.UUID):
        return value
    raw = convert(value, types.binary())
    if len(raw) != 16:
        raise ArrowInvalid(f"Got bytestring of length {len(raw)} (expected 16)")
    return uuid.UUID(bytes=raw)


def _to_decimal(value: Any, to: DataType) -> Decimal:
    if not isinstance(value, int | Decimal):
        raise ArrowTypeError(f"int or Decimal object expected, got {type(value).__name__}")
    scaled = Decimal(value).quantize(Decimal(1).scaleb(-to.scale), context=decimal.Context(prec=200))
    if scaled != value:
        raise ArrowInvalid("Rescaling Decimal value would cause data loss")
    if len(scaled.as_tuple().digits) > to.precision:
        digits = len(Decimal(value).as_tuple().digits)
        inferred = f"precision inferred from first array element: {to.precision}"
        raise ArrowInvalid(f"Decimal type with precision {digits} does not fit into {inferred}")
    return scaled


def _count(value: Any) -> int:
    """Arrow reads whatever is not a date or a time as a count of units since 1970."""
    if not isinstance(value, int | float):
        raise ArrowTypeError(f"object of type {type(value)} cannot be converted to int")
    return int(value)


def _to_date(value: Any, _to: DataType) -> dt.date:
    if isinstance(value, dt.date):
        return dt.date(value.year, value.month, value.day)
    return _EPOCH.date() + dt.timedelta(days=_count(value))


def _to_time(value: Any, _to: DataType) -> dt.time:
    if isinstance(value, dt.time):
        return value.replace(tzinfo=None)
    return (_EPOCH + dt.timedelta(microseconds=_count(value))).time()


def _to_timestamp(value: Any, to: DataType) -> dt.datetime:
    unit = _MICROSECONDS[to.unit]
    moment = value if isinstance(value, dt.datetime) else _EPOCH + dt.timedelta(microseconds=_count(value) * unit)
    # Arrow takes a moment with no zone to be in UTC, whatever the zone of the type.
    moment = moment.astimezone(dt.UTC) if moment.tzinfo else moment.replace(tzinfo=dt.UTC)
    moment = moment.replace(microsecond=moment.microsecond // unit * unit)
    return moment.astimezone(zone(to.tz)) if to.tz else moment.replace(tzinfo=None)


def _to_struct(value: Any, to: DataType) -> dict[str, Any]:
    if isinstance(value, tuple) and len(value) == len(to._fields):
        value = {field.name: item for field, item in zip(to._fields, value, strict=True)}
    if not isinstance(value, Mapping):
        raise ArrowTypeError(_cannot(value, "was expecting tuple of (key, value) pair"))
    return {field.name: convert(value.get(field.name), field.type) for field in to._fields}


def _to_list(value: Any, to: DataType) -> list[Any]:
    if not isinstance(value, Sequence | set):
        raise ArrowTypeError(_cannot(value, "was not a sequence or recognized null for conversion to list type"))
    return [convert(item, to._fields[0].type) for item in value]


def _to_map(value: Any, to: DataType) -> list[tuple[Any, Any]]:
    pairs = list(value.items()) if isinstance(value, Mapping) else value
    return [tuple(pair.values()) for pair in _to_list(pairs, types.list_(types.struct(to._fields)))]


_CONVERTERS: dict[str, Callable[[Any, DataType], Any]] = {
    "null": _to_null,
    "bool": _to_bool,
    "int": _to_int,
    "float": _to_float,
    "string": _to_text,
    "binary": _to_text,
    "uuid": _to_uuid,
    "decimal": _to_decimal,
    "date": _to_date,
    "time": _to_time,
    "timestamp": _to_timestamp,
    "struct": _to_struct,
    "list": _to_list,
    "map": _to_map,
}
