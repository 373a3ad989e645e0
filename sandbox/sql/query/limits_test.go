package query_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/sql/query"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// fullTables has sales of that many rows, and 200 stores.
func fullTables(t testing.TB, rows int) tables {
	all := tables{}
	all.add(t, "sales", parse(t, fmt.Sprintf(`SELECT int(id) AS id, 'S' || id %% 200 AS store, int(id %% 7) AS qty,
		CAST(id %% 1000 / 7 AS DECIMAL(10,2)) AS price, date_add('2024-01-01', int(id %% 365)) AS day FROM range(%d)`, rows)))
	all.add(t, "stores", parse(t, "SELECT 'S' || id AS store, 'Ciudad ' || id % 20 AS city FROM range(200)"))
	return all
}

// repeated joins n copies of a text, in which # is the copy's number and @ is the one before.
func repeated(n int, text, separator string) string {
	copies := make([]string, n)
	for i := range copies {
		copies[i] = strings.NewReplacer("#", fmt.Sprint(i+1), "@", fmt.Sprint(i)).Replace(text)
	}
	return strings.Join(copies, separator)
}

// excesses are queries that would take all the server's memory or time, with the refusal of each.
var excesses = map[string]struct {
	text string
	code sandbox.Code
}{
	"cross join":           {"SELECT count(*) FROM sales a, sales b, sales c", query.TooManyStepRows},
	"join on few values":   {"SELECT * FROM sales a JOIN sales b USING (qty) ORDER BY 2", query.TooManyStepRows},
	"join without =":       {"SELECT count(*) FROM sales a JOIN sales b ON a.id + b.id < 0", query.TooManyStepRows},
	"range":                {"SELECT count(*) FROM range(9000000000000)", query.TooManyStepRows},
	"long result":          {"SELECT id FROM range(20001)", query.TooManyRows},
	"large values":         {"SELECT repeat(store, 200000) AS v FROM sales ORDER BY v", query.TooLarge},
	"large row":            {"SELECT " + repeated(800, "repeat(store, 200000 + #)", ", ") + " FROM sales", query.TooLarge},
	"large constants":      {"SELECT " + repeated(800, "repeat('a', 1000000)", ", "), query.TooLarge},
	"large arguments":      {"SELECT greatest(" + repeated(800, "repeat(store, 300000)", ", ") + ") FROM sales", query.TooLarge},
	"copies of a column":   {"SELECT " + repeated(800, "v", ", ") + " FROM (SELECT repeat('a', 1000000) AS v)", query.TooLarge},
	"copies by a join":     {"SELECT max(v) FROM sales, (SELECT repeat('a', 1000000) AS v)", query.TooLarge},
	"copies in a union":    {"SELECT " + repeated(800, "v", ", ") + " FROM (SELECT repeat('a', 1000000) AS v) EXCEPT SELECT " + repeated(800, "'a'", ", "), query.TooLarge},
	"copies as arguments":  {"SELECT " + repeated(800, "length(v) + #", ", ") + " FROM (SELECT repeat('a', 1000000) AS v)", query.TooLarge},
	"copies in aggregates": {"SELECT " + repeated(800, "max(repeat(store, 200000 + #)) IS NULL", ", ") + " FROM stores", query.TooLarge},
	"copies in IN":         {"SELECT (" + repeated(800, "'a'", ", ") + ") IN (SELECT " + repeated(800, "v", ", ") + " FROM (SELECT repeat('a', 1000000) AS v))", query.TooLarge},
	"collected values":     {"SELECT size(collect_list(repeat(store, 100000))) FROM sales", query.TooLarge},
	"one value":            {"SELECT repeat('a', 2000000000)", spark.ValueTooLarge},
	"doubling WITH":        {"WITH t0 AS (SELECT 1 AS a), " + repeated(40, "t# AS (SELECT x.a FROM t@ x, t@ y)", ", ") + " SELECT * FROM t40", query.TooComplex},
	"doubling alias":       {"SELECT id AS a0, " + repeated(60, "a@ + a@ AS a#", ", ") + " FROM sales", query.TooComplex},
	"doubling struct":      {"WITH t0 AS (SELECT 1 AS a), " + repeated(40, "t# AS (SELECT struct(a, a AS b) AS a FROM t@)", ", ") + " SELECT * FROM t40", query.TooComplex},
	"doubling CASE":        {"SELECT " + strings.Repeat("CASE ", 40) + "1" + strings.Repeat(" WHEN 1 THEN 1 WHEN 2 THEN 2 END", 40), syntax.TooLong},
	"chain of operators":   {"SELECT " + repeated(30_000, "id", "+") + " FROM sales", query.TooComplex},
	"chain of joins":       {"SELECT 1 FROM " + repeated(10_000, "stores", ","), query.TooComplex},
	"chain of unions":      {repeated(5000, "SELECT 1", " UNION "), query.TooComplex},
	"columns":              {"SELECT " + repeated(5000, "*", ",") + " FROM sales", query.TooComplex},
	"subqueries":           {"SELECT greatest(" + repeated(2000, "(SELECT #)", ",") + ")", query.TooComplex},
}

func TestExcessesAreRefused(t *testing.T) {
	env := fullTables(t, 2000).env()
	env.Limits.Bytes, env.Limits.StepRows = 4<<20, 30_000
	for name, excess := range excesses {
		if _, mistake := ask(t, env, excess.text); mistake == nil || mistake.Refusal.Code != excess.code || !mistake.Refusal.OverLimit() {
			t.Errorf("%s gave %v, want %s", name, mistake, excess.code)
		}
	}
}

func TestQueriesJustWithinTheLimitsAreAnswered(t *testing.T) {
	env := sampleTables(t).env()
	for _, text := range []string{
		"SELECT " + repeated(16, "(SELECT max(x#.id) FROM sales x# WHERE x#.id <= x@.id AND 0 <", " ") + " 1" + strings.Repeat(")", 16) + " FROM sales x0",
		"SELECT (SELECT max(a) FROM (" + strings.Repeat("SELECT DISTINCT a + b AS a, a - b AS b FROM (", 40) +
			"SELECT id AS a, 1 AS b FROM sales WHERE id = s.id" + strings.Repeat(")", 42) + " FROM sales s",
		"SELECT count(*) FROM stores t0 " + repeated(80, "JOIN stores t# ON t#.store = t@.store", " "),
		"SELECT id FROM sales WHERE " + repeated(450, "id = #", " OR "),
		"SELECT id FROM sales WHERE " + repeated(450, "id IN (SELECT id FROM sales)", " AND "),
		"SELECT DISTINCT " + repeated(890, "id + #", ", ") + " FROM sales ORDER BY ALL",
		repeated(450, "SELECT #, 'a'", " UNION ALL "),
		"VALUES " + repeated(6000, "(#, 'a')", ", "),
	} {
		if _, mistake := ask(t, env, text); mistake != nil {
			t.Errorf("%.200s gave %v", text, mistake)
		}
	}
}

func TestASlowQueryIsStopped(t *testing.T) {
	env := fullTables(t, 5000).env()
	env.Limits.Time = 100 * time.Millisecond
	for _, text := range []string{
		"SELECT (SELECT count(*) FROM sales b WHERE b.id + 1 < a.id) FROM sales a",
		"SELECT sum(price) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) FROM sales",
	} {
		if _, mistake := ask(t, env, text); mistake == nil || mistake.Refusal.Code != query.Timeout {
			t.Errorf("%s gave %v", text, mistake)
		}
	}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := env.Run(gone, parse(t, "TABLE sales")); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled request gave %v", err)
	}
}

func BenchmarkFullTables(b *testing.B) {
	env := fullTables(b, sandbox.DefaultLimits().Rows).env()
	for name, text := range map[string]string{
		"join and group": "SELECT city, month(day), count(*), sum(qty * price) FROM sales JOIN stores USING (store) GROUP BY 1, 2 ORDER BY 4 DESC",
		"all rows":       "SELECT * FROM sales",
		"full join":      "SELECT count(a.id) FROM sales a FULL JOIN sales b ON a.id + 1 = b.id * 2",
		"anti join":      "SELECT count(*) FROM sales a ANTI JOIN sales b ON a.id = b.id + 5",
		"three tables":   "SELECT count(*) FROM sales a, sales b, sales c WHERE a.id = c.id AND b.id = c.id + 1",
		"exists":         "SELECT count(*) FROM sales a WHERE EXISTS (SELECT 1 FROM sales b WHERE b.id = a.id * 2)",
		"in":             "SELECT count(*) FROM sales WHERE (id, qty) IN (SELECT id * 2, qty FROM sales)",
		"correlated":     "SELECT count(*) FROM sales a WHERE price > (SELECT avg(price) FROM sales b WHERE b.qty = a.qty)",
		"window":         "SELECT max(s) FROM (SELECT sum(price) OVER (PARTITION BY store ORDER BY id ROWS 6 PRECEDING) AS s FROM sales)",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, mistake := ask(b, env, text); mistake != nil {
					b.Fatal(mistake)
				}
			}
		})
	}
}
