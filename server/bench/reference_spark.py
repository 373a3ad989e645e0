"""Runs each line of input, a JSON list of statements, in Spark, and prints its wall milliseconds.

Every choice here favours Spark: its catalog and files are in memory, and a query is one task.
"""

import json
import os
import sys
import time

os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
os.chdir(sys.argv[1])

from pyspark.sql import SparkSession  # noqa: E402

settings = {
    "spark.master": "local[1]",
    "spark.driver.host": "127.0.0.1",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "OFF",
    "spark.sql.shuffle.partitions": "1",
    "spark.driver.extraClassPath": os.environ["TEMPANO_TEST_SPARK_JAR"],
    "spark.sql.extensions": "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
    "spark.sql.catalog.local": "org.apache.iceberg.spark.SparkCatalog",
    "spark.sql.catalog.local.catalog-impl": "org.apache.iceberg.inmemory.InMemoryCatalog",
    "spark.sql.catalog.local.warehouse": "/warehouse",
    "spark.sql.defaultCatalog": "local",
}
spark = SparkSession.builder.config(map=settings).getOrCreate()
spark.sql("CREATE NAMESPACE kiosko")

for line in sys.stdin:
    start = time.perf_counter()
    for statement in json.loads(line):
        spark.sql(statement).collect()
    # The work is done in Java's process, so no CPU time is known.
    wall = (time.perf_counter() - start) * 1000
    for table in spark.sql("SHOW TABLES IN kiosko").collect():
        spark.sql(f"DROP TABLE kiosko.{table.tableName}")
    print(wall, 0, flush=True)
