// Package lessons loads lessons from their Markdown and YAML files, and judges
// states against the conditions that those files name.
package lessons

import (
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/logfile"
	"tempano/sandbox/python"
	"tempano/sandbox/sql"
)

// FormatVersion is the version of the lesson format that this release writes.
const FormatVersion = 1

// Lesson is one set of ops and checks, and its prose in each language.
type Lesson struct {
	ID     string
	Number int
	// Module is the group that the lesson is listed under. It may be empty.
	Module ModuleTitle
	// Minutes is about how long the lesson takes: its author's figure, or an estimate.
	Minutes int
	// StartHere marks a lesson that the home page offers to newcomers.
	StartHere bool
	// Setup leads to the table that the first step finds.
	Setup []sandbox.Entry
	// SetupSQL is its text, if all of it was written in SQL.
	SetupSQL      string
	SnapshotNames map[int]string
	Steps         []Step
	Passages      []Passage
	Mistakes      []Step
	Exercises     []Exercise
	// KeyStep is the id of the step that the lesson builds up to, if it has steps.
	KeyStep string

	// Revision changes with the ops and the checks, and not with the prose.
	Revision string

	texts     map[string]*Text
	source    source
	setupLine int
	warnings  Problems
	flaws     Problems
	images    map[string]Image // by file name
}

// Step is a button: a main step, or a mistake to make on purpose.
type Step struct {
	Item
	// Entries are the step's ops, with the refusals that the lesson expects.
	Entries []sandbox.Entry
	// SQL is the text that they came from, if the author wrote the step in SQL.
	SQL    string
	Try    bool
	Prints []python.Print
	Open   FileChoice
	// ShowProof keeps in view the code that compares before and after, and what it prints.
	ShowProof bool
	// ShowRanges puts the chart of its scan's files in view.
	ShowRanges bool
	// Compare charts a main step's cost beside those of the earlier steps that have it too.
	Compare bool
	// Expect is what the prose claims; only Check looks at it.
	Expect []Condition

	answered *sql.Outcome // by that SQL, as the lesson was loaded
}

// Exercise is a goal that the student reaches through forms or code.
type Exercise struct {
	Item
	Forms []sandbox.Kind
	// Goals are the author's, and then the one that nothing is lost.
	Goals []Condition
	// Attempt is what the prediction asks about.
	Attempt  []sandbox.Entry
	Solution []sandbox.Entry
	Wrong    []WrongAnswer
	// Scored exercises count the data bytes written on the way to their goals.
	Scored bool
	// Weight is the exercise's share of a grade, beside the others. It is at least 1.
	Weight int
	// Code is a Python script to finish or fix, and SolutionCode is that script
	// once it meets the goals. An exercise has both or neither.
	Code, SolutionCode string
	// SQL and SolutionSQL are the same in SQL. The solution may come alone.
	SQL, SolutionSQL string

	solvedInSQL []sandbox.Entry
	mayLose     map[string]mayLose // by the name that a table starts with
}

// Item is what steps and exercises share.
type Item struct {
	ID string
	// Start leads to the tables that the item finds.
	Start      []sandbox.Entry
	Prediction *Prediction
	Diagram    Diagram
	own        ownTable
	line       int
}

// WrongAnswer is a way to fail an exercise.
type WrongAnswer struct {
	Entries []sandbox.Entry
	line    int
	starter bool // it is the SQL that the student starts with
}

// Prediction is a question to answer before running.
type Prediction struct {
	Answer  string
	Options []Option
}

// Option is one answer, and what would have to happen for it to be right.
type Option struct {
	ID   string
	When []Condition
	line int
}

// Diagram names the picture that fits an item's point.
type Diagram string

// The diagrams.
const (
	ChangeDiagram     Diagram = "change"
	CommitDiagram     Diagram = "commit"
	SnapshotsDiagram  Diagram = "snapshots"
	FieldIDsDiagram   Diagram = "field-ids"
	TreeDiagram       Diagram = "tree"
	PartitionsDiagram Diagram = "partitions"
)

// Diagrams lists the diagrams; the first is the default.
func Diagrams() []Diagram {
	return []Diagram{ChangeDiagram, CommitDiagram, SnapshotsDiagram, FieldIDsDiagram, TreeDiagram, PartitionsDiagram}
}

// FileChoice names the file that a step opens in the viewer, if any.
type FileChoice string

// The files that a step can open.
const (
	CurrentMetadata FileChoice = "metadata"
	OldestData      FileChoice = "oldest-data"
	NewestData      FileChoice = "newest-data"
	// WholeFolder is every Parquet file on disk, whether or not the table reads it.
	WholeFolder FileChoice = "folder"
)

// Ops returns the ops of a lesson's entries, to be run.
func Ops(entries []sandbox.Entry) []sandbox.Op {
	ops := make([]sandbox.Op, len(entries))
	for i, entry := range entries {
		ops[i] = logfile.Frozen(entry)
	}
	return ops
}

// StartTable names the table that the item is about, as it finds it. It is "" if the item creates it.
func (i Item) StartTable() string { return i.own.atStart }

// Identity returns the item of a step or an exercise.
func (i Item) Identity() Item { return i }

// Index returns the position of the step or exercise with that id, or -1.
func Index[T interface{ Identity() Item }](items []T, id string) int {
	return slices.IndexFunc(items, func(item T) bool { return item.Identity().ID == id })
}

// Items returns the lesson's steps, mistakes and exercises, in page order.
func (l *Lesson) Items() []Item {
	var items []Item
	for _, step := range slices.Concat(l.Steps, l.Mistakes) {
		items = append(items, step.Item)
	}
	for _, exercise := range l.Exercises {
		items = append(items, exercise.Item)
	}
	return items
}

// Challenge returns the exercise of a lesson that is nothing else.
func (l *Lesson) Challenge() (Exercise, bool) {
	if len(l.Steps) > 0 || len(l.Exercises) != 1 {
		return Exercise{}, false
	}
	return l.Exercises[0], true
}

// End leads to the table that the main steps leave.
func (l *Lesson) End() []sandbox.Entry {
	if len(l.Steps) == 0 {
		return l.Setup
	}
	last := l.Steps[len(l.Steps)-1]
	return slices.Concat(last.Start, last.Entries)
}

// Snippet returns the step as PyIceberg code.
func (l *Lesson) Snippet(step Step) python.Snippet {
	snippet := python.Snippet{History: step.Start, Entries: step.Entries, Prints: step.Prints, ShowProof: step.ShowProof, SnapshotNames: l.SnapshotNames}
	// An op that only Témpano refuses must stay commented out, or the code
	// would change a table that the page shows unchanged.
	last := len(step.Entries) - 1
	bothRefuse := !slices.ContainsFunc(snippet.Differences()[last], func(d python.Difference) bool { return d != python.StrayFiles })
	snippet.Try = step.Try && (step.Entries[last].Refusal == nil || bothRefuse)
	return snippet
}

// InSQL reports whether the exercise is solved in SQL alone, and has no forms.
func (e Exercise) InSQL() bool { return len(e.Forms) == 0 }

// ChoosesWriter reports whether the exercise needs forms that can skip the
// commit or use a stale handle.
func (e Exercise) ChoosesWriter() bool {
	return slices.ContainsFunc(e.Solution, func(entry sandbox.Entry) bool { return entry.Op.Uncommitted || entry.Op.Base != nil })
}

// Has reports whether the prediction offers that option.
func (p *Prediction) Has(option string) bool {
	return p != nil && slices.ContainsFunc(p.Options, func(o Option) bool { return o.ID == option })
}

// estimateMinutes allows two minutes for a step, one for a mistake and three for
// an exercise.
func (l *Lesson) estimateMinutes() int {
	return 2*len(l.Steps) + len(l.Mistakes) + 3*len(l.Exercises)
}

// conditions returns those of all the options.
func (p *Prediction) conditions() (all []Condition) {
	if p == nil {
		return nil
	}
	for _, option := range p.Options {
		all = append(all, option.When...)
	}
	return all
}
