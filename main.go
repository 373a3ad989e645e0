// Tempano is a web playground for learning Apache Iceberg.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"tempano/server/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := cli.Main(ctx)
	stop()
	os.Exit(code)
}
