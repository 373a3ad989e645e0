"""Reads a filter's text. It takes only what PyIceberg takes, which is less than the forms do."""

import re
from collections.abc import Callable
from decimal import Decimal

from pyiceberg import expressions as ex
from pyiceberg.expressions import BooleanExpression
from pyiceberg.types import ValidationError
from tempano.link import explained

_SPACE = re.compile(r"[ \t\r\n]*")
_NAME = r'[a-z_][\w$]*|"[^".\r\n]*"'
_TEXT = r"'(?:[^'\r\n\\]|''|\\(?-i:[^x\n]|x[0-9a-fA-F]))*+'"
_TRUTH = r"(?:true|false)\b"
_KINDS_OF_LITERAL: dict[str, Callable[[str], object]] = {
    _TEXT: lambda text: text[1:-1].replace("''", "'"),
    r"[+-]?(?:\d+\.\d*|\.\d+)": Decimal,
    r"[+-]?\d+": int,
    _TRUTH: lambda text: text.lower() == "true",
}
_SYMBOL = "<=|>=|==|!=|<>|[<>=]"
# Each symbol's class, and the one that means the same once "5 < staff" is turned round.
_COMPARISONS = {
    "=": (ex.EqualTo, ex.EqualTo),
    "==": (ex.EqualTo, ex.EqualTo),
    "!=": (ex.NotEqualTo, ex.NotEqualTo),
    "<>": (ex.NotEqualTo, ex.NotEqualTo),
    "<": (ex.LessThan, ex.GreaterThan),
    "<=": (ex.LessThanOrEqual, ex.GreaterThanOrEqual),
    ">": (ex.GreaterThan, ex.LessThan),
    ">=": (ex.GreaterThanOrEqual, ex.LessThanOrEqual),
}


class ParseException(Exception):
    """A filter that cannot be read. PyIceberg's message is its whole grammar, so this has its own."""

    __module__ = "pyparsing.exceptions"


def parse(given: object) -> BooleanExpression:
    """Takes a filter as text or as an object."""
    if isinstance(given, BooleanExpression):
        return given
    if not isinstance(given, str):
        raise NotImplementedError(f"Cannot visit unsupported expression: {given}")
    parser = _Parser(given.expandtabs())
    found = parser.expression()
    parser.expect(r"\Z")
    return found


class _Parser:
    """Descends recursively. A bare true or false is a bool until it proves to be a whole expression."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0

    def _accept(self, pattern: str) -> str | None:
        if space := _SPACE.match(self._text, self._at):
            self._at = space.end()
        found = re.compile(pattern, re.IGNORECASE | re.ASCII).match(self._text, self._at)
        if found is None:
            return None
        self._at = found.end()
        return found[0]

    def _keyword(self, word: str) -> bool:
        return self._accept(rf"(?<![\w$]){word}(?![\w$])") is not None

    def expect(self, pattern: str) -> str:
        found = self._accept(pattern)
        if found is None:
            raise self._unexpected()
        return found

    def _unexpected(self) -> ParseException:
        near = "".join(self._text[self._at :].split()[:1])
        return explained(ParseException(f"Unexpected {near!r} (at char {self._at})"), "filter_text")

    def expression(self) -> BooleanExpression:
        found = self._chain("or", ex.Or, lambda: self._chain("and", ex.And, self._unary))
        if isinstance(found, bool):
            return ex.AlwaysTrue() if found else ex.AlwaysFalse()
        return found

    def _chain(
        self, word: str, join: Callable[..., BooleanExpression], operand: Callable[[], BooleanExpression | bool]
    ) -> BooleanExpression | bool:
        operands = [operand()]
        while self._keyword(word):
            operands.append(operand())
        return join(*map(_operand, operands)) if len(operands) > 1 else operands[0]

    def _unary(self) -> BooleanExpression | bool:
        if self._keyword("not"):
            return ex.Not(_operand(self._unary()))
        if self._accept(r"\("):
            inside = self.expression()
            self.expect(r"\)")
            return inside
        start = self._at
        if (literal := self._literal()) is None:
            return self._predicate(self._column())
        if symbol := self._accept(_SYMBOL):
            return _COMPARISONS[symbol][1](self._column(), literal)
        if isinstance(literal, bool):
            return literal
        self._at = start
        raise self._unexpected()

    def _column(self) -> str:
        names = [self.expect(_NAME)]
        while self._accept(r"\."):
            names.append(self.expect(_NAME))
        return ".".join(name.strip('"') for name in names)

    def _literal(self) -> object:
        for pattern, read in _KINDS_OF_LITERAL.items():
            if text := self._accept(pattern):
                return read(text)
        return None

    def _value(self, like: object = None) -> object:
        """Reads a literal. All those of a list must be of one kind."""
        start, literal = self._at, self._literal()
        if literal is None or (like is not None and type(literal) is not type(like)):
            self._at = start
            raise self._unexpected()
        return literal

    def _predicate(self, column: str) -> BooleanExpression:
        if symbol := self._accept(_SYMBOL):
            return _COMPARISONS[symbol][0](column, self._value())
        if self._keyword("between"):
            lowest = ex.GreaterThanOrEqual(column, self._value())
            if self._keyword("and"):
                return ex.And(lowest, ex.LessThanOrEqual(column, self._value()))
        elif self._keyword("is"):
            negated = self._keyword("not")
            if self._keyword("null"):
                return ex.NotNull(column) if negated else ex.IsNull(column)
            if self._keyword("nan"):
                return ex.NotNaN(column) if negated else ex.IsNaN(column)
        else:
            negated = self._keyword("not")
            if self._keyword("in"):
                return (ex.NotIn if negated else ex.In)(column, self._list())
            if self._keyword("like"):
                return _like(column, str(self._value(like="")), negated)
        raise self._unexpected()

    def _list(self) -> list[object]:
        self.expect(r"\(")
        values = [self._value()]
        while self._accept(","):
            values.append(self._value(like=values[0]))
        self.expect(r"\)")
        return values


def _operand(given: BooleanExpression | bool) -> BooleanExpression:
    if isinstance(given, bool):
        raise explained(ValidationError(f"Input should be an instance of BooleanExpression: {given}"), "filter_text")
    return given


def _like(column: str, pattern: str, negated: bool) -> BooleanExpression:
    prefix, *rest = re.split(r"(?<!\\)%", pattern)
    if rest not in ([], [""]):
        raise ValueError("LIKE expressions only supports wildcard, '%', at the end of a string")
    plain, opposite = (ex.StartsWith, ex.NotStartsWith) if rest else (ex.EqualTo, ex.NotEqualTo)
    return (opposite if negated else plain)(column, prefix.replace(r"\%", "%"))
