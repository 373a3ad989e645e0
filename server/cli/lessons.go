package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server"
	"tempano/views/i18n"
	"tempano/views/learn"
)

// lessonsFolder returns the built-in lessons for an empty name.
func lessonsFolder(dir string) (fs.FS, error) {
	if dir == "" {
		return lessons.Builtin(), nil
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, unusable("%s is not a folder; `tempano new %[1]s` makes one with a lesson to start from", dir)
	}
	return os.DirFS(dir), nil
}

// loadLessons returns lessons that are fit to serve. An instructor's are run
// first, since one that claims what does not happen would mislead a class.
func loadLessons(ctx context.Context, dir string, limits sandbox.Limits) (lessons.Module, error) {
	folder, err := lessonsFolder(dir)
	if err != nil {
		return nil, err
	}
	module, problems := lessons.Load(folder)
	if dir == "" {
		return module, problemsIn(dir, problems)
	}
	err = withRunner(ctx, limits, func(run lessons.Runner) error {
		for _, lesson := range module {
			found, err := lesson.Check(run, authorWording{})
			if err != nil {
				return err
			}
			problems = append(problems, found...)
		}
		return problemsIn(dir, problems)
	})
	return module, err
}

// withScratch calls work with a warehouse that is deleted afterwards.
func withScratch(limits sandbox.Limits, work func(*workspace.Scratch) error) error {
	scratch, err := workspace.NewScratch(limits)
	if err != nil {
		return err
	}
	err = work(scratch)
	return errors.Join(err, scratch.Close())
}

// withRunner calls work with a way to run a lesson's ops.
func withRunner(ctx context.Context, limits sandbox.Limits, work func(lessons.Runner) error) error {
	return withScratch(limits, func(scratch *workspace.Scratch) error {
		return work(func(ops []sandbox.Op, read func(lessons.Log) error) error {
			return scratch.Use(ctx, ops, func(w *workspace.Workspace) error { return read(w) })
		})
	})
}

// problemsIn names files as the author's editor would find them. It returns nil
// if there are no problems.
func problemsIn(dir string, problems lessons.Problems) error {
	if len(problems) == 0 {
		return nil
	}
	problems = slices.Clone(problems)
	for i := range problems {
		p := &problems[i]
		p.File = filepath.Join(dir, p.File)
		if p.Refusal != nil {
			p.What = authorWording{}.Refusal(p.Refusal)
			p.Fix = cmp.Or(p.Fix, strings.TrimSuffix(i18n.For("en").Explain(p.Refusal).Fix.String(), "."))
		}
	}
	return fmt.Errorf("the lessons have problems:\n%w", problems)
}

type authorWording struct{}

func (authorWording) Refusal(r *sandbox.Refusal) string {
	return strings.TrimSuffix(i18n.For("en").Explain(r).What.String(), ".")
}

func (authorWording) Condition(c lessons.Condition) string {
	return learn.GoalText(i18n.For("en"), c).String()
}

// watchLessons reloads the lessons when their files change. It polls, because
// that also works on the shared folders of containers and virtual machines.
func (o *serveOptions) watchLessons(ctx context.Context, console Console, app *server.Server, seen string) {
	ticker := time.NewTicker(500 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		now := fingerprint(o.lessonsDir)
		if now == seen {
			continue
		}
		seen = now
		module, err := loadLessons(ctx, o.lessonsDir, o.config.Limits)
		if err == nil {
			err = app.SetLessons(ctx, module)
		}
		if err != nil {
			console.printf("Still serving the last sound version; %v\n", err)
		} else {
			console.printf("Reloaded the lessons.\n")
		}
	}
}

// fingerprint changes when a lesson's file does. What cannot be read counts as absent.
func fingerprint(dir string) string {
	if dir == "" {
		return ""
	}
	var seen strings.Builder
	folder := os.DirFS(dir)
	for _, pattern := range []string{"[^.]*", "[^.]*/[^.]*"} {
		names, _ := fs.Glob(folder, pattern)
		for _, name := range names {
			if info, err := fs.Stat(folder, name); err == nil && !info.IsDir() {
				fmt.Fprintln(&seen, name, info.Size(), info.ModTime())
			}
		}
	}
	return seen.String()
}
