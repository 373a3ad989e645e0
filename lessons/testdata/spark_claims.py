"""What the built-in lessons say that Spark does."""

from pathlib import Path

from pyspark.sql import SparkSession

spark = SparkSession.builder.getOrCreate()
spark.conf.set("spark.sql.catalog.claims", "org.apache.iceberg.spark.SparkCatalog")
spark.conf.set("spark.sql.catalog.claims.type", "hadoop")
spark.conf.set("spark.sql.catalog.claims.warehouse", str(Path.cwd()))
TABLE = "claims.kiosko.sales"


def call(procedure: str, arguments: str = "") -> object:
    return spark.sql(f"CALL claims.system.{procedure}(table => 'kiosko.sales'{arguments})").collect()[0][0]


spark.sql(f"CREATE TABLE {TABLE} (id int) USING iceberg")
for sale in (1, 2, 3):
    spark.sql(f"INSERT INTO {TABLE} VALUES ({sale})")

# maintenance: a few small files are rewritten only when asked, and expiry deletes them.
assert call("rewrite_data_files") == 0
assert call("rewrite_data_files", ", options => map('rewrite-all', 'true')") == 3
call("expire_snapshots", ", older_than => TIMESTAMP '2999-01-01 00:00:00'")
assert len(list(Path.cwd().rglob("*.parquet"))) == 1

# branches: a branch that main has left behind cannot be fast-forwarded, but can be cherry-picked.
spark.sql(f"ALTER TABLE {TABLE} CREATE BRANCH audit")
spark.sql(f"INSERT INTO {TABLE}.branch_audit VALUES (4)")
spark.sql(f"INSERT INTO {TABLE} VALUES (5)")
try:
    call("fast_forward", ", branch => 'main', to => 'audit'")
except Exception as error:
    if "not an ancestor" not in str(error):
        raise
assert sorted(row.id for row in spark.table(TABLE).collect()) == [1, 2, 3, 5]
staged = spark.sql(f"SELECT snapshot_id FROM {TABLE}.refs WHERE name = 'audit'").collect()[0][0]
call("cherrypick_snapshot", f", snapshot_id => {staged}")
assert spark.table(TABLE).count() == 5

# schema-drift: a write can merge its schema.
spark.sql(f"ALTER TABLE {TABLE} SET TBLPROPERTIES ('write.spark.accept-any-schema' = 'true')")
spark.sql("SELECT 6 AS id, 'HOLA' AS coupon").writeTo(TABLE).option("mergeSchema", "true").append()
assert spark.table(TABLE).columns == ["id", "coupon"]

# row-deletes: v3 alone writes no vector, a mode is for one statement, and a file has one vector.
TABLE = "claims.kiosko.orders"


def deletes() -> list[tuple[str, int]]:
    return [(row.file_format, row.record_count) for row in spark.table(f"{TABLE}.delete_files").collect()]


def lineage() -> dict[int, tuple[int, int]]:
    rows = spark.sql(f"SELECT id, _row_id, _last_updated_sequence_number FROM {TABLE}").collect()
    return {row[0]: (row[1], row[2]) for row in rows}


spark.sql(f"CREATE TABLE {TABLE} (id int, n int) USING iceberg TBLPROPERTIES ('format-version' = '3')")
spark.sql(f"INSERT INTO {TABLE} SELECT id, 0 FROM range(1, 10, 1, 1)")
spark.sql(f"DELETE FROM {TABLE} WHERE id = 1")
spark.sql(f"ALTER TABLE {TABLE} SET TBLPROPERTIES ('write.delete.mode' = 'merge-on-read')")
before = lineage()
spark.sql(f"UPDATE {TABLE} SET n = 1 WHERE id = 9")
assert deletes() == []
spark.sql(f"DELETE FROM {TABLE} WHERE id = 2")
spark.sql(f"DELETE FROM {TABLE} WHERE id = 3")
assert deletes() == [("PUFFIN", 2)]
totals = spark.sql(f"SELECT summary['total-records'] FROM {TABLE}.snapshots ORDER BY committed_at").collect()
assert totals[-1][0] == "8"

# change-streams: an update keeps a row's id, and a compaction keeps its sequence number too.
updated = lineage()
assert updated[9] == (before[9][0], 3)
spark.sql("CALL claims.system.rewrite_data_files(table => 'kiosko.orders', options => map('rewrite-all', 'true'))")
assert (lineage(), deletes()) == (updated, [])
