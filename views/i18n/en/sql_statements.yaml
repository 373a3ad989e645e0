op.create_namespace: Create a namespace
op.drop_namespace: Drop a namespace
attempt.create_namespace: create a namespace
attempt.drop_namespace: drop a namespace

refusal.bad_namespace.what: "“{{.name}}” will not do as a namespace's name."
refusal.bad_namespace.fix: Use up to 60 letters, digits, hyphens or underscores.

refusal.namespace_in_use.what: The namespace `{{.name}}` still has tables.
refusal.namespace_in_use.fix: Drop each table first. Iceberg's catalog ignores `CASCADE`.

refusal.sql_no_such_table.what: There is no table `{{.name}}`.
refusal.sql_no_such_table.fix: "{{if .tables}}Upper and lower case differ in a table's name. The tables are: {{.tables}}.{{else}}There are no tables yet. Make one with `CREATE TABLE`.{{end}}"

refusal.no_such_namespace.what: There is no namespace `{{.name}}`.
refusal.no_such_namespace.fix: "Make it with `CREATE NAMESPACE`{{if .namespaces}}, or use one of these: {{.namespaces}}{{end}}."

refusal.namespace_exists.what: The namespace `{{.name}}` already exists.
refusal.namespace_exists.fix: Write `CREATE NAMESPACE IF NOT EXISTS` to go on either way.

refusal.sql_no_such_snapshot.what: "`{{.table}}` has no snapshot with the id {{.id}}."
refusal.sql_no_such_snapshot.fix: It may have expired. An id is a long random number, and not a count of versions. List those that exist with `SELECT * FROM {{.table}}.snapshots`.

refusal.sql_too_early.what: The table's history has no snapshot before {{.time}} UTC.
refusal.sql_too_early.fix: Use a later time, in UTC. The table's `history` says when each snapshot became the current one.

refusal.sql_not_writable.what: "`{{.name}}` cannot be changed with this statement."
refusal.sql_not_writable.fix: Name the table itself, `{{.table}}`. To change the rows of a branch, write `{{.table}}.branch_NAME`.

refusal.sql_not_iceberg.what: This catalog has only Iceberg tables, so it cannot use `{{.name}}`.
refusal.sql_not_iceberg.fix: Write `USING iceberg`.

refusal.sql_columns_and_query.what: A table that is made from a query takes its columns from that query.
refusal.sql_columns_and_query.fix: Remove the list of columns, and name them with `AS` in the `SELECT`.

refusal.sql_untyped_column.what: The column `{{.name}}` has the type `{{.type}}`, which the table cannot store.
refusal.sql_untyped_column.fix: Give it a type, as in `CAST(NULL AS STRING)`.

refusal.sql_no_defaults.what: Spark cannot give a default to a column of an Iceberg table.
refusal.sql_no_defaults.fix: Leave out `DEFAULT`. On format v3, the form that adds a column can set one.

refusal.sql_bad_transform.what: "`{{.name}}(…)` is not a way to partition, or has the wrong arguments."
refusal.sql_bad_transform.fix: Use a column, or `year(c)`, `month(c)`, `day(c)`, `hour(c)`, `bucket(16, c)` or `truncate(4, c)`.

refusal.sql_not_identifier.what: "`{{.name}}` is not an identifier field."
refusal.sql_not_identifier.fix: "`SHOW TBLPROPERTIES` lists them as `identifier-fields`."

refusal.sql_wrong_ref_kind.what: "`{{.name}}` is a `{{.kind}}`."
refusal.sql_wrong_ref_kind.fix: Write `{{.kind}}` in the statement, or use another name.

refusal.sql_value_count.what: "Each row has a different number of values ({{.values}}) than there are columns to fill ({{.wanted}})."
refusal.sql_value_count.fix: "Give one value for each of these, in order: {{.columns}}. To fill only some, list them after the table's name."

refusal.sql_not_partition.what: The table is not partitioned by the plain values of `{{.name}}`.
refusal.sql_not_partition.fix: Remove `PARTITION`, and give the column with the others. Iceberg works out each row's partition.

refusal.sql_partial_file.what: A data file may have rows that match `{{.where}}` and rows that do not.
refusal.sql_partial_file.why: An overwrite in Spark replaces whole files.
refusal.sql_partial_file.fix: Filter by a partition column, or use `MERGE INTO`.

refusal.sql_inserted_field.what: An `INSERT` takes whole columns, and `{{.name}}` is a field inside one.
refusal.sql_inserted_field.fix: Give `{{.column}}` a value with `named_struct(…)`.

refusal.sql_merge_twice.what: One row of the table matches several rows of the source.
refusal.sql_merge_twice.why: The result would depend on which of them came last.
refusal.sql_merge_twice.fix: Leave one row for each key in the source, for example with `row_number()`.

refusal.sql_merge_source.what: The source of a `MERGE` is a table or a subquery, with no list of columns and no `AS OF` after it.
refusal.sql_merge_source.fix: "Put those inside a subquery: `USING (SELECT * FROM VALUES (1, 'a') AS v (id, name)) AS s`."

refusal.sql_merge_subquery.what: A condition of a `MERGE` cannot have a subquery.
refusal.sql_merge_subquery.fix: Move it into the source, after `USING`.

refusal.sql_no_such_procedure.what: There is no procedure `{{.name}}`.
refusal.sql_no_such_procedure.fix: "Write `CALL system.` and then one of these: {{.known}}."

refusal.sql_no_such_argument.what: "{{if .name}}`{{.procedure}}` has no argument `{{.name}}`.{{else}}`{{.procedure}}` does not take so many arguments.{{end}}"
refusal.sql_no_such_argument.fix: "It takes: {{.known}}."

refusal.sql_missing_argument.what: "`{{.procedure}}` needs a value for `{{.name}}`."
refusal.sql_missing_argument.fix: Add `{{.name}} => …`.

refusal.sql_argument_order.what: An argument without a name cannot follow one with a name.
refusal.sql_argument_order.fix: Name it too, as in `retain_last => 1`.

refusal.sql_argument_clash.what: "`{{.first}}` and `{{.second}}` cannot be used together."
refusal.sql_argument_clash.fix: Remove one of the two.

refusal.sql_not_descendant.what: "`{{.branch}}` has snapshots that `{{.to}}` lacks."
refusal.sql_not_descendant.fix: A branch can only move forward to a snapshot that has all its history. Write its changes again on a new branch from `{{.to}}`.

refusal.sql_orphans_too_new.what: "`older_than` must be at least 24 hours ago."
refusal.sql_orphans_too_new.why: A newer file may belong to a write that has not committed yet, so Spark refuses to remove it.
refusal.sql_orphans_too_new.fix: To remove today's orphans here, use the form.

refusal.sql_changed_twice.what: One snapshot deleted several rows with the key {{.value}}, so its updates cannot be told apart.
refusal.sql_changed_twice.fix: Choose `identifier_columns` that are different in every row.

refusal.sql_changes_of_deletes.what: Spark cannot list the changes of snapshots that have delete files.
refusal.sql_changes_of_deletes.fix: "Compare two snapshots instead: `SELECT * FROM t VERSION AS OF … EXCEPT ALL SELECT * FROM t VERSION AS OF …`."

refusal.sql_read_only.what: These tables can only be read.
refusal.sql_read_only.fix: Use `SELECT`, `SHOW` or `DESCRIBE`.

refusal.sql_interrupted.what: The tables have changed since this SQL first ran.
refusal.sql_interrupted.fix: Check the history, and run the statements that are missing.

refusal.sql_setting_unused.what: A `SET` lasts only until the end of this SQL, and no `INSERT OVERWRITE` follows it.
refusal.sql_setting_unused.fix: Run the two together, with `;` between them.

refusal.sql_script_timeout.what: The SQL has run for more than {{.limit}}, so it stopped before this statement.
refusal.sql_script_timeout.fix: Run the rest separately.

refusal.sql_results_too_large.what: The results together take more than {{.limit}}.
refusal.sql_results_too_large.fix: Run fewer queries at once, or add `LIMIT`.

refusal.sql_metadata_too_large.what: Reading this table takes more than {{.limit}}.
refusal.sql_metadata_too_large.fix: Read fewer snapshots or files. `VERSION AS OF` chooses a snapshot, and `start-snapshot-id` shortens a changelog.

refusal.sql_computed_argument.what: Spark cannot compute this argument of a procedure.
refusal.sql_computed_argument.fix: Write the value itself. For a time, use `TIMESTAMP '2024-03-15 09:30:00'`, `now()` or `date_sub(current_date(), 7)`.

refusal.sql_reserved_name.fix: Spark keeps that name for one of its metadata columns, and fails when it reads a table's own column of that name. Give the column another with `ALTER TABLE … RENAME COLUMN`.
refusal.sql_loses_nulls.fix: On this table, Spark would also delete rows in which that column is null, because it would drop their files unread. Say what you want by adding `AND … IS NOT NULL` or `OR … IS NULL`.
refusal.sql_replaces.fix: Use `INSERT OVERWRITE` to replace the rows, or `DROP TABLE` and then `CREATE TABLE`.
refusal.sql_empty_branch.fix: Here a branch starts from a snapshot, and this table has none. Insert a row first.
refusal.sql_moves_main.fix: Here `main` moves back with `rollback_to_snapshot`, and forward with `fast_forward` or `set_current_snapshot`.
refusal.sql_two_time_fields.fix: To change the unit of time, write `REPLACE PARTITION FIELD {{.name}} WITH …`.
