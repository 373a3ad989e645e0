package server

import (
	"fmt"
	"net/http"
	"path"
	"strings"

	"tempano/server/internal/web"
	"tempano/static"
)

// serveWorker answers with the script of an editor's worker. A worker obeys the
// policy of its own response, so each editor has its own URL for the same script:
// Python can then reach its own files and its own workspace, and nothing else.
func serveWorker(r *web.Request, p codePage) error {
	folder := func(asset string) string { return r.OwnURL(path.Dir(static.Path(asset))) + "/" }
	files := folder(static.Pyodide) + " " + folder(static.PythonWorker)
	r.ReplyHeader().Set("Content-Security-Policy", strings.Join([]string{
		"default-src 'none'",
		"worker-src 'none'",
		"script-src " + files + " 'wasm-unsafe-eval'",
		"connect-src " + files + " " + r.OwnURL(p.path()+"/call"),
	}, "; "))
	script := fmt.Appendf(nil, "import %q;\n", r.Env().Base+static.Path(static.PythonWorker))
	return r.Send(http.StatusOK, "text/javascript; charset=utf-8", script)
}
