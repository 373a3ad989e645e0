"""Filters as objects. Each can write itself as text, for the server to explain a mistake in it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from pyiceberg._literals import kind_of
from pyiceberg.types import ValidationError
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
    """Writes a filter as it was given. The server would take blank text for every row."""
    return given._sql() if isinstance(given, BooleanExpression) else str(given).strip() or "()"


class _Junction(BooleanExpression):
    def __init__(self, left: BooleanExpression, right: BooleanExpression, *rest: BooleanExpression) -> None:
        for side in left, right, *rest:
            if not isinstance(side, BooleanExpression):
                raise ValidationError(f"Input should be an instance of BooleanExpression: {side!r}")
        middle = (len(rest) + 2) // 2  # halves keep a long chain shallow
        sides = left, right, *rest
        halves = [half[0] if len(half) == 1 else type(self)(*half) for half in (sides[:middle], sides[middle:])]
        self.left: BooleanExpression = halves[0]
        self.right: BooleanExpression = halves[1]

    def _operands(self) -> Iterator[BooleanExpression]:
        for side in self.left, self.right:
            yield from side._operands() if isinstance(side, type(self)) else [side]

    def _sql(self) -> str:
        sides = (f"({side._sql()})" if isinstance(side, _Junction) else side._sql() for side in self._operands())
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
    if isinstance(value, float) and math.isinf(value):
        return f"'{value}'"
    written = str(write_value(value))
    return written if isinstance(value, int | float | Decimal) else "'" + written.replace("'", "''") + "'"


class _Predicate(BooleanExpression):
    _operator = ""

    def __init__(self, term: str | Reference) -> None:
        self.term = term if isinstance(term, Reference) else Reference(term)

    def _values(self) -> list[Any]:
        return []

    def _sql(self) -> str:
        return f"{quoted(self.term.name)} {self._operator}"


class _Comparison(_Predicate):
    def __init__(self, term: str | Reference, literal: Any = None, *, value: Any = None) -> None:
        super().__init__(term)
        self.literal = value if literal is None else literal
        kind_of(self.literal)

    def _values(self) -> list[Any]:
        return [self.literal]

    def _sql(self) -> str:
        return f"{super()._sql()} {_literal(self.literal)}"


class _Prefix(_Comparison):
    def _sql(self) -> str:
        return f"{_Predicate._sql(self)} {_literal(f'{self.literal}%')}"


class _Membership(_Predicate):
    def __init__(self, term: str | Reference, literals: Iterable[Any] = (), *, values: Iterable[Any] = ()) -> None:
        super().__init__(term)
        self.literals = [*literals, *values]
        for literal in self.literals:
            kind_of(literal)

    def _values(self) -> list[Any]:
        return list(dict.fromkeys(self.literals))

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
