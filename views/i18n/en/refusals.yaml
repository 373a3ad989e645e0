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

refusal.no_table.what: There is no table in this warehouse.
refusal.no_table.why: Every op starts from the metadata that the catalog points at, and now it points at none.
refusal.no_table.fix: Create a table first.

refusal.table_exists.what: The table `{{.table}}` already exists.
refusal.table_exists.why: In the catalog each name belongs to one table, and creating or renaming a table never replaces another.
refusal.table_exists.fix: Choose another name, or drop that table first.

refusal.no_such_table.what: There is no table `{{.table}}`.
refusal.no_such_table.why: The catalog does not have that name. The table may have been renamed or dropped.
refusal.no_such_table.fix: "Choose one of the tables that exist: {{.tables}}."

refusal.which_table.what: There are several tables, and the op does not say which one it is for.
refusal.which_table.why: An op changes only the table that it names.
refusal.which_table.fix: "Give one of these in `table`: {{.tables}}."

refusal.too_many_tables.what: A warehouse holds up to {{.limit}} tables.
refusal.too_many_tables.why: This is a limit of Témpano, not of Iceberg.
refusal.too_many_tables.fix: Drop a table that you no longer need, or start with an empty warehouse.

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
refusal.dotted_name.fix: Use an underscore in place of the dot.

refusal.column_exists.what: There is already a column named `{{.name}}`.
refusal.column_exists.why: With two equal names, a query could not tell which field id to read.
refusal.column_exists.fix: Choose another name, or rename the existing one first.

refusal.no_such_column.what: There is no column named “{{.name}}”.
refusal.no_such_column.why: Names are looked up{{if not .any_case}} exactly, letter case included,{{end}} in the schema being read; an earlier name no longer counts.
refusal.no_such_column.fix: "Use one of these: {{.columns}}."

refusal.last_column.what: "`{{.name}}` is the only column left."
refusal.last_column.why: A table or a struct with no columns could be neither read nor written.
refusal.last_column.fix: Add another column before you drop this one.

refusal.unknown_type.what: "“{{.type}}” is not a type that can be used here."
refusal.unknown_type.why: Iceberg defines its own types so that every engine reads the same, and Témpano offers the common ones.
refusal.unknown_type.fix: "Use string, boolean, int, long, float, double, date, time, timestamp, timestamptz, uuid, binary or decimal(p,s), with p from 1 to 38 and s no greater than p. Or nest them: `struct<street: string, number: int>`, `list<string>`, `map<string, int>`."

refusal.required_needs_default.what: "`{{.name}}` cannot be added as required without a default."
refusal.required_needs_default.why: Nothing goes back to the files already written to give it a value, so those rows would hold a null in a column that forbids one. The rule holds even when the table is empty.
refusal.required_needs_default.fix: Add it as optional, or give it a default (which needs format v3).

refusal.default_needs_v3.what: "`{{.name}}` cannot have a default in a format v2 table."
refusal.default_needs_v3.why: "Defaults came with format v3: a v2 reader would ignore them and see nulls."
refusal.default_needs_v3.fix: Upgrade the table to format v3 and try again.

refusal.bad_default.what: "`{{.value}}` will not do as the default of `{{.name}}`, whose type is {{.type}}."
refusal.bad_default.why: A default is read as if it were in every row, so it must be of the column's type.
refusal.bad_default.fix: Type a value of that type{{if .example}}, such as `{{.example}}`{{end}}.

refusal.default_unsupported.what: Témpano cannot store that default for `{{.name}}` ({{.type}}).
refusal.default_unsupported.why: Iceberg does allow it, but iceberg-go, which this site uses, would store it wrongly and you would see a false result.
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
refusal.move_needs_target.fix: Choose the start, or the column that it should follow or come before.

refusal.move_after_itself.what: "`{{.name}}` cannot go before or after itself."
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
refusal.bad_value.fix: Type a value of that type{{if .example}}, such as `{{.example}}`{{else}}, or widen the type if it is a number that is too large{{end}}.

refusal.filter_missing.what: The filter that says which rows to delete is missing.
refusal.filter_missing.fix: Write one, like the example.

refusal.filter_syntax.what: The filter cannot be read {{if .near}}at character {{.position}}, near `{{.near}}`{{else}}because it ends too soon{{end}}.
refusal.filter_syntax.fix: "{{if .spaced}}A name with spaces needs double quotes: if `{{.spaced}}` is a column, write `\"{{.spaced}}\"`. {{end}}Compare a column with a value. Text goes in single quotes{{if not .spaced}}, and a column name with spaces goes in double quotes{{end}}."

refusal.filter_value.what: "`{{.name}}`, of type {{.type}}, cannot be compared with `{{.value}}`."
refusal.filter_value.why: The value is turned into the column's type, to be compared with each file's statistics.
refusal.filter_value.fix: Put text and dates in single quotes, and numbers in none.{{if .example}} This type is written as `'{{.example}}'`.{{end}}

refusal.filter_null.what: Comparing `{{.name}}` with NULL never finds a row.
refusal.filter_null.why: "A null is an unknown value: it is neither equal nor unequal to anything."
refusal.filter_null.fix: Use `IS NULL` or `IS NOT NULL`.

refusal.no_such_snapshot.what: "{{if .expired}}Snapshot {{.snapshot}} has expired, and can no longer be used.{{else}}There is no such snapshot: the table has {{.count}}.{{end}}"
refusal.no_such_snapshot.why: "{{if .expired}}Expiry takes a snapshot out of the metadata, and time travel to it goes too.{{else}}Only data writes make snapshots; a schema change does not.{{end}}"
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
refusal.warehouse_full.why: Iceberg keeps old files for time travel, so deleting rows frees no space. Here the files that an expiry deleted count too, because Témpano keeps them aside to undo it.
refusal.warehouse_full.fix: Undo some ops, or download your work and start again.

refusal.op_timeout.what: The op went over this site's limit of {{.limit}} and was cancelled.
refusal.op_timeout.fix: Your table has not changed. Try again, with fewer rows if you can.

refusal.load_timeout.what: Loading that log went over this site's limit of {{.limit}} and was cancelled.
refusal.load_timeout.fix: Your lab has not changed. Try again, with fewer ops or fewer rows if you can.
refusal.recorded.what: This op was refused when the log was saved.
refusal.recorded.why: A log always rebuilds the same table, so it stays refused even if it could be accepted here.
refusal.recorded.fix: If you want to try it, run it again.

refusal.bad_change.what: "“{{.op}}” cannot go inside `update_schema` as it is."
refusal.bad_change.fix: "Use one of these, without `commit` or `base`: {{.known}}."

refusal.no_changes.what: There is no schema change to commit.
refusal.no_changes.fix: Add at least one change.

refusal.change_conflict.what: "`{{.name}}` is both dropped and changed in one commit."
refusal.change_conflict.why: A commit's changes are applied together, and these two contradict each other.
refusal.change_conflict.fix: Leave one out, or make them in separate commits.

refusal.not_a_struct.what: "`{{.name}}` is of type {{.type}}, and has no fields of its own."
refusal.not_a_struct.why: Only a struct has named fields.
refusal.not_a_struct.fix: Choose a struct, or a list or a map of structs.

refusal.fixed_field.what: "`{{.name}}` cannot be renamed, moved, described or dropped."
refusal.fixed_field.why: Every list has an `element`, and every map a `key` and a `value`.
refusal.fixed_field.fix: Change the whole list or map. You can still widen its type or make it optional.

refusal.map_key.what: The keys of `{{.name}}` cannot change.
refusal.map_key.why: A change could make two different keys equal.
refusal.map_key.fix: Change the `value`, or add another map and copy the data.

refusal.move_across_structs.what: "`{{.name}}` cannot go next to `{{.target}}`: they are not in the same struct."
refusal.move_across_structs.why: Files already written keep each field inside its struct, and a move does not rewrite them.
refusal.move_across_structs.fix: Choose a field at the same level.

refusal.ambiguous_name.what: "`{{.name}}` would be the name of two different fields."
refusal.ambiguous_name.why: A dot can be part of a name or separate a struct from its field, and a query could not tell which to read.
refusal.ambiguous_name.fix: Choose another name for one of them.

refusal.nested_default.what: "`{{.name}}` is a struct, a list or a map, and cannot have a default here."
refusal.nested_default.why: "Format v3 provides for it, but Témpano does not offer it: the limit is ours."
refusal.nested_default.fix: Add it as optional, with no default. A primitive field that you later add to a struct can have one.

refusal.bad_identifier.what: "`{{.name}}` cannot identify a row."
refusal.bad_identifier.why: "An identifier always has a value, which is compared exactly: it must be required and of a primitive type other than float or double, outside lists, maps and optional structs."
refusal.bad_identifier.fix: Choose a required column, such as a code or a whole number.

refusal.identifier_in_use.what: "`{{.name}}` identifies the rows, so it cannot be dropped or made optional."
refusal.identifier_in_use.why: Rows would be left with no identifier.
refusal.identifier_in_use.fix: Change the identifier columns first.

refusal.upsert_needs_key.what: The upsert does not know by which columns to find each row.
refusal.upsert_needs_key.why: It needs a key to decide whether a row is updated or inserted.
refusal.upsert_needs_key.fix: Name the key's columns, or set an identifier first.

refusal.bad_key.what: "`{{.name}}` cannot be an upsert's key."
refusal.bad_key.why: A key has one primitive value in each row.
refusal.bad_key.fix: Choose a column that is not a struct, a list or a map, and is not inside a list or a map.

refusal.null_key.what: Row {{.row}} has no value in `{{.name}}`, which is part of the key.
refusal.null_key.why: A null equals nothing, so it would never find the row to update.
refusal.null_key.fix: Give it a value, or add that row with `append`.

refusal.repeated_key.what: Row {{.row}} repeats the key `{{.key}}` = `{{.value}}`.
refusal.repeated_key.why: With two versions of one row, the upsert could not tell which to keep.
refusal.repeated_key.fix: Keep one row for each key.

refusal.ambiguous_key.what: The table already has more than one row with `{{.key}}` = `{{.value}}`.
refusal.ambiguous_key.why: Iceberg does not enforce that an identifier is unique, and `append` does not check. The upsert cannot tell which of them to update.
refusal.ambiguous_key.fix: Delete the rows with that key, and upsert again.

refusal.filter_nested.what: "`{{.name}}` cannot be compared whole: its type is {{.type}}."
refusal.filter_nested.why: A filter compares primitive values.
refusal.filter_nested.fix: Compare a struct's field, as in `address.number > 10`, or use `IS NULL`.

refusal.filter_pattern.what: That `LIKE` cannot be applied to `{{.name}}`.
refusal.filter_pattern.why: Iceberg searches only by how a text begins, which is what it can compare with each file's bounds.
refusal.filter_pattern.fix: "Use a text column and one `%`, at the end: `city LIKE 'Li%'`."

refusal.bad_transform.what: "“{{.transform}}” is not a transform that can be used here."
refusal.bad_transform.fix: Use identity, year, month, day, hour, bucket[N] or truncate[N], with N above 0.

refusal.transform_type.what: "`{{.transform}}` cannot be applied to `{{.name}}`, whose type is {{.type}}."
refusal.transform_type.why: "Each transform is defined for certain types: year, month and day for dates; hour for timestamps; truncate for text, whole numbers and decimals."
refusal.transform_type.fix: Choose another transform or another column.

refusal.inside_collection.what: The table cannot be partitioned by `{{.name}}`, which is inside a list or a map.
refusal.inside_collection.why: Each row goes to one partition, and there a row can have many values.
refusal.inside_collection.fix: Choose a column, or a field of a struct.

refusal.partition_exists.what: The table is already partitioned by `{{.transform}}` of `{{.column}}`, under the name `{{.name}}`.
refusal.partition_exists.why: A second such field would separate nothing, and of two units of time the finer is enough.
refusal.partition_exists.fix: Drop `{{.name}}` first.

refusal.partition_name_taken.what: The name `{{.name}}` would be repeated among the partition fields and the columns.
refusal.partition_name_taken.why: Only an identity partition may have the name of its own column. Earlier partition fields count too, since they stay in the metadata.
refusal.partition_name_taken.fix: Choose another name.

refusal.no_such_partition.what: There is no partition field called “{{.name}}”.
refusal.no_such_partition.fix: "{{if .partitions}}Use one of these: {{.partitions}}.{{else}}The table is not partitioned.{{end}}"

refusal.partition_source.what: "`{{.name}}` cannot be dropped: the partition `{{.partition}}` is made from it."
refusal.partition_source.why: Without that column, nothing would say which partition a new row goes to.
refusal.partition_source.fix: Drop the partition field first.

refusal.partition_overflow.what: "`{{.transform}}` of `{{.value}}` does not fit the type of `{{.name}}`."
refusal.partition_overflow.why: The transform rounds down, and the result is below the type's least value.
refusal.partition_overflow.fix: Use another value or another transform.

refusal.bad_ref_name.what: "“{{.name}}” cannot name a tag or a branch."
refusal.bad_ref_name.fix: Type a name, such as `audit`, with no space at either end.

refusal.ref_exists.what: There is already a tag or a branch called `{{.name}}`.
refusal.ref_exists.why: Tags and branches share their names, and `main` is always the main branch.
refusal.ref_exists.fix: Choose another name.

refusal.no_such_ref.what: There is no tag or branch called “{{.name}}”.
refusal.no_such_ref.fix: "Create it first, or use one of these: {{.refs}}."

refusal.not_a_branch.what: "`{{.name}}` is a tag, not a branch."
refusal.not_a_branch.why: A tag stays at its snapshot; only a branch moves with writes.
refusal.not_a_branch.fix: Create a branch at that snapshot, and use it.

refusal.main_ref.what: "`main` cannot be dropped."
refusal.main_ref.why: It is the branch that names the table's current snapshot.
refusal.main_ref.fix: Choose another tag or branch.

refusal.not_fast_forward.what: "`main` cannot move forward to `{{.name}}`."
refusal.not_fast_forward.why: A fast-forward needs the current snapshot to be an ancestor of the branch. If `main` went its own way, those changes would be lost; if a snapshot between them expired, it can no longer be checked.
refusal.not_fast_forward.fix: Create another branch at the current snapshot, and write there again.

refusal.ref_and_snapshot.what: A scan cannot use both a snapshot and a tag or a branch.
refusal.ref_and_snapshot.fix: Choose only one of them.

refusal.snapshot_in_use.what: "Snapshot {{.snapshot}} cannot expire: `{{.ref}}` points at it."
refusal.snapshot_in_use.why: Tags and branches, `main` among them, protect their snapshot and the files that it needs.
refusal.snapshot_in_use.fix: Choose another snapshot, or first drop that tag or branch if it is not `main`.

refusal.nothing_to_expire.what: You did not say which snapshots should expire.
refusal.nothing_to_expire.fix: Choose at least one.

refusal.twin_partition.what: The table already has a partition field of type {{.type}}, `{{.name}}`, and Témpano does not take another.
refusal.twin_partition.why: "Iceberg allows it, but iceberg-go, which this site uses, cannot write such a manifest: the limit is ours."
refusal.twin_partition.fix: Use bucket[N], or drop the other field first.

refusal.float_partition.what: Témpano does not partition by `{{.name}}`, whose type is {{.type}}.
refusal.float_partition.why: "Iceberg allows it, but engines disagree when they compare such values, and a filter could lose rows: the limit is ours."
refusal.float_partition.fix: Partition by a whole number, a decimal, a text or a date.

refusal.filter_in_collection.what: Témpano does not filter by `{{.name}}`, which is inside a list or a map.
refusal.filter_in_collection.why: "A query engine such as Spark can, once it has read the files. It is not offered here: the limit is ours."
refusal.filter_in_collection.fix: Filter by a column, or by a field of a struct.

refusal.too_deep.what: The type goes over this site's limit of {{.limit}} levels of nesting.
refusal.too_deep.fix: Put fewer structs, lists or maps inside each other.

refusal.too_many_nested_fields.what: The table would go over this site's limit of {{.limit}} nested fields.
refusal.too_many_nested_fields.fix: Drop a field that you do not use.

refusal.too_many_nested_values.what: The table would go over this site's limit of {{.limit}} values inside structs, lists and maps, nulls included.
refusal.too_many_nested_values.fix: Use fewer rows, fewer fields or shorter lists.

refusal.too_many_changes.what: The commit goes over this site's limit of {{.limit}} schema changes.
refusal.too_many_changes.fix: Spread them over several commits.

refusal.too_many_partitions.what: The op would go over this site's limit of {{.limit}} partitions in one write.
refusal.too_many_partitions.why: Each partition needs its own file, and so many small files slow a real table down too.
refusal.too_many_partitions.fix: Use a coarser partition, such as month in place of day, or write the rows in parts.

refusal.too_many_partition_fields.what: The table would go over this site's limit of {{.limit}} partition fields.
refusal.too_many_partition_fields.fix: Drop one first.

refusal.partition_value_too_long.what: A value of `{{.name}}` goes over this site's limit of {{.limit}} bytes for a partition value.
refusal.partition_value_too_long.fix: Partition with truncate[N] or bucket[N], or use a shorter value.

refusal.too_many_files.what: The table would go over this site's limit of {{.limit}} data files.
refusal.too_many_files.why: Each write adds at least one file for each partition, and old ones are kept for time travel.
refusal.too_many_files.fix: Compact the table and then expire its old snapshots, use a coarser partition or a larger file size, or undo some ops.

refusal.too_many_refs.what: The table would go over this site's limit of {{.limit}} tags and branches.
refusal.too_many_refs.fix: Drop one that you do not use.

refusal.in_change: "Change {{.change}}: {{.what}}"
refusal.version1.why: This log is of version 1, which did not allow it, and a log always rebuilds the same table.
refusal.version1.fix: Change the log's `version` to 2, or run the op again in the lab.
