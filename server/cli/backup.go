package cli

import (
	"context"
	"flag"

	"tempano/server"
)

func dataDirFlag(flags *flag.FlagSet, dir *string) {
	flags.StringVar(dir, "data-dir", server.DefaultConfig().DataDir, "the `folder` for progress and warehouses")
}

func backupCommand(flags *flag.FlagSet) action {
	var dir string
	dataDirFlag(flags, &dir)
	return func(ctx context.Context, console Console, args []string) error {
		if err := server.Backup(ctx, dir, args[0]); err != nil {
			return err
		}
		console.printf("Backed up %s to %s\n", dir, args[0])
		return nil
	}
}

func restoreCommand(flags *flag.FlagSet) action {
	var dir string
	dataDirFlag(flags, &dir)
	return func(ctx context.Context, console Console, args []string) error {
		replaced, err := server.Restore(ctx, dir, args[0])
		if replaced != "" {
			console.printf("The database that was there is now in %s; delete that when you no longer need it.\n", replaced)
		}
		if err == nil {
			console.printf("Restored %s into %s\n", args[0], dir)
		}
		return err
	}
}
