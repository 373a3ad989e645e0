"""Témpano's small stand-in for pyarrow: enough to build the rows of a write, and to read a scan."""

from pyarrow._array import Array, ChunkedArray, Scalar, array, chunked_array
from pyarrow._table import Table, concat_tables, table
from pyarrow._types import (
    DataType,
    Field,
    Schema,
    binary,
    bool_,
    date32,
    decimal128,
    field,
    float32,
    float64,
    int8,
    int16,
    int32,
    int64,
    large_binary,
    large_list,
    large_string,
    list_,
    map_,
    null,
    schema,
    string,
    struct,
    time64,
    timestamp,
    utf8,
    uuid,
)
from pyarrow.lib import ArrowException, ArrowInvalid, ArrowTypeError

__version__ = "25.0.0+tempano"
