"""Begins each generated script. It runs on both libraries."""

import datetime as dt
import uuid
import warnings
from decimal import Decimal
from zoneinfo import ZoneInfo

import pyarrow as pa
from pyiceberg.catalog import load_catalog
from pyiceberg.expressions import *
from pyiceberg.schema import Schema
from pyiceberg.types import *

catalog = load_catalog("kiosko", type="sql", uri="sqlite:///kiosko_catalog.db", warehouse="kiosko_warehouse")
table = catalog.load_table("k.t") if catalog.table_exists("k.t") else None
LIMA, MADRID, EAST = ZoneInfo("America/Lima"), ZoneInfo("Europe/Madrid"), dt.timezone(dt.timedelta(hours=5.5))


def show(action):
    """Prints one line: what the action returned or the class of its error, and its warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            result = action()
        except Exception as error:
            result = type(error).__name__
    print(ascii(result), [str(each.message) for each in caught if each.category is UserWarning])


def rows(*given):
    return pa.Table.from_pylist(list(given), table.schema().as_arrow())


def retyped(data, name, to, values):
    """Gives one column other values, of another type."""
    return data.set_column(data.column_names.index(name), name, pa.array(values, to))


def found(scan):
    return sorted(scan.to_arrow()["id"].to_pylist()), scan.count()


def in_block(*changes):
    with table.update_schema() as update:
        for change in changes:
            change(update)


def state():
    now = table.refresh()
    operations = [snapshot.summary.operation.value for snapshot in now.snapshots()]
    return str(now.schema()), sorted(map(str, now.scan().to_arrow().to_pylist())), operations
