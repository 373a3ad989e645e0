package sqlcode

import (
	"cmp"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/rules"
)

// kinds writes each kind of op. The file that defines one registers it, and a kind with
// none is shown as having no SQL.
var kinds = map[sandbox.Kind]func(*step){}

// note is a comment above an op's statements, worded by the message "sqlcode.NOTE".
type note string

// Why an op has no statement.
const (
	noSQL         note = "none"
	tooLong       note = "too_long"
	uncommitted   note = "uncommitted"
	secondWriter  note = "second_writer"
	noDefaults    note = "no_defaults"
	noEquality    note = "no_equality"
	noText        note = "no_text"
	noGenerator   note = "no_generator"
	noAtomicEdit  note = "no_atomic_edit"
	noTransaction note = "no_transaction"
	twinNames     note = "twin_names"
	noTable       note = "no_table"
	innerSnapshot note = "inner_snapshot"
)

// How an op's statements differ from it.
const (
	ownRefusal     note = "own_refusal"
	refused        note = "refused"
	placeholder    note = "placeholder"
	severalCommits note = "several_commits"
	oneSnapshot    note = "one_snapshot"
	textInstead    note = "text_instead"
	rewriteAll     note = "rewrite_all"
	oldOrphans     note = "old_orphans"
	reservedName   note = "reserved_name"
)

func (n note) messageID() string { return "sqlcode." + string(n) }

// step is one op on its way to statements.
type step struct {
	sandbox.Entry
	// before and after are the op's table. If the rules refuse the op, they are the same.
	before, after rules.Outline
	planned       bool
	lineage       rules.Lineage
	at            int
	// snapshot returns the id at a position, or the variable that holds it, or "".
	snapshot  func(position int) string
	variables bool
	// afterDelete keeps the id of the snapshot between an overwrite's delete and its append, if that is needed.
	afterDelete []string
	// bytesLeft is how much its rows may take. A short op can spell out to gigabytes.
	bytesLeft int

	notes      []note
	statements []string
	// standIn marks statements that only leave the same rows. A page leaves them out.
	standIn bool
}

func newStep(entry sandbox.Entry, lineage rules.Lineage, at, bytesLeft int) *step {
	st := &step{Entry: entry, lineage: lineage, at: at, bytesLeft: bytesLeft, before: lineage.Outline(at, lineage.Of(at))}
	st.after = st.before
	if op := entry.Op; op.Rows == nil {
		op.Refused = nil
		plan, refusal := lineage.Catalog(at).Plan(op, sandbox.NoLimits())
		st.after, st.planned = plan.After, refusal == nil
	}
	return st
}

func (st *step) write() {
	if hasTwins(st.after.Schema) && !hasTwins(st.before.Schema) {
		st.standInFor(twinNames)
		st.add("SET spark.sql.caseSensitive = true")
	}
	if st.after.Schema.ReservedInSpark() != "" {
		st.note(reservedName)
	}
	switch write := kinds[st.Op.Kind]; {
	case st.Op.Kind.NamesTable() && st.before.Table == "" && st.Op.Table == "":
		st.note(noTable)
	case st.Op.Uncommitted:
		st.note(uncommitted)
	case write == nil:
		st.note(noSQL)
	case st.Op.Base != nil:
		st.standInFor(secondWriter)
		write(st)
	default:
		write(st)
	}
	if st.statements == nil && st.notes == nil {
		st.note(noSQL)
	}
}

// hasTwins reports whether two fields' names differ only in letter case.
func hasTwins(schema sandbox.Schema) bool {
	seen := map[string]bool{}
	for path := range schema.All() {
		name := strings.ToLower(path.String())
		if seen[name] {
			return true
		}
		seen[name] = true
	}
	return false
}

func (st *step) note(n note) {
	if !slices.Contains(st.notes, n) {
		st.notes = append(st.notes, n)
	}
}

// standInFor says why SQL cannot express the op.
func (st *step) standInFor(why note) {
	st.note(why)
	st.standIn = true
}

func (st *step) add(statement string) { st.statements = append(st.statements, statement) }

func (st *step) table() string { return TableName(cmp.Or(st.before.Table, st.Op.Table)) }

func (st *step) alter(change string) { st.add("ALTER TABLE " + st.table() + "\n" + change) }

// idsIn finds the op's snapshots among some states.
func (st *step) idsIn(states []sandbox.State) func(int) string {
	return func(position int) string {
		id, known := idIn(states, st.before.Table, position)
		if !known {
			st.note(placeholder)
		}
		return id
	}
}

// addWithVersion adds a statement that has a snapshot's id between two texts. Spark takes
// only digits there, so a variable goes in through EXECUTE IMMEDIATE.
func (st *step) addWithVersion(before string, position int, after string) {
	switch id := st.snapshot(position); {
	case id == "":
	case !st.variables:
		st.add(before + id + after)
	default:
		st.add(strings.TrimSuffix("EXECUTE IMMEDIATE "+text(before)+" || "+id+" || "+text(after), " || ''"))
	}
}

// text returns the notes and the statements, which are comments too unless they are live.
func (st *step) text(t python.Translate, live bool) string {
	if !live && !st.variables && st.statements != nil {
		st.note(ownRefusal)
	}
	var out strings.Builder
	for _, n := range st.notes {
		out.WriteString(comment(t(n.messageID())))
	}
	for _, statement := range st.statements {
		switch statement = ended(statement); {
		case !live:
			out.WriteString(comment(statement))
		case strings.Contains(statement, "${") && st.Op.SQL == "":
			// A name cannot escape it, and Spark would put a setting's value in its place.
			out.WriteString("SET spark.sql.variable.substitute = false;\n" + statement + "\n")
		default:
			out.WriteString(statement + "\n")
		}
	}
	return out.String()
}

// ended adds a semicolon, where a comment that was typed last cannot swallow it.
func ended(statement string) string {
	if strings.Contains(statement[strings.LastIndex(statement, "\n")+1:], "--") {
		return statement + "\n;"
	}
	return statement + ";"
}

// sharedRefusals are those that Spark makes too.
var sharedRefusals = []sandbox.Code{
	sandbox.NoSuchTable, sandbox.TableExists, sandbox.FormatDowngrade, sandbox.ColumnExists, sandbox.RequiredNeedsDefault,
	sandbox.IllegalTypeChange, sandbox.OptionalToRequired, sandbox.MissingRequired, sandbox.NotAncestor, sandbox.NotAStruct,
	sandbox.IdentifierInUse, sandbox.TransformType, sandbox.NoSuchPartition, sandbox.PartitionSource, sandbox.RefExists,
	sandbox.NotFastForward, sandbox.SnapshotInUse, sandbox.NeedsSortOrder,
}

// sparkRefuses reports whether the statements of a refused op are known to fail, and to change nothing.
func (st *step) sparkRefuses() bool {
	args := st.Refusal.Args
	switch code := st.Refusal.Code; {
	case len(st.statements) != 1 || st.Refusal.Recorded() || slices.Contains(st.notes, textInstead):
		return false
	case code == sandbox.NoSuchColumn || code == sandbox.UnknownRowColumn: // Spark ignores letter case
		return !slices.ContainsFunc(st.before.Schema.Filterable(), func(name string) bool { return strings.EqualFold(name, args["name"]) })
	case code == sandbox.NoSuchSnapshot:
		return st.Op.Snapshot != nil
	case code == sandbox.IllegalTypeChange && args["to"] == string(sandbox.Binary):
		return false
	default:
		return slices.Contains(sharedRefusals, code)
	}
}
