package clients_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tempano/server/testkit/apptest"
)

func updates(list ...string) string {
	return `{"requirements":[],"updates":[` + strings.Join(list, ",") + `]}`
}

func addSnapshot(id, sequence int, list string) string {
	return fmt.Sprintf(`{"action":"add-snapshot","snapshot":{"snapshot-id":%d,"sequence-number":%d,"timestamp-ms":%d,"manifest-list":%q,"summary":{"operation":"append"}}}`,
		id, sequence, time.Now().UnixMilli(), list)
}

func switchSchema(fields string) string {
	return updates(`{"action":"add-schema","schema":{"type":"struct","fields":[{"id":1,"name":"id","type":"long","required":false}`+fields+`]}}`,
		`{"action":"set-current-schema","schema-id":-1}`)
}

func TestOneOfSeveralRacingCommitsWinsAndTheRestAreStale(t *testing.T) {
	c := connect(t, apptest.Start(t)).withOrders()
	list := c.loadOrders().Metadata.Location + "/metadata/list.avro"
	statuses := make([]int, 4)
	var writers sync.WaitGroup
	for i := range statuses {
		request := c.restRequest("POST "+orders, fmt.Sprintf(`{"requirements":[{"type":"assert-ref-snapshot-id","ref":"main","snapshot-id":null}],
			"updates":[%s,{"action":"set-snapshot-ref","ref-name":"main","type":"branch","snapshot-id":%d}]}`, addSnapshot(i+1, 1, list), i+1))
		writers.Go(func() { statuses[i], _ = c.send(request) })
	}
	writers.Wait()
	if slices.Sort(statuses); !slices.Equal(statuses, []int{200, 409, 409, 409}) {
		t.Errorf("the statuses are %v", statuses)
	}
	c.rest("POST "+orders, updates(addSnapshot(9, 1, list)), http.StatusConflict, "CommitFailedException", "sequence number 1")
	c.s3("GET ?list-type=2", "", http.StatusOK, "<KeyCount>2<")
}

func TestAStaleWriterCannotReuseADroppedColumnsID(t *testing.T) {
	c := connect(t, apptest.Start(t)).withOrders()
	c.rest("POST "+orders, switchSchema(`,{"id":2,"name":"secret","type":"string","required":false}`), http.StatusOK)
	c.rest("POST "+orders, switchSchema(""), http.StatusOK, `"current-schema-id":0`)
	c.rest("POST "+orders, switchSchema(`,{"id":2,"name":"note","type":"string","required":false}`), http.StatusConflict, "field id 2")
	again := switchSchema(`,{"id":2,"name":"secret","type":"string","required":false}`)
	c.rest("POST "+orders, again, http.StatusConflict, "field id 2")

	// A writer that shows that it knows of the column may bring it back.
	c.rest("POST "+orders, updates(`{"action":"set-current-schema","schema-id":1}`), http.StatusOK, `"current-schema-id":1`)
	c.rest("POST "+orders, switchSchema(""), http.StatusOK, `"current-schema-id":0`)
	knowing := strings.Replace(again, "[]", `[{"type":"assert-last-assigned-field-id","last-assigned-field-id":2}]`, 1)
	c.rest("POST "+orders, knowing, http.StatusOK, `"current-schema-id":1`)
}

func TestATransactionChangesAllItsTablesOrNone(t *testing.T) {
	c := connect(t, apptest.Start(t)).withOrders()
	c.rest("POST "+tables, `{"name":"items","schema":`+idColumn+`}`, http.StatusOK)
	both := func(schemaID int) string {
		const change = `{"identifier":{"namespace":["shop"],"name":%q},"requirements":[{"type":"assert-current-schema-id","current-schema-id":%d}],
			"updates":[{"action":"set-properties","updates":{"audited":"yes"}}]}`
		return `{"table-changes":[` + fmt.Sprintf(change, "orders", 0) + "," + fmt.Sprintf(change, "items", schemaID) + `]}`
	}
	before := c.loadOrders().Pointer
	c.rest("POST /transactions/commit", both(7), http.StatusConflict)
	c.s3("GET ?list-type=2", "", http.StatusOK, "<KeyCount>2<")
	c.rest("GET "+orders, "", http.StatusOK, `"metadata-location":"`+before)
	c.rest("POST /transactions/commit", both(0), http.StatusNoContent)
	c.rest("GET "+orders, "", http.StatusOK, "audited")
	c.rest("GET "+tables+"/items", "", http.StatusOK, "audited")
}

func TestDefaultsAndNestedIDsComeBackAsTheyWereSent(t *testing.T) {
	c := connect(t, apptest.Start(t)).withOrders()
	fields := []string{
		`{"id":1,"name":"at","required":false,"type":{"fields":[{"id":5,"initial-default":0.0,"name":"x","required":false,"type":"double","write-default":1.50}],"type":"struct"}}`,
		`{"doc":"grande","id":2,"initial-default":9007199254740993,"name":"n","required":true,"type":"long"}`,
		`{"id":3,"initial-default":"2024-03-15","name":"day","required":false,"type":"date"}`,
		`{"id":4,"name":"ok","required":false,"type":"boolean","write-default":false}`,
	}
	create := `{"name":"t","schema":{"type":"struct","fields":[` + strings.Join(fields, ",") + `]},"properties":{"format-version":"%d"}}`
	c.rest("POST "+tables, fmt.Sprintf(create, 2), http.StatusBadRequest, "format version 3")
	c.rest("POST "+tables, fmt.Sprintf(create, 3), http.StatusOK, fields...)
	c.rest("POST "+tables+"/t", updates(`{"action":"set-properties","updates":{"a":"b"}}`), http.StatusOK, fields...)
}

func TestLocationsOutsideTheCatalogAreRefused(t *testing.T) {
	app := apptest.Start(t)
	c, other := connect(t, app).withOrders(), connect(t, app).withOrders()
	before := c.loadOrders().Pointer
	for _, location := range []string{t.TempDir(), "s3://" + other.bucket + "/x", "s3://" + c.bucket + "/../x", "s3://" + c.bucket + "x/y"} {
		for _, update := range []string{
			fmt.Sprintf(`{"action":"set-location","location":%q}`, location), addSnapshot(1, 1, location),
			fmt.Sprintf(`{"action":"set-properties","updates":{"write.data.path":%q}}`, location),
		} {
			c.rest("POST "+orders, updates(update), http.StatusForbidden, "outside your catalog")
		}
		c.rest("POST "+tables, fmt.Sprintf(`{"name":"t","location":%q,"schema":%s}`, location, idColumn), http.StatusForbidden)
		c.rest("POST /namespaces", fmt.Sprintf(`{"namespace":["n"],"properties":{"location":%q}}`, location), http.StatusForbidden)
	}
	c.rest("POST /namespaces/shop/register", `{"name":"t","metadata-location":"`+other.loadOrders().Pointer+`"}`, http.StatusForbidden)
	c.rest("GET "+orders, "", http.StatusOK, `"metadata-location":"`+before)
}

func TestARenameAndADropLeaveTheFilesAndAPurgeDoesNot(t *testing.T) {
	c := connect(t, apptest.Start(t)).withOrders()
	pointer := c.loadOrders().Pointer
	const name = `<img src=x> año`
	c.rest("POST /tables/rename", `{"source":{"namespace":["shop"],"name":"orders"},"destination":{"namespace":["shop"],"name":"`+name+`"}}`, http.StatusNoContent)
	c.student.Get("/lab/catalog").Want(http.StatusOK, name).Lacks("<img src=x")
	c.rest("POST "+tables, `{"name":"orders","schema":`+idColumn+`}`, http.StatusOK, "/shop/orders-2")
	c.rest("DELETE "+tables+"/%3Cimg+src=x%3E%20a%C3%B1o", "", http.StatusNoContent)
	c.rest("POST /namespaces/shop/register", `{"name":"back","metadata-location":"`+pointer+`"}`, http.StatusOK)
	c.rest("DELETE "+tables+"/back?purgeRequested=True", "", http.StatusNoContent)
	c.s3("GET ?list-type=2", "", http.StatusOK, "<KeyCount>1<", "orders-2")
}

func TestBadRequestsAreRefusedByName(t *testing.T) {
	c := connect(t, apptest.Start(t)).withOrders()
	c.s3("PUT /shop/bad.metadata.json", `{"format-version":2}`, http.StatusOK)
	for _, bad := range []struct {
		call, body string
		status     int
	}{
		{"POST " + orders, "", 400},
		{"POST " + orders, updates(`{"action":"fly"}`), 400},
		{"POST " + orders, updates(`{"action":"set-current-schema","schema-id":5}`), 400},
		{"POST " + orders, `{"updates":` + strings.Repeat("[", 500) + strings.Repeat("]", 500) + `}`, 400},
		{"POST " + orders, strings.Repeat(" ", 2<<20), 413},
		{"POST " + tables + "/missing", updates(), 404},
		{"POST " + tables, `{"name":"a/b","schema":` + idColumn + `}`, 400},
		{"POST " + tables, `{"name":"t"}`, 400},
		{"POST /namespaces/missing/tables", `{"name":"t","schema":` + idColumn + `}`, 404},
		{"POST /namespaces", `{"namespace":[]}`, 400},
		{"POST /namespaces/shop/properties", `{"updates":{"a":"b"},"removals":["a"]}`, 422},
		{"POST /namespaces/shop/register", `{"name":"t","metadata-location":"s3://` + c.bucket + `/shop/bad.metadata.json"}`, 400},
		{"GET /namespaces/shop/views", "", 406},
	} {
		c.rest(bad.call, bad.body, bad.status, fmt.Sprintf(`"code":%d`, bad.status))
	}
}
