"""Changes to the partitioning."""

from typing import Self

from pyiceberg.table.metadata import TableMetadata
from pyiceberg.table.update import Update, run_op
from pyiceberg.transforms import IdentityTransform, Transform, parse_transform
from tempano.link import Json

# What no other change in the same update can mend.
_OWN_FAULTS = {"no_such_column", "transform_type", "bad_transform", "no_such_partition"}


class UpdateSpec(Update):
    """Each change is a commit of its own here, and the page says so when there are several."""

    _method = "update_spec()"

    def add_field(
        self, source_column_name: str, transform: Transform | str, partition_field_name: str | None = None
    ) -> Self:
        named = {"name": partition_field_name} if partition_field_name else {}
        transform = parse_transform(transform)
        return self._check({"op": "add_partition", "column": source_column_name, "transform": str(transform), **named})

    def add_identity(self, source_column_name: str) -> Self:
        return self.add_field(source_column_name, IdentityTransform())

    def remove_field(self, name: str) -> Self:
        return self._check({"op": "drop_partition", "name": name})

    def _check(self, change: Json) -> Self:
        refusal = self._start._call("check", op=change).get("refusal")
        if refusal and refusal["code"] in _OWN_FAULTS:
            self._settle()
            run_op(change, self._start)
        return self._stage(change)

    def _second_commit_error(self, now: TableMetadata) -> Exception | None:
        added = [field.name for field in now.spec().fields if field.field_id > self._start.last_partition_id]
        return ValueError(f"Partition name has to be unique: {added[0]}") if added else None

    def _ops(self) -> list[Json]:
        """Removes first, so that a field can give way to a finer one of the same column."""
        return sorted(self._changes, key=lambda change: change["op"] != "drop_partition")
