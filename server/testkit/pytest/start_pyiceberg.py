"""Imports the PyIceberg that the generated code is written for. See runner.py."""

import contextlib
import sys
from collections.abc import Iterator
from typing import Any

import pyarrow  # noqa: F401
import pyiceberg.catalog.sql
import pyiceberg_core  # noqa: F401

if pyiceberg.__version__ != "0.11.1":
    sys.exit(f"this is PyIceberg {pyiceberg.__version__}")


@contextlib.contextmanager
def around(_folder: str, scope: dict[str, Any]) -> Iterator[None]:
    """Close the catalog's file, as a process of its own would when it ended."""
    try:
        yield
    finally:
        for value in scope.values():
            if isinstance(value, pyiceberg.catalog.sql.SqlCatalog):
                value.close()
