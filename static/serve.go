package static

import (
	"bytes"
	"net/http"
	"strconv"
	"time"
)

const (
	cacheForever = "public, max-age=31536000, immutable"
	cacheBriefly = "public, max-age=300"
	cacheNever   = "no-cache"
)

// Handler serves the URLs that Path returns. A page left open across a release
// asks with an old hash: it gets today's file, which it may not keep.
func Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch found, version := resolve(r.URL.Path); {
		case found == nil:
			http.NotFound(w, r)
		case version == found.version:
			found.serve(w, r, cacheForever)
		default:
			found.serve(w, r, cacheNever)
		}
	})
}

// Serve answers with one asset at a URL that has no hash, so it is cached only
// for minutes. It panics on an unknown name.
func Serve(w http.ResponseWriter, r *http.Request, name string) {
	mustFind(name).serve(w, r, cacheBriefly)
}

func (a *asset) serve(w http.ResponseWriter, r *http.Request, cacheControl string) {
	coding := chooseCoding(r.Header.Get("Accept-Encoding"))
	body := a.bodies[coding]()

	header := w.Header()
	header.Set("Content-Type", a.contentType)
	header.Set("Cache-Control", cacheControl)
	header.Set("ETag", strconv.Quote(a.version+"-"+coding))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Add("Vary", "Accept-Encoding")
	if coding != codingIdentity {
		header.Set("Content-Encoding", coding)
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}
