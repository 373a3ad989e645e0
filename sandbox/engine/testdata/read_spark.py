"""Print what Spark reads from the warehouse in the current folder."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from typing import Any
from unittest import mock

from pyspark.sql import SparkSession
from pyspark.sql.types import ArrayType, DataType, DecimalType, MapType, StructType, TimestampNTZType, TimestampType


def plain(value: Any, of: DataType) -> Any:
    """Spell a value as a log does."""
    if value is None:
        return None
    if isinstance(of, StructType):
        return {field.name: plain(value[i], field.dataType) for i, field in enumerate(of.fields)}
    if isinstance(of, ArrayType):
        return [plain(element, of.elementType) for element in value]
    if isinstance(of, MapType):
        return {plain(key, of.keyType): plain(item, of.valueType) for key, item in value.items()}
    if isinstance(of, TimestampType | TimestampNTZType):
        epoch = datetime(1970, 1, 1, tzinfo=UTC if isinstance(of, TimestampType) else None)
        return (epoch + timedelta(microseconds=value)).isoformat()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(of, DecimalType):
        return format(value, f".{of.scale}f")
    return value.hex() if isinstance(value, bytes | bytearray) else value


def read(ref: str, select: list[str] | None) -> None:
    with closing(sqlite3.connect("kiosko_catalog.db")) as catalog:
        (location,) = catalog.execute("SELECT metadata_location FROM iceberg_tables").fetchone()
    reader = SparkSession.builder.config("spark.sql.caseSensitive", "true").getOrCreate().read.format("iceberg")
    if ref:
        reader = reader.option("versionAsOf", ref)
    frame = reader.load(location)
    if select:
        frame = frame.select(*select)
    # Timestamps stay as microseconds, because PySpark's conversion fails in the year 1.
    with (
        mock.patch.object(TimestampType, "fromInternal", staticmethod(lambda micros: micros)),
        mock.patch.object(TimestampNTZType, "fromInternal", staticmethod(lambda micros: micros)),
    ):
        rows = frame.collect()
    print(json.dumps([list(plain(row, frame.schema).values()) for row in rows]))
