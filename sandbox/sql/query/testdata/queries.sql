-- One query on each line. Spark and the playground give the same columns and rows, in the
-- same order if the line ends in an ORDER BY, or both fail.

-- Names
SELECT * FROM stores
SELECT * FROM sales
SELECT * FROM nothing
TABLE nothing
SELECT ID, Sales.Store, n.sales.qty, kiosko.n.sales.price, `product` FROM sales
SELECT s.* FROM stores s
SELECT place.*, s.place.LAT, place.lat + 1, tags[0], counts['a'], counts.b FROM stores s WHERE store <> 'S02'
SELECT * EXCEPT (tags, counts) FROM stores
SELECT a, b FROM nothing t(a, b, c)
SELECT qty + 1 AS more, more * 2, more, CAST(more AS STRING), more AS qty, qty FROM sales
SELECT CAST(id AS STRING), CAST(CAST(id AS STRING) AS INT), try_cast(product AS INT), int(id), (id), -id, id::double FROM sales
SELECT CAST(place.lat AS STRING), struct(staff, place.zone, 1), array(place)[0].zone, array(place).zone FROM stores
SELECT 1, 'a', "b", 1.50, 1e2, 2L, true, NULL, DATE '2024-01-01', TIMESTAMP '2024-01-01 10:00', X'0aff', INTERVAL 2 DAYS
SELECT `count(1)` FROM (SELECT count(*) FROM sales)
SELECT id, id FROM sales ORDER BY id
SELECT current_date > DATE '2020-01-01' AS a, now() = current_timestamp() AS b, typeof(localtimestamp()) AS c
SELECT id left, qty offset, store group FROM sales
SELECT from, when FROM (SELECT 1 AS from, 2 AS when) WHERE from = 1
SELECT * FROM (TABLE nothing) t
SELECT id, sum(qty) OVER (w) AS s FROM sales WINDOW w AS (ORDER BY id)
SELECT id FROM sales WHERE qty !> 2 AND qty !< 2
SELECT timestampdiff('day', at, at) FROM sales
SELECT date_format(at, '%Y-%m') FROM sales
SELECT prize FROM sales
SELECT sales.id FROM sales s
SELECT t.id FROM (SELECT * FROM sales t)
SELECT store FROM sales, stores
SELECT x FROM (SELECT 1 AS x, 2 AS x)
SELECT place.height FROM stores
SELECT city.name FROM stores
SELECT x.* FROM stores
SELECT a FROM nothing t(a, b)
SELECT qty AS n FROM sales WHERE n > 1
SELECT qty AS n, sum(n) FROM sales GROUP BY qty
SELECT qty AS n, sum(n) OVER () FROM sales
SELECT * FROM missing

-- Conditions
SELECT id FROM sales WHERE qty > 1 AND price < 10 OR NOT paid
SELECT id FROM sales WHERE qty <> 0 AND 10 / qty > 1
SELECT id FROM (SELECT * FROM sales WHERE qty <> 0) WHERE 10 / qty > 1
SELECT id FROM sales WHERE 10 / qty > 1
SELECT id FROM sales WHERE qty NOT IN (1, 2, NULL)
SELECT id FROM sales WHERE qty NOT IN (1, 2.5) AND qty NOT BETWEEN 5 AND 8
SELECT id FROM sales WHERE qty = NULL OR qty IS NULL
SELECT id FROM sales WHERE NOT (qty <=> 2) AND paid IS NOT TRUE
SELECT id FROM sales WHERE product LIKE 'caf%' OR product LIKE '%\\%%' OR product ILIKE 'á_bol'
SELECT id FROM sales WHERE product = "Café" OR product > 'z'
SELECT id FROM sales WHERE day = '2024-03-15' AND at > '2024-03-15 10:00'
SELECT id FROM sales WHERE date(at) = '2024-03-15'
SELECT id FROM sales WHERE to_date(local) <= DATE '2024-03-15' AND CAST(at AS DATE) > DATE '2023-12-31'
SELECT id FROM sales WHERE day < TIMESTAMP '2024-03-15 00:00:01'
SELECT id FROM sales WHERE score = 0.1 OR score = 2.5
SELECT id FROM sales WHERE score > 0.1F AND qty < 3000000000 AND price <> 3.505
SELECT id FROM sales WHERE qty = '2' AND price = '3.5'
SELECT id FROM sales WHERE rate > 1
SELECT id FROM sales WHERE (qty, store) IN ((2, 'S01'), (0, 'S02'))
SELECT id FROM sales WHERE 1 = 0
SELECT store FROM stores WHERE place.zone = 'Centro' AND place.lat > 0 AND place IS NOT NULL
SELECT id FROM sales WHERE day = '15/03/2024'
SELECT id FROM nothing WHERE id = 'x'
SELECT id FROM sales WHERE product = 12
SELECT id FROM sales WHERE qty
SELECT id FROM sales WHERE NULL
SELECT id FROM sales WHERE paid = 1
SELECT id FROM sales WHERE count(*) > 1
SELECT id FROM sales WHERE row_number() OVER (ORDER BY id) = 1
SELECT id, CASE WHEN qty = 0 THEN NULL ELSE 10 / qty END, CASE store WHEN 'S01' THEN 1 WHEN 'S02' THEN 2.5 END, if(id > 0, 1, 1 / 0) FROM sales
SELECT 1 / 0 FROM nothing
SELECT count(*) FROM (SELECT 10 / qty FROM sales)

-- Joins
SELECT id, city FROM sales s JOIN stores t ON s.store = t.store
SELECT id, city FROM sales s, stores t WHERE s.store = t.store AND qty < staff
SELECT id, city FROM sales s LEFT JOIN stores t ON s.store = t.store AND staff > 0 AND qty > 1
SELECT id, city FROM sales s LEFT JOIN stores t ON s.store = t.store WHERE t.store IS NULL
SELECT id, city FROM sales s RIGHT JOIN stores t ON s.store = t.store AND staff > 0 WHERE country <> 'Chile'
SELECT id, city FROM sales s FULL JOIN stores t ON s.store = t.store AND qty > 1 AND staff > 0
SELECT id, city FROM sales s FULL JOIN stores t ON s.store = t.store WHERE coalesce(qty, 0) < 2
SELECT id, city FROM sales FULL JOIN stores ON false
SELECT id, city FROM sales LEFT JOIN stores ON qty > staff
SELECT id, city FROM sales LEFT JOIN stores
SELECT * FROM sales JOIN stores USING (store)
SELECT * FROM sales RIGHT JOIN stores USING (STORE)
SELECT *, s.store, t.store FROM sales s FULL JOIN stores t USING (store) WHERE store > 'S01'
SELECT t.*, s.* FROM (SELECT id, store FROM sales) s LEFT JOIN (SELECT city, store FROM stores) t USING (store)
SELECT * FROM sales NATURAL JOIN stores
SELECT * FROM (SELECT 1 AS a) NATURAL JOIN (SELECT 2 AS A)
SELECT store, count(*) FROM sales JOIN stores USING (store) JOIN sales b USING (store) GROUP BY store
SELECT * FROM stores t LEFT SEMI JOIN sales s ON s.store = t.store AND qty > staff - 5
SELECT * FROM sales ANTI JOIN stores USING (store)
SELECT a.id, b.id FROM sales a JOIN sales b ON lower(a.product) = lower(b.product) AND a.id < b.id
SELECT a.id, b.id FROM sales a JOIN sales b ON a.price <=> b.price
SELECT a.id, b.id FROM sales a JOIN sales b ON a.qty = b.big AND a.qty = b.price - 1.5
SELECT a.id, b.id, city FROM sales a, sales b, stores t WHERE a.store = t.store AND b.qty + 3 = t.staff
SELECT a.id, b.id, city FROM sales a LEFT JOIN (sales b JOIN stores t ON b.store = t.store) ON a.id = b.qty
SELECT count(*) FROM sales CROSS JOIN stores CROSS JOIN range(3)
SELECT * FROM sales JOIN nothing ON sales.id = nothing.id
SELECT * FROM sales JOIN stores USING (id)
SELECT * FROM sales JOIN stores ON store = store
SELECT city FROM sales SEMI JOIN stores USING (store)

-- Groups
SELECT count(*), count(qty), count(DISTINCT store), count(DISTINCT store, qty), count(NULL), sum(qty), sum(price), avg(price), avg(qty), avg(rate), sum(weight), sum(score) FROM sales
SELECT count(*), sum(amount), avg(id), max(name), collect_list(name), first(id), count_if(id > 1) FROM nothing
SELECT name, count(*) FROM nothing GROUP BY name
SELECT min(product), max(product), min(day), max(at), min(paid), max_by(id, price), min_by(product, id), bool_and(paid), bool_or(paid), count_if(qty > 1) FROM sales
SELECT stddev(qty), stddev_pop(price), variance(weight), var_pop(qty), median(price), percentile(qty, 0.25), sum(DISTINCT price), avg(DISTINCT qty) FROM sales
SELECT store, sum(10 / qty) FILTER (WHERE qty <> 0), count(*) FILTER (WHERE paid), sort_array(collect_set(qty)), collect_list(id), listagg(product, '|'), first(qty), last(qty, true), last(price) IGNORE NULLS FROM sales GROUP BY store
SELECT upper(product), sum(qty) * 2 FROM sales GROUP BY UPPER(Product)
SELECT (1 + qty) / 2, count(*) FROM sales GROUP BY qty + 1
SELECT year(day) AS y, paid, count(*) FROM sales GROUP BY y, 2
SELECT qty % 2 AS qty, count(*) FROM sales GROUP BY qty
SELECT store, qty > 1, count(*) FROM sales GROUP BY ALL
SELECT 'all', count(*) FROM nothing GROUP BY 1
SELECT place.zone, count(*) FROM stores GROUP BY PLACE.ZONE
SELECT place.zone, tags FROM stores GROUP BY place, tags
SELECT weight * 0, count(*) FROM sales GROUP BY 1
SELECT sqrt(weight - 1), count(*) FROM sales GROUP BY 1 ORDER BY 1
SELECT store, sum(qty) AS total, total * 2 FROM sales GROUP BY store HAVING total > 2 AND max(price) > 1
SELECT store, sum(qty) AS qty FROM sales GROUP BY store HAVING qty > 2 AND sum(qty) < 10
SELECT max(id) AS qty FROM sales GROUP BY qty HAVING qty > 2
SELECT qty + 1 AS qty FROM sales GROUP BY qty + 1 HAVING qty + 1 > 2
SELECT store, count(*) AS day FROM sales GROUP BY store HAVING day > 1
SELECT 1 FROM sales HAVING count(*) > 100
SELECT 1 FROM nothing HAVING true
SELECT * FROM (SELECT store, sum(qty) AS n FROM sales GROUP BY store) WHERE store > 'S01' AND n > 0
SELECT * FROM (SELECT count(*) FROM sales) WHERE false
SELECT DISTINCT store, price FROM sales
SELECT DISTINCT place FROM stores
SELECT store, qty FROM sales GROUP BY store
SELECT id, count(*) FROM sales
SELECT * FROM sales GROUP BY id
SELECT store FROM sales GROUP BY store HAVING qty > 1
SELECT store, sum(qty) AS n FROM sales GROUP BY store HAVING sum(n) > 1
SELECT count(*) FROM sales GROUP BY 1
SELECT store FROM sales GROUP BY 2
SELECT max(sum(qty)) FROM sales GROUP BY store
SELECT count() FROM sales
SELECT sum(product) FROM sales
SELECT sum(paid) FROM sales
SELECT sum(day) FROM sales
SELECT sum(9223372036854775807) FROM sales

-- Order
SELECT product FROM sales ORDER BY product
SELECT id FROM sales ORDER BY price DESC, id
SELECT id FROM sales ORDER BY rate NULLS LAST, id DESC
SELECT id, -qty AS qty FROM sales ORDER BY qty DESC NULLS FIRST, 1
SELECT id, -qty AS qty FROM sales ORDER BY sales.qty, id
SELECT store, id FROM sales ORDER BY ALL DESC
SELECT store FROM stores ORDER BY place, tags
SELECT store, sum(price) AS total FROM sales GROUP BY store ORDER BY total + 1 DESC, store
SELECT store FROM sales GROUP BY store ORDER BY count(*) DESC, max(id)
SELECT count(*) FROM sales GROUP BY lower(store) ORDER BY lower(store)
SELECT DISTINCT s.store FROM sales s ORDER BY s.store DESC
SELECT id FROM sales ORDER BY id DESC LIMIT 3 OFFSET 1 + 1
SELECT id FROM sales ORDER BY id OFFSET 7
SELECT 10 / qty FROM sales LIMIT 2
SELECT id FROM (SELECT * FROM sales ORDER BY id LIMIT 4) WHERE qty > 0
(SELECT id FROM sales) ORDER BY qty, id
SELECT DISTINCT store FROM sales ORDER BY id
SELECT sum(qty) AS qty FROM sales GROUP BY store ORDER BY sum(qty)
SELECT store FROM sales GROUP BY store ORDER BY id
SELECT id FROM sales ORDER BY count(*)
SELECT id FROM sales ORDER BY 2
SELECT id FROM sales LIMIT -1
SELECT id FROM sales LIMIT '1'
SELECT id FROM sales LIMIT id

-- Subqueries
SELECT id, (SELECT max(price) FROM sales), (SELECT id FROM nothing), (SELECT city FROM stores t WHERE t.store = s.store) FROM sales s
SELECT store, (SELECT count(*) FROM sales s WHERE s.store = t.store AND qty < staff), (SELECT staff + 1) FROM stores t
SELECT store, (SELECT product FROM sales s WHERE s.store = t.store ORDER BY id DESC LIMIT 1) AS last FROM stores t
SELECT store, (SELECT sum(qty) * t.staff FROM sales s WHERE lower(s.store) = lower(t.store)) AS n FROM stores t
SELECT id FROM sales s WHERE price > (SELECT avg(price) FROM sales o WHERE o.store = s.store)
SELECT id FROM sales s WHERE EXISTS (SELECT * FROM stores t WHERE t.store = s.store AND staff > 0)
SELECT id FROM sales s WHERE NOT EXISTS (SELECT 1 FROM stores t JOIN sales o ON o.store = t.store AND o.id > s.id WHERE t.store = s.store)
SELECT id FROM sales s WHERE EXISTS (SELECT store FROM sales o WHERE o.store = s.store GROUP BY store HAVING count(*) > 2) OR id = 5
SELECT id FROM sales s WHERE EXISTS (SELECT 1 FROM (SELECT * FROM stores t WHERE t.store = s.store) WHERE staff > 0)
SELECT id FROM sales WHERE store IN (SELECT store FROM stores WHERE country = 'Perú')
SELECT store FROM stores WHERE store NOT IN (SELECT store FROM sales)
SELECT store FROM stores WHERE store NOT IN (SELECT store FROM sales WHERE store IS NOT NULL)
SELECT id FROM sales WHERE qty NOT IN (SELECT id FROM nothing)
SELECT id FROM sales WHERE (store, price) IN (SELECT store, max(price) FROM sales GROUP BY store)
SELECT id FROM sales WHERE (store, qty) NOT IN (SELECT store, staff FROM stores)
SELECT id FROM sales s WHERE qty IN (SELECT staff - 3.0 FROM stores t WHERE t.store = s.store)
SELECT id, qty IN (SELECT staff FROM stores), qty NOT IN (SELECT staff FROM stores), EXISTS (SELECT 1 FROM nothing WHERE id = qty) FROM sales
SELECT id FROM sales WHERE (qty IN (SELECT staff FROM stores)) IS NULL
SELECT id FROM sales WHERE qty NOT IN (SELECT staff FROM stores) OR id = 1
SELECT store FROM sales s GROUP BY store HAVING count(*) < (SELECT max(staff) FROM stores t WHERE t.store = s.store)
SELECT store, sum(qty) / (SELECT sum(qty) FROM sales), sum((SELECT max(staff) FROM stores t WHERE t.store = s.store)) FROM sales s GROUP BY store
SELECT id FROM sales ORDER BY abs(id - (SELECT avg(id) FROM sales)), id
SELECT (SELECT id FROM sales) FROM nothing
SELECT (SELECT id FROM sales s WHERE s.store = t.store) FROM stores t
SELECT (SELECT id, qty FROM sales LIMIT 1)
SELECT id FROM sales WHERE id IN (SELECT id, qty FROM sales)
SELECT id FROM sales WHERE day IN (SELECT id FROM sales)
SELECT store, (SELECT max(staff) FROM stores t WHERE t.store = s.store) FROM sales s GROUP BY store
SELECT * FROM sales s, (SELECT * FROM stores t WHERE t.store = s.store)

-- WITH, VALUES and set operations
WITH a AS (SELECT * FROM sales WHERE qty > 0), b(s, n) AS (SELECT store, sum(qty) FROM a GROUP BY 1) SELECT id, n FROM a JOIN B ON a.store = b.s WHERE id > 1
WITH sales AS (SELECT id FROM sales WHERE id < 3) SELECT * FROM sales x, sales y WHERE x.id = 1
WITH a AS (SELECT 1 AS x) SELECT (WITH a AS (SELECT x + 1 AS x FROM a) SELECT x FROM a), x FROM a
WITH a AS (SELECT wrong FROM sales) SELECT 1
WITH a AS (SELECT 1), A AS (SELECT 2) SELECT * FROM a
VALUES (1, 'a'), (2.5, NULL), (1 + 2, upper('é'))
SELECT * FROM VALUES (1, 2.5F), (2L, 3) AS t(a, b)
SELECT * FROM VALUES (DATE '2024-01-01'), (TIMESTAMP '2024-01-01 10:00')
VALUES 1, 'a'
VALUES (1, 2), (3)
SELECT * FROM range(10, 0, -3)
SELECT sum(id) FROM range(2, 100)
SELECT store FROM sales UNION SELECT store FROM stores ORDER BY store
SELECT qty, product FROM sales UNION ALL SELECT price, NULL FROM sales UNION ALL SELECT 1, 'x'
SELECT count(*) FROM (SELECT id FROM sales UNION ALL SELECT id FROM sales)
SELECT b FROM (SELECT id a, qty b FROM sales UNION SELECT 1, 2) WHERE a < 4
SELECT store FROM sales INTERSECT SELECT city FROM stores
SELECT store FROM sales EXCEPT SELECT store FROM stores
SELECT store FROM sales EXCEPT ALL SELECT store FROM stores
SELECT store, 1 FROM sales INTERSECT ALL SELECT store, 1 FROM sales WHERE id > 1
SELECT 1 UNION SELECT 2 INTERSECT SELECT 3
(SELECT id FROM sales ORDER BY id LIMIT 2) UNION ALL (SELECT id FROM sales ORDER BY id DESC LIMIT 1) ORDER BY 1
SELECT id FROM sales UNION SELECT '12'
SELECT id FROM sales UNION SELECT 'a'
SELECT id FROM sales UNION SELECT day FROM sales
SELECT id FROM sales UNION SELECT 1, 2

-- Windows
SELECT id, row_number() OVER (PARTITION BY store ORDER BY id DESC), rank() OVER (ORDER BY price), dense_rank() OVER (ORDER BY qty DESC), percent_rank() OVER (ORDER BY qty), cume_dist() OVER (ORDER BY qty NULLS LAST), ntile(4) OVER (ORDER BY id) FROM sales
SELECT id, sum(price) OVER (), count(*) OVER (PARTITION BY store), sum(qty) OVER (ORDER BY price), max(product) OVER (PARTITION BY paid ORDER BY id), median(qty) OVER (PARTITION BY store) FROM sales
SELECT id, lag(price) OVER w, lead(price, 2, 0) OVER w, lag(product, -1, store) OVER w, lag(qty, 0) OVER w, nth_value(qty, 2) OVER w, first_value(qty) OVER w, last(qty) IGNORE NULLS OVER w FROM sales WINDOW w AS (ORDER BY id)
SELECT id, avg(price) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 2 FOLLOWING), min(qty) OVER (ORDER BY id ROWS 2 PRECEDING), collect_list(qty) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING), count(*) OVER (ORDER BY id ROWS BETWEEN 3 PRECEDING AND 2 PRECEDING) FROM sales
SELECT id, sum(id) OVER (ORDER BY qty RANGE BETWEEN 2 PRECEDING AND 1 FOLLOWING), sum(id) OVER (ORDER BY qty DESC RANGE BETWEEN 1 FOLLOWING AND 5 FOLLOWING), count(*) OVER (ORDER BY day RANGE INTERVAL 15 DAYS PRECEDING), count(*) OVER (ORDER BY at RANGE INTERVAL 1 HOUR PRECEDING) FROM sales
SELECT store, sum(qty), sum(sum(qty)) OVER (), rank() OVER (ORDER BY sum(price) DESC) AS r FROM sales GROUP BY store HAVING count(*) > 1 ORDER BY r
SELECT id, round(100 * price / sum(price) OVER (PARTITION BY store), 1) AS share FROM sales WHERE price > 0
SELECT id FROM (SELECT *, row_number() OVER (PARTITION BY store ORDER BY id DESC) AS n FROM sales) WHERE n = 1 AND store > 'S01' AND id < 9
SELECT DISTINCT store, count(*) OVER (PARTITION BY store) FROM sales
SELECT sum(count(*)) OVER () FROM sales
SELECT row_number() FROM sales
SELECT rank() OVER () FROM sales
SELECT upper(store) OVER () FROM sales
SELECT count(DISTINCT store) OVER () FROM sales
SELECT sum(qty) OVER w FROM sales
SELECT store, sum(qty) OVER () FROM sales GROUP BY store
SELECT sum(qty) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 1 PRECEDING) FROM sales
SELECT rank() OVER (ORDER BY id ROWS 1 PRECEDING) FROM sales
SELECT id FROM sales ORDER BY rank() OVER (ORDER BY id)
SELECT store, rank() OVER (ORDER BY store) AS r FROM sales GROUP BY store HAVING r > 1

-- Values
SELECT 7 / 2, 7 DIV 2, -7 % 3, pmod(-7, 3), 1.0 / 3, 0.1 + 0.2, 0.1D + 0.2D, 2 * 1.50, round(2.5), bround(2.5), round(2.675D, 2), round(1234.5, -2), ceil(-1.5), floor(1.5D)
SELECT id, price * qty, price / 3, price + rate, rate * rate, rate / 7, price % 2, price * weight, score * 2, score + score, -price, abs(qty), try_divide(price, qty) FROM sales
SELECT NULL / price, price / NULL, NULL * price, price % NULL, NULL + NULL, NULL / qty, try_divide(NULL, price) FROM sales
SELECT 2147483647 + 1
SELECT qty * big * big * big FROM sales
SELECT CAST(123.456 AS DECIMAL(4,2))
SELECT CAST('1.5' AS INT)
SELECT CAST(1.9 AS INT), CAST(-1.9D AS BIGINT), CAST(' 7 ' AS INT), CAST('yes' AS BOOLEAN), CAST(1e10 AS STRING), CAST(0.0001D AS STRING), CAST(true AS INT), try_cast('x' AS DATE), CAST('nan' AS DOUBLE), CAST('abc' AS VARCHAR(2))
SELECT id, upper(product), lower(product), initcap(product), length(product), reverse(product), trim(product), substr(product, 2, 3), right(product, 2), lpad(product, 6, 'ñ'), instr(product, 'a'), product || '!' FROM sales
SELECT id, concat(store, qty), concat_ws('-', store, price, day), replace(product, 'é', 'e'), translate(product, 'éñ', 'en'), split(product, ' '), split_part(product, ' ', -1), regexp_extract(product, '([a-z]+)'), regexp_replace(product, '[aeiou]', '*'), product RLIKE '^[A-Z]', md5(product) FROM sales
SELECT trim(LEADING 'x' FROM 'xxa'), trim('x' FROM 'xax'), substring('Bogotá' FROM -2), position('o' IN 'Bogotá'), locate('o', 'Bogotá', 3), repeat('ab', 2), format_number(1234567.891, 2), startswith('ab', 'a'), contains('ab', 'c')
SELECT id, year(day), month(at), dayofweek(day), weekofyear(day), quarter(day), hour(local), extract(SECOND FROM at), date_part('doy', day), last_day(day), add_months(day, 1), date_add(day, qty), datediff(day, at), months_between(day, at), dayname(day) FROM sales
SELECT id, day + 1, day - INTERVAL 1 MONTH, day + INTERVAL 2 DAYS, day - INTERVAL 2 DAYS, day + INTERVAL 1 HOUR, at - INTERVAL '7' DAY, local + INTERVAL 1 YEAR, at - local, day - DATE '2024-01-01', trunc(day, 'MM'), date_trunc('week', at), timestampadd(MONTH, 1, local), timestampdiff(DAY, day, at) FROM sales
SELECT id, date_format(at, 'dd/MM/yyyy HH:mm:ss.SSS'), date_format(day, 'EEEE d MMM yy'), unix_timestamp(at), from_unixtime(big), CAST(at AS STRING), CAST(at AS BIGINT), to_date(at) FROM sales
SELECT to_date('15/03/2024', 'dd/MM/yyyy'), to_timestamp('2024-03-15 09:30'), to_timestamp_ntz('2024-03-15T09:30:00'), TIMESTAMP '2024-03-15 09:30:00-05:00', make_date(2024, 2, 29), timestamp_millis(1500), unix_millis(TIMESTAMP '2024-01-01')
SELECT to_date('31/02/2024', 'dd/MM/yyyy')
SELECT id, coalesce(price, qty, 0), nvl(product, '?'), nullif(qty, 2), nvl2(qty, 1, 2.5), greatest(qty, price), least(day, at), typeof(price * qty) FROM sales
SELECT sqrt(2), power(2, 10), pow(1.5, 3), pow(2, -2), pow(7, 0.5), ascii('ñ'), ascii(''), sign(-2), pi(), 5 & 3, 5 | 3, 5 ^ 3, ~5
SELECT store, size(tags), array_contains(tags, 'café'), array_join(tags, ','), sort_array(tags), map_keys(counts), map_values(counts), element_at(counts, 'a'), CAST(place AS STRING), CAST(tags AS STRING), named_struct('a', staff), map(store, staff) FROM stores
SELECT tags[0] FROM stores
SELECT uper('a')
SELECT upper('a', 'b')
SELECT 'a' + 'b'
SELECT CAST(1 AS TEXT)

-- Corners of Spark's rules
SELECT a.store, b.store FROM sales a JOIN stores b ON a.store = b.store ORDER BY store
SELECT a.store FROM sales a JOIN stores b ON a.store = b.store ORDER BY store
SELECT a.store, count(*) FROM sales a JOIN stores b ON a.store = b.store GROUP BY a.store HAVING store > 'S01'
SELECT a.store AS store, count(*) FROM sales a JOIN stores b ON a.store = b.store GROUP BY a.store HAVING store > 'S01'
SELECT store, count(*) FROM sales GROUP BY store HAVING `count(1)` > 1
SELECT place.zone, count(*) FROM stores GROUP BY place.zone HAVING zone = 'Sur' ORDER BY zone
SELECT place.zone, count(*) FROM stores GROUP BY zone
SELECT DISTINCT store AS s FROM sales ORDER BY store
SELECT x FROM (SELECT id AS x, id AS x FROM sales)
SELECT id, sum(qty) OVER (ORDER BY id) AS s, s + 1 FROM sales
SELECT qty + 1 AS k, k + 1 AS j, count(*) FROM sales GROUP BY k, j
SELECT id FROM sales WHERE day - DATE '2024-01-01' > 30
SELECT id FROM sales s WHERE EXISTS (SELECT 1 FROM stores t WHERE t.store = s.store AND EXISTS (SELECT 1 FROM sales o WHERE o.store = t.store AND qty > 5))
SELECT id FROM sales s WHERE EXISTS (SELECT count(*) FROM stores t WHERE t.store = s.store)
SELECT id, CASE WHEN store IN (SELECT store FROM stores) THEN 'y' ELSE 'n' END a, CASE WHEN qty NOT IN (SELECT staff FROM stores) THEN 1 ELSE 0 END b FROM sales
SELECT id, city FROM sales s LEFT JOIN stores t ON s.store = t.store AND staff IN (SELECT qty + 3 FROM sales)
SELECT id, city FROM sales s JOIN stores t ON s.store = t.store AND id = (SELECT max(id) FROM sales o WHERE o.store = t.store)
SELECT NULL AS a UNION SELECT NULL
SELECT lag(qty, 1, 2.7) OVER (ORDER BY id) a, lead(day, 1, '2020-01-01') OVER (ORDER BY id) b, lag(place) OVER (ORDER BY id) c FROM sales JOIN stores USING (store)
SELECT place['zone'], tags[1 + 1], counts['zz'] FROM stores WHERE store = 'S03'
SELECT sum(price * qty) / sum(qty), round(avg(price), 2), 100.0 * count_if(paid) / count(*), sum(CASE WHEN paid THEN price ELSE 0 END), coalesce(sum(rate), 0), avg(price * rate), sum(price) / 3 FROM sales
SELECT * FROM VALUES (1, named_struct('a', 1)), (2, named_struct('b', 2)) t
WITH a AS (SELECT id FROM sales) SELECT a.id, (SELECT count(*) FROM a b WHERE b.id < a.id) n FROM a
SELECT CAST(NULL AS ARRAY<STRING>), CAST(array(qty) AS ARRAY<STRING>), to_date(day, product), unix_timestamp(at, product), unix_timestamp(product, NULL) FROM sales
SELECT unix_millis(local) FROM sales

-- Functions that no other query has
SELECT ceiling(price), isnan(weight), mod(qty, 3), signum(qty), char_length(product), character_length(product), len(product), lcase(product), ucase(product), ltrim(product), regexp_like(product, 'a'), position('a', product), isnull(qty), isnotnull(qty) FROM sales
SELECT datepart('year', day), dayofmonth(day), monthname(day), date_diff(day, at), dateadd(day, 1), timestamp_micros(big), curdate() > day AS past, cardinality(array(qty)) FROM sales
SELECT bigint(price), binary(store), boolean(qty), decimal(price), double(qty), float(price), smallint(qty), string(day), timestamp(day), tinyint(qty) FROM sales
SELECT any(paid), some(paid), every(paid), any_value(id), array_agg(qty), last_value(id), mean(qty), std(qty), stddev_samp(qty), var_samp(qty), string_agg(store) FROM sales
