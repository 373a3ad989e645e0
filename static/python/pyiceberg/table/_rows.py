"""Turns an Arrow table into the rows of an op.

PyIceberg compares the two schemas before it writes anything. Ops carry values and no Arrow
schema, so that one check is made here and not on the server.
"""

import itertools
import textwrap

import pyarrow as pa
from pyiceberg._arrow import iceberg_fields
from pyiceberg.schema import Schema
from pyiceberg.types import DecimalType, IcebergType, NestedField, StructType, walk
from tempano import link, wire
from tempano.link import Json, explained

_READ_AS = {("int", "long"), ("float", "double"), ("string", "binary"), ("binary", "string")}
_LINE_WIDTH = 80


def rows_of(data: object, schema: Schema) -> tuple[list[Json], Exception | None]:
    """Returns the rows, and PyIceberg's error if their schema does not fit the table's."""
    if not isinstance(data, pa.Table):
        raise explained(ValueError(f"Expected PyArrow table, got: {data}"), "not_arrow")
    ids = {".".join(path): field.field_id for path, field in walk(schema.fields)}
    given = iceberg_fields(list(data.schema), ids)
    rows = [wire.write_cell(row, StructType(*given)) for row in data.to_pylist()]
    found = {".".join(path): field for path, field in walk(given)}
    if extra := sorted(found.keys() - ids.keys()):
        hint = "Update the schema first (hint, use union_by_name)."
        return rows, ValueError(f"PyArrow table contains more columns: {', '.join(extra)}. {hint}")
    compared = _compare(schema.fields, found, "")
    if bad := [field.name for fits, field, _ in compared if not fits]:
        drawing = _draw(
            [("✅" if fits else "❌", str(ours), str(theirs or "Missing")) for fits, ours, theirs in compared]
        )
        print(drawing, end="")
        return rows, explained(ValueError(f"Mismatch in fields:\n{drawing}"), "mismatch", ", ".join(bad))
    return rows, None


def _compare(
    fields: tuple[NestedField, ...], found: dict[str, NestedField], parent: str
) -> list[tuple[bool, NestedField, NestedField | None]]:
    compared: list[tuple[bool, NestedField, NestedField | None]] = []
    for field in fields:
        theirs = found.get(parent + field.name)
        if theirs is None:
            compared.append((field.optional or field.write_default is not None, field, None))
            continue
        fits = (theirs.required or field.optional) and _reads_as(theirs.field_type, field.field_type)
        compared.append((fits, field, theirs))
        if fits:
            compared += _compare(field.field_type._children(), found, f"{parent}{field.name}.")
    return compared


def _reads_as(given: IcebergType, wanted: IcebergType) -> bool:
    if isinstance(given, DecimalType) and isinstance(wanted, DecimalType):
        return given.precision <= wanted.precision
    return type(given) is type(wanted) or (str(given), str(wanted)) in _READ_AS


def _draw(rows: list[tuple[str, str, str]]) -> str:
    """Draws the comparison as it looks in a terminal of 80 columns."""
    titles = "Table field", "Dataframe field"
    left, right = (max(len(title), *(len(row[i]) for row in rows)) for i, title in enumerate(titles, 1))
    while left + right > _LINE_WIDTH - 12:
        left, right = (left - 1, right) if left > right else (left, right - 1)

    def rule(first: str, line: str, between: str, last: str) -> str:
        return first + between.join(line * (width + 2) for width in (2, left, right)) + last

    lines = [rule(*"┏━┳┓"), f"┃    ┃ {titles[0]:{left}} ┃ {titles[1]:{right}} ┃", rule(*"┡━╇┩")]
    for mark, ours, theirs in rows:
        parts = itertools.zip_longest([mark], textwrap.wrap(ours, left), textwrap.wrap(theirs, right), fillvalue="")
        lines += [f"│ {sign or '  '} │ {first:{left}} │ {second:{right}} │" for sign, first, second in parts]
    return "\n".join([*lines, rule(*"└─┴┘"), ""])


wide_files: set[str] = set()
"""The data files that were written from large_string. PyIceberg reads a file back as it was written."""


def remember_width(data: pa.Table, files_before: set[str]) -> None:
    """Notes the files that a write has just made, if they go in wide_files."""
    if "large_" in str(data.schema):
        wide_files.update(link.current().files.keys() - files_before)
