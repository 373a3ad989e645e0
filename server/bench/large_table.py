"""Writes a table of 1,000 appends of ten files each, as PyIceberg lays one out, and prints the
milliseconds that PyIceberg then takes to load it and to run inspect.files().

Committing each append in turn would take many minutes, so it uses PyIceberg's writers directly.
"""

import sys
import time
import uuid
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from pyiceberg.catalog.sql import SqlCatalog
from pyiceberg.io.pyarrow import parquet_file_to_data_file
from pyiceberg.manifest import ManifestEntry, ManifestEntryStatus, ManifestFile, write_manifest, write_manifest_list
from pyiceberg.table import StaticTable
from pyiceberg.table.metadata import TableMetadata
from pyiceberg.table.refs import SnapshotRef
from pyiceberg.table.snapshots import MetadataLogEntry, Operation, Snapshot, SnapshotLogEntry, Summary

SNAPSHOTS, FILES, ROWS = 1000, 10, 5

folder = Path(sys.argv[1])
folder.mkdir(parents=True)
catalog = SqlCatalog("bench", uri="sqlite:///:memory:", warehouse=f"file://{folder}")
catalog.create_namespace("shop")
table = catalog.create_table(
    "shop.orders", pa.schema([("id", pa.int64()), ("store", pa.string()), ("total", pa.float64())])
)
home, schema = table.location(), table.schema()
Path(folder, "shop/orders/data").mkdir()


def append(n: int) -> ManifestFile:
    output = table.io.new_output(f"{home}/metadata/{uuid.uuid4()}-m0.avro")
    with write_manifest(2, table.spec(), schema, output, n, "deflate") as manifest:
        for i in range(FILES):
            first, path = (n * FILES + i) * ROWS, f"{home}/data/00000-{i}-{uuid.uuid4()}.parquet"
            columns = [range(first, first + ROWS), [f"S{i:02}"] * ROWS, [n / 4] * ROWS]
            pq.write_table(
                pa.table(columns, schema=schema.as_arrow()), path.removeprefix("file://"), compression="zstd"
            )
            data_file = parquet_file_to_data_file(table.io, table.metadata, path)
            manifest.add(ManifestEntry.from_args(status=ManifestEntryStatus.ADDED, snapshot_id=n, data_file=data_file))
    written = manifest.to_manifest_file()
    written.sequence_number = written.min_sequence_number = n
    return written


def commit(before: TableMetadata, pointer: str, n: int, manifests: list[ManifestFile]) -> TableMetadata:
    now, location = int(time.time() * 1000), f"{home}/metadata/snap-{n}-0-{uuid.uuid4()}.avro"
    with write_manifest_list(2, table.io.new_output(location), n, n - 1 or None, n, "deflate") as manifest_list:
        manifest_list.add_manifests(manifests)
    totals = {
        "added-data-files": FILES,
        "added-records": FILES * ROWS,
        "total-data-files": n * FILES,
        "total-records": n * FILES * ROWS,
    }
    summary = Summary(Operation.APPEND, **{key: str(value) for key, value in totals.items()})
    snapshot = Snapshot(
        snapshot_id=n,
        parent_snapshot_id=n - 1 or None,
        sequence_number=n,
        timestamp_ms=now,
        manifest_list=location,
        summary=summary,
        schema_id=0,
    )
    changes = {
        "snapshots": [*before.snapshots, snapshot],
        "snapshot_log": [*before.snapshot_log, SnapshotLogEntry(snapshot_id=n, timestamp_ms=now)],
        "metadata_log": [
            *before.metadata_log[-99:],
            MetadataLogEntry(metadata_file=pointer, timestamp_ms=before.last_updated_ms),
        ],
        "refs": {"main": SnapshotRef(snapshot_id=n, snapshot_ref_type="branch")},
    }
    return before.model_copy(
        update={**changes, "current_snapshot_id": n, "last_sequence_number": n, "last_updated_ms": now}
    )


metadata, pointer = table.metadata, table.metadata_location
manifests: list[ManifestFile] = []
for number in range(1, SNAPSHOTS + 1):
    manifests.insert(0, append(number))
    metadata = commit(metadata, pointer, number, manifests)
    pointer = f"{home}/metadata/{number:05}-{uuid.uuid4()}.metadata.json"
    Path(pointer.removeprefix("file://")).write_text(metadata.model_dump_json())

start, cpu = time.perf_counter(), time.process_time()
assert len(StaticTable.from_metadata(pointer).inspect.files()) == SNAPSHOTS * FILES
print((time.perf_counter() - start) * 1000, (time.process_time() - cpu) * 1000)
