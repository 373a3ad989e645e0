package cli

import (
	"context"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"net/netip"
	"os"
	"strings"
	"time"

	"tempano/server"
)

// shutdownTime is how long requests under way get to finish. Docker waits ten
// seconds before it kills.
const shutdownTime = 8 * time.Second

func listen(ctx context.Context, address, flagName string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if errors.Is(err, os.ErrPermission) {
		return nil, fmt.Errorf("%w; a port under 1024 needs root or, on Linux, `sudo setcap cap_net_bind_service=+ep` on this program; or choose another address with --%s", err, flagName)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --%s", err, flagName)
	}
	return listener, nil
}

func addressOf(listener net.Listener) netip.AddrPort {
	return netip.MustParseAddrPort(listener.Addr().String())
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
		ErrorLog:       log.New(connectionLog{}, "", 0),
		// One connection's share of memory and of the queue stays near what it is in HTTP/1.
		HTTP2: &http.HTTP2Config{MaxConcurrentStreams: 32, MaxReceiveBufferPerConnection: 128 << 10, MaxReadFrameSize: 16 << 10},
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

// connectionLog takes net/http's complaints. On a public port, scanners cause those
// about TLS and HTTP/2 all day, and they name the visitor's address.
type connectionLog struct{}

func (connectionLog) Write(line []byte) (int, error) {
	text, level := strings.TrimSpace(string(line)), slog.LevelWarn
	if strings.HasPrefix(text, "http: TLS handshake error") || strings.HasPrefix(text, "http2: ") {
		level = slog.LevelDebug
	}
	slog.Log(context.Background(), level, text)
	return len(line), nil
}
