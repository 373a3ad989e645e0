package cli

import (
	"context"
	"flag"
	"path/filepath"
	"slices"
	"strings"

	"tempano/lessons"
	"tempano/sandbox"
)

func checkCommand(flags *flag.FlagSet) action {
	limits := sandbox.DefaultLimits()
	limitFlags(flags, &limits)
	python := flags.String("python", "", "also run each exercise's code with this `program`, which must be Python 3.11 or later")

	return func(ctx context.Context, console Console, args []string) error {
		dir := strings.Join(args, "")
		folder, err := lessonsFolder(dir)
		if err != nil {
			return err
		}
		module, problems := lessons.Load(folder)
		return withRunner(ctx, limits, func(run lessons.Runner) error {
			for _, lesson := range module {
				found, err := checkLesson(console, dir, lesson, run)
				if err != nil {
					return err
				}
				problems = append(problems, found...)
			}
			if *python != "" && len(problems) == 0 {
				if problems, err = checkCode(ctx, *python, module, limits); err != nil {
					return err
				}
			}
			return problemsIn(dir, problems)
		})
	}
}

// checkLesson returns a lesson's problems. If there are none, it says so, with any warnings.
func checkLesson(console Console, dir string, lesson *lessons.Lesson, run lessons.Runner) (lessons.Problems, error) {
	problems, err := lesson.Check(run, authorWording{})
	problems = slices.Concat(problems, lesson.CheckTranslations(), lesson.CheckFigures())
	if err != nil || len(problems) > 0 {
		return problems, err
	}
	console.printf("ok  %s (%s): steps %d, mistakes %d, exercises %d\n",
		lesson.ID, strings.Join(lesson.Languages(), ", "), len(lesson.Steps), len(lesson.Mistakes), len(lesson.Exercises))
	warnings, err := lesson.Warnings(run)
	for _, warning := range warnings {
		warning.File = filepath.Join(dir, warning.File)
		console.printf("warning: %s\n", warning)
	}
	return nil, err
}
