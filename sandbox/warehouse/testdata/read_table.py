"""Print the rows that PyIceberg reads from each unzipped warehouse named on the command line."""

import json
import os
import sys

from pyiceberg.catalog.sql import SqlCatalog


def text(value):
    return value.isoformat() if hasattr(value, "isoformat") else format(value, "f")


for folder in sys.argv[1:]:
    os.chdir(folder)
    catalog = SqlCatalog("kiosko", uri="sqlite:///kiosko_catalog.db", warehouse="kiosko_warehouse")
    (namespace,) = catalog.list_namespaces()
    (name,) = catalog.list_tables(namespace)
    try:
        rows = catalog.load_table(name).scan().to_arrow().to_pylist()
    except Exception as error:
        print(json.dumps([[repr(error)]]))
        continue
    print(json.dumps([list(row.values()) for row in rows], default=text))
