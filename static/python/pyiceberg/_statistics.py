"""What PyIceberg concludes from a file's statistics before it opens the file.

It compares a float column's bounds with all the digits of a value, and its rows with the value
rounded to 32 bits. So which rows match depends on their files, and the server cannot tell alone.
"""

from typing import Any

import pyarrow as pa
from pyiceberg._filter import Filter, Joined, Test, tests_of
from pyiceberg._literals import RANGES
from pyiceberg.manifest import DataFile
from pyiceberg.schema import Schema
from pyiceberg.types import DecimalType
from tempano import wire

_PAIRS = {
    "AND": "OR",
    "=": "!=",
    "<": ">=",
    ">": "<=",
    "IN": "NOT IN",
    "LIKE": "NOT LIKE",
    "IS NULL": "IS NOT NULL",
    "IS NAN": "IS NOT NAN",
}
_OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}


class Statistics:
    """One file's counts and bounds."""

    def __init__(self, file: DataFile, schema: Schema) -> None:
        self._file, self._columns = file, {field.field_id for field in schema.fields}

    def may_match(self, where: Filter) -> bool:
        """Is false if PyIceberg skips the file."""
        return self._holds(where, of_all=False)

    def must_match(self, where: Filter) -> bool:
        """Is true if PyIceberg deletes the file unread."""
        return self._holds(where, of_all=True)

    def check_readable(self, where: Filter) -> None:
        """Raises for a filter that Arrow refuses, which PyIceberg finds out only as it opens a file."""
        for test in tests_of(where):
            if test.field.field_id not in self._file.value_counts:
                continue
            if test.operator.endswith("LIKE") and test.family != "string":
                raise TypeError(f"expected bytes, {type(test.values[0]).__name__} found")
            if isinstance(of := test.field.field_type, DecimalType):
                pa.array(test.values, pa.decimal128(of.precision, of.scale))

    def _holds(self, where: Filter, of_all: bool, negated: bool = False) -> bool:
        if isinstance(where, bool):
            return where != negated
        if isinstance(where, Joined) and where.operator == "NOT":
            return self._holds(where.parts[0], of_all, not negated)
        operator = _OPPOSITES[where.operator] if negated else where.operator
        if isinstance(where, Joined):
            parts = [self._holds(part, of_all, negated) for part in where.parts]
            return all(parts) if operator == "AND" else any(parts)
        return self._of_all(operator, where) if of_all else self._of_some(operator, where)

    def _bounds(self, test: Test) -> tuple[Any, Any] | None:
        """PyIceberg keeps none for a nested field."""
        number = test.field.field_id
        lower, upper = self._file.lower_bounds.get(number), self._file.upper_bounds.get(number)
        if lower is None or upper is None or number not in self._columns:
            return None
        return _bound(lower, test), _bound(upper, test)

    def _nulls(self, test: Test) -> int | None:
        return self._file.null_value_counts.get(test.field.field_id)

    def _of_some(self, operator: str, test: Test) -> bool:
        if operator == "IS NULL":
            return self._nulls(test) != 0
        if operator in {"!=", "NOT IN", "NOT LIKE", "IS NOT NAN"}:
            return True
        if self._nulls(test) == self._file.record_count:
            return False
        bounds = self._bounds(test)
        if bounds is None or not test.values:
            return True
        if operator == "LIKE":
            prefix = str(test.values[0])
            return str(bounds[0])[: len(prefix)] <= prefix <= str(bounds[1])[: len(prefix)]
        return any(_reaches(*bounds, operator, value) for value in test.values)

    def _of_all(self, operator: str, test: Test) -> bool:
        nulls, bounds = self._nulls(test), self._bounds(test)
        if operator in {"IS NULL", "IS NOT NAN"}:
            return nulls == self._file.record_count
        if operator == "IS NOT NULL":
            return nulls == 0
        if not nulls and operator in {"!=", "IN", "NOT IN"} and test.field.field_id not in self._columns:
            raise ValueError(f"Cannot find field, might be nested or missing: {test.field.field_id}")
        if nulls or bounds is None or operator.endswith(("LIKE", "NAN")):
            return False
        if operator in {"=", "IN"}:
            return bool(bounds[0] == bounds[1] and bounds[0] in test.values)
        return not any(_reaches(*bounds, _OPPOSITES[operator], value) for value in test.values)


def _bound(stored: bytes, test: Test) -> Any:
    if test.family in RANGES and test.family not in {"float", "double"}:
        return int.from_bytes(stored, "little", signed=True)
    return stored if test.family == "uuid" else wire.read_bound(stored, test.field.field_type)


def _reaches(lower: Any, upper: Any, operator: str, value: Any) -> bool:
    """Whether something between two bounds can compare with the value in that way."""
    by_operator = {"<": lower < value, "<=": lower <= value, ">": upper > value, ">=": upper >= value}
    return bool(by_operator.get(operator, lower <= value <= upper))
