verdict.in_table: "in `{{.table}}`, {{.clause}}"
verdict.table_renamed: "the catalog now knows `{{.from}}` as `{{.table}}`"
verdict.no_file_written: no file was written or moved
verdict.table_dropped: "`{{.table}}` left the catalog"
verdict.table_came_and_went: "{{if .table}}`{{.table}}`{{else}}a table{{end}} was created and then left the catalog"
verdict.no_table_changed: no table changed
verdict.create_namespace: the namespace `{{.name}}` was created
verdict.drop_namespace: the namespace `{{.name}}` was dropped
verdict.namespaces: there were {{.n}} changes to the namespaces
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
