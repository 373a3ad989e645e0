package cli

import (
	"context"
	"flag"
	"strings"

	"tempano/lessons"
	"tempano/sandbox"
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
			found, err := runLesson(ctx, lesson, limits)
			if err != nil {
				return err
			}
			found = append(found, lesson.CheckTranslations()...)
			if problems = append(problems, found...); len(found) == 0 {
				console.printf("ok  %s (%s): steps %d, mistakes %d, exercises %d\n",
					lesson.ID, strings.Join(lesson.Languages(), ", "), len(lesson.Steps), len(lesson.Mistakes), len(lesson.Exercises))
			}
		}
		return problemsIn(dir, problems)
	}
}
