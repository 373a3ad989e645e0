"""Binds a filter to a schema by PyIceberg's rules, and writes text that means the same to the server."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pyarrow._values import as_float32
from pyiceberg import expressions as ex
from pyiceberg._literals import RANGES, example, family, stored
from pyiceberg.schema import Schema
from pyiceberg.types import NestedField
from tempano import wire
from tempano.link import explained
from tempano.offer import not_offered

_PLAIN_NAME = re.compile(r"(?!(and|or|not|in|is|null|true|false)$)[a-z_]\w*", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class Test:
    """A condition on one field. Its values are as Iceberg stores them."""

    field: NestedField
    operator: str
    values: tuple[Any, ...] = ()

    @property
    def family(self) -> str:
        return family(self.field.field_type)

    @property
    def inexact(self) -> bool:
        """Whether a float column is compared with a number that 32 bits cannot hold."""
        return self.family == "float" and any(as_float32(value) != value for value in self.values)


@dataclass(frozen=True)
class Joined:
    """AND or OR of several filters, or NOT of one."""

    operator: str
    parts: tuple[Filter, ...]


Filter = bool | Test | Joined


def bind(given: ex.BooleanExpression, schema: Schema) -> Filter:
    """Finds the fields and converts the values, or raises as PyIceberg does."""
    if (constant := _constant(given)) is not None:
        return constant
    if isinstance(given, ex._Junction):
        return _join(type(given).__name__.upper(), [bind(side, schema) for side in given._operands()])
    if isinstance(given, ex.Not):
        return _join("NOT", [bind(given.child, schema)])
    if not isinstance(given, ex._Predicate):
        raise NotImplementedError(f"Cannot visit unsupported expression: {given}")
    return _bind_test(given, schema.find_field(given.term.name))


def _constant(given: ex.BooleanExpression) -> bool | None:
    """Returns what a filter is of every row, if that needs no schema. Its other parts then raise nothing."""
    match given:
        case ex.And() | ex.Or():
            sides, decisive = set(map(_constant, given._operands())), isinstance(given, ex.Or)
            return decisive if decisive in sides else None if None in sides else not decisive
        case ex.Not():
            return None if (child := _constant(given.child)) is None else not child
        case ex.In() | ex.NotIn() if not given.literals:
            return isinstance(given, ex.NotIn)
        case ex.AlwaysTrue() | ex.AlwaysFalse():
            return isinstance(given, ex.AlwaysTrue)
    return None


def _join(operator: str, parts: list[Filter]) -> Filter:
    if operator == "NOT":
        if isinstance(parts[0], Joined) and parts[0].operator == "NOT":
            return parts[0].parts[0]
        return not parts[0] if isinstance(parts[0], bool) else Joined(operator, (parts[0],))
    decisive = operator == "OR"
    if decisive in parts:
        return decisive
    kept = [part for part in parts if not isinstance(part, bool)]
    if len(kept) > 1:
        return Joined(operator, tuple(kept))
    return kept[0] if kept else not decisive


def _bind_test(given: ex._Predicate, field: NestedField) -> Filter:
    operator, name = given._operator, family(field.field_type)
    if (operator.endswith("NULL") and field.required) or (operator.endswith("NAN") and name not in {"float", "double"}):
        return "NOT" in operator
    try:
        values = tuple(dict.fromkeys(stored(value, field.field_type) for value in given._values()))
    except (TypeError, ValueError, ArithmeticError) as error:
        if sample := example(field.field_type):
            explained(error, "filter_value", sample)
        raise
    if operator.endswith("IN") and len(values) == 1:
        operator = "=" if operator == "IN" else "!="
    if values and name in {"int", "long", "float"}:
        lowest, highest = RANGES[name]
        if len(values) == 1 and not lowest <= values[0] <= highest:  # PyIceberg then takes nulls with the rest
            return operator == "!=" or operator.startswith("<" if values[0] > highest else ">")
        values = tuple(min(max(value, lowest), highest) for value in values)
    return Test(field, operator, values)


def tests_of(where: Filter) -> Iterator[Test]:
    """Yields a filter's conditions."""
    if isinstance(where, Test):
        yield where
    elif isinstance(where, Joined):
        for part in where.parts:
            yield from tests_of(part)


def within(where: Filter, schema: Schema) -> Filter:
    """Restates a filter for an earlier schema. A field that it lacks is null, which PyIceberg finds unequal to all."""
    if isinstance(where, Joined):
        return _join(where.operator, [within(part, schema) for part in where.parts])
    if isinstance(where, Test) and where.field.field_id not in schema.field_ids:
        return where.operator in {"IS NULL", "!=", "NOT IN", "NOT LIKE", "IS NOT NAN"}
    return where


def text_of(where: Filter, schema: Schema, round_floats: bool = True) -> str:
    """Writes a filter with that schema's names. Arrow rounds a number to a float column's 32 bits."""
    if isinstance(where, bool):
        return str(where).upper()
    if isinstance(where, Test):
        if where.operator.endswith("LIKE") and where.family != "string":
            return "FALSE"  # it raises on any file that is opened
        names = schema._paths[where.field.field_id]
        name = ".".join(each if _PLAIN_NAME.fullmatch(each) else wire.quoted(each) for each in names)
        return f"{name} {_condition(_storable(where, round_floats))}"
    texts = [text_of(part, schema, round_floats) for part in where.parts]
    if where.operator == "NOT":
        return f"NOT ({texts[0]})"
    bare = (not isinstance(part, Joined) or part.operator != "OR" for part in where.parts)
    return f" {where.operator} ".join(text if ok else f"({text})" for text, ok in zip(texts, bare, strict=True))


def _storable(test: Test, round_floats: bool) -> Test:
    """Returns an equivalent test whose values the column can hold. On a null it is still unknown."""
    if test.family not in RANGES or not test.values:
        return test
    lowest, highest = RANGES[test.family]
    exact = test.inexact and not round_floats
    kept = tuple(v for v in test.values if lowest <= v <= highest and not (exact and as_float32(v) != v))
    if kept:
        return replace(test, values=kept)
    value, side = test.values[0], test.operator[0]
    if side not in "<>":
        return Test(test.field, ">" if test.operator in {"=", "IN"} else "<=", (highest,))
    nearest = as_float32(value) if exact else min(max(value, lowest), highest)
    return Test(test.field, side + ("=" if (nearest < value) == (side == "<") else ""), (nearest,))


def _condition(test: Test) -> str:
    if test.operator.endswith("LIKE"):
        prefix = str(test.values[0])
        if prefix.endswith("\\"):
            raise not_offered('StartsWith(…, "…\\\\")')
        pattern = prefix.replace("%", r"\%") + "%"
        return f"{test.operator} {ex._literal(pattern)}"
    counted = test.family in {"date", "time", "timestamp", "timestamptz"}
    values = [wire.read_stored(value, test.field.field_type) if counted else value for value in test.values]
    if test.family == "uuid":
        values = [wire.read_bound(value, test.field.field_type) for value in values]
    listed = ", ".join(map(ex._literal, values))
    return f"{test.operator} ({listed})" if test.operator.endswith("IN") else f"{test.operator} {listed}".rstrip()
