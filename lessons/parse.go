package lessons

import (
	"fmt"
	"regexp"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/workspace"
)

// setupPoint is the value of "from" for the table before the first step.
const setupPoint = "setup"

var pythonName = regexp.MustCompile(`^snap[a-z0-9_]*$`)

// parser reads one lesson.yaml.
type parser struct {
	lesson *Lesson
	// inherit returns what the lesson that this one continues leaves.
	inherit func(continues node) []sandbox.Entry
	ids     map[string]bool
	// read holds the other files that the lesson uses.
	read map[string]bool
	// refused is the first op that cannot run and does not say so. Check reports
	// such ops; the parser does only when one keeps it from reading a CSV file.
	refused *Problem
	// scratch runs the lesson's SQL. It is nil until there is some.
	scratch *workspace.Scratch
}

func (p *parser) parse(root node) {
	m := root.mapping("version", "number", "module", "minutes", "start_here", "continues", "setup", "snapshot_names", "key_step", "steps", "mistakes", "exercises")
	if version := m.need("version"); version.present() && version.number() != FormatVersion {
		version.fail("unknown format version "+version.Value, fmt.Sprintf("write `version: %d`, or upgrade tempano", FormatVersion))
		return
	}
	l := p.lesson
	l.Number = m.get("number").number()
	l.Module = parseModuleTitle(m.get("module"))
	l.StartHere = m.get("start_here").flag()
	if continues := m.get("continues"); continues.present() {
		l.source.Inherited = p.inherit(continues)
	}
	p.setup(m.get("setup"))
	l.SnapshotNames = snapshotNames(m.get("snapshot_names"))

	for _, n := range m.get("steps").list() {
		if isPassage(n) {
			l.Passages = append(l.Passages, p.passage(n))
		} else {
			l.Steps = append(l.Steps, p.step(n))
		}
	}
	l.KeyStep = keyStep(m.get("key_step"), l.Steps)
	for _, n := range m.get("mistakes").list() {
		l.Mistakes = append(l.Mistakes, p.step(n, "from"))
	}
	l.Exercises = mapNodes(m.get("exercises").list(), p.exercise)
	l.Minutes = m.get("minutes").positive(l.estimateMinutes())
	if len(l.Steps)+len(l.Exercises) == 0 {
		root.fail("the lesson has nothing to do", "add `steps:` with `ops:`, or `exercises:`")
	}
}

func (p *parser) setup(n node) {
	l, inherited := p.lesson, p.lesson.source.Inherited
	if n.present() {
		l.setupLine = n.Line
	}
	if !isSQL(n) {
		l.Setup = slices.Concat(inherited, p.entries(n.list(), inherited))
		return
	}
	if l.Setup = slices.Concat(inherited, p.opsOrSQL(n, inherited)); inherited == nil {
		l.SetupSQL = n.Value
	}
}

// keyStep is the last step, unless the lesson names another.
func keyStep(n node, steps []Step) (id string) {
	var ids []string
	for _, step := range steps {
		id, ids = step.ID, append(ids, step.ID)
	}
	if n.present() {
		return oneOf(n, "step", ids)
	}
	return id
}

func snapshotNames(n node) map[int]string {
	names := map[int]string{}
	for _, pair := range n.pairs() {
		name := pair[1].text()
		names[pair[0].number()] = name
		if !pythonName.MatchString(name) {
			pair[1].fail(fmt.Sprintf("%q cannot name a snapshot", name), "start it with `snap`, and use lower-case letters, digits and underscores")
		}
	}
	return names
}

func (p *parser) item(m mapping) Item {
	item := Item{ID: m.need("id").id(), Start: p.lesson.End(), Diagram: ChangeDiagram, line: m.Line}
	if p.ids[item.ID] || item.ID == setupPoint || slices.Contains(fixedSections, item.ID) {
		m.get("id").fail(fmt.Sprintf("the id %q is taken", item.ID), "choose another")
	}
	p.ids[item.ID] = item.ID != ""
	if from := m.get("from"); from.present() {
		item.Start = p.start(from)
	}
	if diagram := m.get("diagram"); diagram.present() {
		item.Diagram = oneOf(diagram, "diagram", Diagrams())
	}
	if prediction := m.get("prediction"); prediction.present() {
		item.Prediction = parsePrediction(prediction)
	}
	return item
}

// start resolves "from": the table just after a step, or before them all.
func (p *parser) start(from node) []sandbox.Entry {
	points := []string{setupPoint}
	for _, step := range p.lesson.Steps {
		points = append(points, step.ID)
		if step.ID == from.Value {
			return slices.Concat(step.Start, step.Entries)
		}
	}
	oneOf(from, "step", points)
	return p.lesson.Setup
}

func (p *parser) step(n node, moreKeys ...string) Step {
	m := n.mapping(append([]string{"id", "ops", "sql", "refused", "try", "print", "show_proof", "show_ranges", "compare", "diagram", "open", "prediction", "expect"}, moreKeys...)...)
	step := Step{
		Item:   p.item(m),
		Try:    m.get("try").flag(),
		Open:   oneOf(m.get("open"), "file", []FileChoice{CurrentMetadata, OldestData, NewestData, WholeFolder}),
		Expect: parseConditions(m.get("expect").list()),
		Prints: mapNodes(m.get("print").list(), func(n node) python.Print { return oneOf(n, "print", python.Prints()) }),
	}
	step.ShowProof, step.ShowRanges, step.Compare = m.get("show_proof").flag(), m.get("show_ranges").flag(), m.get("compare").flag()
	if NeedMoments(step.Expect) {
		m.get("expect").fail("`in_order:` is only for an exercise's goals", "remove it")
	}
	switch refused := m.get("refused"); {
	case m.get("sql").present():
		p.sqlStep(m, &step)
	case refused.present():
		refused.fail("only a step with `sql:` has `refused:`", "move it into the op that is refused")
	default:
		step.Entries = p.entries(m.need("ops").filled(), step.Start)
	}
	step.own = ownTableOf(step.Start, step.Entries)
	return step
}

func (p *parser) exercise(n node) Exercise {
	m := n.mapping("id", "from", "forms", "diagram", "prediction", "attempt", "goals", "may_lose", "solution", "wrong", "scored", "weight", "code", "solution_code",
		"sql", "solution_sql")
	exercise := Exercise{
		Item:   p.item(m),
		Goals:  parseConditions(m.need("goals").filled()),
		Scored: m.get("scored").flag(),
		Weight: m.get("weight").positive(1),
	}
	exercise.Code, exercise.SolutionCode = parseCode(m)
	if exercise.Prediction != nil {
		exercise.Attempt = p.opsOrSQL(m.need("attempt"), exercise.Start)
	} else if attempt := m.get("attempt"); attempt.present() {
		attempt.fail("an attempt is only for a prediction to ask about", "add `prediction:`, or remove `attempt:`")
	}
	p.solution(m, &exercise)
	exercise.own = ownTableOf(exercise.Start, exercise.Solution)
	exercise.mayLose = parseMayLose(m.get("may_lose"), exercise.Item)
	exercise.Goals = append(exercise.Goals, nothingLostCondition(exercise.mayLose))
	for i, wrong := range m.get("wrong").list() {
		exercise.Wrong = slices.Insert(exercise.Wrong, i, WrongAnswer{Entries: p.opsOrSQL(wrong, exercise.Start), line: wrong.Line})
	}
	return exercise
}

// solution reads the ways to solve an exercise. One that has only SQL needs no forms.
func (p *parser) solution(m mapping, e *Exercise) {
	if p.sqlExercise(m, e); m.get("solution_sql").present() && !m.get("forms").present() && !m.get("solution").present() {
		e.Solution = e.solvedInSQL
		return
	}
	e.Forms = mapNodes(m.need("forms").filled(), func(n node) sandbox.Kind { return oneOf(n, "op", sandbox.FormKinds()) })
	solution := m.need("solution").filled()
	e.Solution = p.entries(solution, e.Start)
	for i, entry := range e.Solution {
		if kind := entry.Op.Kind; kind != "" && !slices.Contains(e.Forms, kind) {
			solution[i].fail(fmt.Sprintf("the solution uses %s, for which students have no form", kind), "add it to `forms:`")
		}
	}
}

func parsePrediction(n node) *Prediction {
	m := n.mapping("answer", "options")
	prediction := &Prediction{}
	var ids []string
	for _, pair := range m.need("options").pairs() {
		option := Option{ID: pair[0].id(), When: parseConditions(pair[1].filled()), line: pair[0].Line}
		if NeedMoments(option.When) {
			pair[1].fail("`in_order:` is only for an exercise's goals", "remove it")
		}
		prediction.Options, ids = append(prediction.Options, option), append(ids, option.ID)
	}
	if len(ids) < 2 {
		n.fail("a prediction needs at least two options", "add one under `options:`")
	}
	prediction.Answer = oneOf(m.need("answer"), "option", ids)
	return prediction
}
