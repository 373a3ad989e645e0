package cli

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"time"

	"tempano/server"
)

// shutdownTime is how long requests under way get to finish. Docker waits ten
// seconds before it kills.
const shutdownTime = 8 * time.Second

func listen(ctx context.Context, address, flagName string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --%s", err, flagName)
	}
	return listener, nil
}

// adminRoutes are for an address that only the host's own tools can reach.
func adminRoutes(app *server.Server) http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", app.Metrics())
	routes.HandleFunc("GET /debug/pprof/", pprof.Index)
	routes.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	return routes
}

func (o *serveOptions) serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler) error {
	// Bodies and replies renew their deadlines as they move.
	web := &http.Server{
		Handler:        handler,
		ReadTimeout:    o.config.ClientTimeout,
		WriteTimeout:   10 * time.Minute,
		IdleTimeout:    30 * time.Second,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	deadline, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTime)
	defer cancel()
	if web.Shutdown(deadline) != nil {
		return web.Close()
	}
	return nil
}
