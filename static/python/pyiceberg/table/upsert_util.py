"""The filter by which an upsert finds its rows."""

from functools import reduce

import pyarrow as pa
from pyiceberg.expressions import AlwaysFalse, And, BooleanExpression, EqualTo, In, Or


def create_match_filter(df: pa.Table, join_cols: list[str]) -> BooleanExpression:
    """Matches the rows that have the key of one of the given ones."""
    keys = df.select(join_cols).to_pylist()
    if len(join_cols) == 1:
        return In(join_cols[0], [key[join_cols[0]] for key in keys])
    tests: list[list[BooleanExpression]] = [[EqualTo(name, value) for name, value in key.items()] for key in keys]
    matches = [reduce(And, of_key) for of_key in tests]
    return reduce(Or, matches) if matches else AlwaysFalse()
