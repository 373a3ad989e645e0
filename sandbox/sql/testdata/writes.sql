-- script: inserting some columns
-- given: stores
INSERT INTO kiosko.stores (city, STORE_ID) VALUES ('Quito', 'S04');
INSERT INTO kiosko.stores (city) VALUES ('Cali'); -- sql_null_in_required
INSERT INTO kiosko.stores (store_id, cty) VALUES ('S05', 'Cali'); -- no_such_column
INSERT INTO kiosko.stores (store_id, store_id) VALUES ('S05', 'S06'); -- sql_repeated
INSERT INTO kiosko.stores (store_id, city) VALUES ('S05'); -- sql_value_count
INSERT INTO kiosko.stores VALUES ('S05', 'a', 'b', 1, 2); -- sql_value_count
INSERT INTO kiosko.stores VALUES ('S06', DEFAULT, 'Cali', DEFAULT);

-- script: values of the wrong type
-- given: orders
INSERT INTO kiosko.orders VALUES (7, 'S01', 1.5, '2024-05-01'); -- sql_cannot_store
INSERT INTO kiosko.orders VALUES ('7', 'S01', 1.5, NULL); -- sql_cannot_store
INSERT INTO kiosko.orders VALUES (7, 'S01', 123456789.5, NULL); -- sql_overflow
INSERT INTO kiosko.orders VALUES (7, S01, 1.5, NULL); -- sql_unknown_column
INSERT INTO kiosko.orders VALUES (7.9, 1, 1.555, TIMESTAMP '2024-05-01 10:00:00');

-- script: values of mixed types
CREATE TABLE kiosko.t (s STRING, d DOUBLE) USING iceberg;
INSERT INTO kiosko.t VALUES (1, 1), (2.50, 2.5);
INSERT INTO kiosko.t VALUES ('a', NULL), (NULL, 1e3);
INSERT INTO kiosko.t VALUES ('a', 1), (2, 2); -- sql_argument_types

-- script: inserting from a query
-- given: orders
INSERT INTO kiosko.orders SELECT order_id + 10, store_id, total * 1.1, date_add(order_date, 30) FROM kiosko.orders WHERE store_id = 'S02';
INSERT INTO kiosko.orders SELECT * FROM kiosko.orders WHERE false;
WITH one AS (SELECT 99 AS id) INSERT INTO TABLE kiosko.orders SELECT id, 'S09', 0, NULL FROM one;

-- script: inserting by name
-- given: stores
INSERT INTO kiosko.stores BY NAME SELECT 'Cali' AS city, 'S07' AS store_id;
INSERT INTO kiosko.stores BY NAME SELECT 'S08' AS store_id, 1 AS extra; -- no_such_column

-- script: inserting nested values
-- given: customers
INSERT INTO kiosko.customers VALUES (3, struct('Lima', 15), array(), map());
INSERT INTO kiosko.customers VALUES (4, named_struct('zip', 15, 'city', 'Lima'), NULL, NULL); -- sql_cannot_store
INSERT INTO kiosko.customers (id, address) VALUES (5, struct('Lima', 15));
INSERT INTO kiosko.customers BY NAME SELECT 6 AS id, named_struct('zip', 15, 'city', 'Lima') AS address;
INSERT INTO kiosko.customers SELECT id + 10, address, tags, points FROM kiosko.customers;

-- script: overwriting everything
-- given: orders
INSERT OVERWRITE kiosko.orders SELECT * FROM kiosko.orders WHERE store_id = 'S01';
INSERT OVERWRITE TABLE kiosko.orders SELECT * FROM kiosko.orders WHERE false;
INSERT OVERWRITE kiosko.orders VALUES (1, 'S01', 1, NULL);

-- script: overwriting one partition
-- given: orders
INSERT OVERWRITE kiosko.orders PARTITION (store_id = 'S02') VALUES (30, 1.00, DATE '2024-06-01');
INSERT INTO kiosko.orders PARTITION (store_id = 'S04') SELECT 40, 2, NULL;
INSERT OVERWRITE kiosko.orders PARTITION (order_id = 1) VALUES ('S01', 1, NULL); -- sql_not_partition
INSERT INTO kiosko.orders PARTITION (store_id) VALUES (41, 'S04', 2, NULL);

-- script: a partition's value is cast
CREATE TABLE kiosko.t (n INT, d DATE) USING iceberg PARTITIONED BY (d);
INSERT INTO kiosko.t PARTITION (d = '2024-03-01') VALUES (1);
INSERT OVERWRITE kiosko.t PARTITION (d = '2024-03-01') (n) VALUES (2);

-- script: dynamic overwrite
-- given: orders
SET spark.sql.sources.partitionOverwriteMode = dynamic;
INSERT OVERWRITE kiosko.orders VALUES (30, 'S02', 1.00, NULL), (31, 'S05', 2.00, NULL);
INSERT OVERWRITE kiosko.orders SELECT * FROM kiosko.orders WHERE false;

-- script: replace where
-- given: orders
INSERT INTO kiosko.orders REPLACE WHERE store_id = 'S01' VALUES (10, 'S01', 1, NULL);
INSERT INTO kiosko.orders REPLACE WHERE order_id = 4 VALUES (4, 'S02', 1, NULL); -- sql_partial_file

-- script: deleting a row
-- given: orders
DELETE FROM kiosko.orders WHERE order_id = 2;
DELETE FROM kiosko.orders WHERE order_id = 99;
DELETE FROM kiosko.orders WHERE store_id = 'S02';

-- script: deleting everything
-- given: orders stores
DELETE FROM kiosko.orders;
TRUNCATE TABLE kiosko.stores;
DELETE FROM kiosko.orders;
DELETE FROM kiosko.orders WHERE 1 = 0;

-- script: deleting and nulls
-- given: orders
DELETE FROM kiosko.orders WHERE total = NULL;
DELETE FROM kiosko.orders WHERE total <> 20 AND store_id = 'S02';
DELETE FROM kiosko.orders WHERE order_date IS NULL;
DELETE FROM kiosko.orders WHERE total NOT IN (12.5, 20);

-- script: deleting by dates
-- given: orders
DELETE FROM kiosko.orders WHERE order_date >= '2024-04-01' AND order_date < '2024-05-01';
DELETE FROM kiosko.orders o WHERE day(o.order_date) = 2;

-- script: deleting with subqueries
-- given: orders stores
DELETE FROM kiosko.orders WHERE store_id IN (SELECT store_id FROM kiosko.stores WHERE city = 'Lima');
DELETE FROM kiosko.stores AS s WHERE NOT EXISTS (SELECT 1 FROM kiosko.orders o WHERE o.store_id = s.store_id);
DELETE FROM kiosko.orders WHERE total < (SELECT avg(total) FROM kiosko.orders);

-- script: wrong deletes
-- given: stores
DELETE kiosko.stores WHERE staff = 4; -- sql_syntax
DELETE * FROM kiosko.stores; -- sql_syntax
DELETE FROM kiosko.stores WHERE city = Lima; -- sql_unknown_column
DELETE FROM kiosko.stores WHERE staff = 'cuatro'; -- sql_malformed
DELETE FROM kiosko.stores WHERE staff; -- sql_not_a_condition
DELETE FROM kiosko.stores.snapshots; -- sql_not_writable
DELETE FROM kiosko.stores WHERE city = "Lima";

-- script: deleting one of two equal rows
-- given: v3
INSERT INTO kiosko.orders VALUES (1, 'S01', 12.50);
DELETE FROM kiosko.orders WHERE _row_id NOT IN (SELECT min(_row_id) FROM kiosko.orders GROUP BY order_id);
SELECT order_id, _row_id FROM kiosko.orders;

-- script: updating
-- given: stores
UPDATE kiosko.stores SET city = 'Medellín', staff = 5 WHERE store_id = 'S01';
UPDATE kiosko.stores SET staff = staff + 1;
UPDATE kiosko.stores SET staff = 0 WHERE city = 'Atlantis';
UPDATE kiosko.stores s SET s.name = upper(s.name) WHERE s.name LIKE '%a';

-- script: swapping two columns
-- given: stores
UPDATE kiosko.stores SET name = city, city = name WHERE staff IS NOT NULL;
UPDATE kiosko.stores SET staff = 0 WHERE 1 = 0;
UPDATE kiosko.stores SET staff = DEFAULT WHERE staff = 4;

-- script: moving a row to another partition
-- given: orders
UPDATE kiosko.orders SET store_id = 'S03', total = round(total * 1.19, 2) WHERE order_id IN (1, 4);
SELECT partition.store_id, record_count FROM kiosko.orders.files;

-- script: updating with a subquery
-- given: orders stores
UPDATE kiosko.stores SET staff = (SELECT count(*) FROM kiosko.orders) WHERE store_id IN (SELECT store_id FROM kiosko.orders WHERE total > 15);
UPDATE kiosko.orders SET total = CASE WHEN total IS NULL THEN 0 ELSE total END;

-- script: updating a field
-- given: customers
UPDATE kiosko.customers SET address.zip = 99;
UPDATE kiosko.customers SET address.city = concat('San ', address.city), tags = array('vip') WHERE id = 1;
UPDATE kiosko.customers SET address = named_struct('zip', 1, 'city', 'Cali') WHERE id = 2;
UPDATE kiosko.customers SET address = NULL, address.zip = 1; -- sql_repeated
UPDATE kiosko.customers SET tags.element = 'x'; -- not_a_struct

-- script: wrong updates
-- given: stores
UPDATE kiosko.stores SET staf = 1; -- no_such_column
UPDATE kiosko.stores SET staff = 'muchos'; -- sql_cannot_store
UPDATE kiosko.stores SET staff = 1, staff = 2; -- sql_repeated
UPDATE kiosko.stores SET store_id = NULL; -- sql_null_in_required
UPDATE kiosko.stores SET staff = 12 / (staff - 6); -- sql_divide_by_zero
UPDATE kiosko.stores SET staff = 1 AND city = 'Cali'; -- sql_argument_types
UPDATE kiosko.stores SET staff = max(staff); -- sql_misplaced
UPDATE TABLE kiosko.stores SET staff = 1; -- sql_syntax

-- script: position deletes
-- given: orders on_read
DELETE FROM kiosko.orders WHERE order_id = 1;
UPDATE kiosko.orders SET total = total + 1 WHERE order_id = 4;
SELECT content, file_format, partition, record_count FROM kiosko.orders.delete_files;
SELECT pos, partition, spec_id FROM kiosko.orders.position_deletes;
SELECT content, count(*) FROM kiosko.orders.files GROUP BY content;
SELECT partition, record_count, file_count, position_delete_record_count, position_delete_file_count FROM kiosko.orders.partitions;

-- script: merge-on-read drops a whole file
-- given: orders on_read
DELETE FROM kiosko.orders WHERE store_id = 'S03';
DELETE FROM kiosko.orders WHERE lower(store_id) = 's01';
DELETE FROM kiosko.orders WHERE order_id % 100 = 99;

-- script: deletion vectors
-- given: v3 on_read
DELETE FROM kiosko.orders WHERE order_id = 1;
DELETE FROM kiosko.orders WHERE order_id = 3;
SELECT content, file_format, record_count, content_offset, content_size_in_bytes, referenced_data_file FROM kiosko.orders.delete_files;
SELECT * FROM kiosko.orders.position_deletes;

-- script: row lineage
-- given: v3
UPDATE kiosko.orders SET total = total * 2 WHERE order_id = 2;
SELECT order_id, _row_id, _last_updated_sequence_number, _pos FROM kiosko.orders;
SELECT count(DISTINCT _file) FROM kiosko.orders;

-- script: no lineage before v3
-- given: stores
SELECT _row_id FROM kiosko.stores; -- lineage_needs_v3

-- script: where a row is
-- given: orders
SELECT order_id, _pos, _spec_id, _partition, _file FROM kiosko.orders;
SELECT o.order_id, f.record_count FROM kiosko.orders o JOIN kiosko.orders.files f ON o._file = f.file_path;

-- script: writing to a branch
-- given: orders
ALTER TABLE kiosko.orders CREATE BRANCH audit;
INSERT INTO kiosko.orders.branch_audit VALUES (7, 'S03', 1, NULL);
UPDATE kiosko.orders.branch_audit SET total = total + 1 WHERE order_id = 7;
DELETE FROM kiosko.orders.branch_audit WHERE order_id = 1;
SELECT order_id, total FROM kiosko.orders.branch_audit;
INSERT OVERWRITE kiosko.orders.branch_audit SELECT * FROM kiosko.orders WHERE order_id = 2;
SELECT order_id FROM kiosko.orders VERSION AS OF 'audit';
INSERT INTO kiosko.orders.branch_main VALUES (8, 'S03', 1, NULL);

-- script: a branch that was never made
-- given: stores
SELECT * FROM kiosko.stores.branch_dev; -- no_such_ref
INSERT INTO kiosko.stores.branch_dev VALUES ('S04', NULL, NULL, NULL); -- no_such_ref

-- script: writes that are not offered
-- given: stores
SET spark.wap.branch = audit; -- not_offered
RESET spark.wap.branch; -- not_offered
EXPLAIN DELETE FROM kiosko.stores; -- not_offered
