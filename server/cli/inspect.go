package cli

import (
	"context"
	"errors"
	"flag"
	"log/slog"
	"net"
	"os"
	"path/filepath"

	"tempano/sandbox"
	"tempano/server"
	"tempano/views/i18n"
)

func inspectCommand(flags *flag.FlagSet) action {
	config := server.DefaultInspectConfig()
	asJSON := flags.Bool("json", false, "print the state of each table and exit")
	addr := flags.String("addr", "127.0.0.1:0", "the loopback `address` to listen on; port 0 is any free one")
	flags.Var(count(&config.Rows), "max-rows", "the most `rows` of a table in its state")
	flags.Var(size(&config.MemoryBytes), "read-memory", "the `size` of memory that one reading may take")
	flags.Var(duration(&config.Time), "read-time", "the `time` that one reading may take")

	return func(ctx context.Context, console Console, args []string) (err error) {
		if config.Path, err = resolve(args[0]); err != nil {
			return unusable("%v", err)
		}
		if !*asJSON {
			return serveInspector(ctx, console, config, *addr)
		}
		states, err := config.Export(ctx)
		if gap, ok := errors.AsType[sandbox.Gap](err); ok {
			return unusable("%s", i18n.For("en").Gap(gap))
		} else if err != nil {
			return err
		}
		_, err = console.Out.Write(states)
		return err
	}
}

// resolve follows the links in the path that was given, and no others. A table's metadata
// folder stands for the table.
func resolve(given string) (string, error) {
	path, err := filepath.EvalSymlinks(given)
	if err != nil {
		return "", err
	}
	if path, err = filepath.Abs(path); err != nil {
		return "", err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() && filepath.Base(path) == "metadata" {
		return filepath.Dir(path), nil
	}
	return path, nil
}

func serveInspector(ctx context.Context, console Console, config server.InspectConfig, addr string) (err error) {
	if host, _, _ := net.SplitHostPort(addr); host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return unusable("inspect listens on loopback only, and %q is not; give --addr an address such as 127.0.0.1:8081", addr)
	}
	slog.SetDefault(slog.New(slog.NewJSONHandler(console.Err, &slog.HandlerOptions{Level: slog.LevelWarn})))
	listener, err := listen(ctx, addr, "addr")
	if err != nil {
		return err
	}
	defer listener.Close()
	inspector := server.NewInspector(config)
	defer func() { err = errors.Join(err, inspector.Close()) }()
	console.printf("Témpano is at http://%s/\nIt is watching %s. Press Ctrl+C to stop.\n", listener.Addr(), config.Path)
	return (&serveOptions{config: server.DefaultConfig()}).serveUntilDone(ctx, listener, inspector)
}
