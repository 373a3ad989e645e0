package admission

import (
	"math"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	// halfLife is how soon the time that a student has used is forgotten.
	halfLife = 30 * time.Second
	// heavyUse is far more than a lesson's steps add up to.
	heavyUse = time.Second
	// remembered is how many of the latest students have their use on record.
	remembered = 4096
)

// usage is how long each student has held a worker lately.
type usage struct {
	byStudent *simplelru.LRU[string, use]
}

type use struct {
	time time.Duration
	asOf time.Time
}

func newUsage() usage {
	byStudent, _ := simplelru.NewLRU[string, use](remembered, nil) // fails only on a size that is not positive
	return usage{byStudent}
}

func (u usage) of(student string) time.Duration {
	last, _ := u.byStudent.Peek(student)
	return time.Duration(float64(last.time) * math.Exp2(-time.Since(last.asOf).Seconds()/halfLife.Seconds()))
}

func (u usage) add(student string, used time.Duration) {
	u.byStudent.Add(student, use{u.of(student) + used, time.Now()})
}
