verdict.tampered:
  one: a file that already existed has changed or gone from the disk
  other: "{{.n}} files that already existed have changed or gone from the disk"
verdict.created:
  one: "`{{.table}}` was created with one column"
  other: "`{{.table}}` was created with {{.n}} columns"
verdict.added: "`{{.name}}` was added with id {{.id}}"
verdict.dropped: "`{{.name}}` (id {{.id}}) left the schema"
verdict.renamed: "`{{.from}}` is now `{{.name}}` and keeps id {{.id}}"
verdict.retyped: "`{{.name}}` went from {{.from}} to {{.to}}"
verdict.optional: "`{{.name}}` is now optional"
verdict.moved: "`{{.name}}` moved"
verdict.updated: the description of `{{.name}}` changed
verdict.columns: "{{.n}} columns changed"
verdict.format: the table went to format v{{.version}}
verdict.rows:
  one: the table went from {{.from}} to 1 row
  other: the table went from {{.from}} to {{.n}} rows
verdict.data_written:
  one: one Parquet file was written
  other: "{{.n}} Parquet files were written"
verdict.data_untouched:
  one: the Parquet file is identical, byte for byte
  other: the {{.n}} Parquet files are identical, byte for byte
verdict.no_new_data: no data file was written
verdict.no_data: there are no data files yet
verdict.snapshots:
  one: there is one new snapshot
  other: there are {{.n}} new snapshots
verdict.rolled_back: the current snapshot is number {{.position}} again
verdict.no_snapshot: no snapshot was made
verdict.stray:
  one: one stray file was left on disk, but with no commit the table is the same
  other: "{{.n}} stray files were left on disk, but with no commit the table is the same"
verdict.nothing_changed: the table and its files are exactly as they were
verdict.no_commit: "there was no commit: the table and its files are exactly as they were"
verdict.data_unused:
  one: one Parquet file was written that the table does not use
  other: "{{.n}} Parquet files were written that the table does not use"

diff.schema: Schema
diff.schema_changed: changed
diff.schema_unchanged: unchanged
diff.files: Files
diff.data_added: new data
diff.data_changed: data altered
diff.data_unchanged: data unchanged
diff.snapshots: Snapshots
diff.snapshots_added: new ones
diff.snapshots_changed: another is current
diff.snapshots_unchanged: unchanged
diff.rows: Rows
diff.opened: Inside the file
diff.format: Format
diff.data_written: Data written
diff.metadata_written: Metadata written

field.name: Column
field.type: Type
field.change: Change
field.required: required
field.optional: optional
field.default: default
field.added: added
field.removed: removed
field.changed: changed
field.moved: moved
field.unchanged: same

file.added: added
file.removed: removed
file.changed: altered
file.unchanged: same
file.live: in use
file.stray: "stray: outside the table"
file.retired: no longer in use
file.unused: not in use
file.details: Full paths and SHA-256
file.relative: Paths are relative so that you can take the folder with you. A production table uses absolute URIs, such as s3://…
file.quiet:
  one: 1 more metadata file, unchanged
  other: "{{.n}} more metadata files, unchanged"

snapshot.name: Snapshot {{.position}}
snapshot.none: none
snapshot.current: current
snapshot.current_label: Current snapshot
snapshot.history: History entries
snapshot.pointer: The catalog's pointer
snapshot.hidden:
  one: There is 1 more earlier snapshot.
  other: There are {{.n}} more earlier snapshots.
snapshot.history_note: Here a commit with two snapshots adds one entry to the history. PyIceberg records one for each snapshot.

rows.none: There are no rows.

scan.title: What the read returned
scan.files: "Data files opened:\u00A0{{.opened}}. Skipped:\u00A0{{.skipped}}."
scan.unneeded: "Not needed for the LIMIT:\u00A0{{.n}}."
scan.opened: opened
scan.skipped: skipped

diagram.source: The diagram's Mermaid source
diagram.failed: The diagram could not be drawn. The text below says the same.
diagram.before: Before
diagram.after: After
diagram.new: new
diagram.no_table: no table
diagram.same_files:
  one: the same Parquet file
  other: the same {{.n}} Parquet files
diagram.same_snapshot: The same snapshot
diagram.change_title: The table before and after
diagram.change_text: "Before: {{.before}}. After {{.ops}}: {{.after}}."
diagram.same_snapshot_text: Both versions point at the same snapshot.
diagram.other_snapshot_text: The table now points at snapshot {{.position}}.
diagram.values_text: "Values of {{.name}}: {{.values}}."

panel.title: Your warehouse
panel.folded: Download, share or reset
panel.waiting: It is made when you run the first step. It is temporary, and nobody else can touch it.
panel.empty: "It is empty: there is no table."
panel.format: format v{{.version}}
panel.live_data: Data files in use
panel.reset_steps: Reset the steps
panel.undo_note: "Undo is Témpano's own: it erases the last thing as if it had never happened. Iceberg's rollback, by contrast, is one more commit and erases nothing."
panel.rebuilt: Your warehouse expired or was damaged, and we rebuilt it from your log. Nothing is lost, but its snapshot ids and file names are new.

take.title: Take it home, or share it
take.warehouse.zip: the table, ready to open in PyIceberg or Spark
take.script.py: rebuilds it from nothing
take.notebook.ipynb: the same, for Jupyter
take.log.json: your ops, to load into the lab
take.state.json: the state, as JSON
take.lab: Open a copy in the lab
verdict.no_match: no row matched the filter, so there was no commit and the table is unchanged

verdict.expired:
  one: "one snapshot expired"
  other: "{{.n}} snapshots expired"
verdict.data_off_main:
  one: "one Parquet file was written that `main` does not read"
  other: "{{.n}} Parquet files were written that `main` does not read"
verdict.table_same: the table is the same
verdict.partitioned: what is written from now on is partitioned by `{{.spec}}`
verdict.unpartitioned: what is written from now on is not partitioned
verdict.identifier: rows are now identified by `{{.names}}`
verdict.no_identifier: the table no longer has identifier columns
verdict.refs: "{{.n}} tags or branches changed"
verdict.tag_added: the tag `{{.name}}` was created at snapshot {{.position}}
verdict.tag_changed: the tag `{{.name}}` now names snapshot {{.position}}
verdict.tag_removed: the tag `{{.name}}` was removed
verdict.branch_added: the branch `{{.name}}` was created, and is at snapshot {{.position}}
verdict.branch_changed: the branch `{{.name}}` moved to snapshot {{.position}}
verdict.branch_removed: the branch `{{.name}}` was removed
verdict.main_same: "`main` is where it was"
verdict.advanced: "`main` moved forward to snapshot {{.position}}"
diff.spec: Partitioning
diff.identifier: Identifier
diff.spec_changed: new partitioning
diff.identifier_changed: new identifier
diff.format_changed: new format
diff.data_removed: data deleted
diff.snapshots_removed: some expired
diff.refs_changed: a ref changed
diff.freed: "Space freed:"
diff.before: Before {{.name}}
diff.no_undo: You can undo this here because Témpano keeps a copy aside. In a real Iceberg table, deleted files do not come back.
field.inside: inside
file.other_ref: used by another ref, not main
snapshot.tag: Tag {{.name}}
snapshot.branch: Branch {{.name}}
scan.skipped_by_partition: Its partition cannot match the filter.
scan.skipped_by_bounds: By the minimum, the maximum and the nulls that its manifest records, none of its rows matches the filter.
verdict.retired:
  one: another is no longer used, though still on disk
  other: "{{.n}} others are no longer used, though still on disk"
join.escaped: "The file spells the same name as `{{.stored}}`, because Iceberg encodes spaces and symbols there."
verdict.and: "{{.first}} and {{.last}}"
verdict.more_changes: there were other changes
verdict.refused:
  one: the attempt to {{.attempt}} was refused
  other: "{{.n}} attempts were refused (the last was to {{.attempt}})"
verdict.scan: the read returned {{.rows}}
verdict.scan_then: the read returned {{.rows}} with the columns of snapshot {{.position}}
verdict.skipped:
  one: the only Parquet file did not need opening
  other: it skipped {{.skipped}} of {{.n}} Parquet files
verdict.rows_changed:
  one: 1 row changed
  other: "{{.n}} rows changed"
verdict.rows_replaced:
  one: 1 row was replaced
  other: "{{.n}} rows were replaced"
verdict.rows_same: the rows are the same
verdict.deleted_data:
  one: one Parquet file was deleted from the disk
  other: "{{.n}} Parquet files were deleted from the disk"
diff.scan: Read
diagram.title: Diagram
rows.now: The rows, now
rows.whole: The whole table
rows.of_branch: Rows of the branch `{{.name}}`
rows.added:
  one: 1 added
  other: "{{.n}} added"
rows.changed:
  one: 1 changed
  other: "{{.n}} changed"
rows.removed:
  one: 1 removed
  other: "{{.n}} removed"
rows.more:
  one: And 1 more row.
  other: And {{.n}} more rows.
verdict.deleted_metadata:
  one: one metadata file was deleted from the disk, but no Parquet file
  other: "{{.n}} metadata files were deleted from the disk, but no Parquet file"
