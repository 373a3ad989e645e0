"""Turns an Arrow table into the rows of an op.

PyIceberg compares the two schemas before it writes anything. Ops carry values and no Arrow
schema, so that one check is made here and not on the server.
"""

import itertools
import textwrap

import pyarrow as pa
from pyiceberg._arrow import iceberg_fields
from pyiceberg.schema import Schema
from pyiceberg.table.metadata import TableMetadata
from pyiceberg.types import NestedField, StructType, reads_as, walk
from tempano import link, wire
from tempano.link import Json, explained

_LINE_WIDTH = 80


def rows_of(data: object) -> list[Json]:
    """Returns the rows, whether or not they fit the table."""
    if not isinstance(data, pa.Table):
        raise explained(ValueError(f"Expected PyArrow table, got: {data}"), "not_arrow")
    given = StructType(*iceberg_fields(list(data.schema)))
    return [wire.write_cell(row, given) for row in data.to_pylist()]


def check_schema(data: pa.Table, schema: Schema) -> None:
    """Raises PyIceberg's error if the schema of the rows does not fit the table's."""
    ids = {".".join(path): field.field_id for path, field in walk(schema.fields)}
    given = iceberg_fields(list(data.schema), ids)
    found = {".".join(path): field for path, field in walk(given)}
    if extra := sorted(found.keys() - ids.keys()):
        hint = "Update the schema first (hint, use union_by_name)."
        raise ValueError(f"PyArrow table contains more columns: {', '.join(extra)}. {hint}")
    compared = _compare(schema.fields, found, "")
    if bad := [field.name for fits, field, _ in compared if not fits]:
        drawing = _draw(
            [("✅" if fits else "❌", str(ours), str(theirs or "Missing")) for fits, ours, theirs in compared]
        )
        print(drawing, end="")
        raise explained(ValueError(f"Mismatch in fields:\n{drawing}"), "mismatch", ", ".join(bad))


def check_sources(data: pa.Table, version: TableMetadata) -> None:
    """PyIceberg splits the rows into partitions before it fills in the columns that they lack."""
    for field in version.spec().fields if data.num_rows else ():
        name = version.schema()._paths[field.source_id][0]
        if name not in data.column_names:
            raise explained(KeyError(f"Column {name!r} does not exist"), "partition_column", name)


def _compare(
    fields: tuple[NestedField, ...], found: dict[str, NestedField], parent: str
) -> list[tuple[bool, NestedField, NestedField | None]]:
    compared: list[tuple[bool, NestedField, NestedField | None]] = []
    for field in fields:
        theirs = found.get(parent + field.name)
        if theirs is None:
            compared.append((field.optional or field.write_default is not None, field, None))
            continue
        fits = (theirs.required or field.optional) and reads_as(theirs.field_type, field.field_type)
        compared.append((fits, field, theirs))
        if fits:
            compared += _compare(field.field_type._children(), found, f"{parent}{field.name}.")
    return compared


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
