-- script: snapshots and history
-- given: orders
SELECT committed_at, snapshot_id, parent_id, operation, manifest_list, summary['added-records'] AS added FROM kiosko.orders.snapshots ORDER BY committed_at;
SELECT * FROM kiosko.orders.history;
SELECT * FROM kiosko.orders.metadata_log_entries;
SELECT h.is_current_ancestor, s.operation, s.summary['total-records'] FROM kiosko.orders.history h JOIN kiosko.orders.snapshots s ON h.snapshot_id = s.snapshot_id;
SELECT * FROM kiosko.orders.snapshot; -- sql_no_such_table
SELECT * FROM kiosko."orders$snapshots"; -- sql_other_dialect

-- script: the columns of metadata tables
CREATE TABLE kiosko.t (id INT, d DATE, s STRUCT<a: STRING>, l ARRAY<INT>) USING iceberg PARTITIONED BY (day(d));
SELECT * FROM kiosko.t.snapshots;
SELECT * FROM kiosko.t.files;
SELECT * FROM kiosko.t.data_files;
SELECT * FROM kiosko.t.delete_files;
SELECT * FROM kiosko.t.all_files;
SELECT * FROM kiosko.t.entries;
SELECT * FROM kiosko.t.manifests;
SELECT * FROM kiosko.t.all_manifests;
SELECT * FROM kiosko.t.partitions;
SELECT * FROM kiosko.t.position_deletes;
SELECT * FROM kiosko.t.refs;
SELECT * FROM kiosko.t.changes;

-- script: the same without partitions
CREATE TABLE kiosko.t (id INT) USING iceberg;
SELECT * FROM kiosko.t.files;
SELECT * FROM kiosko.t.entries;
SELECT * FROM kiosko.t.partitions;
SELECT * FROM kiosko.t.position_deletes;

-- script: the bounds of files
-- given: orders
SELECT content, file_path, file_format, spec_id, partition, record_count, value_counts, null_value_counts, lower_bounds, upper_bounds, equality_ids FROM kiosko.orders.files;
SELECT readable_metrics.total.lower_bound, readable_metrics.order_date.upper_bound, readable_metrics.total.null_value_count FROM kiosko.orders.files;
SELECT count(*) FROM kiosko.orders.files VERSION AS OF $id(orders, 1);

-- script: manifests and entries
-- given: orders
DELETE FROM kiosko.orders WHERE order_id = 1;
SELECT content, path, partition_spec_id, added_snapshot_id, added_data_files_count, existing_data_files_count, deleted_data_files_count, added_delete_files_count, partition_summaries FROM kiosko.orders.manifests;
SELECT status, snapshot_id, sequence_number, file_sequence_number, data_file.partition, data_file.record_count FROM kiosko.orders.entries;
SELECT count(*), count(DISTINCT file_path) FROM kiosko.orders.all_data_files;
SELECT status, count(*) FROM kiosko.orders.all_entries GROUP BY status;
SELECT reference_snapshot_id, added_snapshot_id FROM kiosko.orders.all_manifests;

-- script: partitions
-- given: orders stores
SELECT partition, spec_id, record_count, file_count, equality_delete_file_count, last_updated_at, last_updated_snapshot_id FROM kiosko.orders.partitions;
SELECT record_count, file_count, last_updated_snapshot_id FROM kiosko.stores.partitions;

-- script: time travel
-- given: orders
SELECT count(*) FROM kiosko.orders VERSION AS OF $id(orders, 1);
SELECT count(*) FROM kiosko.orders FOR SYSTEM_VERSION AS OF '$id(orders, 1)' o WHERE o.total > 5;
SELECT count(*) FROM kiosko.orders TIMESTAMP AS OF '$time(orders, 1)';
SELECT count(*) FROM kiosko.orders TIMESTAMP AS OF current_timestamp();
SELECT count(*) FROM kiosko.orders TIMESTAMP AS OF 32503680000;
SELECT count(*) FROM kiosko.orders.snapshot_id_$id(orders, 1);
SELECT count(*) FROM kiosko.orders VERSION AS OF 'main';
SELECT * FROM kiosko.orders VERSION AS OF 1; -- sql_no_such_snapshot
SELECT * FROM kiosko.orders VERSION AS OF 'ayer'; -- no_such_ref
SELECT * FROM kiosko.orders TIMESTAMP AS OF '2001-01-01'; -- sql_too_early
SELECT * FROM kiosko.orders TIMESTAMP AS OF 'ayer'; -- sql_malformed

-- script: what a commit added
-- given: orders
SELECT order_id FROM kiosko.orders EXCEPT SELECT order_id FROM kiosko.orders VERSION AS OF $id(orders, 1);
DELETE FROM kiosko.orders;
INSERT INTO kiosko.orders SELECT * FROM kiosko.orders VERSION AS OF $id(orders, 2);

-- script: rolling back
-- given: orders
CALL system.rollback_to_snapshot('kiosko.orders', $id(orders, 1));
SELECT snapshot_id, is_current_ancestor FROM kiosko.orders.history;
CALL system.rollback_to_snapshot('kiosko.orders', $id(orders, 2)); -- not_ancestor
CALL local.system.rollback_to_snapshot(snapshot_id => $id(orders, 1), table => 'local.kiosko.orders');

-- script: rolling back to a time
-- given: orders
CALL system.rollback_to_timestamp('kiosko.orders', TIMESTAMP '2001-01-01 00:00:00'); -- sql_too_early
CALL system.rollback_to_timestamp('kiosko.orders', TIMESTAMP '$time(orders, 2)');

-- script: setting the current snapshot
-- given: orders
ALTER TABLE kiosko.orders CREATE BRANCH saved;
CALL system.set_current_snapshot('kiosko.orders', $id(orders, 1));
CALL system.set_current_snapshot(table => 'kiosko.orders', ref => 'saved');
CALL system.set_current_snapshot('kiosko.orders'); -- sql_missing_argument
CALL system.ancestors_of('kiosko.orders');

-- script: wrong calls
-- given: stores
CALL system.rollback('kiosko.stores', 1); -- sql_no_such_procedure
CALL rollback_to_snapshot('kiosko.stores', 1); -- sql_no_such_procedure
CALL system.rollback_to_snapshot('kiosko.stores'); -- sql_missing_argument
CALL system.rollback_to_snapshot('kiosko.stores', 1); -- sql_no_such_snapshot
CALL system.rollback_to_snapshot('kiosko.stores', 1, 2); -- sql_no_such_argument
CALL system.rollback_to_snapshot(kiosko.stores, 1); -- sql_unknown_column
CALL system.rollback_to_snapshot('kiosko.store', 1); -- sql_no_such_table
CALL system.expire_snapshots(table => 'kiosko.stores', retain => 1); -- sql_no_such_argument
CALL system.expire_snapshots(table => 'kiosko.stores', 1); -- sql_argument_order
CALL system.expire_snapshots('kiosko.stores', retain_last => 0); -- sql_bad_argument
ALTER TABLE kiosko.stores EXECUTE optimize; -- sql_other_dialect

-- script: write, audit and publish
-- given: stores
ALTER TABLE kiosko.stores CREATE BRANCH audit;
INSERT INTO kiosko.stores.branch_audit VALUES ('S04', 'Norte', 'Quito', 2);
SELECT count(*) FROM kiosko.stores;
CALL system.fast_forward('kiosko.stores', 'main', 'audit');
ALTER TABLE kiosko.stores DROP BRANCH audit;

-- script: branches that have diverged
-- given: stores
ALTER TABLE kiosko.stores CREATE BRANCH a;
ALTER TABLE kiosko.stores CREATE BRANCH b;
INSERT INTO kiosko.stores.branch_a (store_id) VALUES ('S04');
INSERT INTO kiosko.stores (store_id) VALUES ('S05');
CALL system.fast_forward('kiosko.stores', 'main', 'a'); -- not_fast_forward
CALL system.fast_forward('kiosko.stores', 'a', 'main'); -- sql_not_descendant
CALL system.fast_forward(table => 'kiosko.stores', branch => 'b', to => 'main');
CALL system.fast_forward('kiosko.stores', 'c', 'a');
CALL system.fast_forward('kiosko.stores', 'main', 'z'); -- no_such_ref

-- script: expiry keeps five days
-- given: orders
CALL system.expire_snapshots('kiosko.orders');
CALL system.expire_snapshots(table => 'kiosko.orders', retain_last => 1);

-- script: expiry frees files
-- given: orders
DELETE FROM kiosko.orders WHERE order_id = 1;
INSERT INTO kiosko.orders VALUES (7, 'S01', 1, NULL);
CALL system.expire_snapshots('kiosko.orders', TIMESTAMP '2999-01-01 00:00:00', 3);
CALL system.expire_snapshots(table => 'kiosko.orders', older_than => current_timestamp());
SELECT snapshot_id, parent_id, is_current_ancestor FROM kiosko.orders.history;
SELECT latest_snapshot_id, latest_sequence_number FROM kiosko.orders.metadata_log_entries;

-- script: refs protect snapshots
-- given: five
ALTER TABLE kiosko.ticks CREATE TAG two AS OF VERSION $id(ticks, 2);
CALL system.expire_snapshots(table => 'kiosko.ticks', snapshot_ids => array($id(ticks, 2))); -- snapshot_in_use
CALL system.expire_snapshots(table => 'kiosko.ticks', snapshot_ids => array($id(ticks, 3)));
CALL system.expire_snapshots(table => 'kiosko.ticks', older_than => '2999-01-01');

-- script: expiry after a rollback
-- given: orders
CALL system.rollback_to_snapshot('kiosko.orders', $id(orders, 1));
CALL system.expire_snapshots('kiosko.orders', TIMESTAMP '2999-01-01 00:00:00', 5);

-- script: orphans
-- given: stores
CALL system.remove_orphan_files(table => 'kiosko.stores', dry_run => true);
CALL system.remove_orphan_files(table => 'kiosko.stores', older_than => current_timestamp()); -- sql_orphans_too_new

-- script: compacting small files
-- given: five
CALL system.rewrite_data_files('kiosko.ticks');
SELECT count(*) FROM kiosko.ticks.files;

-- script: too few files to compact
-- given: orders
CALL system.rewrite_data_files(table => 'kiosko.orders');
CALL system.rewrite_data_files(table => 'kiosko.orders', options => map('min-input-files', '2'));
CALL system.rewrite_data_files(table => 'kiosko.orders', where => 'store_id = "S01"', options => map('rewrite-all', 'true'));
CALL system.rewrite_data_files(table => 'kiosko.orders', options => map('min-files', '2')); -- unknown_property
CALL system.rewrite_data_files(table => 'kiosko.orders', strategy => 'sort'); -- needs_sort_order
CALL system.rewrite_data_files(table => 'kiosko.orders', strategy => 'fast'); -- bad_property
CALL system.rewrite_data_files(table => 'kiosko.orders', where => 'shop = 1'); -- sql_unknown_column

-- script: compacting in order
-- given: five
CALL system.rewrite_data_files(table => 'kiosko.ticks', strategy => 'sort', sort_order => 'n ASC NULLS LAST');
SELECT n, _pos FROM kiosko.ticks;

-- script: compacting applies vectors
-- given: v3 on_read
DELETE FROM kiosko.orders WHERE order_id = 1;
CALL system.rewrite_data_files(table => 'kiosko.orders', options => map('rewrite-all', 'true'));
SELECT order_id, _row_id, _last_updated_sequence_number FROM kiosko.orders;
SELECT count(*) FROM kiosko.orders.delete_files;

-- script: the changes of each commit
-- given: orders
UPDATE kiosko.orders SET total = 0 WHERE order_id = 1;
DELETE FROM kiosko.orders WHERE order_id = 4;
SELECT * FROM kiosko.orders.changes;
CALL system.create_changelog_view(table => 'kiosko.orders', options => map('start-snapshot-id', '$id(orders, 2)'));
SELECT * FROM orders_changes;
CALL system.create_changelog_view(table => 'kiosko.orders', changelog_view => 'updates', identifier_columns => array('order_id'),
  options => map('start-snapshot-id', '$id(orders, 2)', 'end-snapshot-id', '$id(orders, 3)'));
SELECT order_id, total, _change_type, _change_ordinal FROM updates;
CALL system.create_changelog_view(table => 'kiosko.orders', changelog_view => 'net', net_changes => true);
SELECT order_id, total, _change_type, _change_ordinal FROM net;
CALL system.create_changelog_view(table => 'kiosko.orders', compute_updates => true); -- sql_missing_argument
INSERT INTO kiosko.orders VALUES (7, 'S01', 1, NULL);
SELECT order_id, _change_type FROM orders_changes;

-- script: changes with delete files
-- given: v3 on_read
DELETE FROM kiosko.orders WHERE order_id = 1;
SELECT * FROM kiosko.orders.changes; -- sql_changes_of_deletes

-- script: procedures that are not offered
-- given: orders
CALL system.rewrite_manifests('kiosko.orders'); -- not_offered
CALL system.rewrite_position_delete_files('kiosko.orders'); -- not_offered
CALL system.rewrite_data_files(table => 'kiosko.orders', strategy => 'sort', sort_order => 'zorder(order_id, order_date)'); -- not_offered
CALL system.rewrite_data_files(table => 'kiosko.orders', options => map('partial-progress.enabled', 'true')); -- not_offered
