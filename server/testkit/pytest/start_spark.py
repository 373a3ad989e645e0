"""Starts a small local Spark with Iceberg, on loopback and with no UI. See runner.py."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

jars = [Path(os.environ["TEMPANO_TEST_SPARK_JAR"]).resolve(strict=True)]
if aws_jar := os.environ.get("TEMPANO_TEST_AWS_JAR"):
    jars.append(Path(aws_jar).resolve(strict=True))
os.environ.update(SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable, TZ="UTC")

from pyspark.sql import SparkSession  # noqa: E402

scratch = tempfile.TemporaryDirectory(prefix="spark-", ignore_cleanup_errors=True)
workdir = Path(scratch.name, "work")
workdir.mkdir()
os.chdir(workdir)

settings = {
    "spark.master": "local[1]",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "OFF",
    "spark.local.dir": scratch.name,
    "spark.sql.warehouse.dir": f"{scratch.name}/warehouse",
    "spark.driver.extraClassPath": os.pathsep.join(map(str, jars)),
    "spark.sql.extensions": "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
    # The tables are tiny, so compiling and optimizing take longer than they save.
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.shuffle.partitions": "1",
}
SparkSession.builder.config(map=settings).getOrCreate()


@contextlib.contextmanager
def around(folder: str, _scope: dict[str, Any]) -> Iterator[None]:
    """Link a folder's entries into Java's working directory, which cannot be changed."""
    links = [workdir / entry.name for entry in Path(folder).iterdir()]
    for link in links:
        link.symlink_to(Path(folder, link.name))
    try:
        yield
    finally:
        for link in links:
            link.unlink()
