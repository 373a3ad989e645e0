"""Sort orders, as the table's metadata records them."""

from enum import Enum

from pyiceberg.table.snapshots import Record
from pyiceberg.transforms import Transform, parse_transform


class _Keyword(Enum):
    def __str__(self) -> str:
        return self.name.replace("_", " ")

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class SortDirection(_Keyword):
    ASC = "asc"
    DESC = "desc"


class NullOrder(_Keyword):
    NULLS_FIRST = "nulls-first"
    NULLS_LAST = "nulls-last"


class SortField(Record):
    def __init__(
        self,
        source_id: int,
        transform: Transform | str = "identity",
        direction: SortDirection = SortDirection.ASC,
        null_order: NullOrder | None = None,
    ) -> None:
        self.source_id, self.transform, self.direction = source_id, parse_transform(transform), direction
        least = NullOrder.NULLS_FIRST if direction == SortDirection.ASC else NullOrder.NULLS_LAST
        self.null_order = null_order or least

    def __str__(self) -> str:
        source = self.source_id if str(self.transform) == "identity" else f"{self.transform}({self.source_id})"
        return f"{source} {self.direction} {self.null_order}"


class SortOrder(Record):
    def __init__(self, *fields: SortField, order_id: int = 1) -> None:
        self.order_id, self.fields = order_id, list(fields)

    @property
    def is_unsorted(self) -> bool:
        return not self.fields

    def __str__(self) -> str:
        lines = "".join(f"\n  {field}" for field in self.fields)
        return f"[{lines}\n]" if lines else "[]"

    def __repr__(self) -> str:
        return f"SortOrder({''.join(f'{field!r}, ' for field in self.fields)}order_id={self.order_id})"
