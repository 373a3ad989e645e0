"""Snapshots, as the table's metadata records them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import Enum
from typing import TYPE_CHECKING, Any

from tempano import link
from tempano.link import Json

if TYPE_CHECKING:
    from pyiceberg.table.metadata import TableMetadata

# The engine writes a summary's keys in alphabetical order, and PyIceberg in this one.
_SUMMARY_KEYS = """added-files-size removed-files-size added-data-files deleted-data-files added-records deleted-records
    changed-partition-count total-data-files total-delete-files total-records total-files-size total-position-deletes
    total-equality-deletes""".split()  # noqa: SIM905


class Operation(Enum):
    APPEND = "append"
    REPLACE = "replace"
    OVERWRITE = "overwrite"
    DELETE = "delete"

    def __repr__(self) -> str:
        return f"Operation.{self.name}"


class Record:
    """Attributes that print and compare as those of PyIceberg's models do."""

    def __str__(self) -> str:
        return " ".join(f"{name}={value!r}" for name, value in vars(self).items())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(repr(self))


class Summary(Mapping[str, Any]):
    """What a snapshot did. As in PyIceberg, a key that it lacks reads as None."""

    def __init__(self, stored: dict[str, str]) -> None:
        self.operation = Operation(stored["operation"])
        keys = [key for key in dict.fromkeys([*_SUMMARY_KEYS, *stored]) if key in stored and key != "operation"]
        self.additional_properties = {key: stored[key] for key in keys}

    def __getitem__(self, key: str) -> Any:
        return self.operation if key == "operation" else self.additional_properties.get(key)

    def __iter__(self) -> Iterator[Any]:
        return iter([("operation", self.operation)])

    def __len__(self) -> int:
        return 1 + len(self.additional_properties)

    def __str__(self) -> str:
        return f"operation={self.operation!r}"

    def __repr__(self) -> str:
        return f"Summary({self.operation!r}, **{self.additional_properties})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Summary) and vars(self) == vars(other)

    __hash__ = None  # type: ignore[assignment]


class Snapshot(Record):
    """One version of the table's rows."""

    def __init__(self, stored: Json) -> None:
        self.snapshot_id: int = stored["snapshot-id"]
        self.parent_snapshot_id: int | None = stored.get("parent-snapshot-id")
        self.sequence_number: int = stored["sequence-number"]
        self.timestamp_ms: int = stored["timestamp-ms"]
        self.manifest_list = link.current().shown_path(stored["manifest-list"])
        self.summary = Summary(stored["summary"])
        self.schema_id: int = stored["schema-id"]

    def __str__(self) -> str:
        parent = f", parent_id={self.parent_snapshot_id}" if self.parent_snapshot_id else ""
        return f"{self.summary.operation}: id={self.snapshot_id}{parent}, schema_id={self.schema_id}"


class SnapshotLogEntry(Record):
    """A moment at which a snapshot became the current one."""

    def __init__(self, stored: Json) -> None:
        self.snapshot_id: int = stored["snapshot-id"]
        self.timestamp_ms: int = stored["timestamp-ms"]


class MetadataLogEntry(Record):
    """An earlier metadata file."""

    def __init__(self, stored: Json) -> None:
        self.metadata_file = link.current().shown_path(stored["metadata-file"])
        self.timestamp_ms: int = stored["timestamp-ms"]


def ancestors_of(current_snapshot: Snapshot | None, table_metadata: TableMetadata) -> Iterator[Snapshot]:
    """Yields a snapshot, its parent, and so on."""
    while current_snapshot:
        yield current_snapshot
        current_snapshot = table_metadata.snapshot_by_id(current_snapshot.parent_snapshot_id)
