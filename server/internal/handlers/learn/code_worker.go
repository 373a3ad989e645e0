package learn

import (
	"net/http"
	"path"
	"strings"

	"tempano/server/internal/web"
	"tempano/static"
)

// serveWorker answers with the script of an editor's worker. A worker obeys the
// policy of its own response, so each editor has its own URL for the same script:
// Python can then reach its own files and its own workspace, and nothing else.
func serveWorker(r *web.Request, p codePage) error { return serveWorkerFor(r, p.path()+"/call") }

// serveWorkerFor allows calls to that path only.
func serveWorkerFor(r *web.Request, call string) error {
	policy := pathsPolicy(r.OwnURL(""), call)
	if strings.Contains(r.OwnURL(""), "://[") {
		// A policy cannot name an IPv6 address. A browser obeys both of these, so that
		// one keeps the worker to this origin and the other to these paths.
		policy = workerPolicy("'self'", "") + ", " + pathsPolicy("*:*"+r.Env().Base, call)
	}
	r.ReplyHeader().Set("Content-Security-Policy", policy)
	// The script is sent whole, because Firefox takes a worker's import for another worker.
	return r.Send(http.StatusOK, "text/javascript; charset=utf-8", static.PythonWorkerScript())
}

// pathsPolicy allows Python's files and one editor's calls, under that root.
func pathsPolicy(root, call string) string {
	folder := func(asset string) string { return root + path.Dir(static.Path(asset)) + "/" }
	return workerPolicy(folder(static.Pyodide)+" "+folder(static.PythonWorker), root+call)
}

func workerPolicy(files, call string) string {
	return strings.Join([]string{
		"default-src 'none'",
		"worker-src 'none'",
		"script-src " + files + " 'wasm-unsafe-eval'",
		strings.TrimSpace("connect-src " + files + " " + call),
	}, "; ")
}
