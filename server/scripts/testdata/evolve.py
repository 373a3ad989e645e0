import os

from pyiceberg.catalog import load_catalog
from pyiceberg.types import StringType

warehouse = os.path.abspath("kiosko_warehouse")
catalog = load_catalog("kiosko", type="sql", uri="sqlite:///kiosko_catalog.db", warehouse=f"file://{warehouse}")
table = catalog.load_table("kiosko.dim_store")

files_before = sorted(f["file_path"] for f in table.inspect.files().to_pylist())
history_before = len(table.history())

with table.update_schema() as update:
    update.add_column("country", StringType())

files_after = sorted(table.inspect.files()["file_path"].to_pylist())
print(table.schema())
print("Antes:", files_before)
print("Después:", files_after)
print("Mismos archivos:", files_before == files_after)
print("Historial:", history_before, "->", len(table.history()))
for row in table.scan().to_arrow().to_pylist():
    print(f"{row['store_id']:<5}{row['store_name']:<15}{row['city']:<10}country={row['country']}")
