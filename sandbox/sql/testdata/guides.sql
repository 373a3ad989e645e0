-- The kinds of statement on the Spark pages of Iceberg's docs that the other files lack, and more mistakes.

-- script: getting started
CREATE TABLE local.kiosko.sample (id bigint, data string) USING iceberg;
INSERT INTO local.kiosko.sample VALUES (1, 'uno'), (2, 'dos'), (3, 'tres');
INSERT INTO local.kiosko.sample SELECT id + 3, data FROM local.kiosko.sample WHERE length(data) = 3;
SELECT count(1) AS count, data FROM local.kiosko.sample GROUP BY data;

-- script: removing duplicates from one partition
CREATE TABLE kiosko.visits (code STRING NOT NULL, door STRING NOT NULL, at TIMESTAMP NOT NULL) USING iceberg PARTITIONED BY (door, hours(at));
INSERT INTO kiosko.visits VALUES ('a', 'norte', TIMESTAMP '2024-07-01 10:00:00'), ('a', 'norte', TIMESTAMP '2024-07-01 10:00:00'), ('b', 'sur', TIMESTAMP '2024-07-02 11:00:00');
INSERT OVERWRITE kiosko.visits PARTITION (door = 'norte') SELECT code, first(at) FROM kiosko.visits WHERE door = 'norte' GROUP BY code;
DELETE FROM kiosko.visits WHERE cast(at AS date) = '2024-07-02';
DELETE FROM kiosko.visits WHERE at >= '2024-07-01 00:00:00' AND at < '2024-07-02 00:00:00';

-- script: correlated conditions
-- given: orders stores
UPDATE kiosko.orders AS o SET total = 0 WHERE EXISTS (SELECT store_id FROM kiosko.stores WHERE o.store_id = store_id AND staff IS NULL);
UPDATE kiosko.stores s SET staff = (SELECT count(*) FROM kiosko.orders o WHERE o.store_id = s.store_id);
WITH big AS (SELECT order_id FROM kiosko.orders WHERE total > 10) DELETE FROM kiosko.orders WHERE order_id IN (SELECT * FROM big);

-- script: other ways to travel
-- given: orders
ALTER TABLE kiosko.orders CREATE BRANCH `en-prueba` AS OF VERSION $id(orders, 1);
ALTER TABLE kiosko.orders CREATE BRANCH IF NOT EXISTS `en-prueba`;
SELECT count(*) FROM kiosko.orders.`branch_en-prueba`;
SELECT count(*) FROM kiosko.orders FOR SYSTEM_TIME AS OF '$time(orders, 1)';
SELECT count(*) FROM kiosko.orders.at_timestamp_32503680000000;
SELECT count(*) FROM kiosko.orders.partitions VERSION AS OF 'en-prueba';
SELECT count(*) FROM kiosko.orders.manifests TIMESTAMP AS OF '$time(orders, 1)';
SELECT * FROM kiosko.orders.`branch_en-prueba` VERSION AS OF 'main'; -- ref_and_snapshot
CALL system.ancestors_of(snapshot_id => $id(orders, 1), table => 'kiosko.orders');

-- script: the ways to call
-- given: orders
USE kiosko;
CALL System.Expire_Snapshots(TABLE => 'orders', retain_last => '1', older_than => NULL, max_concurrent_deletes => 4);
CALL system.expire_snapshots('`kiosko`.`orders`', date_sub(current_date(), 7));
CALL system.expire_snapshots('orders', current_timestamp() - INTERVAL 7 DAYS); -- sql_computed_argument
CALL system.rollback_to_snapshot('orders', (SELECT min(snapshot_id) FROM kiosko.orders.snapshots)); -- sql_computed_argument
CALL system.expire_snapshots(table => 'orders', snapshot_ids => array(1));
CALL system.expire_snapshots('orders', 5); -- sql_argument_types
CALL system.expire_snapshots('orders', table => 'orders'); -- sql_repeated
CALL system.expire_snapshots(); -- sql_missing_argument
CALL system.expire_snapshots(''); -- sql_no_such_table
CALL system.rollback_to_timestamp('orders', 'ayer'); -- sql_malformed
CALL system.set_current_snapshot('orders', 1, 'main'); -- sql_argument_clash
CALL system.rewrite_data_files('orders', 'BINPACK', NULL, map('min-input-files', 2));
CALL system.rewrite_data_files(table => 'orders', strategy => 'binpack', sort_order => 'total'); -- bad_property

-- script: jumping forward again
-- given: orders
CALL system.rollback_to_snapshot('kiosko.orders', $id(orders, 1));
CALL system.set_current_snapshot('kiosko.orders', $id(orders, 2));
SELECT name FROM kiosko.orders.refs;

-- script: compacting position deletes
-- given: orders on_read
DELETE FROM kiosko.orders WHERE order_id = 1;
CALL system.rewrite_data_files(table => 'kiosko.orders', options => map('delete-file-threshold', '1'));
SELECT count(*) FROM kiosko.orders.data_files;

-- script: compacting by the table's order
-- given: five
ALTER TABLE kiosko.ticks WRITE ORDERED BY n DESC;
CALL system.rewrite_data_files('kiosko.ticks', 'sort');
SELECT n, _pos FROM kiosko.ticks;
SELECT * FROM kiosko.ticks.changes;

-- script: updates by the identifier fields
-- given: stores
ALTER TABLE kiosko.stores SET IDENTIFIER FIELDS store_id;
UPDATE kiosko.stores SET staff = 9 WHERE store_id = 'S01';
CALL system.create_changelog_view(table => 'kiosko.stores', compute_updates => true);
SELECT store_id, staff, _change_type, _change_ordinal FROM stores_changes;
CALL system.create_changelog_view(table => 'kiosko.stores', compute_updates => true, net_changes => true); -- sql_argument_clash

-- script: names that differ in case
-- given: stores
ALTER TABLE kiosko.stores RENAME COLUMN city TO City; -- column_exists
ALTER TABLE kiosko.stores ADD PARTITION FIELD CITY; -- no_such_column
ALTER TABLE kiosko.stores WRITE ORDERED BY CITY;
ALTER TABLE kiosko.stores ALTER COLUMN staff TYPE SMALLINT; -- illegal_type_change
ALTER TABLE kiosko.stores ALTER COLUMN city TYPE VARCHAR(20); -- illegal_type_change
UPDATE kiosko.stores SET CITY = 'Cali', kiosko.stores.staff = 1 WHERE Staff = 4;

-- script: a new table's partitions in another case
CREATE TABLE kiosko.t (id INT, at TIMESTAMP, place STRUCT<zone: STRING>) USING iceberg PARTITIONED BY (days(AT), bucket(4, ID), Place.Zone);
SELECT partition FROM kiosko.t.files;

-- script: a value that names no column
-- given: stores
UPDATE kiosko.stores SET city = v0; -- sql_unknown_column
MERGE INTO kiosko.stores t USING (SELECT 1 AS n) s ON true WHEN MATCHED THEN UPDATE SET staff = v1; -- sql_unknown_column

-- script: odd names
CREATE TABLE kiosko.`año-2024` (`precio final` DECIMAL(6,2), `select` STRING, `it's` INT) USING iceberg;
INSERT INTO kiosko.`año-2024` VALUES (1, 'O\'Higgins', 1), (2, 'a"b', 2), (3, '100%', 3);
UPDATE kiosko.`año-2024` SET `it's` = 0 WHERE `select` = "O'Higgins";
DELETE FROM kiosko.`año-2024` WHERE `precio final` > 1.5 AND `select` LIKE 'a%';

-- script: columns without a type
CREATE TABLE kiosko.t USING iceberg AS SELECT NULL AS nothing; -- sql_untyped_column
CREATE TABLE kiosko.t USING parquet AS SELECT CAST(NULL AS INT) AS nothing, array(1) AS list, named_struct('a', 1.5) AS s;

-- script: partitions by a field and by a dropped column
-- given: customers
ALTER TABLE kiosko.customers ADD PARTITION FIELD address.city;
INSERT INTO kiosko.customers (id, address) VALUES (3, struct('Cali', 1));
SELECT partition, record_count FROM kiosko.customers.partitions;
DESCRIBE kiosko.customers;

-- script: the catalog itself
-- given: stores
SHOW CATALOGS LIKE 'l*';
SHOW NAMESPACES IN kiosko;
SHOW NAMESPACES IN local;
USE NAMESPACE kiosko;
USE local;
SHOW TABLES;
DESCRIBE NAMESPACE nada; -- no_such_namespace

-- script: more that is not offered
-- given: orders
CREATE VIEW kiosko.totals AS SELECT store_id, sum(total) AS total FROM kiosko.orders GROUP BY store_id; -- not_offered
SHOW VIEWS IN kiosko; -- not_offered
DROP VIEW kiosko.totals; -- not_offered
CREATE TEMPORARY VIEW recent AS SELECT 1; -- not_offered
CREATE TABLE kiosko.placed (id INT) USING iceberg LOCATION '/warehouse/elsewhere'; -- not_offered
CREATE TABLE kiosko.wrapped (s STRUCT<a: INT COMMENT 'dentro'>) USING iceberg; -- not_offered
SELECT system.bucket(4, order_id) FROM kiosko.orders; -- not_offered
SELECT order_id, _deleted FROM kiosko.orders; -- not_offered
ALTER TABLE kiosko.orders SET TBLPROPERTIES ('write.wap.enabled' = 'true'); -- not_offered
CALL system.compute_table_stats('kiosko.orders'); -- not_offered
CALL system.create_changelog_view(table => 'kiosko.orders', options => map('start-timestamp', '0')); -- not_offered
CALL system.expire_snapshots(table => 'kiosko.orders', clean_expired_metadata => true); -- not_offered
REPLACE TABLE kiosko.orders USING iceberg AS SELECT 1 AS id; -- not_offered

-- script: what an empty table is not offered
CREATE TABLE kiosko.t (at TIMESTAMP) USING iceberg PARTITIONED BY (month(at));
ALTER TABLE kiosko.t CREATE BRANCH early; -- not_offered
ALTER TABLE kiosko.t ADD PARTITION FIELD day(at); -- not_offered

-- script: unequal and null
-- given: stores
DELETE FROM kiosko.stores WHERE staff NOT IN (1, 2) AND city = 'Lima';
DELETE FROM kiosko.stores WHERE staff <> 1 AND staff IS NOT NULL;
DELETE FROM kiosko.stores WHERE staff <> 1 OR staff IS NULL;

-- script: a delete with which Spark loses a null
-- given: stores
DELETE FROM kiosko.stores WHERE staff <> 1; -- not_offered
DELETE FROM kiosko.stores WHERE staff NOT IN (1); -- not_offered
