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

tried.required_true: as required
tried.required_false: as optional
tried.default: with `{{.value}}` as its default
tried.default_null: with no default
tried.commit_false: with no commit
tried.type: with the type {{.value}}
tried.where: with the filter `{{.value}}`
tried.where_null: with no filter
tried.to: to `{{.value}}`
tried.branch: on the branch `{{.value}}`
tried.ref: from `{{.value}}`
tried.snapshot: with snapshot {{.value}}
tried.other: with `{{.value}}` as its “{{.key}}”
tried.other_null: with no “{{.key}}”

goal.refused_commit_conflict: A commit was refused because another writer came first
goal.refused_required_needs_default: A required column with no default was refused
goal.refused_default_needs_v3: A default was refused on format v2
goal.refused_illegal_type_change: A change of type was refused
goal.refused_unknown_row_column: A row was refused for a column that the table lacks
goal.refused_repeated_key: An upsert with a repeated key was refused
goal.cell: "`{{.name}}` is `{{.value}}`"
