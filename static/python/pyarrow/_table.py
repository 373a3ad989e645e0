"""Tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pyarrow._array import Array, ChunkedArray, as_column, chunked_array
from pyarrow._printing import on_one_line, windowed
from pyarrow._types import Field, Schema, field
from pyarrow.lib import ArrowInvalid
from tempano.offer import refuse_arguments

_MOST_COLUMNS_PRINTED = 10


class Table:
    """Named columns of one length."""

    def __init__(self, schema: Schema, columns: list[ChunkedArray]) -> None:
        for i, (name, column) in enumerate(zip(schema.names, columns, strict=True)):
            if len(column) != len(columns[0]):
                lengths = f"expected length {len(columns[0])} but got length {len(column)}"
                raise ArrowInvalid(f"Column {i} named {name} {lengths}")
        self.schema, self.columns = schema, columns

    @staticmethod
    def from_arrays(
        arrays: Sequence[Any], names: Sequence[str] | None = None, schema: Schema | None = None, metadata: object = None
    ) -> Table:
        refuse_arguments("pyarrow.Table", metadata=metadata)
        if names is not None and schema is not None:
            raise ValueError("Cannot pass both schema and names")
        if schema is not None:
            if len(schema) != len(arrays):
                raise ValueError("Schema and number of arrays unequal")
            return Table(schema, [as_column(values, each.type) for values, each in zip(arrays, schema, strict=True)])
        if names is None:
            raise ValueError("Must pass names or schema when constructing Table or RecordBatch.")
        if len(names) != len(arrays):
            raise ValueError(f"Length of names ({len(names)}) does not match length of arrays ({len(arrays)})")
        columns = [as_column(values, None) for values in arrays]
        return Table(Schema(field(name, column.type) for name, column in zip(names, columns, strict=True)), columns)

    @staticmethod
    def from_pydict(mapping: Mapping[str, Any], schema: Schema | None = None, metadata: object = None) -> Table:
        names = _names_of(schema, mapping)
        if missing := [name for name in names if name not in mapping]:
            lacks = "The passed mapping doesn't contain the following field(s) of the schema"
            raise KeyError(f"{lacks}: {', '.join(missing)}")
        return Table.from_arrays([mapping[name] for name in names], names if schema is None else None, schema, metadata)

    @staticmethod
    def from_pylist(mapping: Sequence[Any], schema: Schema | None = None, metadata: object = None) -> Table:
        """As in Arrow, a key is dropped if the schema, or else the first row, lacks it."""
        names = _names_of(schema, mapping[0].keys() if schema is None and mapping else ())
        columns = {name: [row[name] if name in row else None for row in mapping] for name in names}  # noqa: SIM401
        return Table.from_pydict(columns, schema, metadata)

    @property
    def column_names(self) -> list[str]:
        return self.schema.names

    @property
    def num_rows(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    @property
    def num_columns(self) -> int:
        return len(self.columns)

    @property
    def shape(self) -> tuple[int, int]:
        return self.num_rows, self.num_columns

    def _index(self, i: int | str) -> int:
        if isinstance(i, str):
            if i not in self.column_names:
                raise KeyError(f'Field "{i}" does not exist in schema')
            return self.column_names.index(i)
        if not isinstance(i, int):
            raise TypeError("Index must either be string or integer")
        if not -self.num_columns <= i < self.num_columns:
            raise IndexError("index out of bounds")
        return i

    def column(self, i: int | str) -> ChunkedArray:
        return self.columns[self._index(i)]

    def field(self, i: int | str) -> Field:
        return self.schema.field(i)

    def to_pydict(self) -> dict[str, list[Any]]:
        return {name: column.to_pylist() for name, column in zip(self.column_names, self.columns, strict=True)}

    def to_pylist(self) -> list[dict[str, Any]]:
        columns = self.to_pydict()
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def select(self, columns: Iterable[int | str]) -> Table:
        kept = [self._index(column) for column in columns]
        return Table(Schema(self.schema[i] for i in kept), [self.columns[i] for i in kept])

    def drop_columns(self, columns: str | Iterable[str]) -> Table:
        dropped = [columns] if isinstance(columns, str) else list(columns)
        for name in dropped:
            if name not in self.column_names:
                raise KeyError(f"Column {name!r} not found")
        return self.select(name for name in self.column_names if name not in dropped)

    drop = drop_columns

    def remove_column(self, i: int) -> Table:
        return self.select(other for other in range(self.num_columns) if other != self._index(i))

    def add_column(self, i: int, field_: str | Field, column: Any) -> Table:
        if isinstance(column, Array | ChunkedArray):
            added = as_column(column, None)
        else:
            added = chunked_array(column, field_.type if isinstance(field_, Field) else None)
        new = field_ if isinstance(field_, Field) else field(field_, added.type)
        if new.type != added.type:
            raise ArrowInvalid("Field type did not match data type")
        if len(added) != self.num_rows:
            lengths = f"Expected length {self.num_rows} but got length {len(added)}"
            raise ArrowInvalid(f"Added column's length must match table's length. {lengths}")
        fields = list(self.schema)
        return Table(Schema([*fields[:i], new, *fields[i:]]), [*self.columns[:i], added, *self.columns[i:]])

    def append_column(self, field_: str | Field, column: Any) -> Table:
        return self.add_column(self.num_columns, field_, column)

    def set_column(self, i: int, field_: str | Field, column: Any) -> Table:
        return self.add_column(i, field_, column).remove_column(i + 1)

    def rename_columns(self, names: Sequence[str] | Mapping[str, str]) -> Table:
        if isinstance(names, Mapping):
            self.select(names)
            names = [names.get(name, name) for name in self.column_names]
        if len(names) != self.num_columns:
            given = f"only {len(names)} names were provided"
            raise ArrowInvalid(f"tried to rename a table of {self.num_columns} columns but {given}")
        return Table(Schema(old.with_name(name) for old, name in zip(self.schema, names, strict=True)), self.columns)

    def cast(self, target_schema: Schema) -> Table:
        self._check_cast(target_schema)
        return Table.from_arrays(self.columns, schema=target_schema)

    def _check_cast(self, target_schema: Schema) -> None:
        if target_schema.names != self.column_names:
            both = f"{self.column_names!r}, {target_schema.names!r}"
            raise ValueError(f"Target schema's field names are not matching the table's field names: {both}")
        for target, column in zip(target_schema, self.columns, strict=True):
            if column.null_count and not target.nullable:
                raise ValueError(f"Casting field {target.name!r} with null values to non-nullable")

    def slice(self, offset: int = 0, length: int | None = None) -> Table:
        return Table(self.schema, [column.slice(offset, length) for column in self.columns])

    def take(self, indices: Iterable[int]) -> Table:
        rows = [int(i) for i in indices]
        for i in rows:
            if not 0 <= i < self.num_rows:
                raise IndexError(f"Index {i} out of bounds")
        return Table(self.schema, [ChunkedArray([[c._values[i] for i in rows]], c.type) for c in self.columns])

    def combine_chunks(self) -> Table:
        return self.take(range(self.num_rows))

    def sort_by(self, sorting: str | Sequence[tuple[str, str]]) -> Table:
        """As in Arrow, nulls come last in either direction."""
        rows = list(range(self.num_rows))
        for name, order in reversed([(sorting, "ascending")] if isinstance(sorting, str) else sorting):
            if order not in {"ascending", "descending"}:
                raise ValueError(f'"{order}" is not a valid sort order')
            if name not in self.column_names:
                raise ArrowInvalid(f"Invalid sort key column: No match for FieldRef.Name({name}) in {self.schema}")
            values = self.column(name)._values
            present = (i for i in rows if values[i] is not None)
            ordered = sorted(present, key=values.__getitem__, reverse=order == "descending")
            rows = ordered + [i for i in rows if values[i] is None]
        return self.take(rows)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, int | str):
            return self.column(key)
        return self.take(range(self.num_rows)[key])

    def __len__(self) -> int:
        return self.num_rows

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and (self.schema, self.columns) == (other.schema, other.columns)

    equals = __eq__
    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        lines = ["pyarrow.Table", self.schema._text(with_metadata=False), "----"]
        for name, column in zip(self.column_names[:_MOST_COLUMNS_PRINTED], self.columns, strict=False):
            lines.append(f"{name}: [{_chunks(column)}]")
        if self.num_columns > _MOST_COLUMNS_PRINTED:
            lines.append("...")
        return "\n".join(lines)


def _chunks(column: ChunkedArray) -> str:
    return ",".join(windowed(column._chunks, 2, lambda chunk: on_one_line(chunk, column.type)))


def _names_of(schema: object, otherwise: Iterable[str]) -> list[str]:
    if schema is None:
        return list(otherwise)
    if not isinstance(schema, Schema):
        raise TypeError("Schema must be an instance of pyarrow.Schema")
    return schema.names


def table(data: Any, names: Any = None, schema: Schema | None = None, metadata: object = None) -> Table:
    if isinstance(names, Schema) and schema is None:
        names, schema = None, names
    if isinstance(data, list | tuple):
        return Table.from_arrays(data, names, schema, metadata)
    if not isinstance(data, Mapping):
        raise TypeError("Expected pandas DataFrame, python dictionary or list of arrays")
    if names is not None:
        raise ValueError("The 'names' argument is not valid when passing a dictionary")
    return Table.from_pydict(data, schema, metadata)


def concat_tables(tables: Iterable[Table], **more: object) -> Table:
    refuse_arguments("pyarrow.concat_tables", **more)
    given = list(tables)
    if not given:
        raise ArrowInvalid("Must pass at least one table")
    schema = given[0].schema
    for i, other in enumerate(given):
        if other.schema != schema:
            raise ArrowInvalid(
                f"Schema at index {i} was different: \n{schema._text(False)}\nvs\n{other.schema._text(False)}"
            )
    chunks = [[chunk for other in given for chunk in other.columns[i]._chunks] for i in range(len(schema))]
    return Table(schema, [ChunkedArray(each, of) for each, of in zip(chunks, schema.types, strict=True)])
