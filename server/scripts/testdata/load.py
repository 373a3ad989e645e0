import os

import pyarrow as pa
from pyiceberg.catalog import load_catalog

warehouse = os.path.abspath("kiosko_warehouse")
catalog = load_catalog("kiosko", type="sql", uri="sqlite:///kiosko_catalog.db", warehouse=f"file://{warehouse}")
table = catalog.load_table("kiosko.dim_store")

stores = [
    {"store_id": "S01", "store_name": "Kiosko Centro", "city": "Bogota"},
    {"store_id": "S02", "store_name": "Kiosko Norte", "city": "Lima"},
    {"store_id": "S03", "store_name": "Kiosko Sur", "city": "Santiago"},
]
schema = pa.schema([pa.field(name, pa.string(), nullable=False) for name in stores[0]])
table.append(pa.Table.from_pylist(stores, schema=schema))

snap_before_evolution = table.current_snapshot().snapshot_id
print("Snapshot:", snap_before_evolution)
print("Filas:", table.scan().to_arrow().num_rows)
