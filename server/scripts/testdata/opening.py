import datetime as dt
import os
from decimal import Decimal

import pyarrow as pa
from pyiceberg.catalog import load_catalog
from pyiceberg.schema import Schema
from pyiceberg.types import *

warehouse = os.path.abspath("kiosko_warehouse")
catalog = load_catalog("kiosko", type="sql", uri="sqlite:///kiosko_catalog.db", warehouse=f"file://{warehouse}")


def rows_for(table, *rows):
    return pa.Table.from_pylist(list(rows), schema=table.schema().as_arrow())


def store(number, **more):
    return {"store_id": f"S{number:02}", "store_name": f"Kiosko {number}", "city": "Quito", **more}


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__module__, type(error).__name__, error)
