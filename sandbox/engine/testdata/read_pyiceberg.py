"""Print what PyIceberg reads from the warehouse in the current folder."""

import json
import uuid
from datetime import date, time
from decimal import Decimal
from typing import Any

from pyiceberg.catalog.sql import SqlCatalog
from pyiceberg.types import IcebergType, ListType, MapType, StructType, UUIDType


def plain(value: Any, of: IcebergType) -> Any:
    """Spell a value as a log does."""
    if value is None:
        return None
    if isinstance(of, StructType):
        return {field.name: plain(value[field.name], field.field_type) for field in of.fields}
    if isinstance(of, ListType):
        return [plain(element, of.element_type) for element in value]
    if isinstance(of, MapType):
        return {plain(key, of.key_type): plain(item, of.value_type) for key, item in value}
    if isinstance(of, UUIDType):
        return str(uuid.UUID(bytes=value) if isinstance(value, bytes) else value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal):
        return format(value, "f")
    return value.hex() if isinstance(value, bytes) else value


def read(ref: str, where: str) -> None:
    catalog = SqlCatalog("kiosko", uri="sqlite:///kiosko_catalog.db", warehouse="kiosko_warehouse")
    (namespace,) = catalog.list_namespaces()
    (name,) = catalog.list_tables(namespace)
    scan = catalog.load_table(name).scan(where or "true")
    if ref:
        scan = scan.use_ref(ref)
    columns = scan.projection().as_struct()
    print(json.dumps([list(plain(row, columns).values()) for row in scan.to_arrow().to_pylist()]))
    catalog.close()
