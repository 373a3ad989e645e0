"""The changes that a table and a transaction both offer."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import pyarrow as pa
from pyiceberg.expressions import AlwaysTrue, BooleanExpression, filter_text
from pyiceberg.table._rows import remember_width, rows_of
from pyiceberg.table.metadata import TableMetadata
from pyiceberg.table.update import Target
from pyiceberg.table.update.schema import UpdateSchema
from pyiceberg.table.update.spec import UpdateSpec
from tempano import link
from tempano.link import Json
from tempano.offer import refuse_arguments
from tempano.refusals import caused_by

ALWAYS_TRUE = AlwaysTrue()


@dataclass
class UpsertResult:
    rows_updated: int = 0
    rows_inserted: int = 0


class Writer(Target):
    """Makes ops of the calls that change a table."""

    def update_schema(self, allow_incompatible_changes: bool = False, case_sensitive: bool = True) -> UpdateSchema:
        refuse_arguments(
            "update_schema", allow_incompatible_changes=allow_incompatible_changes, case_sensitive=not case_sensitive
        )
        return UpdateSchema(self)

    def update_spec(self, case_sensitive: bool = True) -> UpdateSpec:
        refuse_arguments("update_spec", case_sensitive=not case_sensitive)
        return UpdateSpec(self)

    def append(self, df: pa.Table, snapshot_properties: object = None, branch: str | None = "main") -> None:
        refuse_arguments("append", snapshot_properties=snapshot_properties)
        self._write({"op": "append", **_on(branch)}, df)

    def overwrite(
        self,
        df: pa.Table,
        overwrite_filter: BooleanExpression | str = ALWAYS_TRUE,
        snapshot_properties: object = None,
        case_sensitive: bool = True,
        branch: str | None = "main",
    ) -> None:
        refuse_arguments("overwrite", snapshot_properties=snapshot_properties, case_sensitive=not case_sensitive)
        where = {} if overwrite_filter == ALWAYS_TRUE else {"where": filter_text(overwrite_filter)}
        self._write({"op": "overwrite", **where, **_on(branch)}, df)

    def delete(
        self,
        delete_filter: BooleanExpression | str = ALWAYS_TRUE,
        snapshot_properties: object = None,
        case_sensitive: bool = True,
        branch: str | None = "main",
    ) -> None:
        refuse_arguments("delete", snapshot_properties=snapshot_properties, case_sensitive=not case_sensitive)
        self._commit({"op": "delete", "where": filter_text(delete_filter), **_on(branch)})

    def upsert(
        self,
        df: pa.Table,
        join_cols: Iterable[str] | None = None,
        when_matched_update_all: bool = True,
        when_not_matched_insert_all: bool = True,
        case_sensitive: bool = True,
        branch: str | None = "main",
        snapshot_properties: object = None,
    ) -> UpsertResult:
        refuse_arguments(
            "upsert",
            when_matched_update_all=not when_matched_update_all,
            when_not_matched_insert_all=not when_not_matched_insert_all,
            case_sensitive=not case_sensitive,
            snapshot_properties=snapshot_properties,
        )
        before = self._version()
        self._write({"op": "upsert", **({"on": list(join_cols)} if join_cols else {}), **_on(branch)}, df)
        return _count_upsert(before, self._version(), branch or "main")

    def _write(self, op: Json, data: pa.Table) -> None:
        version = self._version()
        op["rows"], mismatch = rows_of(data, version.schema())
        if mismatch:
            # If the server would refuse the rows too, the log gets the refusal and the page its explanation.
            if version._call("check", op=op).get("refusal"):
                raise caused_by(mismatch, version._call("run", op=op)["refusal"])
            raise mismatch
        files = set(link.current().files)
        self._commit(op)
        remember_width(data, files)


def _on(branch: str | None) -> Json:
    refuse_arguments("append", branch=branch is None)
    return {} if branch == "main" else {"branch": branch}


def _count_upsert(before: TableMetadata, after: TableMetadata, branch: str) -> UpsertResult:
    """Reads the counts from the new snapshots. An updated row is deleted and then appended."""

    def total(metadata: TableMetadata) -> int:
        snapshot = metadata.snapshot_by_name(branch)
        return int(snapshot.summary["total-records"]) if snapshot else 0

    new = [each.summary for each in after.snapshots if each.sequence_number > before.last_sequence_number]
    appended = sum(int(summary["added-records"] or 0) for summary in new if summary.operation.value == "append")
    inserted = total(after) - total(before)
    return UpsertResult(appended - inserted, inserted)
