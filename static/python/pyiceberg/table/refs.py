"""Tags and branches."""

from enum import StrEnum

from pyiceberg.table.snapshots import Record
from tempano.link import Json

MAIN_BRANCH = "main"


class SnapshotRefType(StrEnum):
    BRANCH = "branch"
    TAG = "tag"

    def __repr__(self) -> str:
        return f"SnapshotRefType.{self.name}"


class SnapshotRef(Record):
    """A name for a snapshot."""

    def __init__(self, stored: Json) -> None:
        self.snapshot_id: int = stored["snapshot-id"]
        self.snapshot_ref_type = SnapshotRefType(stored["type"])
        self.min_snapshots_to_keep: int | None = stored.get("min-snapshots-to-keep")
        self.max_snapshot_age_ms: int | None = stored.get("max-snapshot-age-ms")
        self.max_ref_age_ms: int | None = stored.get("max-ref-age-ms")
