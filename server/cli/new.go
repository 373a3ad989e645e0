package cli

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"tempano/lessons"
)

func newCommand(flags *flag.FlagSet) action {
	name := flags.String("name", "mi-leccion", "the new lesson's `id`, which names its folder and its URL")
	builtin := flags.Bool("builtin", false, "write the built-in lessons instead, to edit or add to")

	return func(_ context.Context, console Console, args []string) error {
		dir, folders := args[0], map[string]fs.FS{}
		source := lessons.Starter()
		if *builtin {
			source = lessons.Builtin()
		} else if !lessons.ValidID(*name) {
			return unusable("%q cannot be a lesson's id: use lower-case letters, digits and hyphens", *name)
		}
		entries, err := fs.ReadDir(source, ".")
		if err != nil {
			return err
		}
		for _, entry := range entries {
			target := filepath.Join(dir, *name)
			if *builtin {
				target = filepath.Join(dir, entry.Name())
			}
			if _, err := os.Lstat(target); err == nil {
				return unusable("%s exists already, so nothing was written; choose another --name or folder", target)
			}
			if folders[target], err = fs.Sub(source, entry.Name()); err != nil {
				return err
			}
		}
		for target, folder := range folders {
			if err := os.CopyFS(target, folder); err != nil {
				return fmt.Errorf("writing %s: %w", target, err)
			}
			console.printf("Wrote %s\n", target)
		}
		console.printf("See it, and reload as you edit:  tempano --lessons %q --watch\nCheck it:                        tempano check %[1]q\n", dir)
		return nil
	}
}
