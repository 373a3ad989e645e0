package grading

import (
	"cmp"
	"math"
	"slices"
	"time"

	"tempano/lessons"
)

// Status is how far a student is with an exercise.
type Status string

// The statuses.
const (
	Untried Status = "untried"
	Tried   Status = "tried"
	OnTime  Status = "on_time"
	Late    Status = "late"
	// SawSolution means that the solution was shown before the exercise was solved.
	SawSolution Status = "saw_solution"
)

// Result is how one exercise adds to a mark.
type Result struct {
	Task
	Status Status
	// Solved and Revealed are zero for what has not happened.
	Solved, Revealed time.Time
	Review           Review
	// Credit is the share of the exercise's weight that it earns, from 0 to 1.
	Credit float64
	// Counted is false for an excused exercise that is left out of the mark.
	Counted bool
}

// Standing is a student's mark in an assignment, and how it came about.
type Standing struct {
	// Assignment has the student's own due time.
	Assignment
	Extended bool
	Results  []Result
	// Computed comes from the results. Mark is the same, unless Override is set.
	Computed, Mark float64
	Override       *Override
}

// Assess works out a mark. An extension never brings the due time forward.
func Assess(a Assignment, record Record) Standing {
	if !record.Due.IsZero() {
		a.Due = record.Due.In(a.Due.Location())
	}
	s := Standing{Assignment: a, Extended: Overdue(a.Due, Deadline(record.Extension)), Override: record.Override}
	if s.Extended {
		s.Due = record.Extension.In(a.Due.Location())
	}
	var earned, possible float64
	for _, task := range a.Tasks {
		result := s.judge(task, record.Work[task.Key], record.Reviews[task.Key])
		if result.Counted {
			earned += result.Credit * float64(task.Weight)
			possible += float64(task.Weight)
		}
		s.Results = append(s.Results, result)
	}
	// Taking the best first leaves out exactly those that would lower the mark.
	for _, result := range s.excusedBestFirst() {
		if result.Credit > 0 && result.Credit*possible >= earned {
			result.Counted = true
			earned += result.Credit * float64(result.Weight)
			possible += float64(result.Weight)
		}
	}
	if possible > 0 {
		s.Computed = Round(a.Points * earned / possible)
	}
	s.Mark = s.Computed
	if s.Override != nil {
		s.Mark = s.Override.Points
	}
	return s
}

func (s Standing) excusedBestFirst() (excused []*Result) {
	for i := range s.Results {
		if s.Results[i].Excused {
			excused = append(excused, &s.Results[i])
		}
	}
	slices.SortStableFunc(excused, func(a, b *Result) int { return cmp.Compare(b.Credit, a.Credit) })
	return excused
}

func (s Standing) judge(task Task, work Work, review Review) Result {
	result := Result{Task: task, Review: review, Counted: !task.Excused, Revealed: work[lessons.Revealed].At}
	var unaided bool
	result.Solved, unaided = work.SolvedUnaided()
	switch {
	case unaided && !Overdue(s.Due, result.Solved):
		result.Status = OnTime
		result.Credit = 1
	case unaided:
		result.Status = Late
		result.Credit = float64(s.LatePercent) / 100
	case !result.Revealed.IsZero():
		result.Status = SawSolution
	case work[lessons.Stuck].Value != "":
		result.Status = Tried
	default:
		result.Status = Untried
	}
	if review.Percent != nil {
		result.Credit = *review.Percent / 100
	}
	return result
}

// Worth returns the points that a result which counts can earn.
func (s Standing) Worth(result Result) float64 {
	weights := 0
	for _, other := range s.Results {
		if other.Counted {
			weights += other.Weight
		}
	}
	return s.Points * float64(result.Weight) / float64(weights)
}

// Left counts the exercises that count and are not solved.
func (s Standing) Left() (count int) {
	for _, result := range s.Results {
		if result.Counted && result.Solved.IsZero() {
			count++
		}
	}
	return count
}

// Total adds up marks as they are shown, so that a row of them adds up by hand.
func Total(standings []Standing) (total float64) {
	for _, s := range standings {
		total += s.Mark
	}
	return Round(total)
}

// Round keeps two decimals.
func Round(points float64) float64 { return math.Round(points*100) / 100 }
