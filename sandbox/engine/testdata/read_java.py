"""Print what Iceberg Java's own reader, inside Spark's process, reads from the current folder."""

import json
import sqlite3
import struct
from contextlib import closing
from datetime import datetime, time
from typing import Any

from pyspark.sql import SparkSession

spark = SparkSession.builder.getOrCreate()
iceberg = spark._jvm.org.apache.iceberg


def plain(value: Any, of: Any) -> Any:
    """Spell a Java value as a log does."""
    if value is None:
        return None
    match of.typeId().name():
        case "STRUCT":
            return {field.name(): plain(value.get(i), field.type()) for i, field in enumerate(of.fields())}
        case "LIST":
            return [plain(element, of.elementType()) for element in value]
        case "MAP":
            return {plain(e.getKey(), of.keyType()): plain(e.getValue(), of.valueType()) for e in value.entrySet()}
        case "TIMESTAMP":
            return datetime.fromisoformat(value.toString()).isoformat()
        case "TIME":
            return time.fromisoformat(value.toString()).isoformat()
        case "DATE" | "UUID":
            return value.toString()
        case "DECIMAL":
            return format(value, f".{of.scale()}f")
        case "BINARY":
            return iceberg.util.ByteBuffers.toByteArray(value).hex()
        case "FLOAT":  # which arrives with only the digits that tell it from other floats
            return struct.unpack("f", struct.pack("f", value))[0]
    return value


def read(ref: str) -> None:
    with closing(sqlite3.connect("kiosko_catalog.db")) as catalog:
        (location,) = catalog.execute("SELECT metadata_location FROM iceberg_tables").fetchone()
    table = iceberg.hadoop.HadoopTables(spark._jsc.hadoopConfiguration()).load(location)
    schema = iceberg.util.SnapshotUtil.schemaFor(table, ref or "main")
    scan = iceberg.data.IcebergGenerics.read(table)
    if ref:
        scan = scan.useSnapshot(table.snapshot(ref).snapshotId())
    with closing(scan.project(schema).build()) as records:
        rows, each = [], records.iterator()
        while each.hasNext():
            rows.append(list(plain(each.next(), schema.asStruct()).values()))
    print(json.dumps(rows))
