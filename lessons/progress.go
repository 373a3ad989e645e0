package lessons

import (
	"slices"
	"strings"
)

// MarkKind is a kind of fact about a student and one item of a lesson. The
// names are stored.
type MarkKind string

// The kinds of mark.
const (
	Done        MarkKind = "done"         // kept through undo and reset
	Answer      MarkKind = "answer"       // the option of a prediction that is chosen now
	FirstAnswer MarkKind = "first_answer" // the option that was chosen first
	Stuck       MarkKind = "stuck"        // "refusal CODE", or "goal N" counting from 0
	Revealed    MarkKind = "revealed"     // the solution was shown
	Written     MarkKind = "written"      // the text of a written answer
	BestScore   MarkKind = "best_score"   // the fewest data bytes written
	Code        MarkKind = "code"         // the text in an item's Python editor
	Pinned      MarkKind = "revision"     // of no item: the revision that the student began
)

// The kinds of mark that homework depends on.
const (
	// ModelSeen means that the model of a written answer was shown.
	ModelSeen MarkKind = "model_seen"
	// WrittenUnaided is the last written answer that was sent before that.
	WrittenUnaided MarkKind = "written_unaided"
	// WrittenOnTime is the last one that was sent before an assignment was due. It is
	// stored under OnTimeFor, except in databases that were written with schema 5.
	WrittenOnTime MarkKind = "written_on_time"
	// Unaided is set by a merge, at the time when one of the two records solved the
	// exercise without having seen its solution.
	Unaided MarkKind = "unaided"
	// Provisional names the run of code that has just changed Done or BestScore, and
	// holds their earlier values. A later op of that run can take back what it earned.
	Provisional MarkKind = "provisional"
)

// KeepsFirst reports whether a later mark of this kind leaves the first one be.
func (k MarkKind) KeepsFirst() bool {
	return slices.Contains([]MarkKind{Done, FirstAnswer, Revealed, ModelSeen, Unaided}, k)
}

// Yes is the value of marks that have nothing more to say.
const Yes = "yes"

// Mark is one fact.
type Mark struct {
	Item  string
	Kind  MarkKind
	Value string
}

// Progress is a student's marks in one lesson.
type Progress []Mark

// Get returns a mark's value, or "".
func (p Progress) Get(item string, kind MarkKind) string {
	for _, mark := range p {
		if mark.Item == item && mark.Kind == kind {
			return mark.Value
		}
	}
	return ""
}

// Has reports whether a mark is set.
func (p Progress) Has(item string, kind MarkKind) bool { return p.Get(item, kind) != "" }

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

// Holds reports whether recording the mark would change nothing.
func (p Progress) Holds(mark Mark) bool {
	value := p.Get(mark.Item, mark.Kind)
	return value == mark.Value || (value != "" && mark.Value != "" && mark.Kind.KeepsFirst())
}

// With returns the progress after recording marks. An empty value removes one.
func (p Progress) With(marks ...Mark) Progress {
	p = slices.Clone(p)
	for _, mark := range marks {
		if !p.Holds(mark) {
			p = slices.DeleteFunc(p, func(old Mark) bool { return old.Item == mark.Item && old.Kind == mark.Kind })
			p = append(p, mark)
		}
	}
	return p
}

// MaxWrittenAnswer is the length of a written answer, in characters.
const MaxWrittenAnswer = 2000

// OnTimeFor is the WrittenOnTime of one assignment. Each has its own, so that a later
// due time in one class does not replace the answer that another class was given.
func OnTimeFor(assignment string) MarkKind { return WrittenOnTime + MarkKind(" "+assignment) }

// IsWritten reports whether a mark of this kind holds a version of a written answer.
func (k MarkKind) IsWritten() bool {
	return k == Written || k == WrittenUnaided || strings.HasPrefix(string(k), string(WrittenOnTime))
}
