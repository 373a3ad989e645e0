viewer.title: Inside the files
viewer.close: Close
viewer.open: Open
viewer.details: Full path and SHA-256

join.title: How the table reads this file
join.lead: Iceberg looks for each column of the schema by its field id, never by its name or position.
join.not_live: The current snapshot does not use this file; if it did, it would read it like this.
join.table: Schema
join.file: File
join.absent: has no id {{.id}}
join.by_id: Found by its id.
join.renamed: Found by its id, though the file keeps the old name, `{{.stored}}`.
join.as_null: The file was written without id {{.id}}, so its rows read as `None`.
join.as_default: The file was written without id {{.id}}, so its rows take the default, `{{.value}}`, which is kept in the metadata.
join.dropped: Dropped from the schema. Its values are still in the file, but the schema no longer asks for id {{.id}}.
join.promoted: It is stored as `{{.from}}` and widened to `{{.to}}` as it is read.
join.namesake: "The file's `{{.name}}` has id {{.id}}: it has the same name, but it is another column and does not count here."

parquet.footer: The file's footer
parquet.footer_lead: Each Parquet file ends with its columns as they were when it was written. No schema change touches them.
parquet.physical: Physical type
parquet.bytes: Bytes
parquet.writer:
  one: Written by `{{.writer}}`, in one row group.
  other: Written by `{{.writer}}`, in {{.n}} row groups.
parquet.rows: Stored rows

avro.entries:
  one: 1 entry
  other: "{{.n}} entries"
avro.manifest_list_lead: This is an Avro file, decoded here. Each entry names a manifest, and counts the files and rows that it adds, keeps or retires.
avro.manifest_lead: This is an Avro file, decoded here. `status` says whether the file enters the table (added), stays (existing) or leaves (deleted). An empty sequence number is inherited from the manifest list.
avro.manifest_list_target: Points at
avro.manifest_target: Points at the file

stats.title: Statistics by column
stats.lead: Statistics are kept by field id; the names below come from the schema. With these bounds, a scan can skip the file without opening it.
stats.lower: From
stats.upper: To
stats.values: Values
stats.nulls: Nulls
stats.unknown: unknown

metadata.keys: The keys that matter
metadata.last_column_id: The highest field id handed out. It never goes down, which is why no id is used twice.
metadata.schemas: How many schemas it keeps. Earlier ones stay, for reading old snapshots.
metadata.current_schema_id: Which of those schemas is in force. To evolve the schema is to change this number.
metadata.snapshots: How many versions of the data it keeps. A schema change adds none.
metadata.current_snapshot_id: The version of the data that is read. A data write or a rollback changes it.
metadata.format_version: The version of the Iceberg specification that the table follows.
metadata.list: Its current snapshot points at
metadata.changes: What changed, line by line
metadata.first: "This is the table's first metadata file: there is none to compare it with."
metadata.previous: With + for what comes in and − for what goes, against
metadata.whole: The whole JSON
metadata.initial_default: What that column reads as when a file lacks its field id.

tree.title: The tree of files
tree.open: See the tree of files
tree.lead: Each file points at those that hang from it. Tap a name to open it.
tree.no_snapshots: "No snapshots yet: the table has no data."
tree.deleted: retired
tree.on_disk: still on disk
tree.stray:
  one: 1 stray file
  other: "{{.n}} stray files"
tree.stray_lead: A write with no commit leaves files on disk. As nothing points at them, they are not part of the table.
tree.previous:
  one: 1 earlier metadata file
  other: "{{.n}} earlier metadata files"
tree.previous_lead: Each commit writes a new metadata file and leaves the last one untouched.

count.snapshots:
  one: 1 snapshot
  other: "{{.n}} snapshots"
count.manifests:
  one: 1 manifest
  other: "{{.n}} manifests"

diagram.id: id {{.id}}
diagram.no_id: no id {{.id}}
diagram.renamed: renamed
diagram.not_read: not read
diagram.ids_title: The columns, joined by field id
diagram.ids_text: The schema against the oldest data file in use.
diagram.ids_column: "{{.name}} (id {{.id}})"
diagram.ids_hidden:
  one: 1 more column is not drawn.
  other: "{{.n}} more columns are not drawn."
diagram.pointer: pointer
diagram.now: Now
diagram.pointer_text: The catalog points at {{.metadata}}.
diagram.no_catalog_text: The tree starts at {{.metadata}}.
diagram.pointer_still: "The catalog's pointer did not move: it is still on {{.metadata}}."
diagram.pointer_moved: The catalog's pointer moved from {{.from}}, which is still on disk, to {{.to}}.
diagram.tree_text: Its current snapshot is number {{.position}}, whose manifest list leads to {{.manifests}} and {{.files}} in use.
diagram.hidden_snapshots:
  one: 1 more snapshot is not drawn.
  other: "{{.n}} more snapshots are not drawn."
diagram.new_files_text:
  one: 1 file is new.
  other: "{{.n}} files are new."
diagram.stray:
  one: left stray
  other: left stray
diagram.stray_text:
  one: "1 stray file is on disk: the table does not point at it."
  other: "{{.n}} stray files are on disk: the table does not point at them."
diagram.commit_title: The commit and the catalog's pointer
diagram.wrote: wrote
diagram.conflict: came late
diagram.no_effect: no effect
diagram.writer_done: The {{.op}} succeeded.
diagram.writer_idle: The {{.op}} had nothing to change.
diagram.writer_conflict: The {{.op}} started from a version that was no longer current, and its commit was refused.
diagram.writer_refused: The {{.op}} was refused.
diagram.writer_stopped: The {{.op}} stopped before its commit.
diagram.snapshots_title: The snapshots and their files
diagram.snapshot_text: Snapshot {{.position}} ({{.operation}}) has {{.rows}} and reads {{.files}}.
diagram.current_text: The current one is number {{.position}}.
diagram.rollback_text: The rollback moved the current one from number {{.from}} to number {{.to}}.
diagram.on_disk: on disk
diagram.unused_text:
  one: The disk still holds 1 data file that only the history uses.
  other: The disk still holds {{.n}} data files that only the history uses.
diagram.scan: Scan
diagram.scan_text: The scan used snapshot {{.position}} and returned {{.rows}} with {{.columns}}.
diagram.ids_same: "Unchanged: {{.names}}."
diagram.snapshots_text: Dotted lines go from each snapshot to the data files that it reads.
diagram.others: "{{.n}} more"
diagram.no_match: no row matched
diagram.writer_no_match: "{{.op}}: no row matched, and there was no commit."
diagram.hidden_writers:
  one: There was 1 more write, which is not drawn.
  other: There were {{.n}} more writes, which are not drawn.

viewer.partition: All its rows are in the partition `{{.values}}`, of spec {{.id}}.
join.nested_as_null: The file was written without id {{.id}}, so this field reads as `None`.
parquet.nested_lead: A struct, a list or a map is only a group. Each field inside is stored as a column apart, with its own id.
avro.partition_lead: Its partition, under spec {{.id}}. A scan compares its filter with these values, not with the folder's name.
metadata.identifier_field_ids: The fields that identify a row. An upsert uses them, but Iceberg does not stop them from repeating.
metadata.default_spec_id: Which of the partition specs new files follow.
metadata.partition_specs: Each way that the table has been partitioned. The earlier ones are kept to read their files.
metadata.refs: Each branch or tag is only a name that points at a snapshot.
metadata.item_added: new
metadata.item_changed: changed
metadata.item_removed: removed
tree.off_disk: no longer on disk

diagram.id_count: "{{.n}} ids"
diagram.identifier: Identifier
diagram.partitions_title: The partition specs and their partitions
diagram.spec: Spec {{.id}}
diagram.unpartitioned: unpartitioned
diagram.no_files: no files
diagram.more_partitions:
  one: 1 more partition
  other: "{{.n}} more partitions"
diagram.opened:
  one: opens 1
  other: opens {{.n}}
diagram.some_new:
  one: + 1 new
  other: + {{.n}} new
diagram.spec_files_text: Spec {{.id}}, {{.fields}}, has {{.files}}.
diagram.spec_text:
  one: Spec {{.id}}, {{.fields}}, has {{.files}} in 1 partition.
  other: Spec {{.id}}, {{.fields}}, has {{.files}} in {{.n}} partitions.
diagram.current_spec_text: New files follow spec {{.id}}.
diagram.pruning_text: The scan opened {{.opened}} and skipped {{.skipped}}.
diagram.tag_text: The tag {{.name}} points at {{.position}}.
diagram.branch_text: The branch {{.name}} points at {{.position}}.
diagram.fast_forward_text: With the fast-forward, main moved from {{.from}} to {{.to}}.
diagram.expired:
  one: expired
  other: expired
diagram.expired_count:
  one: 1 snapshot expired
  other: "{{.n}} snapshots expired"
diagram.expired_text:
  one: "1 snapshot expired: {{.names}}."
  other: "{{.n}} snapshots expired: {{.names}}."
diagram.deleted_count:
  one: 1 file deleted
  other: "{{.n}} files deleted"
diagram.deleted_text:
  one: 1 file was deleted from the disk ({{.data}}).
  other: "{{.n}} files were deleted from the disk ({{.data}})."

folder.rows:
  one: The Parquet files in the folder hold 1 row.
  other: The Parquet files in the folder hold {{.n}} rows.
folder.table_rows: The table has {{.n}}.
folder.in_table: This file is part of the table
folder.never_committed: This file did not enter the table
folder.other_version: This file belongs to another version of the table
