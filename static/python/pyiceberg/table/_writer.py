"""The changes that a table and a transaction both offer."""

from __future__ import annotations

from collections.abc import Iterable

import pyarrow as pa
from pyiceberg.expressions import AlwaysTrue, BooleanExpression
from pyiceberg.table import _upsert
from pyiceberg.table._delete import removing
from pyiceberg.table._rows import check_schema, check_sources, remember_width, rows_of
from pyiceberg.table._upsert import UpsertResult
from pyiceberg.table.update import Target
from pyiceberg.table.update.schema import UpdateSchema
from pyiceberg.table.update.sorting import UpdateSortOrder
from pyiceberg.table.update.spec import UpdateSpec
from tempano import link
from tempano.link import Json
from tempano.offer import refuse_arguments

ALWAYS_TRUE = AlwaysTrue()


class Writer(Target):
    """Makes ops of the calls that change a table."""

    def _has_staged_rows(self) -> bool:
        """Is true if a delete would also meet rows that no version has yet."""
        return False

    def update_schema(self, allow_incompatible_changes: bool = False, case_sensitive: bool = True) -> UpdateSchema:
        refuse_arguments(
            "update_schema", allow_incompatible_changes=allow_incompatible_changes, case_sensitive=not case_sensitive
        )
        return UpdateSchema(self)

    def update_spec(self, case_sensitive: bool = True) -> UpdateSpec:
        refuse_arguments("update_spec", case_sensitive=not case_sensitive)
        return UpdateSpec(self)

    def update_sort_order(self, case_sensitive: bool = True) -> UpdateSortOrder:
        refuse_arguments("update_sort_order", case_sensitive=not case_sensitive)
        return UpdateSortOrder(self)

    def append(self, df: pa.Table, snapshot_properties: object = None, branch: str | None = "main") -> None:
        refuse_arguments("append", snapshot_properties=snapshot_properties)
        self._write(self._with_rows({"op": "append", **_on(branch)}, df), df)

    def overwrite(
        self,
        df: pa.Table,
        overwrite_filter: BooleanExpression | str = ALWAYS_TRUE,
        snapshot_properties: object = None,
        case_sensitive: bool = True,
        branch: str | None = "main",
    ) -> None:
        refuse_arguments("overwrite", snapshot_properties=snapshot_properties, case_sensitive=not case_sensitive)
        op = self._with_rows({"op": "overwrite", **_on(branch)}, df)
        self._write(removing(op, overwrite_filter, self._version(), self._has_staged_rows()), df)

    def delete(
        self,
        delete_filter: BooleanExpression | str = ALWAYS_TRUE,
        snapshot_properties: object = None,
        case_sensitive: bool = True,
        branch: str | None = "main",
    ) -> None:
        refuse_arguments("delete", snapshot_properties=snapshot_properties, case_sensitive=not case_sensitive)
        op = {"op": "delete", **_on(branch)}
        self._commit(removing(op, delete_filter, self._version(), self._has_staged_rows()))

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
        names = sorted(before.schema().identifier_field_names()) if join_cols is None else list(join_cols)
        op: Json = {"op": "upsert", **({"on": names} if join_cols else {}), **_on(branch)}
        if isinstance(df, pa.Table):
            with before._explaining(lambda: {**op, "rows": rows_of(df)}):
                _upsert.check_keys(df, names)
        op = self._with_rows(op, df)
        with before._explaining(lambda: op):
            _upsert.check_matches(df, names, before, branch or "main")
        self._write(op, df)
        return _upsert.count(before, self._version(), branch or "main")

    def _with_rows(self, op: Json, data: pa.Table) -> Json:
        version = self._version()
        op = {**op, "rows": rows_of(data)}
        with version._explaining(lambda: op):
            check_schema(data, version.schema())
        return op

    def _write(self, op: Json, data: pa.Table) -> None:
        check_sources(data, self._version())
        files = set(link.current().files)
        self._commit(op)
        remember_width(data, files)


def _on(branch: str | None) -> Json:
    refuse_arguments("append", branch=branch is None)
    return {} if branch == "main" else {"branch": branch}
