"""Changes to which snapshots the table has, and to their names."""

import datetime as dt
from collections.abc import Iterable
from typing import Self

from pyiceberg.exceptions import CommitFailedException
from pyiceberg.table.metadata import TableMetadata
from pyiceberg.table.snapshots import ancestors_of
from pyiceberg.table.update import Update, run_op
from tempano.link import Json, explained
from tempano.offer import not_offered, refuse_arguments


class _SnapshotUpdate(Update):
    def _position(self, snapshot_id: int, otherwise: str) -> int:
        """Returns the number by which ops name a snapshot, or raises with that message."""
        snapshot = self._start.snapshot_by_id(snapshot_id)
        if snapshot is None:
            self._settle()
            raise explained(ValueError(otherwise), "no_snapshot", repr(snapshot_id))
        return snapshot.sequence_number


class ManageSnapshots(_SnapshotUpdate):
    """Each change is a commit of its own here, and the page says so when there are several."""

    _method = "manage_snapshots()"

    def create_tag(self, snapshot_id: int, tag_name: str, max_ref_age_ms: int | None = None) -> Self:
        refuse_arguments("create_tag", max_ref_age_ms=max_ref_age_ms)
        return self._create("create_tag", snapshot_id, tag_name)

    def create_branch(
        self,
        snapshot_id: int,
        branch_name: str,
        max_ref_age_ms: int | None = None,
        max_snapshot_age_ms: int | None = None,
        min_snapshots_to_keep: int | None = None,
    ) -> Self:
        refuse_arguments(
            "create_branch",
            max_ref_age_ms=max_ref_age_ms,
            max_snapshot_age_ms=max_snapshot_age_ms,
            min_snapshots_to_keep=min_snapshots_to_keep,
        )
        return self._create("create_branch", snapshot_id, branch_name)

    def _create(self, kind: str, snapshot_id: int, name: str) -> Self:
        position = self._position(snapshot_id, f"Cannot set {name} to unknown snapshot {snapshot_id}")
        return self._stage({"op": kind, "name": name, "snapshot": position})

    def remove_tag(self, tag_name: str) -> Self:
        return self._stage({"op": "drop_ref", "name": tag_name})

    def remove_branch(self, branch_name: str) -> Self:
        return self._stage({"op": "drop_ref", "name": branch_name})

    def rollback_to_snapshot(self, snapshot_id: int) -> Self:
        position = self._position(snapshot_id, f"Cannot roll back to unknown snapshot id: {snapshot_id}")
        return self._stage({"op": "rollback", "snapshot": position})

    def rollback_to_timestamp(self, timestamp_ms: int) -> Self:
        for snapshot in ancestors_of(self._start.current_snapshot(), self._start):
            if snapshot.timestamp_ms < timestamp_ms:
                return self.rollback_to_snapshot(snapshot.snapshot_id)
        raise ValueError(f"Cannot roll back, no valid snapshot older than: {timestamp_ms}")

    def set_current_snapshot(self, snapshot_id: int | None = None, ref_name: str | None = None) -> Self:
        """Offers the moves that are a rollback or a fast-forward."""
        refs = self._start.refs
        if (snapshot_id is None) == (ref_name is None):
            raise ValueError("Either snapshot_id or ref_name must be provided, not both")
        if ref_name is not None and ref_name not in refs:
            raise ValueError(f"Cannot find matching snapshot ID for ref: {ref_name}")
        target = snapshot_id or refs[ref_name or ""].snapshot_id
        position = self._position(target, f"Cannot set current snapshot to unknown snapshot id: {target}")
        past = [each.snapshot_id for each in ancestors_of(self._start.current_snapshot(), self._start)]
        branches = [
            name
            for name, ref in refs.items()
            if ref.snapshot_id == target and ref.snapshot_ref_type == "branch" and ref_name in {None, name}
        ]
        if branches and target not in past[1:]:
            return self._stage({"op": "fast_forward", "name": branches[0]})
        if target in past:
            return self._stage({"op": "rollback", "snapshot": position})
        raise not_offered(f"set_current_snapshot({target})")

    def _second_commit_error(self, now: TableMetadata) -> Exception | None:
        for name in (change["name"] for change in self._sent if change["op"].startswith(("create_", "drop_"))):
            expected, found = self._start.refs.get(name), now.refs.get(name)
            if expected and not found:
                changed = f"branch or tag {name} is missing, expected {expected.snapshot_id}"
            elif found and not expected:
                changed = f"{found.snapshot_ref_type.value} {name} was created concurrently"
            else:
                continue
            return CommitFailedException(f"Requirement failed: {changed}")
        return None


class ExpireSnapshots(_SnapshotUpdate):
    """Unlike PyIceberg's, this deletes the files that only the expired snapshots reached."""

    _method = "expire_snapshots()"

    def by_id(self, snapshot_id: int) -> Self:
        position = self._position(snapshot_id, f"Snapshot with ID {snapshot_id} does not exist.")
        change = {"op": "expire_snapshots", "snapshots": [position]}
        if snapshot_id in self._named():
            self._settle()
            run_op(change, self._start)
        return self._stage(change)

    def by_ids(self, snapshot_ids: Iterable[int]) -> Self:
        for snapshot_id in snapshot_ids:
            self.by_id(snapshot_id)
        return self

    def older_than(self, dt: dt.datetime) -> Self:
        """As in PyIceberg, a time with no zone is in UTC, and the snapshots of refs are spared."""
        limit = _milliseconds(dt)
        old = (each.snapshot_id for each in self._start.snapshots if each.timestamp_ms < limit)
        return self.by_ids(snapshot_id for snapshot_id in old if snapshot_id not in self._named())

    def _second_commit_error(self, now: TableMetadata) -> Exception | None:
        gone = (each.snapshot_id for each in self._start.snapshots if not now.snapshot_by_id(each.snapshot_id))
        return ValueError(f"Snapshot with snapshot id {next(gone)} does not exist: {now.snapshots}")

    def _named(self) -> set[int]:
        return {ref.snapshot_id for ref in self._start.refs.values()}

    def _ops(self) -> list[Json]:
        positions = sorted({change["snapshots"][0] for change in self._changes})
        return [{"op": "expire_snapshots", "snapshots": positions}] if positions else []


def _milliseconds(moment: dt.datetime) -> float:
    return moment.replace(tzinfo=moment.tzinfo or dt.UTC).timestamp() * 1000
