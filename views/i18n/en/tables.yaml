verdict.in_table: "in `{{.table}}`, {{.clause}}"
verdict.table_renamed: "the catalog now knows `{{.from}}` as `{{.table}}`"
verdict.no_file_written: no file was written or moved
verdict.table_dropped: "`{{.table}}` left the catalog"
verdict.files_stay:
  one: its one file is still on disk
  other: its {{.n}} files are still on disk

tables.choose: Table
tables.of_last_op: "(that of the last op)"
tables.picture: Show its picture
tables.left_on_disk: those left on disk
tables.dropped: The catalog no longer points at `{{.table}}`.
tables.absent: This table is not in the catalog.
tables.rows_go_into: The rows will go into `{{.table}}`.
tables.others: "Other tables: {{.tables}}"
