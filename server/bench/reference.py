"""Does the work that each line of input names, in a new folder, and prints its wall and CPU milliseconds."""

import sys
import tempfile
import time

import pyarrow as pa
from pyiceberg.catalog.sql import SqlCatalog
from pyiceberg.schema import Schema
from pyiceberg.table import Table
from pyiceberg.types import NestedField, StringType

NAMES = ["store_id", "store_name", "city"]
STORES = [("S01", "Kiosko Centro", "Bogota"), ("S02", "Kiosko Norte", "Lima"), ("S03", "Kiosko Sur", "Santiago")]
ROWS = [dict(zip(NAMES, store, strict=True)) for store in STORES]


def create(folder: str) -> Table:
    catalog = SqlCatalog("kiosko", uri=f"sqlite:///{folder}/kiosko_catalog.db", warehouse=f"{folder}/kiosko_warehouse")
    catalog.create_namespace("kiosko")
    schema = Schema(*(NestedField(i, name, StringType(), required=True) for i, name in enumerate(NAMES, 1)))
    return catalog.create_table("kiosko.dim_store", schema)


def appends(folder: str, count: int) -> None:
    table = create(folder)
    for _ in range(count):
        table.append(pa.Table.from_pylist(ROWS[:1], schema=table.schema().as_arrow()))
    assert table.scan().to_arrow().shape == (count, 3)


def steps(folder: str) -> None:
    table = create(folder)
    table.append(pa.Table.from_pylist(ROWS, schema=table.schema().as_arrow()))
    assert table.scan().to_arrow().shape == (3, 3)
    assert len(table.inspect.files()) == 1

    with table.update_schema() as update:
        update.add_column("country", StringType())
    assert table.scan().to_arrow().shape == (3, 4)
    assert len(table.inspect.files()) == 1


for line in sys.stdin:
    path = tempfile.mkdtemp(dir=sys.argv[1])
    start, cpu = time.perf_counter(), time.process_time()
    if line.startswith("appends"):
        appends(path, int(line.split()[1]))
    else:
        steps(path)
    print((time.perf_counter() - start) * 1000, (time.process_time() - cpu) * 1000, flush=True)
