"""Data files and delete files, as the table's manifests record them."""

import base64
from enum import IntEnum, StrEnum
from typing import Any

from tempano import link
from tempano.link import Json

_DELETED = 2


class FileFormat(StrEnum):
    PARQUET = "PARQUET"
    PUFFIN = "PUFFIN"

    def __repr__(self) -> str:
        return f"FileFormat.{self.name}"

    __str__ = __repr__


class DataFileContent(IntEnum):
    DATA = 0
    POSITION_DELETES = 1
    EQUALITY_DELETES = 2

    def __repr__(self) -> str:
        return f"DataFileContent.{self.name}"

    __str__ = __repr__


class Partition(tuple[Any, ...]):
    """A file's partition values as they are stored, so a date is a count of days."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"Record[{', '.join(map(str, self))}]"


class DataFile:
    """One data file, delete file or deletion vector. Its statistics are by field id."""

    def __init__(self, listed: Json, spec_id: int) -> None:
        self._path: str = listed["path"]
        self._added_by: int = listed["added_by"]
        self._partition = _by_id(listed["partition"])
        self.file_path = link.current().shown_path(listed["path"])
        self.content = DataFileContent(listed["content"])
        self.file_format = FileFormat(listed["format"])
        self.equality_ids: list[int] | None = listed["equality_ids"]
        self.sort_order_id: int | None = listed["sort_order_id"]
        self.spec_id = spec_id
        self.partition = Partition(self._partition.values())
        self.split_offsets: list[int] | None = listed["offsets"]
        self.record_count: int = listed["records"]
        self.file_size_in_bytes: int = listed["bytes"]
        self.column_sizes = _by_id(listed["sizes"])
        self.value_counts = _by_id(listed["values"])
        self.null_value_counts = _by_id(listed["nulls"])
        self.lower_bounds = {i: base64.b64decode(bound or "") for i, bound in _by_id(listed["lower"]).items()}
        self.upper_bounds = {i: base64.b64decode(bound or "") for i, bound in _by_id(listed["upper"]).items()}

    def __repr__(self) -> str:
        return f"DataFile[{self.file_path}, {self.partition}, {self.record_count}, {self.file_size_in_bytes}]"


def _by_id(listed: Json | None) -> dict[int, Any]:
    return dict(sorted((int(field_id), value) for field_id, value in (listed or {}).items()))


def live_files(manifests: list[Json]) -> list[DataFile]:
    """Returns the data files and delete files of some manifests, in their order."""
    return [DataFile(e, each["spec_id"]) for each in manifests for e in each["files"] if e["status"] != _DELETED]


def data_files(manifests: list[Json]) -> list[DataFile]:
    """Is live_files without the delete files."""
    return live_files([manifest for manifest in manifests if manifest["content"] == 0])
