"""Creates, writes, evolves and deletes through the catalog that the page's lines have loaded."""

import pyarrow as pa
from pyiceberg.catalog import Catalog
from pyiceberg.exceptions import CommitFailedException
from pyiceberg.types import StringType

catalog: Catalog = globals()["catalog"]
catalog.create_namespace("shop")
rows = pa.table({"id": [1, 2, 3], "city": ["Bogotá D.C.", "Lima", "a/b +c"]})
with catalog.create_table_transaction("shop.orders", rows.schema) as creating, creating.update_spec() as spec:
    spec.add_identity("city")
table, stale = catalog.load_table("shop.orders"), catalog.load_table("shop.orders")
table.append(rows)
try:
    stale.append(rows)
except CommitFailedException:
    pass
else:
    raise SystemExit("a stale commit went through")
table.update_schema().add_column("note", StringType()).commit()
table.append(pa.table({"id": [4], "city": ["Lima"], "note": ["new"]}))
table.delete("id = 2")

catalog.create_table("shop.gone", rows.schema).append(rows)
catalog.purge_table("shop.gone")
assert catalog.list_tables("shop") == [("shop", "orders")]
