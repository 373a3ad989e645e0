package static

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"
)

const htmx = "third_party/htmx/htmx.min.js"

func get(url string, header http.Header) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, url, nil)
	request.Header = header
	reply := httptest.NewRecorder()
	Handler().ServeHTTP(reply, request)
	return reply
}

func TestHandler(t *testing.T) {
	tests := []struct {
		url, contentType, cache string
		status                  int
	}{
		{Path("app.css"), "text/css", cacheForever, 200},
		{Path("img/icon.svg"), "image/svg+xml", cacheForever, 200},
		{Path(Mermaid), "text/javascript", cacheForever, 200},
		{"/static/000000000000/" + htmx, "text/javascript", cacheNever, 200},
		{"/static/000000000000/js/missing.js", "text/plain", "", 404},
		{"/static/000000000000/js", "text/plain", "", 404},
		{"/static/000000000000/third_party/fetch.sh", "text/plain", "", 404},
		{"/static/app.css", "text/plain", "", 404},
		{"/app.css", "text/plain", "", 404},
	}
	for _, test := range tests {
		reply := get(test.url, nil)
		contentType, cache := reply.Header().Get("Content-Type"), reply.Header().Get("Cache-Control")
		if reply.Code != test.status || !strings.HasPrefix(contentType, test.contentType) || cache != test.cache {
			t.Errorf("got %d, %q, %q; want %+v", reply.Code, contentType, cache, test)
		}
		if got := Has(test.url); got != (test.status == 200) {
			t.Errorf("Has(%q) = %v", test.url, got)
		}
	}
}

func TestCompression(t *testing.T) {
	want := get(Path(htmx), nil).Body.Bytes()
	for accept, coding := range map[string]string{
		"gzip, deflate, br, zstd": "br",
		"GZIP;q=0.5":              "gzip",
		"br; q=0, *":              "gzip",
		"*":                       "br",
		"gzip;q=0.0, deflate":     "",
	} {
		reply := get(Path(htmx), http.Header{"Accept-Encoding": {accept}})
		if got := reply.Header().Get("Content-Encoding"); got != coding || reply.Header().Get("Vary") != "Accept-Encoding" {
			t.Fatalf("%q: got headers %v, want coding %q", accept, reply.Header(), coding)
		}
		var body io.Reader = reply.Body
		switch coding {
		case "br":
			body = brotli.NewReader(body)
		case "gzip":
			body, _ = gzip.NewReader(body)
		}
		if got, err := io.ReadAll(body); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%q: the body does not decode to the file: %v", accept, err)
		}
	}
}

func TestETagIsPerCoding(t *testing.T) {
	tag := get(Path(htmx), nil).Header().Get("ETag")
	if reply := get(Path(htmx), http.Header{"If-None-Match": {tag}}); reply.Code != http.StatusNotModified {
		t.Errorf("same coding: got %d", reply.Code)
	}
	if reply := get(Path(htmx), http.Header{"If-None-Match": {tag}, "Accept-Encoding": {"gzip"}}); reply.Code != http.StatusOK {
		t.Errorf("another coding: got %d", reply.Code)
	}
}

func TestServeCachesBriefly(t *testing.T) {
	reply := httptest.NewRecorder()
	Serve(reply, httptest.NewRequest(http.MethodGet, "/fixed.js", nil), htmx)
	if header := reply.Header(); header.Get("Cache-Control") != cacheBriefly || header.Get("ETag") == "" || reply.Body.Len() == 0 {
		t.Errorf("got %v and %d bytes", header, reply.Body.Len())
	}
}

func TestPathPanicsOnUnknownName(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	Path("js/missing.js")
}

func TestRelativeImportsKeepTheirVersion(t *testing.T) {
	imports := regexp.MustCompile(`(?:from|import) ?["'](\.\.?/[^"']+\.m?js)["']`)
	seen := 0
	for name, module := range embedded() {
		if path.Ext(name) != ".js" && path.Ext(name) != ".mjs" {
			continue
		}
		for _, match := range imports.FindAllSubmatch(module.bodies[codingIdentity](), -1) {
			seen++
			url := path.Join(path.Dir(Path(name)), string(match[1]))
			if get(url, nil).Header().Get("Cache-Control") != cacheForever {
				t.Errorf("%s imports %s, which is missing or in another bundle", name, match[1])
			}
		}
	}
	if seen == 0 {
		t.Error("found no import")
	}
}

func loadSample(t *testing.T, changed string) map[string]*asset {
	t.Helper()
	fsys := fstest.MapFS{}
	for _, name := range []string{"css/b.css", "css/a.css", "js/a.js", "js/b.js", "third_party/x/x.js", "third_party/y/y.js"} {
		fsys[name] = &fstest.MapFile{Data: []byte(name)}
	}
	if changed != "" {
		fsys[changed].Data = []byte("changed")
	}
	assets, err := load(fsys)
	if err != nil {
		t.Fatal(err)
	}
	return assets
}

func TestStyleSheetsAreJoinedInNameOrder(t *testing.T) {
	if got := string(loadSample(t, "")["app.css"].bodies[codingIdentity]()); got != "css/a.css\ncss/b.css\n" {
		t.Errorf("got %q", got)
	}
}

func TestAChangeExpiresOnlyItsBundle(t *testing.T) {
	before := loadSample(t, "")
	for changed, expired := range map[string][]string{
		"css/b.css":          {"app.css"},
		"js/b.js":            {"js/a.js", "js/b.js"},
		"third_party/x/x.js": {"third_party/x/x.js"},
	} {
		for name, after := range loadSample(t, changed) {
			if got := after.version != before[name].version; got != slices.Contains(expired, name) {
				t.Errorf("after a change to %s, %s has a new version: %v", changed, name, got)
			}
		}
	}
}

func TestUnknownFileTypeIsRefused(t *testing.T) {
	if _, err := load(fstest.MapFS{"img/a.tiff": {}}); err == nil || !strings.Contains(err.Error(), "img/a.tiff") {
		t.Errorf("got %v", err)
	}
}
