"""Run statements on a new table in Spark, and print its snapshots and its rows."""

import json
import uuid
from pathlib import Path

from pyspark.sql import SparkSession


def read(statements: list[str], keys: list[str], select: str) -> None:
    spark, catalog = SparkSession.builder.getOrCreate(), f"c{uuid.uuid4().hex}"
    spark.conf.set(f"spark.sql.catalog.{catalog}", "org.apache.iceberg.spark.SparkCatalog")
    spark.conf.set(f"spark.sql.catalog.{catalog}.type", "hadoop")
    spark.conf.set(f"spark.sql.catalog.{catalog}.warehouse", str(Path.cwd()))
    for statement in statements:
        spark.sql(statement.replace("CALL ", f"CALL {catalog}.").replace("$", f"{catalog}.k.t")).collect()
    snapshots = spark.sql(f"SELECT operation, summary FROM {catalog}.k.t.snapshots ORDER BY committed_at").collect()
    summaries = [[operation, *(summary.get(key, "0") for key in keys)] for operation, summary in snapshots]
    rows = spark.sql(f"SELECT {select} FROM {catalog}.k.t ORDER BY id").collect()
    print(json.dumps([*summaries, *rows]))
