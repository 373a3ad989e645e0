op.add_column: Add column
op.add_column_about: "`add_column` adds a column at the end of the schema."
op.rename_column: Rename
op.rename_column_about: "`rename_column` gives a column another name."
op.drop_column: Drop column
op.drop_column_about: "`drop_column` takes a column out of the schema."
op.move_column: Move
op.move_column_about: "`move_column` changes the order of the columns."
op.update_column: Update column
op.update_column_about: "`update_column` changes a column's type, its description or whether it is required."
op.append: Append rows
op.append_about: "`append` adds rows to those already there."
op.overwrite: Overwrite
op.overwrite_about: "`overwrite` replaces all the table's rows with these."
op.delete: Delete rows
op.delete_about: "`delete` removes the rows that meet a filter."
op.scan: Scan
op.scan_about: "`scan` reads the table, as it is today or as it was at a snapshot."
op.rollback: Rollback
op.rollback_about: "`rollback` makes an earlier snapshot the current one again. It is an Iceberg commit, and not the same as Undo."
op.upgrade_format: Upgrade format
op.upgrade_format_about: "`upgrade_format` moves the table to a newer version of the specification."
op.create_table: Create table
op.create_table_about: "`create_table` makes this warehouse's table. Columns with no name are left out."
op.refused: refused
op.uncommitted: not committed
op.stale: starting from op {{.position}}

form.kinds: Op
form.run: Run
form.preview: Show the code
form.no_code: Fill in the form and its PyIceberg code will appear here.
form.name: Name
form.new_name: New name
form.column: Column
form.column_choice: "{{.name}} ({{.type}}, id {{.id}})"
form.type: Type
form.new_type: New type
form.precision: Precision
form.scale: Scale
form.required: Required
form.nullability: Required or optional
form.keep: "(no change)"
form.default: Default
form.default_hint: Leave it blank for none.
form.doc: Description
form.doc_hint: Optional.
form.position: Position
form.first: first
form.after: after {{.name}}
form.delete_where: Filter
form.delete_where_hint: "For example: `city = 'Lima'` or `country IS NULL`."
form.scan_where: Filter (optional)
form.scan_where_hint: "For example: `city IN ('Lima', 'Bogota')`."
form.snapshot: Snapshot
form.current_snapshot: The current one, with today's schema
form.format: Format version
form.table: Table name
form.table_hint: "With its namespace: `kiosko.sales`."
form.row: Row {{.number}}
form.column_line: Column {{.number}}
form.rows_hint: A blank box is null, or takes the default. Type `None` to force a null, and `''` for empty text.
form.more_append: Another row
form.more_overwrite: Another row
form.more_create_table: Another column
form.advanced: No commit, or as a second writer
form.commit: At the end
form.commit_yes: Commit
form.commit_no: Stop before the commit
form.base: The writer loaded the table
form.base_current: Just now
form.base_after: After op {{.position}} ({{.op}})
