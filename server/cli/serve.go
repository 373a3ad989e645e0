package cli

import (
	"context"
	"errors"
	"flag"
	"log/slog"

	"golang.org/x/sync/errgroup"

	"tempano/server"
)

type serveOptions struct {
	addr        string
	domain      domainOptions
	metricsAddr string
	logLevel    slog.Level
	lessonsDir  string
	watch       bool
	config      server.Config
}

func serveCommand(flags *flag.FlagSet) action {
	o := &serveOptions{config: server.DefaultConfig()}
	c := &o.config
	flags.StringVar(&o.addr, "addr", "127.0.0.1:8080", "the `address` to listen on; 0.0.0.0:8080 lets other machines in, and --domain makes it :443")
	o.domain.declare(flags)
	dataDirFlag(flags, &c.DataDir)
	flags.StringVar(&c.Backups.Dir, "backup-dir", "", "a `folder` to back up into, on a schedule")
	flags.Var(duration(&c.Backups.Every), "backup-every", "the `time` between those backups")
	flags.Var(count(&c.Backups.Keep), "backup-keep", "how many of those `backups` are kept")
	flags.StringVar(&o.lessonsDir, "lessons", "", "a `folder` of lessons to serve in place of the built-in ones")
	flags.BoolVar(&o.watch, "watch", false, "reload --lessons as they are edited")
	flags.Var(&c.BaseURL, "base-url", "the public `URL` behind a proxy, such as https://example.org/playground/")
	flags.Var(&c.FrameAncestors, "frame-ancestors", "the only `origins` that may frame the embeds, separated by spaces or commas (default any)")
	limitFlags(flags, &c.Limits)
	flags.Var(size(&c.UploadBytes), "max-upload", "the largest `size` of a spreadsheet")
	flags.Var(size(&c.DiskBytes), "max-disk", "the `size` of all warehouses together, beyond which idle ones are deleted")
	flags.Var(duration(&c.IdleLife), "idle-life", "the `time` that an unused warehouse is kept")
	flags.BoolVar(&c.NoCatalog, "no-catalog", false, "give students no REST catalog")
	flags.Var(duration(&c.CatalogLife), "catalog-life", "the `time` that an unused REST catalog is kept")
	flags.Var(count(&c.ClassSize), "max-class", "the most `students` in a class")
	flags.Var(duration(&c.ProgressLife), "progress-life", "the `time` that a student in no class is kept after their last visit")
	flags.Var(size(&c.DatabaseBytes), "max-database", "the database's largest `size`; classes may take half as much again")
	flags.Var(size(&c.MemoryBytes), "max-memory", "the `size` of memory to live in; under 512 MB, it lowers the default limits on rows and sizes")
	flags.Var(count(&c.Workers), "workers", "how many `requests` run at once")
	flags.Var(count(&c.QueueLength), "queue", "how many `requests` may wait, from classes and again from everyone else")
	flags.Var(duration(&c.ClientTimeout), "client-timeout", "the `time` that a client gets to send or take each 64 KB")
	flags.StringVar(&o.metricsAddr, "metrics-addr", "", "an `address` at which to serve /metrics and /debug/pprof/, with no key")
	flags.TextVar(&o.logLevel, "log-level", slog.LevelInfo, "the least `level` logged: debug, info, warn or error")
	return func(ctx context.Context, console Console, operands []string) error {
		fitToMemory(flags, c)
		given := givenFlags(flags)
		if c.Backups.Dir == "" && (given["backup-every"] || given["backup-keep"]) {
			return unusable("--backup-every and --backup-keep need --backup-dir")
		}
		if err := o.followDomain(given); err != nil {
			return err
		}
		return o.serve(ctx, console, operands)
	}
}

func (o *serveOptions) serve(ctx context.Context, console Console, _ []string) (err error) {
	slog.SetDefault(slog.New(slog.NewJSONHandler(console.Err, &slog.HandlerOptions{Level: o.logLevel})))
	if o.watch && o.lessonsDir == "" {
		return unusable("--watch needs --lessons")
	}
	loaded := fingerprint(o.lessonsDir)
	if o.config.Lessons, err = loadLessons(ctx, o.lessonsDir, o.config.Limits); err != nil {
		return err
	}
	liveIn(o.config.MemoryBytes)
	o.config.InstructorKey = console.Getenv(keyVariable)
	site := &addresses{baseURL: o.config.BaseURL.String(), network: networkAddresses}
	o.config.NetworkOrigin = site.networkOrigin
	app, err := server.New(ctx, o.config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, app.Close()) }()

	listener, err := listen(ctx, o.addr, "addr")
	if err != nil {
		return err
	}
	defer listener.Close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	if o.domain.name != "" {
		if listener, err = o.secure(ctx, group, console, listener); err != nil {
			return err
		}
	}
	if o.metricsAddr != "" {
		metrics, err := listen(ctx, o.metricsAddr, "metrics-addr")
		if err != nil {
			return err
		}
		slog.Info("serving metrics", "address", metrics.Addr().String())
		group.Go(func() error { return o.serveUntilDone(ctx, metrics, adminRoutes(app)) })
	}
	site.listening = addressOf(listener)
	announceInstructor(console, site.announce(console), app.KeyFile())
	if o.domain.name != "" && site.listening.Port() != 443 {
		console.printf("Port 443, which browsers and the certificate authority use, must lead to port %d\n", site.listening.Port())
	}

	group.Go(func() error { return o.serveUntilDone(ctx, listener, app) })
	group.Go(func() error { app.Maintain(ctx); return nil })
	if o.watch {
		group.Go(func() error { o.watchLessons(ctx, console, app, loaded); return nil })
	}
	defer slog.Info("stopped")
	return group.Wait()
}
