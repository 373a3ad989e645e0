-- The tables that the queries read. Each is made from its SELECT, here and in Spark.
CREATE TABLE stores AS SELECT * FROM VALUES
  ('S01', 'Lima', 'Perú', 5, DATE '2020-01-31', named_struct('lat', -12.05D, 'zone', 'Centro'), array('24h', 'café'), map('a', 1, 'b', 2)),
  ('S02', 'Bogotá', 'Colombia', 0, DATE '2020-02-29', named_struct('lat', 4.71D, 'zone', NULL), array(), map('a', NULL)),
  ('S03', 'Ñuñoa', 'Chile', NULL, NULL, NULL, NULL, NULL),
  ('S04', 'lima', 'Perú', 12, DATE '2023-12-31', named_struct('lat', NULL, 'zone', 'Sur'), array('café', NULL), map('c', 3)),
  ('S05', NULL, 'México', 5, DATE '2024-03-15', named_struct('lat', 19.43D, 'zone', 'Centro'), array('wifi'), map())
  AS t(store, city, country, staff, opened, place, tags, counts);

CREATE TABLE sales AS SELECT id, store, product, qty, CAST(price AS DECIMAL(10,2)) AS price, CAST(rate AS DECIMAL(38,18)) AS rate, weight,
  CAST(score AS FLOAT) AS score, big, paid, day, at, CAST(at AS TIMESTAMP_NTZ) - INTERVAL 5 HOURS AS local FROM VALUES
  (1, 'S01', 'Café', 2, 3.50, 0.18, 0.25D, 0.1, 3000000000, true, DATE '2024-03-15', TIMESTAMP '2024-03-15 09:30:00'),
  (2, 'S01', 'café', 1, 3.55, 1.000000000000000001, 1.5D, 2.5, -1, false, DATE '2024-03-15', TIMESTAMP '2024-03-15 23:59:59.999999'),
  (3, 'S02', 'Piña colada', 0, 0.00, 0, 0D, 0, 0, NULL, DATE '2024-02-29', TIMESTAMP '2024-03-16 00:00:00'),
  (4, 'S02', 'ÁRBOL', -3, -12.45, -2.5, -2.5D, -1.25, 7, true, DATE '2023-12-31', TIMESTAMP '2023-12-31 12:00:00.5'),
  (5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
  (6, 'S04', '', 7, 99999.99, 12345678.123456789, 1e7D, 100, 42, false, DATE '2024-01-31', TIMESTAMP '1969-12-31 23:59:59'),
  (7, 'S09', ' té 50% ', 2, 3.50, NULL, 0.125D, NULL, 2, true, NULL, TIMESTAMP '2024-01-01 00:00:00'),
  (8, 'S01', '12', 10, NULL, 0.333333333333333333, NULL, 7, NULL, true, DATE '2024-03-17', NULL),
  (9, 'S04', 'Straße 😀', NULL, 0.05, 3, 100D, 0.5, 100, false, DATE '2025-01-01', TIMESTAMP '2025-01-01 05:06:07')
  AS t(id, store, product, qty, price, rate, weight, score, big, paid, day, at);

CREATE TABLE nothing AS SELECT 1 AS id, 'a' AS name, 1.5 AS amount WHERE false;
