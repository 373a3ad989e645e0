package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"tempano/lessons"
	"tempano/views/paths"
)

// smallFiles returns that lesson, and the paths that run its steps and then its mistakes.
func smallFiles() (lesson *lessons.Lesson, buttons []string, err error) {
	module, problems := lessons.Load(lessons.Builtin())
	if len(problems) > 0 {
		return nil, nil, problems
	}
	lesson = module.Find("small-files")
	for _, step := range lesson.Steps {
		buttons = append(buttons, paths.Step(lesson.ID, step.ID))
	}
	for _, mistake := range lesson.Mistakes {
		buttons = append(buttons, paths.Mistake(lesson.ID, mistake.ID))
	}
	return lesson, buttons, nil
}

// smallFilesSteps times each button of the heaviest lesson, for students who come one by one.
func smallFilesSteps(ctx context.Context, server *target) error {
	const students = 5
	_, buttons, err := smallFiles()
	if err != nil {
		return err
	}
	costs := make([]cost, len(buttons))
	for range students {
		s := newStudent(server)
		defer s.leave()
		for i, button := range buttons {
			if err := costs[i].once(ctx, server, func() (string, error) { return s.pressForVerdict(ctx, button) }); err != nil {
				return err
			}
		}
	}
	for i, button := range buttons {
		fmt.Printf("%-45s %v; target 2 s: %s\n", button, costs[i], within(costs[i].wall, 2*time.Second))
	}
	return nil
}

// smallFilesClass has a class press each of those buttons together, and then solve both exercises.
func smallFilesClass(ctx context.Context, server *target) error {
	const size, memoryMB = 100, 512
	lesson, buttons, err := smallFiles()
	if err != nil {
		return err
	}
	class := make([]*student, size)
	for i := range class {
		class[i] = newStudent(server)
		defer class[i].leave()
	}
	for _, button := range buttons {
		if err := together(class, button, func(s *student) error { _, err := s.pressForVerdict(ctx, button); return err }); err != nil {
			return err
		}
	}
	if err := together(class, "the exercises", func(s *student) error { return s.solveSmallFiles(ctx) }); err != nil {
		return err
	}
	m, err := server.metrics(ctx)
	// The server keeps within its disk by deleting warehouses, so all must still be there.
	made, peak := size*(1+len(lesson.Mistakes)+len(lesson.Exercises)), server.peakMB()
	fmt.Printf("%.0f warehouses of %d are on disk, in %.0f MB; target all: %s\n",
		m["tempano_warehouses"], made, m["tempano_warehouse_bytes"]/(1<<20), verdict(int(m["tempano_warehouses"]) == made))
	fmt.Printf("peak %.0f MB resident; target %d: %s\n", peak, memoryMB, verdict(peak > 0 && peak < memoryMB))
	return err
}

// together has every student do something at once, and prints how long they waited.
func together(class []*student, name string, do func(*student) error) error {
	var all errgroup.Group
	waits := make([]samples, len(class))
	for i, s := range class {
		all.Go(func() error { return waits[i].time(func() error { return do(s) }) })
	}
	if err := all.Wait(); err != nil {
		return err
	}
	fmt.Printf("%-45s %v\n", name, slices.Concat(waits...))
	return nil
}

func (s *student) solveSmallFiles(ctx context.Context) error {
	for exercise, forms := range map[string][]string{
		"by-product": {"op=set_sort_order&by=asc:product_id", "op=compact", "op=scan&where=product_id%3D'P003'"},
		"one-commit": {"op=append&lines=3" + orderCells(0, 1, 7, "P001", 2) + orderCells(1, 2, 9, "P004", 1) + orderCells(2, 3, 7, "P002", 5)},
	} {
		var reply string
		for _, form := range forms {
			var err error
			if reply, err = s.press(ctx, paths.Exercise("small-files", exercise)+"/ops", form); err != nil {
				return err
			}
		}
		if !strings.Contains(reply, "goals solved") {
			return errors.New(exercise + " was not solved")
		}
	}
	return nil
}

func orderCells(line, order, customer int, product string, quantity int) string {
	return fmt.Sprintf("&row.%[1]d.order_id=%[2]d&row.%[1]d.customer_id=%[3]d&row.%[1]d.product_id=%[4]s&row.%[1]d.quantity=%[5]d", line, order, customer, product, quantity)
}
