package lessons

import (
	"slices"
	"strings"
)

// FactKind is a kind of fact about a student and one item of a lesson. The
// names are stored.
type FactKind string

// The kinds of fact.
const (
	Done        FactKind = "done"         // kept through undo and reset
	Answer      FactKind = "answer"       // the option of a prediction that is chosen now
	FirstAnswer FactKind = "first_answer" // the option that was chosen first
	Stuck       FactKind = "stuck"        // "refusal CODE", or "goal N" counting from 0
	Revealed    FactKind = "revealed"     // the solution was shown
	Written     FactKind = "written"      // the text of a written answer
	BestScore   FactKind = "best_score"   // the fewest data bytes written
	Code        FactKind = "code"         // the text in an item's Python editor
	SQL         FactKind = "sql"          // the text in its SQL editor
	Pinned      FactKind = "revision"     // of no item: the revision that the student began
)

// The kinds of fact that homework depends on.
const (
	// ModelSeen means that the model of a written answer was shown.
	ModelSeen FactKind = "model_seen"
	// WrittenUnaided is the last written answer that was sent before that.
	WrittenUnaided FactKind = "written_unaided"
	// WrittenOnTime is the last one that was sent before an assignment was due. It is
	// stored under OnTimeFor, except in databases that were written with schema 5.
	WrittenOnTime FactKind = "written_on_time"
	// Unaided is set by a merge, at the time when one of the two records solved the
	// exercise without having seen its solution.
	Unaided FactKind = "unaided"
	// Provisional names the run of code that has just changed Done or BestScore, and
	// holds their earlier values. A later op of that run can take back what it earned.
	Provisional FactKind = "provisional"
)

// KeepsFirst reports whether a later fact of this kind leaves the first one be.
func (k FactKind) KeepsFirst() bool {
	return slices.Contains([]FactKind{Done, FirstAnswer, Revealed, ModelSeen, Unaided}, k)
}

// Yes is the value of facts that have nothing more to say.
const Yes = "yes"

// Fact is one thing that a student has done or chosen in a lesson.
type Fact struct {
	Item  string
	Kind  FactKind
	Value string
}

// Progress is a student's facts in one lesson.
type Progress []Fact

// Get returns a fact's value, or "".
func (p Progress) Get(item string, kind FactKind) string {
	for _, fact := range p {
		if fact.Item == item && fact.Kind == kind {
			return fact.Value
		}
	}
	return ""
}

// Has reports whether a fact is set.
func (p Progress) Has(item string, kind FactKind) bool { return p.Get(item, kind) != "" }

// required returns the steps and exercises. Mistakes are optional.
func (l *Lesson) required() []Item {
	return slices.DeleteFunc(l.Items(), func(item Item) bool { return Index(l.Mistakes, item.ID) >= 0 })
}

// Tally counts the steps and exercises that are done, and all of them.
func (l *Lesson) Tally(progress Progress) (done, total int) {
	for _, item := range l.required() {
		total++
		if progress.Has(item.ID, Done) {
			done++
		}
	}
	return done, total
}

// Unfinished returns the steps and exercises that are not done.
func (l *Lesson) Unfinished(progress Progress) []Item {
	return slices.DeleteFunc(l.required(), func(item Item) bool { return progress.Has(item.ID, Done) })
}

// Pending returns the first step or exercise that is not done.
func (l *Lesson) Pending(progress Progress) (item Item, found bool) {
	unfinished := l.Unfinished(progress)
	if len(unfinished) == 0 {
		return Item{}, false
	}
	return unfinished[0], true
}

// Holds reports whether recording the fact would change nothing.
func (p Progress) Holds(fact Fact) bool {
	value := p.Get(fact.Item, fact.Kind)
	return value == fact.Value || (value != "" && fact.Value != "" && fact.Kind.KeepsFirst())
}

// With returns the progress after recording facts. An empty value removes one.
func (p Progress) With(facts ...Fact) Progress {
	p = slices.Clone(p)
	for _, fact := range facts {
		if !p.Holds(fact) {
			p = slices.DeleteFunc(p, func(old Fact) bool { return old.Item == fact.Item && old.Kind == fact.Kind })
			p = append(p, fact)
		}
	}
	return p
}

// MaxWrittenAnswer is the length of a written answer, in characters.
const MaxWrittenAnswer = 2000

// OnTimeFor is the WrittenOnTime of one assignment. Each has its own, so that a later
// due time in one class does not replace the answer that another class was given.
func OnTimeFor(assignment string) FactKind { return WrittenOnTime + FactKind(" "+assignment) }

// IsWritten reports whether a fact of this kind holds a version of a written answer.
func (k FactKind) IsWritten() bool {
	return k == Written || k == WrittenUnaided || strings.HasPrefix(string(k), string(WrittenOnTime))
}
