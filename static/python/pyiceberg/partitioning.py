"""How a table's rows are split into files."""

from collections.abc import Iterable

from pyiceberg.transforms import Transform, parse_transform


class PartitionField:
    """One transform of one column."""

    def __init__(self, source_id: int, field_id: int, transform: Transform | str, name: str) -> None:
        self.source_id, self.field_id, self.transform, self.name = source_id, field_id, parse_transform(transform), name

    def __str__(self) -> str:
        return f"{self.field_id}: {self.name}: {self.transform}({self.source_id})"

    def __repr__(self) -> str:
        return f"PartitionField({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


class PartitionSpec:
    """Partition fields, in order."""

    def __init__(self, *positional: PartitionField, fields: Iterable[PartitionField] = (), spec_id: int = 0) -> None:
        self.fields, self.spec_id = tuple(positional or fields), spec_id

    def is_unpartitioned(self) -> bool:
        return not self.fields

    def __str__(self) -> str:
        return "[" + "".join(f"\n  {field}" for field in self.fields) + ("\n]" if self.fields else "]")

    def __repr__(self) -> str:
        return f"PartitionSpec({''.join(f'{field!r}, ' for field in self.fields)}spec_id={self.spec_id})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PartitionSpec) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))


UNPARTITIONED_PARTITION_SPEC = PartitionSpec()
