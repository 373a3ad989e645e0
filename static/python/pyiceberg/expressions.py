"""Filters as objects. Each writes itself as the text that the server reads."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from tempano.offer import not_offered
from tempano.wire import quoted, write_value


class BooleanExpression:
    """Any filter."""

    def _sql(self) -> str:
        raise NotImplementedError

    def __and__(self, other: BooleanExpression) -> BooleanExpression:
        return And(self, other)

    def __or__(self, other: BooleanExpression) -> BooleanExpression:
        return Or(self, other)

    def __invert__(self) -> BooleanExpression:
        return Not(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BooleanExpression) and self._sql() == other._sql()

    def __hash__(self) -> int:
        return hash(self._sql())


class AlwaysTrue(BooleanExpression):
    def _sql(self) -> str:
        return "TRUE"


class AlwaysFalse(BooleanExpression):
    def _sql(self) -> str:
        return "FALSE"


def filter_text(given: object) -> str:
    """Takes a filter as text or as an object."""
    if isinstance(given, BooleanExpression):
        return given._sql()
    if not isinstance(given, str):
        raise NotImplementedError(f"Cannot visit unsupported expression: {given}")
    # The server takes blank text for every row, and PyIceberg for a mistake.
    return given if given.strip() else "()"


class _Junction(BooleanExpression):
    def __init__(self, left: BooleanExpression, right: BooleanExpression, *rest: BooleanExpression) -> None:
        self.left: BooleanExpression = left
        self.right: BooleanExpression = type(self)(right, *rest) if rest else right

    def _sql(self) -> str:
        sides = (
            side._sql() if type(side) is type(self) or not isinstance(side, _Junction) else f"({side._sql()})"
            for side in (self.left, self.right)
        )
        return f" {type(self).__name__.upper()} ".join(sides)


class And(_Junction):
    pass


class Or(_Junction):
    pass


class Not(BooleanExpression):
    def __init__(self, child: BooleanExpression) -> None:
        self.child = child

    def _sql(self) -> str:
        return f"NOT ({self.child._sql()})"


class Reference:
    """A column, by name."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return f"Reference(name={self.name!r})"


def _literal(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    written = write_value(value)
    if isinstance(value, int | float | Decimal):
        return str(written)
    if not isinstance(written, str):
        raise TypeError(f"Invalid literal value: {value!r}")
    return "'" + written.replace("'", "''") + "'"


class _Predicate(BooleanExpression):
    _operator = ""

    def __init__(self, term: str | Reference) -> None:
        self.term = term if isinstance(term, Reference) else Reference(term)

    def _sql(self) -> str:
        return f"{quoted(self.term.name)} {self._operator}"


class _Comparison(_Predicate):
    def __init__(self, term: str | Reference, literal: Any = None, *, value: Any = None) -> None:
        super().__init__(term)
        self.literal = value if literal is None else literal
        _literal(self.literal)

    def _sql(self) -> str:
        return f"{super()._sql()} {_literal(self.literal)}"


class _Prefix(_Comparison):
    def _sql(self) -> str:
        if "%" in self.literal:
            raise not_offered(f'{type(self).__name__}(…, "%")')
        return f"{_Predicate._sql(self)} {_literal(self.literal + '%')}"


class _Membership(_Predicate):
    def __init__(self, term: str | Reference, literals: Iterable[Any] = (), *, values: Iterable[Any] = ()) -> None:
        super().__init__(term)
        self.literals = [*literals, *values]

    def _sql(self) -> str:
        if not self.literals:
            return "FALSE" if self._operator == "IN" else "TRUE"
        return f"{super()._sql()} ({', '.join(map(_literal, self.literals))})"


class IsNull(_Predicate):
    _operator = "IS NULL"


class NotNull(_Predicate):
    _operator = "IS NOT NULL"


class IsNaN(_Predicate):
    _operator = "IS NAN"


class NotNaN(_Predicate):
    _operator = "IS NOT NAN"


class EqualTo(_Comparison):
    _operator = "="


class NotEqualTo(_Comparison):
    _operator = "!="


class LessThan(_Comparison):
    _operator = "<"


class LessThanOrEqual(_Comparison):
    _operator = "<="


class GreaterThan(_Comparison):
    _operator = ">"


class GreaterThanOrEqual(_Comparison):
    _operator = ">="


class StartsWith(_Prefix):
    _operator = "LIKE"


class NotStartsWith(_Prefix):
    _operator = "NOT LIKE"


class In(_Membership):
    _operator = "IN"


class NotIn(_Membership):
    _operator = "NOT IN"
