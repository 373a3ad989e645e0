condition.old_data_files: "Starting Parquet files still on disk: {{.want}}"
condition.deleted_data_files: "Parquet files deleted from disk: {{.want}}"
condition.expired_snapshots: "Snapshots expired: {{.want}}"
condition.files_on_disk: "Files on disk: {{.want}}"
condition.partitions: "Partitions with rows: {{.want}}"
condition.files_opened: "Files that your last scan opens: {{.want}}"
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
