package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"tempano/server"
	"tempano/views/paths"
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

const discardFlag = "discard-newer-marks"

func restoreCommand(flags *flag.FlagSet) action {
	var dir string
	dataDirFlag(flags, &dir)
	discard := flags.Bool(discardFlag, false, "restore even if the folder has marks that the backup lacks")
	return func(ctx context.Context, console Console, args []string) error {
		restored, err := server.Restore(ctx, dir, args[0], *discard)
		printNewerMarks(console, restored)
		if restored.Replaced != "" {
			console.printf("The database that was there is now in %s; delete that when you no longer need it.\n", restored.Replaced)
		}
		if errors.Is(err, server.ErrNewerMarks) {
			printExports(console, restored)
			return fmt.Errorf("%w; to restore without the newer marks, add --%s", err, discardFlag)
		}
		if err != nil {
			return err
		}
		console.printf("Restored %s into %s\n", args[0], dir)
		printCaveats(console, restored)
		return nil
	}
}

func printNewerMarks(console Console, restored server.Restoration) {
	if restored.Unreadable != nil {
		console.printf("The folder's database could not be read, so it may have newer marks, and deletions by students, that the backup lacks: %v\n", restored.Unreadable)
	}
	if len(restored.NewerMarks) > 0 {
		console.printf("Marks in the folder that the backup lacks:\n")
	}
	for _, class := range restored.NewerMarks {
		console.printf("  %d in %q (%s)\n", class.Count, class.Name, class.Code)
	}
}

func printExports(console Console, restored server.Restoration) {
	if len(restored.NewerMarks) > 0 {
		console.printf("To export them, start the server, sign in, and download:\n")
	}
	for _, class := range restored.NewerMarks {
		console.printf("  %[1]s/grades.csv?for=all\n  %[1]s/progress.csv\n", paths.Class(class.Code))
	}
}

func printCaveats(console Console, restored server.Restoration) {
	if !restored.HadDigest {
		console.printf("The backup has no digest, so only its structure was checked.\n")
	}
	if restored.Erased > 0 {
		console.printf("Students left out because they deleted their own data: %d\n", restored.Erased)
	}
	for _, name := range restored.RevivedKeys {
		console.printf("The old key of %q works again; revoke or replace it at %s\n", name, paths.Staff(""))
	}
}
