import os

from pyiceberg.catalog import load_catalog
from pyiceberg.schema import Schema
from pyiceberg.types import NestedField, StringType

warehouse = os.path.abspath("kiosko_warehouse")
os.makedirs(warehouse, exist_ok=True)
catalog = load_catalog("kiosko", type="sql", uri="sqlite:///kiosko_catalog.db", warehouse=f"file://{warehouse}")

catalog.create_namespace("kiosko")
schema = Schema(
    NestedField(field_id=1, name="store_id", field_type=StringType(), required=True),
    NestedField(field_id=2, name="store_name", field_type=StringType(), required=True),
    NestedField(field_id=3, name="city", field_type=StringType(), required=True),
)
table = catalog.create_table("kiosko.dim_store", schema=schema)
print("Tabla creada:", table.name())
print(table.schema())
