"""The kind of catalog that the warehouse has."""

from pyiceberg.catalog import Catalog


class SqlCatalog(Catalog):
    """A catalog in SQLite."""
