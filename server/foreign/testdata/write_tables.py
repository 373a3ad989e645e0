"""Write tables in the current folder, and print the rows that PyIceberg reads from each."""

import json
import uuid
from datetime import UTC, date, datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from pyiceberg.catalog.sql import SqlCatalog
from pyiceberg.transforms import BucketTransform, DayTransform
from pyiceberg.types import LongType, StringType

here = Path.cwd()
(here / "my lake").mkdir()
catalog = SqlCatalog("lake", uri="sqlite:///catalog.db", warehouse=f"file://{here}/my lake")
catalog.create_namespace("db")

every_type = pa.table(
    {
        "id": pa.array([1, 2, 3], pa.int32()),
        "small": pa.array([-1, None, 7], pa.int8()),
        "text": pa.array(["ñ", "", None], pa.large_string()),
        "price": pa.array([Decimal("-0.05"), None, Decimal("1.10")], pa.decimal128(9, 2)),
        "ratio": pa.array([0.5, float("nan"), None], pa.float32()),
        "day": [date(1969, 12, 31), date(2024, 2, 29), None],
        "at": pa.array([datetime(2024, 3, 15, 9, 30, 0, 120000), None, datetime(1950, 1, 1)], pa.timestamp("ms")),
        "instant": pa.array([datetime(2024, 3, 15, tzinfo=UTC), None, None], pa.timestamp("us", "UTC")),
        "clock": [time(9, 30), None, time(23, 59, 59, 1)],
        "code": pa.array([b"ab", None, b"\0\xff"], pa.binary(2)),
        "key": pa.array([uuid.UUID(int=1).bytes, None, None], pa.uuid()),
        "tags": pa.array([["a", None], [], None], pa.large_list(pa.string())),
        "counts": pa.array([[("a", 1)], None, []], pa.map_(pa.string(), pa.int64())),
        "place": [{"city": "Lima", "zone": 1}, None, {"city": None, "zone": 2}],
    }
)

for version, codec in ("1", "snappy"), ("2", "gzip"), ("2", "brotli"), ("2", "lz4"), ("2", "zstd"):
    properties = {"format-version": version, "write.parquet.compression-codec": codec}
    table = catalog.create_table(f"db.v{version}_{codec}", every_type.schema, properties=properties)
    table.append(every_type)
    table.delete("id = 2")
    with table.update_schema() as update:
        update.rename_column("text", "título").update_column("id", LongType()).add_column(
            ("place", "new"), StringType()
        )

orders = pa.table(
    {"id": [1, 2, 3], "city": ["São Paulo", "a/b=c", None], "at": [datetime(2024, 3, n) for n in (1, 2, 2)]}
)
table = catalog.create_table("db.partitioned", orders.schema)
with table.update_spec() as spec:
    spec.add_identity("city").add_field("at", DayTransform())
table.append(orders)
with table.update_spec() as spec:
    spec.remove_field("city").add_field("id", BucketTransform(2))
table.append(orders)
table.overwrite(orders.slice(0, 1), "id = 1")

# Files with no field ids, and with their columns in another order, outside the table's folder.
plain = every_type.drop_columns(["key"])
pq.write_table(plain.select(plain.column_names[::-1]), "plain.parquet")
table = catalog.create_table("db.mapped", plain.schema)
table.add_files([f"file://{here}/plain.parquet"])
with table.update_schema() as update:
    update.rename_column("text", "título").rename_column("place.city", "town")

# A table that is dropped leaves its files to the next of that name.
for rows in orders, orders.slice(2):
    table = catalog.create_table("db.again", rows.schema)
    for _ in range(len(rows)):
        table.append(rows)
    if len(rows) > 1:
        catalog.drop_table("db.again")


def spelled(value: Any, of: pa.DataType) -> Any:
    """Spell a value as a state does."""
    if value is None:
        return None
    if pa.types.is_struct(of):
        return {field.name: spelled(value[field.name], field.type) for field in of}
    if pa.types.is_map(of):
        return dict(value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal | uuid.UUID):
        return str(value)
    if isinstance(value, float) and value != value:
        return "NaN"
    return value.hex() if isinstance(value, bytes) else value


def rows_of(data: pa.Table) -> list[list[Any]]:
    return [[spelled(row[field.name], field.type) for field in data.schema] for row in data.to_pylist()]


print(
    json.dumps(
        {".".join(name): rows_of(catalog.load_table(name).scan().to_arrow()) for name in catalog.list_tables("db")}
    )
)
