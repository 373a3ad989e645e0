-- One query on each line. Spark answers it, and the playground says that it is not offered.
SELECT store, sum(qty) FROM sales GROUP BY ROLLUP (store)
SELECT * FROM (SELECT store, paid, qty FROM sales) PIVOT (sum(qty) FOR paid IN (true, false))
SELECT explode(tags) FROM stores
SELECT * FROM explode(array(1, 2))
SELECT store, tag FROM stores LATERAL VIEW explode(tags) AS tag
SELECT * FROM stores t, LATERAL (SELECT id FROM sales s WHERE s.store = t.store)
WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 3) SELECT * FROM r
SELECT rand()
SELECT transform(tags, x -> upper(x)) FROM stores
SELECT struct(*) FROM nothing
SELECT _file FROM sales
SELECT lag(qty) IGNORE NULLS OVER (ORDER BY id) FROM sales
SELECT sum(qty) OVER (ORDER BY price RANGE 1.5 PRECEDING) FROM sales
SELECT counts, count(*) FROM stores GROUP BY counts
SELECT id FROM sales s WHERE EXISTS (SELECT 1 FROM stores t WHERE t.store = s.store UNION SELECT 1 FROM nothing)
SELECT 'ab' RLIKE 'a(?=b)'
SELECT INTERVAL 1 DAY * 2
SELECT date_format(at, 'zzz') FROM sales
SELECT * FROM sales TABLESAMPLE (2 ROWS)
SELECT '${price}'
SELECT power(1.05, 10)
