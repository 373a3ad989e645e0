picture.title: Your table
picture.example: An example
picture.waiting: It does not exist yet. It will appear here when you run the first step.
picture.show: Show the starting table
picture.pointer: pointer
picture.none: none yet
picture.expired: expired
picture.columns: Today's columns
picture.inside: In Parquet `{{.hash}}`
picture.in_file: "in the file:"
picture.absent: absent
picture.not_read: no longer read
picture.text: The catalog points at metadata {{.version}}, which describes {{.columns}}.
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
  one: other ref
  other: other ref
picture.refs: Refs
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
