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
op.overwrite_about: "`overwrite` replaces the table's rows with these: all of them, unless you give a filter."
op.delete: Delete rows
op.delete_about: "`delete` removes the rows that meet a filter."
op.scan: Scan
op.scan_about: "`scan` reads the table, as it is today or as it was at a snapshot."
op.rollback: Rollback
op.rollback_about: "`rollback` makes an earlier snapshot the current one again. It is an Iceberg commit, and not the same as Undo."
op.upgrade_format: Upgrade format
op.upgrade_format_about: "`upgrade_format` moves the table to a newer version of the specification."
op.create_table: Create table
op.create_table_about: "`create_table` adds a table to this warehouse. Columns with no name are left out."
op.rename_table: Rename table
op.rename_table_about: "`rename_table` changes the table's name in the catalog. It writes and moves no file."
op.drop_table: Drop table
op.drop_table_about: "`drop_table` takes the table out of the catalog. Its files stay on disk."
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
form.scan_where: Filter (optional)
form.filter_hint: "For example: `{{.example}}`."
form.snapshot: Snapshot
form.current_snapshot: The current one, with today's schema
form.format: Format version
form.table: Table name
form.table_hint: "With its namespace: `kiosko.sales`."
form.new_table_name: New name
form.new_table_name_hint: "With its namespace: `kiosko.stores`."
form.drop_table: Yes, drop this table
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

op.update_schema: Several changes
op.update_schema_about: "`update_schema` makes several changes in one commit: all go in, or none."
op.union_by_name: Merge schemas
op.union_by_name_about: "`union_by_name` compares these columns with the table's, by name: it adds those that are missing, and widens types."
op.set_identifier: Set the key
op.set_identifier_about: "`set_identifier` notes in the schema which columns identify a row."
op.upsert: Upsert
op.upsert_about: "`upsert` updates the rows whose key exists, and adds the others."
op.add_partition: Partition
op.add_partition_about: "`add_partition` splits the rows that you write from now on into files, by a column."
op.drop_partition: Drop partition
op.drop_partition_about: "`drop_partition` stops splitting new rows by that field."
op.create_tag: Create tag
op.create_tag_about: "`create_tag` gives a snapshot a fixed name."
op.create_branch: Create branch
op.create_branch_about: "`create_branch` opens a branch: what you write there is not seen on `main`."
op.fast_forward: Publish branch
op.fast_forward_about: "`fast_forward` moves `main` ahead to a branch's last snapshot."
op.drop_ref: Drop tag or branch
op.drop_ref_about: "`drop_ref` removes the name. Its snapshots stay until they expire."
op.compact: Compact
op.compact_about: "`compact` rewrites the same rows into one file for each partition, or several if they are over the chosen size. It applies delete files and the sort order."
op.expire_snapshots: Expire snapshots
op.expire_snapshots_about: "`expire_snapshots` removes snapshots, and deletes the files that only they used. You can undo it here; in Iceberg you cannot."
op.remove_orphans: Remove orphans
op.remove_orphans_about: "`remove_orphans` deletes the files that the table names nowhere. You can undo it here; in Iceberg you cannot."

attempt.other: run `{{.op}}`
attempt.create_table: "{{if .table}}create the table `{{.table}}`{{else}}create the table{{end}}"
attempt.rename_table: "{{if .table}}rename the table `{{.table}}`{{else}}rename the table{{end}}"
attempt.drop_table: "{{if .table}}drop the table `{{.table}}`{{else}}drop the table{{end}}"
attempt.add_column: "{{if .name}}add the column `{{.name}}`{{else}}add a column{{end}}"
attempt.rename_column: "{{if .name}}rename the column `{{.name}}`{{else}}rename a column{{end}}"
attempt.drop_column: "{{if .name}}drop the column `{{.name}}`{{else}}drop a column{{end}}"
attempt.move_column: "{{if .name}}move the column `{{.name}}`{{else}}move a column{{end}}"
attempt.update_column: "{{if .name}}change the column `{{.name}}`{{else}}change a column{{end}}"
attempt.update_schema: change the schema
attempt.union_by_name: merge the schemas
attempt.set_identifier: set the key
attempt.upgrade_format: change the format version
attempt.append: append rows
attempt.overwrite: overwrite rows
attempt.upsert: upsert rows
attempt.delete: delete rows
attempt.update: update rows
attempt.edit_rows: change rows
attempt.generate_orders: generate orders
attempt.set_properties: change the properties
attempt.set_sort_order: change the sort order
attempt.scan: read the table
attempt.rollback: roll back
attempt.create_tag: "{{if .name}}create the tag `{{.name}}`{{else}}create a tag{{end}}"
attempt.create_branch: "{{if .name}}create the branch `{{.name}}`{{else}}create a branch{{end}}"
attempt.fast_forward: "{{if .name}}publish the branch `{{.name}}`{{else}}publish a branch{{end}}"
attempt.drop_ref: "{{if .name}}remove `{{.name}}`{{else}}remove a tag or a branch{{end}}"
attempt.add_partition: partition the table
attempt.drop_partition: remove a partition field
attempt.compact: compact the table
attempt.expire_snapshots: expire snapshots
attempt.remove_orphans: remove the orphan files

form.group_columns: Columns
form.group_rows: Rows
form.group_history: History, tags and branches
form.group_partitions: Partitions
form.group_table: The whole table
form.group_maintenance: Maintenance
form.choose: Choose…
form.none_yet: "(none yet)"
form.parent: Inside
form.no_parent: The table
form.inside: What it holds
form.inside_hint: "A struct: `street: string, number: int`. A list: `string`. A map: `string, int`."
form.as_json: "{{.type}}, as JSON:"
form.change: Change
form.change_line: Change {{.number}}
form.more_update_schema: Another change
form.more_union_by_name: Another column
form.more_upsert: Another row
form.identifier: Columns of the key
form.identifier_hint: They have to be required. With none, the table has no key.
form.on: Match each row by
form.on_hint: If you tick none, the table's key is used.
form.overwrite_where: Replace only the rows that meet (optional)
form.branch: Branch
form.ref: Tag or branch
form.read_ref: Tag or branch
form.ref_tag: "{{.name}} (tag)"
form.ref_branch: "{{.name}} (branch)"
form.ref_snapshot: Snapshot
form.current: The current one
form.transform: Transform
form.transform_n: Buckets or width
form.partition: Partition field
form.partition_name: Name (optional)
form.first_partition: Partition it (optional)
form.expire: Snapshots to expire
form.remove_orphans: Yes, delete those files
refusal.nothing_chosen.what: Something is still to be chosen, so nothing was run.
refusal.nothing_chosen.fix: Choose an option in the form, and run it again.
