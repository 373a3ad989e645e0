package catalog

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"

	"tempano/sandbox"
	"tempano/server/internal/catalog"
	"tempano/server/internal/handlers"
	"tempano/server/internal/web"
	"tempano/views/paths"
)

// endpoint is one of the specification's.
type endpoint struct {
	method, path string
	handle       func(client) error
	// commits is true if it starts a child process.
	commits bool
}

const (
	namespacePath = "/namespaces/{namespace}"
	tablePath     = namespacePath + "/tables/{table}"
)

var endpoints = []endpoint{
	{http.MethodGet, "/namespaces", listNamespaces, false},
	{http.MethodPost, "/namespaces", createNamespace, false},
	{http.MethodGet, namespacePath, loadNamespace, false},
	{http.MethodHead, namespacePath, findNamespace, false},
	{http.MethodDelete, namespacePath, dropNamespace, false},
	{http.MethodPost, namespacePath + "/properties", changeProperties, false},
	{http.MethodGet, namespacePath + "/tables", listTables, false},
	{http.MethodPost, namespacePath + "/tables", createTable, true},
	{http.MethodPost, namespacePath + "/register", registerTable, true},
	{http.MethodGet, tablePath, loadTable, false},
	{http.MethodHead, tablePath, findTable, false},
	{http.MethodPost, tablePath, commitTable, true},
	{http.MethodDelete, tablePath, dropTable, false},
	{http.MethodGet, tablePath + "/credentials", loadCredentials, false},
	{http.MethodPost, "/tables/rename", renameTable, false},
	{http.MethodPost, "/transactions/commit", commitTransaction, true},
}

func registerREST(rt handlers.Router, s Services) {
	serve := func(e endpoint) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := rt.Entrance.Site.Request(c)
			err := s.serveREST(r, rt.Entrance, e)
			if r.Admission = nil; err == nil || c.Response().Committed {
				return err
			}
			refused, message := explain(r, err)
			return r.JSON(refused.status, object{"error": object{"message": message, "type": refused.exception, "code": refused.status}})
		}
	}
	asRoute := strings.NewReplacer("{", ":", "}", "")
	for _, e := range append([]endpoint{{http.MethodGet, "/config", showConfig, false}}, endpoints...) {
		rt.Add(e.method, paths.CatalogREST+"/v1"+asRoute.Replace(e.path), serve(e))
	}
	rt.Any(paths.CatalogREST+"/*", serve(endpoint{handle: func(c client) error {
		return catalog.Error{Kind: catalog.NotOffered, Detail: c.HTTP().Method + " " + c.Param("*")}
	}}))
}

func (s Services) serveREST(r *web.Request, entrance handlers.Entrance, e endpoint) error {
	opened, err := s.Catalogs.WithToken(bearer(r))
	if err != nil {
		return err
	}
	c, err := admit(r, entrance.Gate, opened)
	if err != nil {
		return err
	}
	defer c.pass.Leave()
	bytes := int64(4 * (catalog.RecordBytes + catalog.MetadataBytes))
	if e.commits {
		bytes += s.Limits.Child.Reserved()
	}
	if err := c.enter(bytes); err != nil {
		return err
	}
	return e.handle(c)
}

func bearer(r *web.Request) string {
	if scheme, token, _ := strings.Cut(r.Header(echo.HeaderAuthorization), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

type object = map[string]any

func (c client) decode(target any) error {
	if err := json.Unmarshal(c.Body, target); err != nil {
		return catalog.Error{Kind: catalog.Invalid, Detail: err.Error()}
	}
	return nil
}

// reply answers with the value, or with nothing if it is nil.
func (c client) reply(value any, err error) error {
	switch {
	case err != nil:
		return err
	case value == nil:
		return c.NoContent()
	}
	return c.JSON(http.StatusOK, value)
}

// asName reads a part of a path. Iceberg Java writes a space there as a plus.
func asName(text string) string { return strings.ReplaceAll(text, "+", " ") }

// asNamespace also reads the separator of the clients that escape it twice.
func asNamespace(text string) catalog.Namespace {
	return strings.FieldsFunc(strings.ReplaceAll(asName(text), "%1F", "\x1f"), func(r rune) bool { return r == '\x1f' })
}

func (c client) namespace() catalog.Namespace { return asNamespace(c.Param("namespace")) }

func (c client) table() catalog.Name {
	return catalog.Name{Namespace: c.namespace(), Name: asName(c.Param("table"))}
}

var javaVersion = regexp.MustCompile(`^Apache Iceberg (\S+)`)

// program names the client, as the page shows it beside its commits.
func (c client) program() string {
	const longest = 40
	name, _, _ := strings.Cut(c.Header("User-Agent"), " ")
	if version := javaVersion.FindStringSubmatch(c.Header("X-Client-Version")); version != nil {
		name = "Iceberg Java " + version[1]
	}
	return sandbox.Clip(strings.ToValidUTF8(strings.ReplaceAll(name, "/", " "), ""), longest)
}

func (c client) storage() map[string]string {
	return map[string]string{"s3.endpoint": c.OwnURL(paths.CatalogS3), "s3.path-style-access": "true", "s3.region": region, "client.region": region}
}

// credentials has a session token only because Trino ignores credentials without one.
func (c client) credentials() map[string]string {
	config, key := c.storage(), catalog.AccessKey(bearer(c.Request))
	config["s3.access-key-id"], config["s3.secret-access-key"], config["s3.session-token"] = key, c.catalog.SecretKey(key), c.catalog.Bucket()
	return config
}

func showConfig(c client) error {
	var offered []string
	for _, e := range endpoints {
		offered = append(offered, e.method+" /v1/{prefix}"+e.path)
	}
	overrides := c.storage()
	overrides["token-refresh-enabled"] = "false" // a token lasts until its student replaces it
	return c.reply(object{"defaults": object{}, "overrides": overrides, "endpoints": offered}, nil)
}

func listNamespaces(c client) error {
	names, err := c.catalog.Namespaces(asNamespace(c.Query("parent")))
	return c.reply(object{"namespaces": names}, err)
}

type namespaceJSON struct {
	Namespace  catalog.Namespace `json:"namespace"`
	Properties map[string]string `json:"properties"`
}

func createNamespace(c client) error {
	var asked namespaceJSON
	if err := c.decode(&asked); err != nil {
		return err
	}
	if asked.Properties == nil {
		asked.Properties = map[string]string{}
	}
	return c.reply(asked, c.catalog.CreateNamespace(asked.Namespace, asked.Properties))
}

func loadNamespace(c client) error {
	properties, err := c.catalog.Properties(c.namespace())
	return c.reply(namespaceJSON{c.namespace(), properties}, err)
}

func findNamespace(c client) error {
	_, err := c.catalog.Properties(c.namespace())
	return c.reply(nil, err)
}

func dropNamespace(c client) error { return c.reply(nil, c.catalog.DropNamespace(c.namespace())) }

func changeProperties(c client) error {
	var asked struct {
		Updates  map[string]string
		Removals []string
	}
	if err := c.decode(&asked); err != nil {
		return err
	}
	return c.reply(c.catalog.ChangeProperties(c.namespace(), asked.Updates, asked.Removals))
}

func listTables(c client) error {
	names, err := c.catalog.Tables(c.namespace())
	return c.reply(object{"identifiers": names}, err)
}

// replyWithTable passes the metadata on as it is stored.
func (c client) replyWithTable(table catalog.Loaded, err error) error {
	if err != nil {
		return err
	}
	rest := object{"config": c.credentials()}
	if table.Pointer != "" {
		rest["metadata-location"] = table.Pointer
	}
	ending, err := json.Marshal(rest)
	if err != nil {
		return err
	}
	return c.Stream(http.StatusOK, echo.MIMEApplicationJSON, func(w io.Writer) error {
		_, err := fmt.Fprintf(w, `{"metadata":%s,%s`, table.Metadata, ending[len("{"):])
		return err
	})
}

func createTable(c client) error {
	var asked struct {
		Name  string
		Stage bool `json:"stage-create"`
	}
	if err := c.decode(&asked); err != nil {
		return err
	}
	name := catalog.Name{Namespace: c.namespace(), Name: asked.Name}
	if asked.Stage {
		return c.replyWithTable(c.catalog.Stage(c.Context(), name, c.Body))
	}
	return c.replyWithTable(c.catalog.Commit(c.Context(), c.program(), catalog.Change{Name: name, Body: c.Body, Create: true}))
}

func registerTable(c client) error {
	var asked struct {
		Name    string
		Pointer string `json:"metadata-location"`
	}
	if err := c.decode(&asked); err != nil {
		return err
	}
	return c.replyWithTable(c.catalog.Register(c.Context(), catalog.Name{Namespace: c.namespace(), Name: asked.Name}, asked.Pointer))
}

func loadTable(c client) error { return c.replyWithTable(c.catalog.Load(c.table())) }

func findTable(c client) error {
	_, err := c.catalog.Load(c.table())
	return c.reply(nil, err)
}

func loadCredentials(c client) error {
	_, err := c.catalog.Load(c.table())
	return c.reply(object{"storage-credentials": []object{{"prefix": c.catalog.Root(), "config": c.credentials()}}}, err)
}

func commitTable(c client) error {
	if err := c.decode(new(struct{})); err != nil {
		return err
	}
	return c.replyWithTable(c.catalog.Commit(c.Context(), c.program(), catalog.Change{Name: c.table(), Body: c.Body}))
}

func commitTransaction(c client) error {
	var bodies struct {
		Changes []json.RawMessage `json:"table-changes"`
	}
	if err := c.decode(&bodies); err != nil {
		return err
	}
	changes := make([]catalog.Change, len(bodies.Changes))
	for i, body := range bodies.Changes {
		var asked struct{ Identifier catalog.Name }
		if err := json.Unmarshal(body, &asked); err != nil {
			return catalog.Error{Kind: catalog.Invalid, Detail: err.Error()}
		}
		changes[i] = catalog.Change{Name: asked.Identifier, Body: body}
	}
	_, err := c.catalog.Commit(c.Context(), c.program(), changes...)
	return c.reply(nil, err)
}

func dropTable(c client) error {
	return c.reply(nil, c.catalog.Drop(c.table(), strings.EqualFold(c.Query("purgeRequested"), "true")))
}

func renameTable(c client) error {
	var asked struct{ Source, Destination catalog.Name }
	if err := c.decode(&asked); err != nil {
		return err
	}
	return c.reply(nil, c.catalog.Rename(asked.Source, asked.Destination))
}
