"""Runs statements in a Spark session that has its own Iceberg catalog. See sparktest.go."""

import json
import math
from datetime import UTC, date, datetime, timedelta
from typing import Any
from unittest import mock

from pyspark.sql import SparkSession
from pyspark.sql.types import ArrayType, DataType, DecimalType, MapType, StructType, TimestampNTZType, TimestampType

base = SparkSession.builder.getOrCreate()
# Each script has fresh variables, so the sessions are kept on an object that outlives it.
sessions: dict[str, SparkSession] = vars(base).setdefault("test_sessions", {})


def start(catalog: str, folder: str) -> SparkSession:
    session = base.newSession()
    prefix = f"spark.sql.catalog.{catalog}"
    session.conf.set(prefix, "org.apache.iceberg.spark.SparkCatalog")
    if folder:
        session.conf.set(f"{prefix}.type", "hadoop")
    else:
        session.conf.set(f"{prefix}.catalog-impl", "org.apache.iceberg.inmemory.InMemoryCatalog")
    session.conf.set(f"{prefix}.warehouse", folder or "/warehouse")
    session.conf.set("spark.sql.defaultCatalog", catalog)
    return session


def spelled(value: Any, of: DataType) -> Any:
    """Spell a value as a state does."""
    if value is None:
        return None
    if isinstance(of, StructType):
        return {field.name: spelled(value[i], field.dataType) for i, field in enumerate(of.fields)}
    if isinstance(of, ArrayType):
        return [spelled(element, of.elementType) for element in value]
    if isinstance(of, MapType):
        return {spelled(key, of.keyType): spelled(item, of.valueType) for key, item in value.items()}
    if isinstance(of, TimestampType | TimestampNTZType):
        epoch = datetime(1970, 1, 1, tzinfo=UTC if isinstance(of, TimestampType) else None)
        return (epoch + timedelta(microseconds=value)).isoformat()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(of, DecimalType):
        return format(value, f".{of.scale}f")
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    return value.hex() if isinstance(value, bytes | bytearray) else value


def run(session: SparkSession, statement: str) -> dict[str, Any]:
    try:
        frame = session.sql(statement)
        fields = frame.schema.fields
        types = [field.dataType.simpleString() for field in fields]
        if any(name.startswith("interval") for name in types):
            frame = frame.toDF(*(f"c{i}" for i in range(len(types)))).selectExpr(
                *(f"string(c{i})" if name.startswith("interval") else f"c{i}" for i, name in enumerate(types))
            )
        rows = frame.collect() if fields else []
        return {
            "columns": [{"name": field.name, "type": name} for field, name in zip(fields, types, strict=True)],
            "rows": [[spelled(row[i], field.dataType) for i, field in enumerate(fields)] for row in rows],
        }
    except Exception as error:
        return {"error": f"{type(error).__name__}: {str(error).strip()[:600]}"}


def answer(text: str) -> None:
    request = json.loads(text)
    if request["session"] not in sessions:
        sessions[request["session"]] = start(request["catalog"], request["folder"])
    session = sessions[request["session"]]
    # Iceberg finds its catalogs and settings through the active session.
    java: Any = session._jsparkSession
    java.setActiveSession(java)
    try:
        # Timestamps stay as microseconds, because PySpark's conversion fails in the year 1.
        with (
            mock.patch.object(TimestampType, "fromInternal", staticmethod(lambda micros: micros)),
            mock.patch.object(TimestampNTZType, "fromInternal", staticmethod(lambda micros: micros)),
        ):
            print(json.dumps([run(session, statement) for statement in request["statements"]], default=str))
    finally:
        java.setActiveSession(base._jsparkSession)


def end(name: str) -> None:
    sessions.pop(name, None)
