"""What the built-in lessons say that PyIceberg does, where it is easy to believe otherwise."""

from contextlib import suppress
from pathlib import Path

import pyarrow as pa
from pyiceberg.catalog import load_catalog
from pyiceberg.exceptions import ValidationError
from pyiceberg.table import Table
from pyiceberg.types import StringType

catalog = load_catalog("kiosko", type="sql", uri="sqlite:///catalog.db", warehouse="warehouse")
catalog.create_namespace("kiosko")
SCHEMA = pa.schema([pa.field("id", pa.int64(), nullable=False), ("status", pa.string())])


def batch(*rows: tuple[int, str]) -> pa.Table:
    return pa.Table.from_pylist([{"id": i, "status": status} for i, status in rows], schema=SCHEMA)


def new_table(name: str, *files: pa.Table) -> Table:
    table = catalog.create_table(f"kiosko.{name}", SCHEMA)
    for file in files:
        table.append(file)
    return table


def column(table: Table, name: str) -> list[object]:
    return list(table.scan().to_arrow().sort_by("id")[name].to_pylist())


# schema-drift and types-and-defaults: only commit() is all or none.
table = new_table("halves")
incoming = pa.schema([("coupon", pa.string()), ("status", pa.int64())])
with suppress(ValidationError):
    table.update_schema().union_by_name(incoming).commit()
assert table.refresh().schema().column_names == ["id", "status"]
with suppress(ValidationError), table.update_schema() as update:
    update.union_by_name(incoming)
assert table.refresh().schema().column_names == ["id", "status", "coupon"]

# schema-drift: merging an ordinary batch makes a required column optional.
table = new_table("required")
table.update_schema().union_by_name(SCHEMA).commit()
assert table.schema().find_field("id").required
table.update_schema().union_by_name(pa.table({"id": [1]}).schema).commit()
assert not table.schema().find_field("id").required

# types-and-defaults and challenge: a default is taken on v2, and read but not written.
table = new_table("defaults", batch((1, "new")))
table.update_schema().add_column("shop", StringType(), default_value="open").commit()
table.append(batch((2, "new")))
assert column(table, "shop") == ["open", None]

# upsert: on a key that the table has twice.
table = new_table("together", batch((1, "new"), (1, "paid")))
try:
    table.upsert(batch((1, "paid")), join_cols=["id"])
except ValueError:
    assert len(column(table, "id")) == 2
else:
    raise AssertionError("an upsert took two rows of one file with one key")
for status, left in {"paid": ["paid"], "sent": ["sent", "sent"]}.items():
    table = new_table(status, batch((1, "new")), batch((1, "paid")))
    table.upsert(batch((1, status)), join_cols=["id"])
    assert column(table, "status") == left

# maintenance: expiry deletes no file.
table = new_table("expired", batch((1, "new")))
table.overwrite(batch((2, "new")))
table.maintenance.expire_snapshots().by_ids([s.snapshot_id for s in table.snapshots()[:-1]]).commit()
assert len(table.refresh().snapshots()) == 1
assert len(list(Path(table.location()).rglob("*.parquet"))) == 2

# branches: set_current_snapshot does not notice that main has moved on.
table = new_table("diverged", batch((1, "new")))
table.manage_snapshots().create_branch(table.snapshots()[0].snapshot_id, "audit").commit()
table.append(batch((2, "new")), branch="audit")
table.append(batch((3, "new")))
table.manage_snapshots().set_current_snapshot(ref_name="audit").commit()
assert column(table, "id") == [1, 2]
