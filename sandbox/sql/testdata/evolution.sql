-- script: adding a column
-- given: stores
ALTER TABLE kiosko.stores ADD COLUMN country STRING;
SELECT * FROM kiosko.stores;
INSERT INTO kiosko.stores VALUES ('S04', 'Norte', 'Quito', 2); -- sql_value_count
INSERT INTO kiosko.stores VALUES ('S04', 'Norte', 'Quito', 2, 'Ecuador');
SELECT * FROM kiosko.stores VERSION AS OF $id(stores, 1);

-- script: adding several in place
-- given: stores
ALTER TABLE kiosko.stores ADD COLUMNS (opened DATE COMMENT 'inauguración' AFTER NAME, id BIGINT FIRST, closed DATE AFTER opened);
DESCRIBE kiosko.stores;

-- script: columns that cannot be added
-- given: stores
ALTER TABLE kiosko.stores ADD COLUMN City STRING; -- column_exists
ALTER TABLE kiosko.stores ADD COLUMN country STRING NOT NULL; -- required_needs_default
ALTER TABLE kiosko.stores ADD COLUMN country STRING AFTER cty; -- no_such_column
ALTER TABLE kiosko.stores ADD COLUMNS (a INT, b INT, A INT); -- sql_repeated
ALTER TABLE kiosko.stores ADD COLUMN city.zip INT; -- not_a_struct
ALTER TABLE kiosko.stores ADD COLUMN country; -- sql_unfinished
ALTER TABLE kiosko.stores ADD COLUMN año INT; -- sql_needs_quotes
ALTER TABLE kiosko.stores ADD COLUMN `año` INT;

-- script: a default
-- given: v3
ALTER TABLE kiosko.orders ADD COLUMN currency STRING DEFAULT 'USD'; -- sql_no_defaults
ALTER TABLE kiosko.orders ALTER COLUMN store_id SET DEFAULT 'S01'; -- sql_no_defaults

-- script: renaming a column
-- given: stores
ALTER TABLE kiosko.stores RENAME COLUMN CITY TO ciudad;
SELECT city FROM kiosko.stores; -- sql_unknown_column
ALTER TABLE kiosko.stores RENAME COLUMN name TO Ciudad; -- column_exists
ALTER TABLE kiosko.stores RENAME COLUMN nombre TO x; -- no_such_column
SELECT city FROM kiosko.stores VERSION AS OF $id(stores, 1);

-- script: dropping and adding again
-- given: stores
ALTER TABLE kiosko.stores DROP COLUMN staff;
ALTER TABLE kiosko.stores ADD COLUMN staff INT;
ALTER TABLE kiosko.stores DROP COLUMN IF EXISTS nothing;
ALTER TABLE kiosko.stores DROP COLUMNS (name, nothing); -- no_such_column
ALTER TABLE kiosko.stores DROP COLUMNS name, city;

-- script: widening
CREATE TABLE kiosko.t (n INT, f FLOAT, d DECIMAL(5,2), s STRING) USING iceberg;
INSERT INTO kiosko.t VALUES (1, 0.1, 1.25, 'a');
ALTER TABLE kiosko.t ALTER COLUMN n TYPE BIGINT;
ALTER TABLE kiosko.t ALTER f TYPE double;
ALTER TABLE kiosko.t CHANGE COLUMN d TYPE DECIMAL(12,2);
ALTER TABLE kiosko.t ALTER COLUMN n TYPE INT; -- illegal_type_change
ALTER TABLE kiosko.t ALTER COLUMN n TYPE STRING; -- illegal_type_change
ALTER TABLE kiosko.t ALTER COLUMN d TYPE DECIMAL(14,4); -- illegal_type_change
ALTER TABLE kiosko.t ALTER COLUMN s TYPE STRING;
ALTER TABLE kiosko.t ALTER COLUMN n SET DATA TYPE BIGINT; -- sql_other_dialect
INSERT INTO kiosko.t VALUES (3000000000, 0.1, 123456.78, 'b');

-- script: moving and commenting
-- given: stores
ALTER TABLE kiosko.stores ALTER COLUMN staff FIRST;
ALTER TABLE kiosko.stores ALTER COLUMN store_id AFTER city;
ALTER TABLE kiosko.stores ALTER COLUMN name COMMENT 'Nombre comercial', city COMMENT 'Ciudad';
ALTER TABLE kiosko.stores ALTER COLUMN name AFTER name; -- move_after_itself

-- script: required and optional
-- given: stores
ALTER TABLE kiosko.stores ALTER COLUMN city SET NOT NULL; -- optional_to_required
INSERT INTO kiosko.stores VALUES (NULL, 'x', 'y', 1); -- sql_null_in_required
ALTER TABLE kiosko.stores ALTER COLUMN store_id DROP NOT NULL;
INSERT INTO kiosko.stores VALUES (NULL, 'x', 'y', 1);

-- script: fields of a struct
-- given: customers
ALTER TABLE kiosko.customers ADD COLUMN address.street STRING FIRST;
ALTER TABLE kiosko.customers RENAME COLUMN Address.City TO town;
ALTER TABLE kiosko.customers ALTER COLUMN address.zip TYPE BIGINT;
ALTER TABLE kiosko.customers ALTER COLUMN address.town AFTER zip;
SELECT id, address.town, address.zip FROM kiosko.customers;
ALTER TABLE kiosko.customers DROP COLUMN address.zip;
ALTER TABLE kiosko.customers ALTER COLUMN address TYPE STRUCT<a: INT>; -- illegal_type_change

-- script: fields in lists and maps
CREATE TABLE kiosko.t (id INT) USING iceberg;
ALTER TABLE kiosko.t ADD COLUMN items ARRAY<STRUCT<sku: STRING, n: INT>>;
ALTER TABLE kiosko.t ADD COLUMN items.element.price DOUBLE;
ALTER TABLE kiosko.t ADD COLUMN stock MAP<STRING, STRUCT<n: INT>>;
ALTER TABLE kiosko.t ADD COLUMN stock.value.shelf STRING;
ALTER TABLE kiosko.t ALTER COLUMN stock.value.n TYPE BIGINT;
ALTER TABLE kiosko.t RENAME COLUMN items.element.n TO quantity;
ALTER TABLE kiosko.t ADD COLUMN items.colour STRING; -- not_a_struct
ALTER TABLE kiosko.t DROP COLUMN stock.key; -- map_key
DESCRIBE kiosko.t;

-- script: a new partition field
-- given: orders
ALTER TABLE kiosko.orders ADD PARTITION FIELD month(order_date);
INSERT INTO kiosko.orders VALUES (7, 'S01', 1.00, DATE '2024-05-01');
ALTER TABLE kiosko.orders ADD PARTITION FIELD months(order_date); -- partition_exists
SELECT spec_id, partition, record_count FROM kiosko.orders.files;
SELECT partition, spec_id, record_count, file_count FROM kiosko.orders.partitions;
DESCRIBE kiosko.orders;

-- script: naming and dropping partition fields
-- given: orders
ALTER TABLE kiosko.orders ADD PARTITION FIELD bucket(4, order_id) AS shard;
ALTER TABLE kiosko.orders ADD PARTITION FIELD truncate(10, total);
ALTER TABLE kiosko.orders DROP COLUMN store_id; -- partition_source
ALTER TABLE kiosko.orders DROP PARTITION FIELD store_id;
ALTER TABLE kiosko.orders DROP PARTITION FIELD shard;
ALTER TABLE kiosko.orders DROP PARTITION FIELD day(order_date); -- no_such_partition
ALTER TABLE kiosko.orders ADD PARTITION FIELD bucket(8, order_id);
ALTER TABLE kiosko.orders DROP PARTITION FIELD truncate(10, total);

-- script: from months to days
CREATE TABLE kiosko.t (at TIMESTAMP) USING iceberg PARTITIONED BY (month(at));
INSERT INTO kiosko.t VALUES (TIMESTAMP '2024-03-15 10:00:00');
ALTER TABLE kiosko.t REPLACE PARTITION FIELD at_month WITH day(nothing); -- no_such_column
ALTER TABLE kiosko.t REPLACE PARTITION FIELD at_month WITH day(at) AS dia;
INSERT INTO kiosko.t VALUES (TIMESTAMP '2024-03-16 10:00:00');
SELECT partition FROM kiosko.t.files;

-- script: identifier fields
CREATE TABLE kiosko.t (a INT NOT NULL, b STRING NOT NULL, c INT) USING iceberg;
ALTER TABLE kiosko.t SET IDENTIFIER FIELDS c; -- bad_identifier
ALTER TABLE kiosko.t SET IDENTIFIER FIELDS a, b;
ALTER TABLE kiosko.t DROP COLUMN a; -- identifier_in_use
ALTER TABLE kiosko.t DROP IDENTIFIER FIELDS c; -- sql_not_identifier
ALTER TABLE kiosko.t DROP IDENTIFIER FIELDS b;

-- script: a sort order
CREATE TABLE kiosko.t (id INT, city STRING) USING iceberg;
ALTER TABLE kiosko.t WRITE ORDERED BY city DESC NULLS FIRST, id;
INSERT INTO kiosko.t VALUES (2, 'Cali'), (1, 'Cali'), (3, NULL), (4, 'Lima');
SELECT id, _pos FROM kiosko.t;
ALTER TABLE kiosko.t WRITE ORDERED BY town; -- no_such_column

-- script: other ways to write
CREATE TABLE kiosko.a (id INT) USING iceberg;
ALTER TABLE kiosko.a WRITE LOCALLY ORDERED BY id;
CREATE TABLE kiosko.b (id INT, p INT) USING iceberg PARTITIONED BY (p);
ALTER TABLE kiosko.b WRITE DISTRIBUTED BY PARTITION LOCALLY ORDERED BY id;
CREATE TABLE kiosko.c (id INT) USING iceberg;
ALTER TABLE kiosko.c WRITE ORDERED BY id;
ALTER TABLE kiosko.c WRITE UNORDERED;
CREATE TABLE kiosko.d (id INT, p INT) USING iceberg PARTITIONED BY (p);
ALTER TABLE kiosko.d WRITE ORDERED BY id;
ALTER TABLE kiosko.d WRITE DISTRIBUTED BY PARTITION;

-- script: tags
-- given: orders
ALTER TABLE kiosko.orders CREATE TAG marzo AS OF VERSION $id(orders, 1);
ALTER TABLE kiosko.orders CREATE TAG `fin-de-abril`;
ALTER TABLE kiosko.orders CREATE TAG marzo; -- ref_exists
ALTER TABLE kiosko.orders CREATE TAG IF NOT EXISTS marzo;
ALTER TABLE kiosko.orders CREATE TAG uno AS OF VERSION 1; -- sql_no_such_snapshot
SELECT count(*) FROM kiosko.orders VERSION AS OF 'marzo';
SELECT count(*) FROM kiosko.orders.tag_marzo;
SELECT * FROM kiosko.orders.refs;
INSERT INTO kiosko.orders.tag_marzo VALUES (9, 'S01', 1, NULL); -- sql_not_writable
ALTER TABLE kiosko.orders DROP BRANCH marzo; -- sql_wrong_ref_kind
ALTER TABLE kiosko.orders DROP TAG marzo;
ALTER TABLE kiosko.orders DROP TAG marzo; -- no_such_ref
ALTER TABLE kiosko.orders DROP TAG IF EXISTS marzo;

-- script: replacing refs
-- given: orders
ALTER TABLE kiosko.orders CREATE OR REPLACE TAG t AS OF VERSION $id(orders, 1);
ALTER TABLE kiosko.orders REPLACE TAG t;
ALTER TABLE kiosko.orders REPLACE BRANCH b; -- no_such_ref
ALTER TABLE kiosko.orders CREATE BRANCH b;
ALTER TABLE kiosko.orders CREATE OR REPLACE BRANCH b AS OF VERSION $id(orders, 1);
ALTER TABLE kiosko.orders REPLACE TAG b; -- sql_wrong_ref_kind
ALTER TABLE kiosko.orders DROP BRANCH main; -- main_ref

-- script: a tag on an empty table
CREATE TABLE kiosko.t (id INT) USING iceberg;
ALTER TABLE kiosko.t CREATE TAG first; -- no_such_snapshot

-- script: the schema of a branch and of a tag
-- given: stores
ALTER TABLE kiosko.stores CREATE BRANCH b;
ALTER TABLE kiosko.stores CREATE TAG t;
ALTER TABLE kiosko.stores DROP COLUMN name;
SELECT * FROM kiosko.stores.branch_b;
SELECT * FROM kiosko.stores VERSION AS OF 'b';
SELECT * FROM kiosko.stores.tag_t;

-- script: changes that are not offered
-- given: orders
ALTER TABLE kiosko.orders CREATE TAG weekly RETAIN 7 DAYS; -- not_offered
ALTER TABLE kiosko.orders CREATE BRANCH audit WITH SNAPSHOT RETENTION 2 SNAPSHOTS; -- not_offered
ALTER TABLE kiosko.orders WRITE ORDERED BY bucket(4, order_id); -- not_offered
ALTER TABLE kiosko.orders REPLACE BRANCH main AS OF VERSION $id(orders, 1); -- not_offered
