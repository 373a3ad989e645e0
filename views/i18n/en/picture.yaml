picture.title: Your table
picture.example: An example
picture.waiting: It does not exist yet. It will appear here when you run the first step.
picture.show: Show the starting table
picture.pointer: pointer
picture.data: Data
picture.none: none yet
picture.expired: expired
picture.columns: Today's columns
picture.inside: In `{{.name}}`
picture.in_file: "in the file:"
picture.absent: absent
picture.not_read: no longer read
picture.text: The catalog points at metadata {{.version}}, which describes {{.columns}}.
picture.text_no_catalog: Metadata {{.version}} describes {{.columns}}.
picture.text_snapshot: Its current snapshot is number {{.position}}, which reads {{.rows}} from {{.files}}.
picture.text_no_snapshot: It has no current snapshot yet.
picture.more_columns:
  one: and 1 more column
  other: and {{.n}} more columns
picture.more_metadata:
  one: "… 1 more: an earlier metadata file"
  other: "… {{.n}} more: earlier metadata files"
picture.more_snapshots:
  one: … 1 more snapshot
  other: … {{.n}} more snapshots
picture.already_there: already there
picture.file_opened:
  one: opened
  other: opened
picture.file_skipped:
  one: skipped
  other: skipped
picture.file_in_use:
  one: in use
  other: in use
picture.file_same:
  one: same
  other: same
picture.file_new:
  one: new
  other: new
picture.file_altered:
  one: altered
  other: altered
picture.file_retired:
  one: retired
  other: retired
picture.file_unused:
  one: unused
  other: unused
picture.file_stray:
  one: stray
  other: stray
picture.file_deleted:
  one: deleted
  other: deleted
picture.file_other_ref:
  one: not in main
  other: not in main
picture.refs: Branches and tags
picture.spec: Split by
picture.partitions: Partitions
picture.no_partition: unpartitioned
picture.tag: tag → {{.position}}
picture.branch: branch → {{.position}}
picture.past: As it was
picture.more: "{{.n}} more"
picture.read: read
picture.strays: Stray
picture.columns_then: Columns of snapshot {{.position}}
picture.no_bounds: no minimum or maximum
picture.more_manifests: "{{.n}} other manifests"

legend.title: How to read the picture
legend.catalog: Holds a pointer to the current metadata. A commit moves that pointer.
legend.metadata: One numbered JSON file for each commit. It holds the schema and the snapshots.
legend.snapshots: The versions of the data, each with the operation that made it. The blue line leads to the files that are read.
legend.manifest: Records each file's partition, and the minimum and maximum of its columns. A read uses that to decide which files to open.
legend.data: The files that hold the rows. Here each is named after its table and the values of its first column. The six characters are the start of its SHA-256, a fingerprint that changes if a single byte does.
legend.data_by_name: The files that hold the rows. Here each is named after its table and the values of its first column. The six characters tell one file from another.
legend.opened: The read opened this file.
legend.skipped: The read did not open it, because none of its rows can match the filter.
legend.in_use: The current snapshot reads it.
legend.same: It existed before, is still in use, and not one byte has changed.
legend.same_by_name: The table named this file before, and still uses it. Nothing here checks that its bytes are the same.
legend.new: It has just been written.
legend.altered: Its bytes changed, which Iceberg never does.
legend.other_ref: A tag or another branch reads it, but `main` does not.
legend.retired: The table has just stopped reading it. It stays on disk, for other snapshots.
legend.unused: It is still on disk, but only other snapshots read it.
legend.stray: It is on disk, but nothing in the table points at it.
legend.deleted: It is no longer on disk.
legend.strays: The other files that are on disk without being part of the table.
legend.refs: Names that point at a snapshot.
legend.spec: How new rows are divided among files.
legend.columns_term: Columns
legend.columns: The number is the field id. Iceberg uses it to join each column of the table to the one in the file.
