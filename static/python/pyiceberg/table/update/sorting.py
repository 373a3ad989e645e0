"""Changes to the sort order."""

from typing import Self

from pyiceberg.table.sorting import NullOrder
from pyiceberg.table.update import Update
from pyiceberg.transforms import IdentityTransform, Transform
from tempano.link import Json
from tempano.offer import refuse_arguments


class UpdateSortOrder(Update):
    """Builds a whole new order. With no fields, it removes the table's."""

    _method = "update_sort_order()"

    def asc(self, source_column_name: str, transform: Transform, null_order: NullOrder = NullOrder.NULLS_LAST) -> Self:
        return self._add(source_column_name, transform, "asc", null_order)

    def desc(self, source_column_name: str, transform: Transform, null_order: NullOrder = NullOrder.NULLS_LAST) -> Self:
        return self._add(source_column_name, transform, "desc", null_order)

    def _add(self, column: str, transform: Transform, direction: str, nulls: NullOrder) -> Self:
        refuse_arguments(direction, transform=transform != IdentityTransform())
        self._start.schema().find_field(column)
        return self._stage({"column": column, "direction": direction, "nulls": nulls.value.removeprefix("nulls-")})

    def _ops(self) -> list[Json]:
        return [{"op": "set_sort_order", "by": self._sent + self._changes}]
