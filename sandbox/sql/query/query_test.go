package query_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/sql/query"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
	"tempano/views/i18n"
)

func parseExpr(t *testing.T, text string) syntax.Expr {
	t.Helper()
	x, err := syntax.ParseExpr(text, syntax.DefaultLimits())
	check(t, err)
	return x
}

// These need no Spark. They are a few of the answers that spark_test.go compares with it.
func TestAnswers(t *testing.T) {
	env := sampleTables(t).env()
	for text, want := range map[string]string{
		"SELECT 7 / 2, 0.1 + 0.2, upper('piña'), 'a' LIKE 'A', concat('a', NULL)":                         `[[3.5,"0.3","PIÑA",false,null]]`,
		"SELECT city, sum(qty * price) FROM sales JOIN stores USING (store) GROUP BY city ORDER BY 1":     `[["Bogotá","37.35"],["Lima","10.55"],["lima","699999.93"]]`,
		"SELECT id, sum(qty) OVER (ORDER BY id ROWS 1 PRECEDING) FROM sales ORDER BY id LIMIT 3":          `[[1,2],[2,3],[3,1]]`,
		"SELECT store FROM stores t WHERE NOT EXISTS (SELECT 1 FROM sales s WHERE s.store = t.store)":     `[["S03"],["S05"]]`,
		"SELECT count(*), sum(amount), collect_list(id) FROM nothing":                                     `[[0,null,[]]]`,
		"SELECT current_date, now() - INTERVAL 1 HOUR":                                                    `[["2026-05-04","2026-05-04T02:02:01+00:00"]]`,
		"SELECT 'a\\0b' AS `x'); DROP TABLE t1; --` UNION SELECT '\"); ATTACH ''f'' AS f; --' ORDER BY 1": `[["\"); ATTACH 'f' AS f; --"],["a\u0000b"]]`,
	} {
		if result, mistake := ask(t, env, text); mistake != nil || sandbox.JSONText(result.Rows) != want {
			t.Errorf("%s\ngave %s, %v\nwant %s", text, sandbox.JSONText(result.Rows), mistake, want)
		}
	}
}

func TestAMistakeIsLocatedAndExplained(t *testing.T) {
	env := sampleTables(t).env()
	for text, want := range map[string]string{
		"SELECT id,\n  prize FROM sales":                            "2:3 There is no column prize here. Did you mean price?",
		"SELECT sales.qty FROM sales s":                             "1:8 There is no column sales.qty here. Did you mean s.qty?",
		"SELECT id FROM sales WHERE store = Lima":                   "1:36 There is no column Lima here. The columns are id, store,",
		"SELECT place.zonne FROM stores":                            "has no field zonne. Did you mean zone?",
		"SELECT uper(store) FROM sales":                             "1:8 Spark has no function uper. Did you mean upper?",
		"SELECT strpos(store, 'S') FROM sales":                      "In Spark, write: instr(text, part)",
		"SELECT CAST(id AS VARCHAR) FROM sales":                     "1:19 VARCHAR is from Trino or another engine. Témpano runs Spark SQL. In Spark, write: STRING",
		"SELECT date_add('day', 1, day) FROM sales":                 "In Spark, write: date_add(DAY, …)",
		"SELECT store FROM sales, stores":                           "1:8 More than one column is called store: sales.store, stores.store.",
		"SELECT store, qty FROM sales GROUP BY store":               "1:15 The query returns one row for each group, but qty",
		"SELECT id FROM sales WHERE sum(qty) > 1":                   "1:28 Spark does not allow sum(qty) in WHERE. To filter by an aggregate, use HAVING.",
		"SELECT id FROM sales WHERE qty":                            "1:28 WHERE needs something true or false, but qty has the type INT.",
		"SELECT id FROM sales ORDER BY 3":                           "1:31 ORDER BY 3 refers to a column by its position",
		"SELECT 1 UNION SELECT 1, 2":                                "1:10 The number of columns in UNION is 2, and it must be 1.",
		"SELECT count() FROM sales":                                 "count(x, …)",
		"SELECT lag() OVER (ORDER BY id) FROM sales":                "lag(x, [INT], [x])",
		"SELECT date_format(at, 'YYYY-MM') FROM sales":              "In Spark, write: 'yyyy-MM-dd HH:mm:ss'",
		"SELECT rank() FROM sales":                                  "1:8 rank needs to know the order of the rows.",
		"SELECT id,\n 10 / qty FROM sales":                          "2:5 This divides by zero",
		"SELECT sum(CAST(product AS INT)) FROM sales":               "1:12 The text Café cannot be read as INT.",
		"SELECT 1, (SELECT id FROM sales)":                          "1:11 This subquery stands for one value",
		"SELECT * FROM sales JOIN shops USING (store)":              "1:26 ",
		"SELECT explode(tags) FROM stores":                          "1:8 Témpano does not offer explode().",
		"SELECT store, sum(qty) FROM sales GROUP BY ROLLUP (store)": "1:44 Témpano does not offer ROLLUP.",
	} {
		_, mistake := ask(t, env, text)
		if mistake == nil {
			t.Errorf("%s is accepted", text)
			continue
		}
		got := fmt.Sprintf("%d:%d %s", mistake.Line, mistake.Column, i18n.For("en").Explain(mistake.Refusal))
		if !strings.Contains(strings.ReplaceAll(got, "`", ""), want) {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

// The comparison with Spark takes any two errors for the same, so it would miss these.
func TestEveryListedQueryIsOfferedAndItsMistakeHasWords(t *testing.T) {
	env := sampleTables(t).env()
	for _, text := range readLines(t, "queries.sql") {
		if _, mistake := ask(t, env, text); mistake != nil {
			words := i18n.For("es").Explain(mistake.Refusal).String()
			if mistake.Refusal.Code == syntax.Unsupported || strings.Contains(words, "no value") || strings.Contains(words, "refusal.") {
				t.Errorf("%s\n%s", text, words)
			}
		}
	}
}

func TestEveryFunctionIsInTheManualAndComparedWithSpark(t *testing.T) {
	manual, compared := readFile(t, "../../../../docs/sql-queries.md"), readFile(t, "queries.sql")+readFile(t, "grammar.txt")
	for _, name := range spark.FunctionNames() {
		if !strings.Contains(manual, "`"+name+"`") || !regexp.MustCompile(`\b`+name+`(\(| >)`).MatchString(compared) {
			t.Errorf("the manual or the test's queries lack %s", name)
		}
	}
}

func TestWhatIsNotOfferedSaysSo(t *testing.T) {
	env := sampleTables(t).env()
	for _, text := range readLines(t, "not_offered.sql") {
		if _, mistake := ask(t, env, text); mistake == nil || mistake.Refusal.Code != syntax.Unsupported {
			t.Errorf("%s\ngave %v", text, mistake)
		}
	}
}

func TestConditionsReachTheScans(t *testing.T) {
	env := sampleTables(t).env()
	for text, want := range map[string]string{
		"SELECT * FROM sales WHERE 1 < QTY AND length(store) = 3 AND (price <> 3.5 OR paid)":              "qty > 1 AND (price != 3.50 OR paid = true)",
		"SELECT * FROM sales WHERE day BETWEEN '2024-03-01' AND current_date - 1":                         "day >= '2024-03-01' AND day <= '2026-05-03'",
		"SELECT * FROM sales WHERE date(local) = '2024-03-15'":                                            "local >= '2024-03-15T00:00:00' AND local < '2024-03-16T00:00:00'",
		"SELECT * FROM sales WHERE year(day) = 2024 OR id = 1":                                            "",
		"SELECT * FROM stores WHERE place.ZONE LIKE 'O''H%' AND city NOT IN ('a', 'b')":                   "place.zone LIKE 'O''H%' AND NOT (city IN ('a', 'b'))",
		"SELECT * FROM sales s, stores t WHERE s.store = t.store AND staff > 1 AND qty = 2":               "qty = 2 | staff > 1",
		"SELECT * FROM sales s LEFT JOIN stores t ON qty = 2 AND staff > 1 WHERE id < 5 AND city IS NULL": "id < 5 | staff > 1",
		"WITH g AS (SELECT store AS s, count(*) n FROM sales GROUP BY 1) SELECT * FROM g WHERE s = 'S01'": "store = 'S01'",
		"SELECT * FROM (SELECT * FROM sales LIMIT 3) WHERE id = 1":                                        "",
		"SELECT * FROM sales WHERE id IN (" + strings.Repeat("1000, ", 500) + "1) AND qty = 2":            "qty = 2",
		"SELECT id FROM sales s WHERE EXISTS (SELECT 1 FROM stores WHERE store = s.store AND staff = 5)":  " | staff = 5",
	} {
		result, mistake := ask(t, env, text)
		var filters []string
		for _, read := range result.Reads {
			filters = append(filters, read.Where)
		}
		if got := strings.Join(filters, " | "); mistake != nil || got != want {
			t.Errorf("%.200s\n got %s, %v\nwant %s", text, got, mistake, want)
		}
	}
}

// A DELETE trusts an exact filter, and tests no row again.
func TestAnExactFilterMatchesTheRowsOfItsCondition(t *testing.T) {
	all, g, exacts := sampleTables(t), newGenerator(t, 0), 0
	const conditions = 300
	for range conditions {
		condition := g.write("filter", 2)
		where, exact, err := all.env().Filter(t.Context(), &syntax.Table{Name: syntax.Name{Parts: []string{"sales"}}}, parseExpr(t, condition))
		check(t, err)
		scan, err := all["sales"].Scan(t.Context(), where, math.MaxInt)
		check(t, err)
		result, _ := ask(t, all.env(), "SELECT count_if("+condition+") FROM sales")
		if exact {
			exacts++
		}
		if want := sandbox.Text(result.Rows[0][0]); exact && fmt.Sprint(len(scan.Rows)) != want {
			t.Errorf("%s matches %s rows, and %s matches %d", condition, want, where, len(scan.Rows))
		}
	}
	if exacts < conditions/10 {
		t.Errorf("only %d filters were exact", exacts)
	}
}

func TestTheCatalogIsToldTheVersionOrTheTime(t *testing.T) {
	all, got := sampleTables(t), ""
	env := all.env()
	env.Catalog = func(ctx context.Context, ref query.Reference) (query.Table, error) {
		if ref.Version != nil {
			got += ref.Version.Text + " "
		} else {
			got += ref.Time.Format(time.RFC3339)
		}
		return all.find(ctx, ref)
	}
	_, err := env.Describe(t.Context(), parse(t, "SELECT 1 FROM sales VERSION AS OF 'v1', stores TIMESTAMP AS OF '2024-03-15 09:30:00-05:00'"))
	if want := "v1 2024-03-15T14:30:00Z"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestAHiddenColumnIsReadOnlyByName(t *testing.T) {
	all := sampleTables(t)
	table := all["stores"]
	table.Hidden = 7
	all["stores"] = table
	result, mistake := ask(t, all.env(), "SELECT *, s.city FROM stores s WHERE staff = 0")
	if got := sandbox.JSONText(result.Rows); mistake != nil || got != `[["S02","Bogotá"]]` || result.Reads[0].Where != "" {
		t.Errorf("got %s, %v, %v", got, result.Reads, mistake)
	}
}

func TestAFailedScanIsAFault(t *testing.T) {
	all := sampleTables(t)
	table, broken := all["sales"], errors.New("disk")
	table.Scan = func(context.Context, string, int) (sandbox.ScanResult, error) { return sandbox.ScanResult{}, broken }
	all["sales"] = table
	if _, err := all.env().Run(t.Context(), parse(t, "TABLE sales")); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestAStoredValueIsConvertedAsInSpark(t *testing.T) {
	column := sandbox.Field{Name: "price", Type: sandbox.Decimal(4, 2), Required: true}
	for text, want := range map[string]string{"1.005": "1.01", "2": "2.00", "100": "sql_overflow", "'1'": "sql_cannot_store", "NULL": "sql_null_in_required"} {
		got, _, err := tables{}.env().Value(t.Context(), &syntax.Assign{Value: parseExpr(t, text), To: column})
		if mistake, refused := errors.AsType[*syntax.Error](err); refused {
			got = string(mistake.Refusal.Code)
		}
		if got != want {
			t.Errorf("%s gave %v, %v; want %s", text, got, err, want)
		}
	}
	if query.Scalar(parseExpr(t, "1 + CAST(max(x) AS INT)")) == nil || query.Scalar(parseExpr(t, "abs((SELECT max(x) FROM t))")) != nil {
		t.Error("only an aggregate outside a subquery is no value to store")
	}
}

// FuzzRun checks that any text gives a result or a student's mistake, and never a fault.
func FuzzRun(f *testing.F) {
	env := sampleTables(f).env()
	env.Limits.StepRows, env.Limits.Time = 2000, time.Second
	for _, text := range readLines(f, "queries.sql") {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { _, _ = ask(t, env, text) })
}
