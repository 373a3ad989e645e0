-- The tables that scripts start from. TestScripts describes the format.

-- script: stores
CREATE TABLE kiosko.stores (store_id STRING NOT NULL, name STRING, city STRING, staff INT) USING iceberg;
INSERT INTO kiosko.stores VALUES ('S01', 'Centro', 'Bogotá', 4), ('S02', 'Miraflores', 'Lima', 6), ('S03', 'Ñuñoa', 'Santiago', NULL);

-- script: orders
CREATE TABLE kiosko.orders (order_id BIGINT, store_id STRING, total DECIMAL(10,2), order_date DATE) USING iceberg PARTITIONED BY (store_id);
INSERT INTO kiosko.orders VALUES (1, 'S01', 12.50, DATE '2024-03-01'), (2, 'S01', 3.20, DATE '2024-03-02'), (3, 'S02', 8.00, DATE '2024-03-02');
INSERT INTO kiosko.orders VALUES (4, 'S02', 20.00, DATE '2024-04-01'), (5, 'S02', NULL, DATE '2024-04-03'), (6, 'S03', 5.75, NULL);

-- script: customers
CREATE TABLE kiosko.customers (id INT NOT NULL, address STRUCT<city: STRING, zip: INT>, tags ARRAY<STRING>, points MAP<STRING, INT>) USING iceberg;
INSERT INTO kiosko.customers VALUES (1, named_struct('city', 'Quito', 'zip', 170), array('nuevo', 'web'), map('marzo', 3)), (2, NULL, NULL, NULL);

-- script: on_read
ALTER TABLE kiosko.orders SET TBLPROPERTIES ('write.delete.mode' = 'merge-on-read', 'write.update.mode' = 'merge-on-read', 'write.merge.mode' = 'merge-on-read');

-- script: v3
CREATE TABLE kiosko.orders (order_id BIGINT, store_id STRING, total DECIMAL(10,2)) USING iceberg TBLPROPERTIES ('format-version' = '3');
INSERT INTO kiosko.orders VALUES (1, 'S01', 12.50), (2, 'S01', 3.20), (3, 'S02', 8.00);
INSERT INTO kiosko.orders VALUES (4, 'S02', 20.00), (5, 'S03', 1.00);

-- script: five
CREATE TABLE kiosko.ticks (n INT) USING iceberg;
INSERT INTO kiosko.ticks VALUES (5);
INSERT INTO kiosko.ticks VALUES (4);
INSERT INTO kiosko.ticks VALUES (3);
INSERT INTO kiosko.ticks VALUES (2);
INSERT INTO kiosko.ticks VALUES (1);
