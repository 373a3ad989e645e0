"""Runs the three steps in a new folder for each line of input, and prints the milliseconds."""

import sys
import tempfile
import time

import pyarrow as pa
from pyiceberg.catalog.sql import SqlCatalog
from pyiceberg.schema import Schema
from pyiceberg.types import NestedField, StringType

NAMES = ["store_id", "store_name", "city"]
STORES = [("S01", "Kiosko Centro", "Bogota"), ("S02", "Kiosko Norte", "Lima"), ("S03", "Kiosko Sur", "Santiago")]


def steps(folder: str) -> None:
    catalog = SqlCatalog("kiosko", uri=f"sqlite:///{folder}/kiosko_catalog.db", warehouse=f"{folder}/kiosko_warehouse")
    catalog.create_namespace("kiosko")
    schema = Schema(*(NestedField(i, name, StringType(), required=True) for i, name in enumerate(NAMES, 1)))
    table = catalog.create_table("kiosko.dim_store", schema)

    table.append(pa.Table.from_pylist([dict(zip(NAMES, store)) for store in STORES], schema=schema.as_arrow()))
    assert table.scan().to_arrow().shape == (3, 3)
    assert len(table.inspect.files()) == 1

    with table.update_schema() as update:
        update.add_column("country", StringType())
    assert table.scan().to_arrow().shape == (3, 4)
    assert len(table.inspect.files()) == 1


for _ in sys.stdin:
    path = tempfile.mkdtemp(dir=sys.argv[1])
    start = time.perf_counter()
    steps(path)
    print((time.perf_counter() - start) * 1000, flush=True)
