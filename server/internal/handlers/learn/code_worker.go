package learn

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
	policy := pathsPolicy(r.OwnURL(""), p)
	if strings.Contains(r.OwnURL(""), "://[") {
		// A policy cannot name an IPv6 address. A browser obeys both of these, so that
		// one keeps the worker to this origin and the other to these paths.
		policy = workerPolicy("'self'", "") + ", " + pathsPolicy("*:*"+r.Env().Base, p)
	}
	r.ReplyHeader().Set("Content-Security-Policy", policy)
	script := fmt.Appendf(nil, "import %q;\n", r.Env().Base+static.Path(static.PythonWorker))
	return r.Send(http.StatusOK, "text/javascript; charset=utf-8", script)
}

// pathsPolicy allows Python's files and one editor's calls, under that root.
func pathsPolicy(root string, p codePage) string {
	folder := func(asset string) string { return root + path.Dir(static.Path(asset)) + "/" }
	return workerPolicy(folder(static.Pyodide)+" "+folder(static.PythonWorker), root+p.path()+"/call")
}

func workerPolicy(files, call string) string {
	return strings.Join([]string{
		"default-src 'none'",
		"worker-src 'none'",
		"script-src " + files + " 'wasm-unsafe-eval'",
		strings.TrimSpace("connect-src " + files + " " + call),
	}, "; ")
}
