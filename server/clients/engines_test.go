package clients_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tempano/sandbox"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/pytest"
)

// behindProxy starts a server under a sub-path, whose proxy changes both the host and the path.
func behindProxy(t *testing.T) *apptest.App {
	proxy := httptest.NewUnstartedServer(nil)
	base := "http://" + proxy.Listener.Addr().String() + "/playground"
	app := apptest.Start(t, apptest.Under(t, base))
	inner, err := url.Parse(app.URL)
	check(t, err)
	proxy.Config.Handler = http.StripPrefix("/playground", &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(inner) }})
	proxy.Start()
	t.Cleanup(proxy.Close)
	app.URL = base
	return app
}

// engine runs scripts after the lines that the page gives to paste.
type engine struct {
	t     *testing.T
	run   func(testing.TB, string, string) pytest.Result
	lines string
	// rows prints a table's rows as JSON.
	rows string
}

func engines(t *testing.T, student *apptest.Client, from string) (c *connection, py, spark engine) {
	page := student.Post("/lab/catalog", "from", from).Want(http.StatusOK)
	lines := func(id string) string { return page.Find("[data-client="+id+"] pre").Text() + "\n" }
	// One Spark serves all the tests, and it keeps the first catalog that it meets under a name.
	sparkLines := strings.ReplaceAll(lines("spark"), "tempano", "c"+page.Text("[data-token]"))
	return &connection{t: t, student: student},
		engine{t, pytest.Run, lines("pyiceberg"), `[list(row.values()) for row in catalog.load_table(%q).scan().to_arrow().to_pylist()]`},
		engine{t, pytest.RunSpark, sparkLines, `[list(row) for row in spark.table(%q).collect()]`}
}

func requireSpark(t *testing.T) {
	if os.Getenv("TEMPANO_TEST_AWS_JAR") == "" {
		testkit.Missing(t, "set TEMPANO_TEST_AWS_JAR to iceberg-aws-bundle")
	}
	pytest.RequireSpark(t)
}

// do returns the last line that the code prints.
func (e engine) do(code string) string {
	e.t.Helper()
	result := e.run(e.t, e.t.TempDir(), e.lines+code)
	if result.Error != "" {
		e.t.Fatalf("%.5000s", result.Error)
	}
	printed := strings.TrimSpace(result.Stdout)
	return printed[strings.LastIndex(printed, "\n")+1:]
}

func (e engine) sql(statements ...string) {
	e.t.Helper()
	e.do(fmt.Sprintf("for statement in %s:\n    spark.sql(statement).collect()", sandbox.JSONText(statements)))
}

// wantRows checks that the page and each engine read just those rows.
func (c *connection) wantRows(table, want string, readers ...engine) {
	c.t.Helper()
	decode := func(text string) (rows [][]sandbox.Value) {
		check(c.t, sandbox.DecodeJSON([]byte(text), &rows))
		return rows
	}
	read := [][][]sandbox.Value{c.state(table).Rows}
	for _, e := range readers {
		read = append(read, decode(e.do("import json\nprint(json.dumps("+fmt.Sprintf(e.rows, table)+", default=str))")))
	}
	for i, rows := range read {
		if diff := cmp.Diff(sorted(decode(want)), sorted(rows)); diff != "" {
			c.t.Errorf("%s, reader %d (0 is the page): -want +got\n%s", table, i, diff)
		}
	}
}

func TestPyIcebergAndSparkShareACatalogUnderABaseURL(t *testing.T) {
	pytest.Require(t)
	c, py, spark := engines(t, behindProxy(t).Student(), "empty")
	script, err := os.ReadFile("testdata/write_orders.py")
	check(t, err)
	py.do(string(script))
	const fromPyIceberg = `[[1,"Bogotá D.C.",null],[3,"a/b +c",null],[4,"Lima","new"]]`
	c.wantRows("shop.orders", fromPyIceberg, py)
	c.student.Get("/lab/catalog?table=shop.orders").Want(http.StatusOK, "PyIceberg 0.11.1")

	requireSpark(t)
	c.wantRows("shop.orders", fromPyIceberg, spark)
	spark.sql(
		"INSERT INTO shop.orders VALUES (5, 'São Paulo', 'spark')",
		"ALTER TABLE shop.orders RENAME COLUMN note TO remark",
		"DELETE FROM shop.orders WHERE id = 1",
		"CREATE NAMESPACE lake",
		"CREATE TABLE lake.draft PARTITIONED BY (bucket(2, id)) TBLPROPERTIES ('write.delete.mode' = 'merge-on-read') AS SELECT id, id * 10 AS n FROM range(6)",
		"ALTER TABLE lake.draft RENAME TO lake.numbers",
		"ALTER TABLE lake.numbers ADD COLUMN label string",
		"DELETE FROM lake.numbers WHERE n = 20",
		"CALL system.expire_snapshots(table => 'lake.numbers', older_than => TIMESTAMP '2999-01-01')",
		"CREATE TABLE lake.gone (id int) TBLPROPERTIES ('format-version' = '3')",
		"INSERT INTO lake.gone VALUES (1)",
		"DROP TABLE lake.gone PURGE",
	)
	c.student.Get("/lab/catalog?table=lake.numbers").Want(http.StatusOK, "Spark 4.1", "Iceberg Java 1.12.0").Lacks("lake.gone")
	py.do(`catalog.load_table("lake.numbers").delete("id > 3")`)
	c.wantRows("shop.orders", `[[3,"a/b +c",null],[4,"Lima","new"],[5,"São Paulo","spark"]]`, py, spark)
	c.wantRows("lake.numbers", `[[0,0,null],[1,10,null],[3,30,null]]`, py, spark)
}

func TestACopyOfTheLabHasItsRowsWithEveryKindOfDelete(t *testing.T) {
	student := apptest.Start(t).Student()
	var ops []string
	for _, name := range []string{"positions", "vectors", "equality"} {
		ops = append(ops, strings.ReplaceAll(`
			{"op":"create_table","table":"shop.T","columns":[{"name":"id","type":"long","required":true},{"name":"day","type":"date"},{"name":"price","type":"decimal(9,2)"}]},
			{"op":"add_partition","table":"shop.T","column":"day"},{"op":"add_partition","table":"shop.T","column":"price"},
			{"op":"append","table":"shop.T","rows":[{"id":1,"day":"2024-03-15","price":"1.50"},{"id":2,"day":"2024-03-15","price":"1.50"},{"id":3}]},
			{"op":"set_properties","table":"shop.T","set":{"write.delete.mode":"merge-on-read"}}`, ".T", "."+name))
	}
	student.PostJSON("/lab/load", `{"version":3,"ops":[`+strings.Join(ops, ",")+`,
		{"op":"delete","table":"shop.positions","where":"id = 2"},
		{"op":"upgrade_format","table":"shop.vectors","to":3},{"op":"delete","table":"shop.vectors","where":"id = 2"},
		{"op":"upsert","table":"shop.equality","on":["id"],"equality":true,"rows":[{"id":2,"day":"2024-03-15","price":"1.50"}]}]}`).Want(http.StatusOK)
	c, py, spark := engines(t, student, "lab")
	const kept, all = `[[1,"2024-03-15","1.50"],[3,null,null]]`, `[[1,"2024-03-15","1.50"],[2,"2024-03-15","1.50"],[3,null,null]]`
	c.wantRows("shop.positions", kept)
	c.wantRows("shop.vectors", kept)
	c.wantRows("shop.equality", all)

	pytest.Require(t)
	c.wantRows("shop.positions", kept, py)
	c.wantRows("shop.vectors", kept, py)

	requireSpark(t)
	spark.sql("INSERT INTO shop.vectors (id) VALUES (4)", "DELETE FROM shop.vectors WHERE id = 4")
	c.wantRows("shop.positions", kept, spark)
	c.wantRows("shop.vectors", kept, spark)
	c.wantRows("shop.equality", all, spark)
}

func TestTheLessonEndsWithCodeThatRuns(t *testing.T) {
	student := behindProxy(t).Student()
	page := student.Get("/lessons/catalogs/steps/connect").Want(http.StatusOK, `href="/playground/lab/catalog"`)
	pytest.Require(t)
	c, py, _ := engines(t, student, "lab")
	if folder := py.do(page.Find("code.language-python").Text()); !strings.HasSuffix(folder, "/kiosko/drafts") {
		t.Errorf("the table is at %s", folder)
	}
	c.wantRows("kiosko.notes", `[["Hola desde mi computadora"]]`)
}
