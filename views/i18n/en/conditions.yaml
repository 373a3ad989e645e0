condition.old_data_files: "Starting data files still on disk: {{.want}}"
condition.deleted_data_files: "Data files deleted from disk: {{.want}}"
condition.expired_snapshots: "Snapshots expired: {{.want}}"
condition.files_on_disk: "Files on disk: {{.want}}"
condition.partitions: "Partitions with rows: {{.want}}"
condition.files_opened: "Files that your last scan opens: {{.want}}"
condition.delete_files_opened: "Delete files that your last scan opens: {{.want}}"
condition.bytes_opened: "Bytes that your last scan opens: {{.want}}"
condition.live_delete_files: "Delete files in use: {{.want}}"
condition.new_delete_files: "New delete files: {{.want}}"
condition.bytes_written: "Bytes of new data files and delete files: {{.want}}"
condition.metadata_bytes_written: "Bytes of new metadata: {{.want}}"
condition.files_skipped: "Files that your last scan skips: {{.want}}"
condition.files_skipped_by_partition: "Files that your last scan skips by their partition: {{.want}}"
condition.scan_row_count: "Rows in your last scan: {{.want}}"
condition.partitioned_by: The table is partitioned only by `{{.want}}`
condition.partitioned_by_none: The table is not partitioned
condition.identifier: The table's key is `{{.want}}`
condition.identifier_none: The table has no key
condition.ref_tag: The tag `{{.name}}` exists
condition.ref_branch: The branch `{{.name}}` exists
condition.ref_snapshot: "`{{.name}}` points at snapshot {{.want}}"
condition.ref_row_count: "Rows in `{{.name}}`: {{.want}}"
condition.no_ref: There is no tag or branch `{{.name}}`
condition.unchanged_schema: The schema is as it was
condition.unchanged_rows: The rows are as they were
condition.unchanged_partitioning: The partitioning is as it was
condition.unchanged_snapshots: Every snapshot that there was is still there
condition.unchanged_refs: The tags and branches that there were have not moved
condition.unchanged_main: "`main` has not moved"
condition.current_partitions: "Partitions with rows under the current spec: {{.want}}"
condition.filter_columns: Your last scan filters only by `{{.want}}`
condition.rows_where: "Rows with `{{.filter}}`: {{.want}}"
condition.nothing_lost: The table keeps everything that the exercise does not ask you to remove

note.lost_field: The column `{{.name}}` with field id {{.id}} was lost. A column that is added in its place gets another id, and cannot read its values.
note.lost_values: "Values of `{{.name}}` were lost: `{{.values}}`."
note.lost_row: The row with `{{.row}}` was lost. Its values are in the table, but not together.
note.lost_tag: The tag `{{.name}}` was lost.
note.lost_branch: The branch `{{.name}}` was lost.
note.moved_ref: "`{{.name}}` no longer points at snapshot {{.snapshot}}."
note.lost_snapshot: Snapshot {{.snapshot}} was lost.
note.skipped_by_bounds: A file in `{{.partition}}` was skipped by its minimum and maximum values, not by its partition. That partition could hold rows that match your filter.
note.last_second: A day does not end at `23:59:59`, since `23:59:59.5` comes after it. Use `>=` with the start of the next day.
note.more: And {{.count}} more.

condition.in_table: "`{{.table}}` · {{.goal}}"
condition.table: There is a table `{{.name}}`
condition.no_table: There is no table `{{.name}}`
condition.tables: "The warehouse has only these tables: `{{.want}}`"
note.no_table: There is no table `{{.name}}`.
note.lost_table: The table `{{.name}}` was dropped. A table that is created in its place is another one, with none of its history.
note.renamed_table: The table `{{.name}}` is now called `{{.to}}`, so whatever reads it by its old name fails.
note.in_table: "In `{{.name}}`:"
