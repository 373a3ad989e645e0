"""Upkeep of a table's snapshots and files."""

from pyiceberg.table.update import Target
from pyiceberg.table.update.snapshot import ExpireSnapshots
from tempano import link


class MaintenanceTable:
    """Has two methods that PyIceberg lacks, so that code can do all that the forms can."""

    def __init__(self, table: Target) -> None:
        self._table = table

    def expire_snapshots(self) -> ExpireSnapshots:
        return ExpireSnapshots(self._table)

    def compact(self) -> None:
        self._own("compact")

    def remove_orphans(self) -> None:
        self._own("remove_orphans")

    def _own(self, kind: str) -> None:
        link.current().note("own_method", f"maintenance.{kind}()")
        self._table._commit({"op": kind})
