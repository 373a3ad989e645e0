package clients_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"

	"tempano/sandbox"
	"tempano/server/testkit/apptest"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// connection is a student's browser, and a client of their catalog.
type connection struct {
	URI, Token string

	t       *testing.T
	student *apptest.Client
	// These are known once it has made a table.
	bucket  string
	storage map[string]string
}

func connect(t *testing.T, app *apptest.App) *connection {
	return connectAs(t, app.Student().With("X-Tempano-Language", "en"), "")
}

func connectAs(t *testing.T, student *apptest.Client, from string) *connection {
	t.Helper()
	c := &connection{t: t, student: student}
	student.With("Accept", "application/json").Post("/lab/catalog", "from", from).Want(http.StatusOK).Decode(c)
	return c
}

func (c *connection) send(request *http.Request) (status int, body string) {
	request.Close = true // the server may restart
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		c.t.Error(err)
		return 0, ""
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(content)
}

func (c *connection) want(request *http.Request, status int, texts []string) string {
	c.t.Helper()
	got, body := c.send(request)
	if got != status || slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(body, text) }) || strings.Contains(body, "⟦") {
		c.t.Fatalf("%s %s: %d %.1500s\nwant %d with %q", request.Method, request.URL, got, body, status, texts)
	}
	return body
}

// restRequest takes a call such as "GET /namespaces".
func (c *connection) restRequest(call, body string) *http.Request {
	method, path, _ := strings.Cut(call, " ")
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.URI+"/v1"+path, strings.NewReader(body))
	check(c.t, err)
	request.Header.Set("Authorization", "Bearer "+c.Token)
	request.Header.Set("Content-Type", "application/json")
	return request
}

func (c *connection) rest(call, body string, status int, texts ...string) string {
	c.t.Helper()
	return c.want(c.restRequest(call, body), status, texts)
}

// s3Request is signed by Amazon's own library.
func (c *connection) s3Request(call, body string) *http.Request {
	method, path, _ := strings.Cut(call, " ")
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.storage["s3.endpoint"]+"/"+c.bucket+path, strings.NewReader(body))
	check(c.t, err)
	hash := fmt.Sprintf("%x", sha256.Sum256([]byte(body)))
	request.Header.Set("X-Amz-Content-Sha256", hash)
	credentials := aws.Credentials{AccessKeyID: c.storage["s3.access-key-id"], SecretAccessKey: c.storage["s3.secret-access-key"]}
	check(c.t, v4.NewSigner().SignHTTP(c.t.Context(), credentials, request, hash, "s3", c.storage["s3.region"], time.Now(),
		func(o *v4.SignerOptions) { o.DisableURIPathEscaping = true }))
	return request
}

func (c *connection) s3(call, body string, status int, texts ...string) string {
	c.t.Helper()
	return c.want(c.s3Request(call, body), status, texts)
}

const (
	tables   = "/namespaces/shop/tables"
	orders   = tables + "/orders"
	idColumn = `{"type":"struct","fields":[{"id":1,"name":"id","type":"long","required":false}]}`
)

type loaded struct {
	Pointer  string `json:"metadata-location"`
	Config   map[string]string
	Metadata struct{ Location string }
}

func (c *connection) loadOrders() (table loaded) {
	c.t.Helper()
	check(c.t, json.Unmarshal([]byte(c.rest("GET "+orders, "", http.StatusOK)), &table))
	c.storage, c.bucket = table.Config, strings.Split(table.Pointer, "/")[2]
	return table
}

// withOrders makes the empty table shop.orders.
func (c *connection) withOrders() *connection {
	c.t.Helper()
	c.rest("POST /namespaces", `{"namespace":["shop"]}`, http.StatusOK)
	c.rest("POST "+tables, `{"name":"orders","schema":`+idColumn+`}`, http.StatusOK)
	c.loadOrders()
	return c
}

func (c *connection) state(table string) (state sandbox.State) {
	c.t.Helper()
	c.student.Get("/lab/catalog/state.json?table=" + table).Want(http.StatusOK).Decode(&state)
	if state.Unread != nil || state.Sampled {
		c.t.Errorf("%s was not read whole: %v", table, state.Unread)
	}
	return state
}

func sorted(rows [][]sandbox.Value) (lines []string) {
	for _, row := range rows {
		lines = append(lines, sandbox.JSONText(row))
	}
	return slices.Sorted(slices.Values(lines))
}
