package grading_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tempano/lessons"
	"tempano/lessons/grading"
)

var due = time.Date(2031, time.March, 7, 23, 59, 0, 0, time.UTC)

func at(offset time.Duration) grading.TimedValue {
	return grading.TimedValue{Value: lessons.Yes, At: due.Add(offset)}
}

func TestWhatAnExerciseEarns(t *testing.T) {
	key := grading.Key{Lesson: "l", Exercise: "e"}
	a := grading.Assignment{Due: due, Points: 10, LatePercent: 25, Tasks: []grading.Task{{Key: key, Weight: 1}, {Weight: 2}}}
	for name, test := range map[string]struct {
		work   grading.Work
		status grading.Status
		mark   float64
	}{
		"nothing":               {nil, grading.Untried, 0},
		"stuck":                 {grading.Work{lessons.Stuck: at(-1)}, grading.Tried, 0},
		"at the due time":       {grading.Work{lessons.Done: at(0)}, grading.OnTime, 3.33},
		"as its minute ends":    {grading.Work{lessons.Done: at(time.Minute - 1)}, grading.OnTime, 3.33},
		"just after that":       {grading.Work{lessons.Done: at(time.Minute)}, grading.Late, 0.83},
		"the solution first":    {grading.Work{lessons.Revealed: at(-2), lessons.Done: at(-1)}, grading.SawSolution, 0},
		"the solution, late":    {grading.Work{lessons.Revealed: at(1), lessons.Done: at(2)}, grading.SawSolution, 0},
		"the solution after":    {grading.Work{lessons.Done: at(-2), lessons.Revealed: at(-1)}, grading.OnTime, 3.33},
		"merged with a spoiler": {grading.Work{lessons.Revealed: at(-3), lessons.Done: at(-2), lessons.Unaided: at(-1)}, grading.OnTime, 3.33},
	} {
		got := grading.Assess(a, grading.Record{Work: map[grading.Key]grading.Work{key: test.work}})
		if got.Results[0].Status != test.status || got.Mark != test.mark {
			t.Errorf("%s: %s and %v, want %s and %v", name, got.Results[0].Status, got.Mark, test.status, test.mark)
		}
	}
}

func TestExcusingAndExtendingLowerNoMark(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := grading.Assignment{Due: due, Points: 100, LatePercent: rapid.IntRange(0, 100).Draw(t, "late")}
		record := grading.Record{Work: map[grading.Key]grading.Work{}, Reviews: map[grading.Key]grading.Review{}}
		for _, id := range []string{"a", "b", "c", "d"} {
			key := grading.Key{Exercise: id}
			a.Tasks = append(a.Tasks, grading.Task{Key: key, Weight: rapid.IntRange(1, 5).Draw(t, "weight")})
			record.Work[key] = grading.Work{lessons.Done: at(20 * time.Second * time.Duration(rapid.IntRange(-1, 7).Draw(t, "solved")))}
			record.Reviews[key] = grading.Review{Percent: rapid.Ptr(rapid.Float64Range(0, 100), true).Draw(t, "score")}
		}
		before := grading.Assess(a, record).Mark
		record.Extension = due.Add(20 * time.Second * time.Duration(rapid.IntRange(-2, 4).Draw(t, "extension")))
		for _, i := range rapid.Permutation([]int{0, 1, 2, 3}).Draw(t, "excused") {
			a.Tasks = slices.Clone(a.Tasks)
			a.Tasks[i].Excused = true
			after := grading.Assess(a, record).Mark
			// The sums are taken in another order, which can round a half the other way.
			if after < before-0.011 || after > a.Points {
				t.Fatalf("the mark went from %v to %v", before, after)
			}
			before = after
		}
	})
}
