python.script.intro: "Rebuilds your Témpano warehouse with PyIceberg. Save this file in an empty folder, and run there:"
python.script.already_ran: The table already exists in this folder. To start again, use an empty folder, or delete kiosko_catalog.db and kiosko_warehouse.
python.notebook.intro: "This notebook rebuilds your warehouse with PyIceberg, with one cell for each op. Open it in an empty folder and run the cells in order. If you lack PyIceberg, first run this in a cell:"
python.archive.install: "This is your Témpano warehouse: a SQLite catalog and the files of each Iceberg table. To open it, install PyIceberg:"
python.archive.open: "Then run this code from the folder that holds kiosko_catalog.db, because the table's paths are relative to it (in production they are absolute):"

python.note.never_committed: This is never committed.
python.note.other_writer: Another writer loads the table at this moment.
python.note.earlier_writer: Another writer loaded the table earlier and still sees that version. It is recreated here from the metadata of that time.
python.note.quiet: Hides the schema comparison that PyIceberg prints.
python.note.too_long: The rows of this op are too long to show here as code.
python.note.not_null: IS NOT NULL makes PyIceberg treat nulls as SQL does.
python.note.default: PyIceberg accepts this default on its v2 table, although the specification requires v3.
python.note.todays_names: PyIceberg filters by the columns' current names, even in an earlier snapshot.

python.difference.format_v3: PyIceberg 0.11.1 reads format v3 but cannot write it. In Python the table stays on v2.
python.difference.after_v3: In Témpano the table is v3; in Python it is still v2, with no deletion vectors and no row lineage.
python.difference.default_on_v2: PyIceberg accepts a default on a v2 table, although the specification requires v3. Témpano refuses it, so the script does not run this op.
python.difference.decimal_scale: PyIceberg lets a decimal's scale change, although the specification forbids it. Témpano refuses it, so the script does not run this op.
python.difference.playground_limit: This op goes over a limit that Témpano has and PyIceberg does not, so the script does not run it.
python.difference.playground_rule: Témpano refuses this op with a check of its own. PyIceberg might accept it or fail in another way, so the script does not run it.
python.difference.promoted_filter: PyIceberg 0.11.1 can fail to filter by a column whose type was widened, while files of the old type remain. Témpano can filter them.
python.difference.default_filter: PyIceberg 0.11.1 does not compare a date or timestamp default correctly, so it can fail or be wrong on the rows that are older than the column.
python.difference.time_travel_filter: When reading an earlier snapshot, Témpano filters by that snapshot's columns and PyIceberg by today's. Here they may not be the same.
python.difference.stale_commit: This writer starts from an earlier version of the table. Témpano and PyIceberg do not always agree on whether that is a conflict.
python.difference.delete_snapshots: PyIceberg may record a delete as another operation, or as two snapshots. The rows are the same, but the list of snapshots may vary.
python.difference.commit_history: An overwrite, and sometimes a delete, makes two snapshots in one commit. PyIceberg notes both in the history; Témpano, only the last.
python.difference.stray_files: When a commit fails, PyIceberg leaves the files that it wrote on disk. Témpano removes them.
python.difference.shared_folder: An earlier table was created with this name. PyIceberg puts both in one folder; Témpano gives the new one its own.
python.difference.after_difference: An earlier write may have had another result in PyIceberg, so from there on the table may differ.
python.script.other_table: PyIceberg did not end with the table that you have in Témpano. The comments in this code say where it differs. For your exact table, download warehouse.zip.
python.label.table: "Table:"
python.label.schema: "Schema:"
python.label.rows: "Rows:"
python.label.row_count: "Rows:"
python.label.found: "Rows found:"
python.label.refused: "Refused:"
python.label.data_files: "Data files:"
python.label.files_before: "Data files before:"
python.label.files_after: "Data files after:"
python.label.same_files: Same files?
python.label.history: "History entries:"
python.label.history_before: "History before:"
python.label.history_after: "History after:"
python.label.snapshots: "Snapshots:"
python.label.snapshot_id: "Snapshot id:"
python.label.metadata_file: "Metadata file:"
python.label.format_version: "Format version:"
python.label.last_column_id: "Last field id:"
python.label.files_on_disk: "Parquet files on disk:"
python.data_file: "The code reads this file. Save it in the folder where you run the code:"
python.label.identifier: "Identifier columns:"
python.label.spec: "Partition spec:"
python.label.partitions: "Files in use, by folder:"
python.label.refs: "Rows in each ref:"
python.label.files_read: "Files read:"
python.note.stays_v2: PyIceberg stays on v2
python.note.playground_only: only in Témpano
python.script.check: Checks that main, and each tag and branch, has the schema and the rows that it has in your table.
python.label.other_refs: "Refs that differ:"
python.note.remembered_ids: The ids of the snapshots that are used later, by their number in Témpano.
python.note.idle: This op changed nothing, so the script does not run it.
python.note.rewrite_first: PyIceberg 0.11.1 can fail to filter files of an earlier schema by this column, so the rows are first written again.
python.note.upsert_as_overwrite: PyIceberg 0.11.1's upsert can fail on this table. Overwriting the rows that have these keys gives the same rows.
python.note.empty_append: PyIceberg 0.11.1's upsert reads with the schema of the last snapshot. An empty append makes one with today's schema.
python.difference.string_to_binary: PyIceberg lets a column change between string and binary, although the specification forbids it. Témpano refuses it, so the script does not run this op.
python.difference.reused_name: This commit drops a column, adds another with its name, and moves it. PyIceberg tries to move the dropped one.
python.difference.null_collection: PyIceberg 0.11.1 reads a null list or map of structs as an empty one. Témpano keeps the null.
python.difference.nested_filter: PyIceberg 0.11.1 can fail or be wrong when it filters by this nested column. Témpano can filter by it.
python.difference.uuid_column: PyIceberg 0.11.1 can fail to filter or partition by a uuid column. Témpano can do both.
python.difference.two_time_units: PyIceberg accepts two units of time on one column, although the finer says it all. Témpano refuses it, so the script does not run this op.
python.difference.dropped_source: PyIceberg 0.11.1 can fail here, because an earlier partition spec uses a column that has been dropped.
python.difference.upsert_fails: "PyIceberg 0.11.1's upsert can fail: after a schema change (until the next write), with no rows, or with a nested or uuid key."
python.difference.ref_checks: "PyIceberg does not make this check: it replaces or drops any ref, creates a missing branch, and moves main even if that loses commits. The script does not run this op."
python.difference.branch_schema: PyIceberg 0.11.1 reads a branch with the schema of its last snapshot. Témpano uses the table's current schema, as Iceberg's documentation says.
python.difference.expiry_keeps_files: PyIceberg 0.11.1 takes the snapshots out of the metadata, but deletes no file and may keep more history. Témpano deletes the files, as Spark does.
python.difference.no_compaction: PyIceberg 0.11.1 cannot compact. The code writes every row again with overwrite, which leaves two snapshots where Témpano leaves one replace.
python.difference.no_orphan_removal: PyIceberg 0.11.1 cannot delete orphan files, so on your computer this code does nothing. Spark has remove_orphan_files.
python.difference.null_partition: PyIceberg 0.11.1 fails on this filter if a partition has a null value. Témpano can apply it.
python.difference.shared_source: PyIceberg 0.11.1 cannot write when two partition fields come from the same column. Témpano can.
op.transaction: Transaction
attempt.transaction: commit a transaction
refusal.too_many_parts.what: "This site takes up to {{.limit}} writes in one transaction."
refusal.too_many_parts.fix: Put the rows of several writes into one, or commit sooner.
