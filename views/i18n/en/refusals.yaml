refusal.in_op: "Op {{.at}} of the log: {{.what}}"

refusal.bad_json.what: "The text is not valid JSON: it fails on line {{.line}}."
refusal.bad_json.fix: Check that line's commas, quotes and braces.

refusal.not_an_object.what: A JSON object, in braces, was expected.
refusal.not_an_object.fix: Download a `log.json` from the lab to see the format.

refusal.not_a_log.what: "The file is not a Témpano log: it needs `version` and a list `ops`."
refusal.not_a_log.fix: Choose the `log.json` that you downloaded from a lesson or the lab.

refusal.unknown_log_version.what: The log says that it is of version `{{.version}}`, and this server reads up to version {{.known}}.
refusal.unknown_log_version.fix: Correct `version`, or open it in a newer Témpano.

refusal.unknown_op.what: There is no op “{{.op}}”.
refusal.unknown_op.fix: "Use one of these for `op`: {{.known}}."

refusal.unknown_field.what: The field `{{.field}}` does not belong here.
refusal.unknown_field.fix: "The possible fields are: {{.known}}."

refusal.bad_field.what: The field `{{.field}}` cannot take the value `{{.value}}`.
refusal.bad_field.fix: Check whether it should be text, a number, a list or `true`/`false`.

refusal.no_table.what: There is no table in this warehouse yet.
refusal.no_table.why: Every op starts from the metadata that the catalog points at, and it points at none yet.
refusal.no_table.fix: Create the table first.

refusal.table_exists.what: The table `{{.table}}` already exists.
refusal.table_exists.why: Creating a table never replaces another, and each Témpano warehouse holds just one.
refusal.table_exists.fix: Change the one that you have, or start with an empty warehouse.

refusal.bad_table_name.what: "“{{.table}}” will not do as a table's name."
refusal.bad_table_name.why: The catalog knows a table by its namespace and its name, and here both become folders.
refusal.bad_table_name.fix: "Write it like `kiosko.sales`: two parts of up to 60 letters, digits, hyphens or underscores."

refusal.no_columns.what: The table has no columns.
refusal.no_columns.why: With no columns there would be nowhere to keep rows.
refusal.no_columns.fix: Give at least one a name and a type.

refusal.bad_format_version.what: Format version {{.version}} cannot be used.
refusal.bad_format_version.why: The version decides what the metadata can hold, and this engine works with 2 and 3.
refusal.bad_format_version.fix: Choose 2 or 3.

refusal.format_downgrade.what: The table cannot go down from format v{{.from}} to v{{.to}}.
refusal.format_downgrade.why: A reader of the older version would not understand what has been written with the newer one.
refusal.format_downgrade.fix: Stay on v{{.from}}, or create another table and copy the data.

refusal.empty_name.what: The column needs a name.
refusal.empty_name.why: Files use the field id, but queries call each column by its name.
refusal.empty_name.fix: Type a name, such as `country`.

refusal.dotted_name.what: The name `{{.name}}` has a dot in it.
refusal.dotted_name.why: "Iceberg allows it, but a dot also separates a struct from its fields. To avoid that confusion Témpano does not accept it: the limit is ours."
refusal.dotted_name.fix: Use an underscore in place of the dot.

refusal.column_exists.what: There is already a column named `{{.name}}`.
refusal.column_exists.why: With two equal names, a query could not tell which field id to read.
refusal.column_exists.fix: Choose another name, or rename the existing one first.

refusal.no_such_column.what: There is no column named “{{.name}}”.
refusal.no_such_column.why: Names are looked up exactly, letter case included, in the schema being read; an earlier name no longer counts.
refusal.no_such_column.fix: "Use one of these: {{.columns}}."

refusal.last_column.what: "`{{.name}}` is the only column left."
refusal.last_column.why: A table with no columns could be neither read nor written.
refusal.last_column.fix: Add another column before you drop this one.

refusal.unknown_type.what: "“{{.type}}” is not a type that can be used here."
refusal.unknown_type.why: Iceberg defines its own types so that every engine reads the same, and Témpano offers the common ones.
refusal.unknown_type.fix: Use string, boolean, int, long, float, double, date, timestamp or decimal(p,s), with p from 1 to 38 and s no greater than p.

refusal.required_needs_default.what: "`{{.name}}` cannot be added as required without a default."
refusal.required_needs_default.why: Nothing goes back to the files already written to give it a value, so those rows would hold a null in a column that forbids one. The rule holds even when the table is empty.
refusal.required_needs_default.fix: Add it as optional, or give it a default (which needs format v3).

refusal.default_needs_v3.what: "`{{.name}}` cannot have a default in a format v2 table."
refusal.default_needs_v3.why: "Defaults came with format v3: a v2 reader would ignore them and see nulls."
refusal.default_needs_v3.fix: Upgrade the table to format v3 and try again.

refusal.bad_default.what: "`{{.value}}` will not do as the default of `{{.name}}`, whose type is {{.type}}."
refusal.bad_default.why: A default is read as if it were in every row, so it must be of the column's type.
refusal.bad_default.fix: "Type a value of that type: `42`, `1250.50`, `true`, `2024-03-15` or `2024-03-15T09:30:00`, as the case may be."

refusal.default_unsupported.what: Témpano cannot store that default for `{{.name}}` ({{.type}}).
refusal.default_unsupported.why: Iceberg does allow it, but iceberg-go, this site's engine, would store it wrongly and you would see a false result.
refusal.default_unsupported.fix: Add the column without a default, or use another type.

refusal.illegal_type_change.what: "`{{.name}}` cannot change from {{.from}} to {{.to}}."
refusal.illegal_type_change.why: "Old files are not rewritten, so only changes that read them without loss are allowed: int to long, float to double, and more precision in a decimal of the same scale. Format v3 also allows date to timestamp, but neither iceberg-go nor PyIceberg does it yet."
refusal.illegal_type_change.fix: Add a column of the new type, copy the values over, and drop the old one.

refusal.optional_to_required.what: "`{{.name}}` is optional, and cannot become required unless the change is forced."
refusal.optional_to_required.why: A schema change does not read the data, so Iceberg cannot know whether there are nulls, even if there are none today. PyIceberg lets you force it with `allow_incompatible_changes=True`, at your own risk; Témpano does not offer that.
refusal.optional_to_required.fix: Leave it optional, or add a new required column with a default (format v3).

refusal.nothing_to_update.what: You did not say what to change in `{{.name}}`.
refusal.nothing_to_update.fix: Choose a type, whether it is required, or a description.

refusal.move_needs_target.what: "`{{.name}}` needs exactly one place to go."
refusal.move_needs_target.fix: Choose the start of the table, or the column that it should follow.

refusal.move_after_itself.what: "`{{.name}}` cannot go after itself."
refusal.move_after_itself.why: The new position is given relative to another column.
refusal.move_after_itself.fix: Choose another column, or the start of the table.

refusal.no_rows.what: There are no rows to write.
refusal.no_rows.fix: Fill in at least one row.

refusal.unknown_row_column.what: Row {{.row}} has `{{.name}}`, which is not a column of the table.
refusal.unknown_row_column.why: "Writing rows never changes the schema: the data fits the table, not the other way round."
refusal.unknown_row_column.fix: "Add that column first, or use only these: {{.columns}}."

refusal.missing_required.what: Row {{.row}} has no value for `{{.name}}`.
refusal.missing_required.why: "The column is required: its readers count on it never being null."
refusal.missing_required.fix: Give it a value, or make the column optional.

refusal.bad_value.what: In row {{.row}}, `{{.value}}` does not fit `{{.name}}`, whose type is {{.type}}.
refusal.bad_value.why: Iceberg neither converts nor trims values as it writes.
refusal.bad_value.fix: Type a value of that type (`42`, `1250.50`, `true`, `2024-03-15`, `2024-03-15T09:30:00`), or widen the type if the number is too large.

refusal.filter_missing.what: The filter that says which rows to delete is missing.
refusal.filter_missing.fix: Type one, such as `city = 'Lima'`.

refusal.filter_syntax.what: The filter cannot be read {{if .near}}at character {{.position}}, near `{{.near}}`{{else}}because it ends too soon{{end}}.
refusal.filter_syntax.fix: "Compare a column with a value, and put text in single quotes: `city = 'Lima' AND country IS NULL`."

refusal.filter_value.what: "`{{.name}}`, of type {{.type}}, cannot be compared with `{{.value}}`."
refusal.filter_value.why: The value is turned into the column's type, to be compared with each file's statistics.
refusal.filter_value.fix: Put text and dates in single quotes (`'2024-03-15'`), and numbers in none.

refusal.filter_null.what: Comparing `{{.name}}` with NULL never finds a row.
refusal.filter_null.why: "A null is an unknown value: it is neither equal nor unequal to anything."
refusal.filter_null.fix: Use `IS NULL` or `IS NOT NULL`.

refusal.no_such_snapshot.what: "There is no such snapshot: the table has {{.count}}."
refusal.no_such_snapshot.why: Only data writes make snapshots; a schema change does not.
refusal.no_such_snapshot.fix: Choose one from the list; they count from 1.

refusal.not_ancestor.what: Snapshot {{.snapshot}} is not an ancestor of the current one.
refusal.not_ancestor.why: A rollback only goes back along the line that leads to the current snapshot.
refusal.not_ancestor.fix: Choose an ancestor. That snapshot can still be read by time travel.

refusal.bad_base.what: Op {{.base}} cannot be the starting point.
refusal.bad_base.why: A second writer can only load a version of the table that has existed.
refusal.bad_base.fix: Choose an earlier op; they count from 0.

refusal.commit_conflict.what: Another writer committed first, and this commit was refused.
refusal.commit_conflict.why: "Each commit requires that what it started from is unchanged: the current snapshot if it writes data, or the schema if it changes that. It has changed, and accepting the commit would overwrite another's work. A change that touches something else does go in."
refusal.commit_conflict.fix: Load the table again and repeat the op.

refusal.too_many_columns.what: The table would go over this site's limit of {{.limit}} columns.
refusal.too_many_columns.fix: Drop a column that you do not use.

refusal.name_too_long.what: The name is over this site's limit of {{.limit}} characters.
refusal.name_too_long.fix: Use a shorter one.

refusal.filter_too_long.what: The filter is over this site's limit of {{.limit}} characters.
refusal.filter_too_long.fix: Shorten it; `IN (…)` takes less room than several `OR`s.

refusal.filter_too_deep.what: The filter is over this site's limit of {{.limit}} nested levels.
refusal.filter_too_deep.fix: Remove some parentheses or `NOT`s.

refusal.too_many_rows.what: The table would go over this site's limit of {{.limit}} rows.
refusal.too_many_rows.fix: Write fewer rows, or delete some first.

refusal.too_many_ops.what: The log would go over this site's limit of {{.limit}} ops.
refusal.too_many_ops.fix: Undo some, or download your work and start again.

refusal.log_too_large.what: The log would go over this site's limit of {{.limit}}.
refusal.log_too_large.fix: Use fewer rows, or download your work and start again.

refusal.too_many_log_rows.what: The log would go over this site's limit of {{.limit}} rows, counting all its ops.
refusal.too_many_log_rows.fix: Use fewer rows, or download your work and start again.

refusal.warehouse_full.what: Your warehouse would go over this site's limit of {{.limit}}.
refusal.warehouse_full.why: Iceberg keeps old files for time travel, so deleting rows frees no space.
refusal.warehouse_full.fix: Undo some ops, or download your work and start again.

refusal.op_timeout.what: The op went over this site's limit of {{.limit}} and was cancelled.
refusal.op_timeout.fix: Your table has not changed. Try again, with fewer rows if you can.

refusal.load_timeout.what: Loading that log went over this site's limit of {{.limit}} and was cancelled.
refusal.load_timeout.fix: Your lab has not changed. Try again, with fewer ops or fewer rows if you can.
refusal.recorded.what: This op was refused when the log was saved.
refusal.recorded.why: A log always rebuilds the same table, so it stays refused even if it could be accepted here.
refusal.recorded.fix: If you want to try it, run it again.
