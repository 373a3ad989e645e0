package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"tempano/server"
)

// shutdownTime is how long requests under way get to finish. Docker waits ten
// seconds before it kills.
const shutdownTime = 8 * time.Second

type serveOptions struct {
	addr       string
	lessonsDir string
	watch      bool
	config     server.Config
}

func serveCommand(flags *flag.FlagSet) action {
	o := &serveOptions{config: server.DefaultConfig()}
	c := &o.config
	flags.StringVar(&o.addr, "addr", "127.0.0.1:8080", "the `address` to listen on; 0.0.0.0:8080 lets other machines in")
	flags.StringVar(&c.DataDir, "data-dir", c.DataDir, "the `folder` for progress and warehouses")
	flags.StringVar(&o.lessonsDir, "lessons", "", "a `folder` of lessons to serve in place of the built-in ones")
	flags.BoolVar(&o.watch, "watch", false, "reload --lessons as they are edited")
	flags.Var(&c.BaseURL, "base-url", "the public `URL` behind a proxy, such as https://example.org/playground/")
	flags.Var(&c.FrameAncestors, "frame-ancestors", "the only `origins` that may frame the embeds, separated by spaces or commas (default any)")
	limitFlags(flags, &c.Limits)
	flags.Var(size(&c.UploadBytes), "max-upload", "the largest `size` of a spreadsheet")
	flags.Var(size(&c.DiskBytes), "max-disk", "the `size` of all warehouses together, beyond which idle ones are deleted")
	flags.Var(duration(&c.IdleLife), "idle-life", "the `time` that an unused warehouse is kept")
	flags.Var(count(&c.ClassSize), "max-class", "the most `students` in a class")
	return o.serve
}

func (o *serveOptions) serve(ctx context.Context, console Console, _ []string) (err error) {
	slog.SetDefault(slog.New(slog.NewJSONHandler(console.Err, nil)))
	if o.watch && o.lessonsDir == "" {
		return unusable("--watch needs --lessons")
	}
	loaded := fingerprint(o.lessonsDir)
	if o.config.Lessons, err = loadLessons(ctx, o.lessonsDir, o.config.Limits); err != nil {
		return err
	}
	o.config.InstructorKey = console.Getenv(keyVariable)
	app, err := server.New(ctx, o.config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, app.Close()) }()

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", o.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	if public := o.config.BaseURL.String(); public != "" {
		console.printf("Témpano is at %s (listening on %s)\n", public, listener.Addr())
	} else {
		console.printf("Témpano is at http://%s/\n", listener.Addr())
	}
	announceInstructor(console, app, cmp.Or(o.config.BaseURL.String(), "http://"+listener.Addr().String()))

	ctx, stop := context.WithCancel(ctx)
	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	background.Go(func() { app.Maintain(ctx) })
	if o.watch {
		background.Go(func() { o.watchLessons(ctx, console, app, loaded) })
	}
	return serveUntilDone(ctx, listener, app)
}

func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler) error {
	web := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       2 * time.Minute,
		WriteTimeout:      5 * time.Minute,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	slog.Info("shutting down")
	deadline, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTime)
	defer cancel()
	if web.Shutdown(deadline) != nil {
		return web.Close()
	}
	return nil
}
