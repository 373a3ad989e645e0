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
SELECT exp(1)
SELECT ln(10)
SELECT log(2, 8)
SELECT log2(8)
SELECT log10(1000)
SELECT store, paid, count(*) FROM sales GROUP BY store, ROLLUP (paid)
SELECT store, paid, count(*) FROM sales GROUP BY store, GROUPING SETS ((paid), ())
SELECT * FROM sales TIMESTAMP AS OF (SELECT current_timestamp())
SELECT * FROM (FROM sales SELECT id)
SELECT id FROM sales WHERE id IN (FROM sales SELECT id)
SELECT * FROM VALUES (1 AS a, 'x' AS b)
SELECT (1 AS a, 2 AS b)
SELECT * FROM sql_keywords()
SELECT IDENTIFIER('id') FROM sales
SELECT CAST(1 AS STRING COLLATE UTF8_LCASE)
SELECT CAST(NULL AS STRUCT<>)
SELECT sum(qty) OVER (DISTRIBUTE BY store SORT BY id) FROM sales
SELECT timestampadd(DAYOFYEAR, 1, at) FROM sales
SELECT timediff(DAY, at, at) FROM sales
SELECT struct()
SELECT regexp_replace('banana', 'a', 'x', 3)
SELECT array_join(array('a', NULL), ',', '?')
SELECT percentile(qty, array(0.5, 0.9)) FROM sales
SELECT lag(qty, 1, 0, true) OVER (ORDER BY id) FROM sales
SELECT rank(qty) OVER (ORDER BY id) FROM sales
SELECT round(price, '1') FROM sales
SELECT listagg(product, NULL) FROM sales
