package cli

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/warehouse"
	"tempano/server"
	"tempano/views"
	"tempano/views/i18n"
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
	for i := 0; dir != "" && i < len(module); i++ {
		found, err := runLesson(ctx, module[i], limits)
		if err != nil {
			return nil, err
		}
		problems = append(problems, found...)
	}
	return module, problemsIn(dir, problems)
}

func runLesson(ctx context.Context, lesson *lessons.Lesson, limits sandbox.Limits) (lessons.Problems, error) {
	return lesson.Check(func(ops []sandbox.Op) ([]sandbox.Outcome, error) {
		return inFreshWarehouse(limits, func(w *warehouse.Warehouse) ([]sandbox.Outcome, error) { return w.Replay(ctx, ops) })
	}, authorWording{})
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
		if p.File = filepath.Join(dir, p.File); p.Refusal != nil {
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
	return views.GoalText(i18n.For("en"), c).String()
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
