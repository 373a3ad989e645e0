-- script: an upsert from a staging table
-- given: stores
CREATE TABLE kiosko.staging USING iceberg AS SELECT * FROM VALUES ('S02', 'Barranco', 'Lima', 7), ('S04', 'Norte', 'Quito', 2) AS v (store_id, name, city, staff);
MERGE INTO kiosko.stores t USING kiosko.staging s ON t.store_id = s.store_id
WHEN MATCHED THEN UPDATE SET *
WHEN NOT MATCHED THEN INSERT *;

-- script: naming the columns
-- given: stores
merge into kiosko.stores as t
using (select 'S01' as id, 9 as people union all select 'S05', 1) as s
on t.store_id = s.id
when matched then update set t.staff = t.staff + s.people
when not matched then insert (store_id, staff) values (id, people);

-- script: the first clause that fits
-- given: orders
MERGE INTO kiosko.orders t USING (SELECT * FROM VALUES (1, 'D', 0), (2, 'U', 9), (4, 'X', 0), (7, 'I', 7), (8, 'D', 0), (9, 'U', 1) AS v (id, op, total)) s ON t.order_id = s.id
WHEN MATCHED AND s.op = 'D' THEN DELETE
WHEN MATCHED AND s.op IN ('D', 'U') THEN UPDATE SET total = 100 / s.total
WHEN NOT MATCHED AND s.op = 'I' THEN INSERT (order_id, store_id, total) VALUES (s.id, 'S01', s.total)
WHEN NOT MATCHED AND s.op <> 'D' THEN INSERT (order_id) VALUES (s.id);

-- script: rows that the source lacks
-- given: orders
MERGE INTO kiosko.orders t USING (SELECT * FROM VALUES (1), (3) AS v (id)) s ON t.order_id = s.id
WHEN MATCHED THEN UPDATE SET total = 0
WHEN NOT MATCHED BY SOURCE AND total IS NULL THEN DELETE
WHEN NOT MATCHED BY SOURCE AND store_id = 'S01' THEN UPDATE SET total = -1;

-- script: mirroring a source
-- given: orders on_read
MERGE INTO kiosko.orders t USING (SELECT * FROM VALUES (1, 5), (10, 6) AS v (id, total)) s ON t.order_id = s.id
WHEN MATCHED THEN UPDATE SET total = s.total
WHEN NOT MATCHED BY TARGET THEN INSERT (order_id, total) VALUES (id, total)
WHEN NOT MATCHED BY SOURCE THEN DELETE;

-- script: a repeated source key
-- given: stores
MERGE INTO kiosko.stores t USING (SELECT * FROM VALUES ('S01', 1), ('S01', 2) AS v (id, n)) s ON t.store_id = s.id WHEN MATCHED THEN UPDATE SET staff = n; -- sql_merge_twice
MERGE INTO kiosko.stores t USING (SELECT * FROM VALUES ('S01', 1), ('S01', 2) AS v (id, n)) s ON t.store_id = s.id WHEN MATCHED AND n = 2 THEN DELETE; -- sql_merge_twice
MERGE INTO kiosko.stores t USING (SELECT * FROM VALUES ('S01', 1), ('S01', 2) AS v (id, n)) s ON t.store_id = s.id WHEN MATCHED THEN DELETE;
MERGE INTO kiosko.stores t USING (SELECT * FROM VALUES ('S09', 1), ('S09', 2), ('S02', 1), ('S02', 1) AS v (id, n)) s ON t.store_id = s.id WHEN NOT MATCHED THEN INSERT (store_id, staff) VALUES (id, n);

-- script: keeping the latest of each key
-- given: stores
MERGE INTO kiosko.stores t USING (
  SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY id ORDER BY at DESC) AS rn FROM VALUES ('S01', 1, 1), ('S01', 2, 2) v (id, n, at)) WHERE rn = 1
) s ON t.store_id = s.id WHEN MATCHED THEN UPDATE SET staff = n;

-- script: a type 2 dimension
CREATE TABLE kiosko.dim_product (product_id STRING, price DECIMAL(6,2), valid_from DATE, valid_to DATE) USING iceberg;
INSERT INTO kiosko.dim_product VALUES ('P001', 2.50, DATE '2024-01-01', NULL), ('P002', 1.00, DATE '2024-01-01', NULL);
WITH prices AS (SELECT 'P001' AS product_id, 2.80 AS price)
MERGE INTO kiosko.dim_product d
USING (SELECT product_id AS merge_key, * FROM prices UNION ALL SELECT NULL, * FROM prices) s
ON d.product_id = s.merge_key AND d.valid_to IS NULL
WHEN MATCHED AND d.price <> s.price THEN UPDATE SET valid_to = DATE '2024-06-01'
WHEN NOT MATCHED THEN INSERT (product_id, price, valid_from, valid_to) VALUES (s.product_id, s.price, DATE '2024-06-01', NULL);

-- script: a merge that changes nothing
-- given: orders
MERGE INTO kiosko.orders t USING (SELECT 99 AS id) s ON t.order_id = s.id WHEN MATCHED THEN DELETE;
MERGE INTO kiosko.orders t USING (SELECT 1 AS id) s ON t.order_id = s.id WHEN MATCHED AND t.total > 1000 THEN DELETE;
MERGE INTO kiosko.orders t USING (SELECT 1 AS id) s ON t.order_id = s.id WHEN NOT MATCHED THEN INSERT (order_id) VALUES (id);
MERGE INTO kiosko.orders t USING (SELECT 50 AS id) s ON t.order_id = s.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT (order_id) VALUES (id);

-- script: a merge-on-read that changes nothing
-- given: orders on_read
MERGE INTO kiosko.orders t USING (SELECT 1 AS id) s ON t.order_id = s.id WHEN MATCHED AND t.total > 1000 THEN DELETE;
MERGE INTO kiosko.orders t USING (SELECT 1 AS id) s ON t.order_id = s.id WHEN MATCHED THEN DELETE;

-- script: merging into an empty table
CREATE TABLE kiosko.t (id INT, v STRING) USING iceberg;
MERGE INTO kiosko.t USING (SELECT 'a' AS V, 1 AS id, 0 AS extra) s ON t.id = s.id WHEN MATCHED THEN UPDATE SET * WHEN NOT MATCHED THEN INSERT *;

-- script: merging a table with itself
-- given: orders
MERGE INTO kiosko.orders t USING (SELECT * FROM kiosko.orders VERSION AS OF $id(orders, 1)) s ON t.order_id = s.order_id + 3 WHEN MATCHED THEN UPDATE SET total = s.total;

-- script: merging with no aliases
-- given: orders stores
MERGE INTO kiosko.orders USING kiosko.stores ON orders.store_id = stores.store_id AND city = 'Lima' WHEN MATCHED THEN UPDATE SET total = staff;

-- script: null keys
-- given: stores
MERGE INTO kiosko.stores t USING (SELECT CAST(NULL AS INT) AS n) s ON t.staff = s.n WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT (store_id) VALUES ('S10');
MERGE INTO kiosko.stores t USING (SELECT CAST(NULL AS INT) AS n) s ON t.staff <=> s.n WHEN MATCHED THEN UPDATE SET staff = 0;

-- script: merging on a branch
-- given: v3 on_read
ALTER TABLE kiosko.orders CREATE BRANCH fix;
MERGE INTO kiosko.orders.branch_fix t USING (SELECT * FROM VALUES (2, 'S09', 0), (6, 'S09', 1) AS v (order_id, store_id, total)) s ON t.order_id = s.order_id
WHEN MATCHED THEN UPDATE SET * WHEN NOT MATCHED THEN INSERT *;
SELECT order_id, store_id, _last_updated_sequence_number FROM kiosko.orders.branch_fix;

-- script: merging a field
-- given: customers
MERGE INTO kiosko.customers c USING (SELECT * FROM VALUES (1, 5), (2, 6) AS v (id, zip)) s ON c.id = s.id WHEN MATCHED THEN UPDATE SET c.address.zip = s.zip;
MERGE INTO kiosko.customers c USING (SELECT 3 AS id) s ON false WHEN NOT MATCHED THEN INSERT (id, address.zip) VALUES (s.id, 1); -- sql_inserted_field

-- script: wrong merges
-- given: stores
MERGE INTO kiosko.stores t USING (SELECT 'S01' AS store_id) s ON store_id = store_id WHEN MATCHED THEN DELETE; -- sql_ambiguous_column
MERGE INTO kiosko.stores t USING (SELECT 'S01' AS store_id) s ON t.store_id = s.store_id WHEN MATCHED THEN UPDATE SET *; -- sql_unknown_column
MERGE INTO kiosko.stores t USING (SELECT 'S09' AS id) s ON t.store_id = s.id WHEN NOT MATCHED THEN INSERT (store_id) VALUES (t.store_id); -- sql_unknown_column
MERGE INTO kiosko.stores t USING (SELECT 'S09' AS id) s ON t.store_id = s.id WHEN NOT MATCHED THEN INSERT (city) VALUES (id); -- sql_null_in_required
MERGE INTO kiosko.stores t USING (SELECT 'S09' AS id) s ON t.store_id = s.id WHEN NOT MATCHED BY SOURCE THEN UPDATE SET city = s.id; -- sql_unknown_column
MERGE INTO kiosko.stores t USING (SELECT 'S01' AS id) s ON t.store_id = s.id WHEN MATCHED THEN UPDATE SET s.id = 'x'; -- no_such_column
MERGE INTO kiosko.stores t USING (SELECT 'S01' AS id) s ON t.store_id = s.id WHEN MATCHED THEN DELETE WHEN MATCHED AND staff > 1 THEN DELETE; -- sql_merge_order
MERGE INTO kiosko.stores t USING (SELECT 'S01' AS id) s ON t.store_id = s.id; -- sql_unfinished
MERGE INTO kiosko.stores t USING (SELECT 'S01' AS id) s ON t.store_id = s.id WHEN MATCHED AND staff IN (SELECT 4) THEN DELETE; -- sql_merge_subquery
MERGE INTO kiosko.stores t USING kiosko.nothing s ON true WHEN MATCHED THEN DELETE; -- sql_no_such_table
MERGE INTO kiosko.stores t USING (VALUES ('S01')) s (id) ON t.store_id = s.id WHEN MATCHED THEN DELETE; -- sql_merge_source
MERGE INTO kiosko.stores t USING kiosko.stores VERSION AS OF 'main' s ON t.store_id = s.store_id WHEN MATCHED THEN DELETE; -- sql_merge_source
