package cli

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/warehouse"
	"tempano/views"
	"tempano/views/i18n"
)

func checkCommand(flags *flag.FlagSet) action {
	limits := sandbox.DefaultLimits()
	limitFlags(flags, &limits)

	return func(ctx context.Context, console Console, args []string) error {
		dir := strings.Join(args, "")
		folder, err := lessonsFolder(dir)
		if err != nil {
			return err
		}
		module, problems := lessons.Load(folder)
		for _, lesson := range module {
			found, err := checkLesson(ctx, lesson, limits)
			if err != nil {
				return err
			}
			if problems = append(problems, found...); found == nil {
				console.printf("ok  %s (%s): steps %d, mistakes %d, exercises %d\n",
					lesson.ID, strings.Join(lesson.Languages(), ", "), len(lesson.Steps), len(lesson.Mistakes), len(lesson.Exercises))
			}
		}
		if problems != nil {
			return problemsIn(dir, problems)
		}
		return nil
	}
}

// lessonsFolder returns the built-in lessons for an empty name.
func lessonsFolder(dir string) (fs.FS, error) {
	if dir == "" {
		return lessons.Builtin(), nil
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, unusable("%s is not a folder; `tempano new %s` makes one with a lesson to start from", dir, dir)
	}
	return os.DirFS(dir), nil
}

// problemsIn names files as the author's editor would find them.
func problemsIn(dir string, problems lessons.Problems) error {
	problems = slices.Clone(problems)
	for i := range problems {
		problems[i].File = filepath.Join(dir, problems[i].File)
	}
	return fmt.Errorf("the lessons have problems:\n%w", problems)
}

func checkLesson(ctx context.Context, lesson *lessons.Lesson, limits sandbox.Limits) (lessons.Problems, error) {
	problems, err := lesson.Check(func(ops []sandbox.Op) ([]sandbox.Outcome, error) {
		return inFreshWarehouse(limits, func(w *warehouse.Warehouse) ([]sandbox.Outcome, error) { return w.Replay(ctx, ops) })
	}, authorWording{i18n.For("en")})
	return append(problems, lesson.CheckTranslations()...), err
}

type authorWording struct{ t *i18n.Translator }

func (w authorWording) Refusal(r *sandbox.Refusal) string { return w.t.Explain(r).What.String() }

func (w authorWording) Condition(c lessons.Condition) string { return views.GoalText(w.t, c).String() }
