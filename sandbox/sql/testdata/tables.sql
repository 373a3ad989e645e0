-- script: a first table
create table kiosko.productos (id int, nombre string, precio decimal(8,2)) using iceberg;
insert into kiosko.productos values (1, 'Café', 2.5), (2, "Té", 1);
select * from kiosko.productos order by id;

-- script: every type
CREATE TABLE kiosko.kinds (a BOOLEAN, b TINYINT, c SMALLINT, d INTEGER, e LONG, f FLOAT, g DOUBLE, h DECIMAL, i NUMERIC(5,1), j DATE,
  k TIMESTAMP, l TIMESTAMP_NTZ, m BINARY, n ARRAY<INT>, o MAP<INT, STRING>, p STRUCT<x: INT NOT NULL, y: ARRAY<STRUCT<z: DATE>>>);
INSERT INTO kiosko.kinds VALUES (true, 1, 2, 3, 4, 0.1, 0.1, 7, 1.25, DATE '2024-02-29', TIMESTAMP '2024-03-15 09:30:00.5',
  TIMESTAMP_NTZ '2024-03-15 09:30:00', X'00ff', array(1, NULL), map(1, 'uno'), struct(1, array(struct(DATE '2024-01-01'))));
DESCRIBE kiosko.kinds;

-- script: varchar from a database course
CREATE TABLE kiosko.people (id INT NOT NULL, name VARCHAR(3), code CHAR(4)) USING iceberg;
INSERT INTO kiosko.people VALUES (1, 'Guadalupe', 'ab');
DESCRIBE TABLE kiosko.people;

-- script: comments
CREATE TABLE kiosko.notes (id BIGINT NOT NULL COMMENT 'número único', body STRING COMMENT "it's text") USING iceberg COMMENT 'Notas';
DESCRIBE kiosko.notes;
DESCRIBE kiosko.notes body;
SHOW COLUMNS IN kiosko.notes;
SHOW TBLPROPERTIES kiosko.notes ('format-version');

-- script: creating twice
-- given: stores
CREATE TABLE kiosko.stores (id INT) USING iceberg; -- table_exists
CREATE TABLE IF NOT EXISTS kiosko.stores (id INT) USING iceberg;
CREATE TABLE IF NOT EXISTS kiosko.stores USING iceberg AS SELECT 1 AS one;
CREATE OR REPLACE TABLE kiosko.other (id INT) USING iceberg;
REPLACE TABLE kiosko.missing (id INT) USING iceberg; -- sql_no_such_table

-- script: mistakes in a definition
CREATE TABLE kiosko.t (id INT, ID STRING) USING iceberg; -- sql_repeated
CREATE TABLE kiosko.t (id INTEGR) USING iceberg; -- sql_unknown_type
CREATE TABLE kiosko.t (id INT,) USING iceberg; -- sql_trailing_comma
CREATE TABLE kiosko.t (id INT) USING iceburg; -- sql_not_iceberg
CREATE TABLE kiosko.t (id INT) USING iceberg PARTITIONED BY (day); -- no_such_column
CREATE TABLE kiosko.t (id INT) USING iceberg PARTITIONED BY (month(id)); -- transform_type
CREATE TABLE kiosko.t (d DATE) USING iceberg PARTITIONED BY (weeks(d)); -- sql_bad_transform
CREATE TABLE kiosko.t (d DATE) USING iceberg PARTITIONED BY (year(d), month(d)); -- partition_exists
CREATE TABLE kiosko.t (id INT) USING iceberg AS SELECT 1; -- sql_columns_and_query
CREATE TABLE kiosko.t (id INT) WITH (format = 'PARQUET'); -- sql_other_dialect
CREATE TABLE kiosko.t (id INT) USING iceberg TBLPROPERTIES ('format-version' = 'dos'); -- bad_format_version
CREATE TABLE kiosko.t (id INT, n INT DEFAULT 0) USING iceberg; -- sql_no_defaults
SHOW TABLES IN kiosko;

-- script: hidden partitions
CREATE TABLE kiosko.events (id BIGINT, kind STRING, at TIMESTAMP, who STRING) USING iceberg
PARTITIONED BY (bucket(16, id), days(at), kind, truncate(2, who));
INSERT INTO kiosko.events VALUES (1, 'venta', TIMESTAMP '2024-03-15 23:30:00', 'María'), (2, NULL, NULL, NULL);
DESCRIBE kiosko.events;
SELECT partition, record_count FROM kiosko.events.files;

-- script: other spellings of transforms
CREATE TABLE kiosko.a (d DATE, t TIMESTAMP_NTZ, s STRING) USING iceberg PARTITIONED BY (YEARS(d), hour(t), truncate(s, 3));
CREATE TABLE kiosko.b (d DATE, t TIMESTAMP) USING iceberg PARTITIONED BY (date(d), date_hour(t));
CREATE TABLE kiosko.c (id INT) USING iceberg PARTITIONED BY (city STRING);
DESCRIBE kiosko.a;
DESCRIBE kiosko.c;

-- script: a table from a query
-- given: orders
CREATE TABLE kiosko.sales USING iceberg AS
SELECT store_id, count(*) AS orders, sum(total) AS total, max(order_date) FROM kiosko.orders GROUP BY store_id;
DESCRIBE kiosko.sales;

-- script: a partitioned copy
-- given: orders
CREATE TABLE kiosko.by_month USING iceberg PARTITIONED BY (months(order_date)) TBLPROPERTIES ('format-version' = 3) AS SELECT * FROM kiosko.orders;
SELECT partition, record_count FROM kiosko.by_month.partitions;

-- script: an empty copy
-- given: stores
CREATE TABLE kiosko.copy AS SELECT * FROM kiosko.stores WHERE 1 = 0;
INSERT INTO kiosko.copy (city) VALUES ('Cali');

-- script: a query that fails makes no table
-- given: stores
CREATE TABLE kiosko.bad USING iceberg AS SELECT staff / 0 AS x FROM kiosko.stores; -- sql_divide_by_zero
CREATE TABLE kiosko.bad USING iceberg AS SELECT city, city FROM kiosko.stores; -- sql_repeated
SHOW TABLES IN kiosko;

-- script: namespaces
CREATE NAMESPACE ventas;
CREATE DATABASE IF NOT EXISTS ventas;
CREATE SCHEMA ventas; -- namespace_exists
CREATE SCHEMA bodega;
SHOW NAMESPACES;
SHOW DATABASES LIKE 've*';
USE ventas;
SHOW CURRENT NAMESPACE;
CREATE TABLE pedidos (id INT) USING iceberg;
SHOW TABLES;
SHOW TABLES IN bodega;
USE ventaz; -- no_such_namespace
DROP NAMESPACE ventas; -- namespace_in_use
DROP NAMESPACE bodega;
DROP NAMESPACE bodega; -- no_such_namespace
DROP NAMESPACE IF EXISTS bodega;
SHOW SCHEMAS;

-- script: a namespace outlives its tables
CREATE NAMESPACE ventas;
CREATE TABLE ventas.t (id INT) USING iceberg;
DROP NAMESPACE ventas CASCADE; -- namespace_in_use
DROP TABLE ventas.t;
SHOW NAMESPACES;
DROP NAMESPACE ventas;

-- script: names with the catalog
-- given: stores
SELECT count(*) FROM local.kiosko.stores;
SELECT local.kiosko.stores.city, kiosko.stores.name, stores.staff FROM local.kiosko.stores;
USE local.kiosko;
SELECT * FROM stores.snapshots; -- sql_no_such_table
SELECT city FROM stores WHERE stores.staff > 4;
SELECT operation FROM local.kiosko.stores.snapshots;
CREATE TABLE local.kiosko.t (id INT) USING iceberg;
SHOW TABLES FROM local.kiosko LIKE 'st*|x';
SELECT * FROM prod.kiosko.stores; -- sql_no_such_table

-- script: a table's name keeps its case
-- given: stores
SELECT * FROM kiosko.Stores; -- sql_no_such_table
SELECT * FROM kiosko.store; -- sql_no_such_table
SELECT CITY FROM kiosko.stores;
SELECT operation FROM kiosko.stores.SNAPSHOTS;

-- script: dropping
-- given: stores
DROP TABLE kiosko.store; -- sql_no_such_table
DROP TABLE IF EXISTS kiosko.store;
DROP TABLE kiosko.stores;
SELECT * FROM kiosko.stores; -- sql_no_such_table
CREATE TABLE kiosko.stores (id INT) USING iceberg;
SELECT * FROM kiosko.stores.snapshots;

-- script: renaming
-- given: stores
CREATE TABLE kiosko.taken (id INT) USING iceberg;
ALTER TABLE kiosko.stores RENAME TO kiosko.taken; -- table_exists
ALTER TABLE kiosko.stores RENAME TO kiosko.tiendas;
ALTER TABLE kiosko.tiendas RENAME TO locales;
SHOW TABLES IN kiosko;

-- script: renaming to another namespace
-- given: stores
ALTER TABLE kiosko.stores RENAME TO archivo.stores; -- no_such_namespace
CREATE NAMESPACE archivo;
ALTER TABLE kiosko.stores RENAME TO archivo.stores;

-- script: properties
CREATE TABLE kiosko.t (id INT) USING iceberg TBLPROPERTIES ('write.delete.mode' = 'merge-on-read', 'write.parquet.compression-codec' = 'gzip');
ALTER TABLE kiosko.t SET TBLPROPERTIES ('write.target-file-size-bytes' = 1000000, 'comment' = 'Una tabla');
SHOW TBLPROPERTIES kiosko.t;
ALTER TABLE kiosko.t UNSET TBLPROPERTIES ('write.delete.mode', 'nothing');
SHOW TBLPROPERTIES kiosko.t ('write.delete.mode');
SHOW TBLPROPERTIES kiosko.t ('write.target-file-size-bytes');

-- script: upgrading
-- given: stores
ALTER TABLE kiosko.stores SET TBLPROPERTIES ('format-version' = '3', 'write.update.mode' = 'merge-on-read');
ALTER TABLE kiosko.stores SET TBLPROPERTIES ('format-version' = '2', 'write.merge.mode' = 'merge-on-read'); -- format_downgrade
UPDATE kiosko.stores SET staff = 1 WHERE city = 'Lima';

-- script: describing
-- given: orders
DESC kiosko.orders;
DESCRIBE kiosko.orders.history;
DESCRIBE QUERY SELECT order_id, total * 2 AS twice FROM kiosko.orders;
DESCRIBE kiosko.orders totl; -- no_such_column
DESCRIBE kiosko.order; -- sql_no_such_table
SHOW COLUMNS FROM kiosko.orders;

-- script: describing at length
CREATE TABLE kiosko.t (id INT NOT NULL COMMENT 'it\'s', `a b` STRUCT<x: INT NOT NULL, y: ARRAY<DATE>>, d DATE, p DECIMAL(5,2), m MAP<STRING, INT>) USING iceberg
PARTITIONED BY (months(d), bucket(4, id)) COMMENT 'Prueba' TBLPROPERTIES ('write.parquet.compression-codec' = 'gzip');
ALTER TABLE kiosko.t WRITE ORDERED BY d DESC, id;
ALTER TABLE kiosko.t SET IDENTIFIER FIELDS id;
DESCRIBE EXTENDED kiosko.t;
SHOW CREATE TABLE kiosko.t;
SHOW TBLPROPERTIES kiosko.t;

-- script: tables that are not offered
-- given: stores
CREATE TABLE kiosko.a (id INT) USING iceberg TBLPROPERTIES ('format-version' = '1'); -- not_offered
CREATE TABLE kiosko.b (id INT) USING iceberg TBLPROPERTIES ('write.format.default' = 'orc'); -- not_offered
CREATE TABLE kiosko.c (x DOUBLE) USING iceberg PARTITIONED BY (x); -- not_offered
CREATE NAMESPACE kiosko.inner; -- not_offered
ALTER TABLE kiosko.stores SET TBLPROPERTIES ('read.split.target-size' = '268435456'); -- not_offered
CREATE OR REPLACE TABLE kiosko.stores USING iceberg AS SELECT 1 AS id; -- not_offered
DROP TABLE kiosko.stores PURGE; -- not_offered
