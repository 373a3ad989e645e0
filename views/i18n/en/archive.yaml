python.archive.spark.install: "Spark 4.1 opens it too. It needs Java 17:"
python.archive.spark.open: "Run this code from the same folder. It reads the metadata file that the catalog points to today, so Spark cannot write to the table:"
python.archive.spark.limits: 'To read a branch or a tag, put `.option("versionAsOf", "its_name")` before `.load`. Spark refuses a table that has a `time` column, or a column named like one of its own, such as `_row_id`.'
python.archive.trino: Trino 434 does not open it, because its paths are relative.
