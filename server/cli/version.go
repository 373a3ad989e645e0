package cli

import (
	"context"
	"flag"
	"runtime"
	"runtime/debug"

	"tempano/sandbox/engine"
)

func versionCommand(*flag.FlagSet) action {
	return func(_ context.Context, console Console, _ []string) error {
		version := "(devel)"
		if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
			version = info.Main.Version
		}
		console.printf("tempano %s\niceberg-go %s\n%s\n", version, engine.Version(), runtime.Version())
		return nil
	}
}
