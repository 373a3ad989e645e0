package classroom

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tempano/lessons/grading"
	"tempano/server/domain"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/store"
)

// Gradebook is the assignments of all classes, and their marks. It is safe for
// concurrent use.
type Gradebook struct {
	store  *store.Store
	course *learning.Course
}

// NewGradebook returns the gradebook that is kept in a store.
func NewGradebook(db *store.Store, course *learning.Course) *Gradebook {
	return &Gradebook{db, course}
}

// Assignments lists a class's assignments, in the order that they were made.
func (g *Gradebook) Assignments(ctx context.Context, class domain.Class) ([]grading.Assignment, error) {
	return g.store.Assignments(ctx, class.Code)
}

// Assignment finds one of a class's assignments.
func (g *Gradebook) Assignment(ctx context.Context, class domain.Class, id string) (grading.Assignment, error) {
	all, err := g.Assignments(ctx, class)
	i := slices.IndexFunc(all, func(a grading.Assignment) bool { return a.ID == id })
	if err != nil || i < 0 {
		return grading.Assignment{}, cmp.Or(err, domain.ErrNoSuchAssignment)
	}
	return all[i], nil
}

// Assign adds an assignment. A draft that is sent twice makes one, since a class
// has each title once. With no zone, it takes that of the class's last assignment,
// or UTC.
func (g *Gradebook) Assign(ctx context.Context, class domain.Class, draft domain.Draft) (grading.Assignment, error) {
	earlier, err := g.Assignments(ctx, class)
	if err != nil {
		return grading.Assignment{}, err
	}
	if draft.Zone == "" && len(earlier) > 0 {
		draft.Zone = earlier[len(earlier)-1].Due.Location().String()
	}
	draft.Zone = cmp.Or(draft.Zone, "UTC")
	a, err := g.apply(grading.Assignment{ID: identity.NewToken()[:12], Class: class.Code}, draft)
	if err != nil {
		return a, err
	}
	err = g.store.SaveAssignment(ctx, a)
	if !errors.Is(err, domain.ErrTitleTaken) {
		return a, err
	}
	all, err := g.Assignments(ctx, class)
	i := slices.IndexFunc(all, func(b grading.Assignment) bool { return sameTerms(a, b) })
	if err != nil || i < 0 {
		return a, cmp.Or(err, domain.ErrTitleTaken)
	}
	return all[i], nil
}

func sameTerms(a, b grading.Assignment) bool {
	return a.Title == b.Title && a.Due.Equal(b.Due) && a.Points == b.Points &&
		a.Withhold == b.Withhold && a.LatePercent == b.LatePercent && slices.Equal(a.Tasks, b.Tasks)
}

// Edit changes an assignment, and its marks follow. The lessons that it keeps keep
// the exercises and weights that they were assigned with.
func (g *Gradebook) Edit(ctx context.Context, a grading.Assignment, draft domain.Draft) error {
	a, err := g.apply(a, draft)
	if err != nil {
		return err
	}
	return g.store.SaveAssignment(ctx, a)
}

// ExcuseMissing excuses the exercises that the lessons no longer have.
func (g *Gradebook) ExcuseMissing(ctx context.Context, a grading.Assignment) error {
	a.Tasks = slices.Clone(a.Tasks)
	for i, task := range a.Tasks {
		if _, _, found := task.Find(g.course.Lessons()); !found {
			a.Tasks[i].Excused = true
		}
	}
	return g.store.SaveAssignment(ctx, a)
}

// Delete removes an assignment and its marks. Students keep their work.
func (g *Gradebook) Delete(ctx context.Context, a grading.Assignment) error {
	return errors.Join(g.store.DeleteAssignment(ctx, a.ID), g.store.Scrub(ctx))
}

// apply returns an assignment as a draft changes it, or says what is wrong.
func (g *Gradebook) apply(a grading.Assignment, draft domain.Draft) (grading.Assignment, error) {
	var err error
	if a.Title, err = domain.CleanName(draft.Title); err != nil {
		return a, domain.ErrBadTitle
	}
	if domain.ReservedTitle(a.Title) {
		return a, domain.ErrTitleTaken
	}
	if a.Tasks, err = g.tasks(a, draft.Lessons); err != nil {
		return a, err
	}
	zone, err := parseZone(draft.Zone)
	if err != nil {
		return a, err
	}
	if draft.Due == "" && a.Due.Equal(grading.NoDue) && draft.Solutions != domain.SolutionsAfterDue {
		a.Due = a.Due.In(zone)
	} else if a.Due, err = parseDue(draft.Due, zone); err != nil {
		return a, err
	}
	var valid bool
	if a.Points, valid = parseNumber(draft.Points, domain.MaxPoints); !valid || a.Points == 0 {
		return a, domain.ErrBadPoints
	}
	a.LatePercent, err = strconv.Atoi(cmp.Or(strings.Trim(draft.LatePercent, " %"), "0"))
	if err != nil || a.LatePercent < 0 || a.LatePercent > 100 {
		return a, domain.ErrBadPercent
	}
	a.Withhold = draft.Solutions == domain.SolutionsAfterDue
	if !a.Withhold && cmp.Or(draft.Solutions, domain.SolutionsOpen) != domain.SolutionsOpen {
		return a, domain.ErrBadSolutions
	}
	if a.Due.Before(g.store.Now()) && draft.Due != draft.AllowedPast {
		return a, domain.ErrDuePast
	}
	return a, nil
}

// tasks returns the exercises of some lessons, as the assignment has them if it does.
func (g *Gradebook) tasks(a grading.Assignment, lessonIDs []string) ([]grading.Task, error) {
	if len(lessonIDs) == 0 {
		return nil, domain.ErrNoLessons
	}
	var tasks []grading.Task
	for i, id := range lessonIDs {
		kept := slices.DeleteFunc(slices.Clone(a.Tasks), func(task grading.Task) bool { return task.Lesson != id })
		lesson := g.course.Lessons().Find(id)
		switch {
		case slices.Contains(lessonIDs[:i], id):
		case len(kept) > 0:
			tasks = append(tasks, kept...)
		case lesson == nil:
			return nil, domain.UnknownLessonError{ID: id}
		default:
			tasks = append(tasks, grading.TasksOf(lesson)...)
		}
	}
	if len(tasks) == 0 {
		return nil, domain.ErrNoExercises
	}
	return tasks, nil
}

// With at most two decimals, "1,000" and "1.000" are refused and never misread.
var numberPattern = regexp.MustCompile(`^(\d+([.,]\d{1,2})?|[.,]\d{1,2})$`)

// parseNumber reads a number from 0 to most, with either decimal mark.
func parseNumber(typed string, most float64) (float64, bool) {
	typed = strings.TrimSpace(typed)
	number, err := strconv.ParseFloat(strings.Replace(typed, ",", ".", 1), 64)
	return number, err == nil && numberPattern.MatchString(typed) && number <= most
}
