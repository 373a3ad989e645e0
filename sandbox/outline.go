package sandbox

import (
	"regexp"
	"unicode/utf8"
)

// Outline is the part of a table that follows from its ops alone. It decides
// which ops are allowed, and lets code be written for an op before it runs. It
// is never evidence: State is.
type Outline struct {
	Table         string // empty before the table exists
	FormatVersion int
	LastColumnID  int
	Schema        Schema
	Identifier    []int  // the field ids that identify a row
	Specs         []Spec // every partition spec; nil if the table was never partitioned
	SpecID        int    // of the spec that new files follow
	Refs          []Ref  // by name, without main and without their snapshots
}

// Apply returns the outline after the op, or the same one and the reason why
// the op is refused. What depends on files, snapshots or other writers is left
// to the warehouse.
func (o Outline) Apply(op Op, limits Limits) (Outline, *Refusal) {
	r, known := op.Kind.rules()
	if !known {
		return o, RefuseKind(op.Kind)
	}
	if op.Refused != "" {
		return o, o.recordedRefusal(op, limits)
	}
	if o.Table == "" && op.Kind != CreateTable {
		return o, Refuse(NoTable)
	}
	draft := o
	draft.Schema = o.Schema.Clone()
	next, refusal := r.apply(draft, op, limits)
	if refusal != nil || op.Uncommitted {
		return o, refusal
	}
	return next, nil
}

// recordedRefusal explains an op that its log marks as refused. The table's own
// reason is the better one, as long as it is still the reason.
func (o Outline) recordedRefusal(op Op, limits Limits) *Refusal {
	recorded := op.Refused
	op.Refused = ""
	_, own := o.Apply(op, limits)
	if own != nil && own.Code == recorded {
		return own
	}
	frozen := op.version1Refusal()
	if frozen == nil || frozen.Code != recorded {
		return Refuse(recorded, recordedArg, true)
	}
	// Version 1 looked for the table and the column before it read the rest.
	if own != nil && (own.Code == NoTable || own.Code == TableExists || (own.Code == NoSuchColumn && op.Where == "")) {
		return own
	}
	return frozen
}

// Outlines returns the outline before each entry, and then the one after the
// last.
func Outlines(entries []Entry) []Outline {
	outlines := make([]Outline, len(entries)+1)
	for i, entry := range entries {
		outlines[i+1] = outlines[i]
		if entry.Refusal == nil && entry.Op.Rows == nil {
			outlines[i+1], _ = outlines[i].Apply(entry.Op, NoLimits())
		}
	}
	return outlines
}

// OutlineAfter returns the outline that the entries leave.
func OutlineAfter(entries []Entry) Outline { return Outlines(entries)[len(entries)] }

// Each half of a table's name becomes a folder's, so both are kept plain.
var tableName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_-]{0,59}\.[\pL\pN_][\pL\pN_-]{0,59}$`)

func createTable(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	switch {
	case o.Table != "":
		return o, Refuse(TableExists, "table", o.Table)
	case utf8.RuneCountInString(op.Table) > limits.NameLength:
		return o, Refuse(NameTooLong, "limit", limits.NameLength)
	case !tableName.MatchString(op.Table):
		return o, Refuse(BadTableName, "table", op.Table)
	case len(op.Columns) == 0:
		return o, Refuse(NoColumns)
	case op.FormatVersion != 0 && op.FormatVersion != 2 && op.FormatVersion != 3:
		return o, Refuse(BadFormatVersion, "version", op.FormatVersion)
	}
	o.Table, o.FormatVersion = op.Table, max(op.FormatVersion, 2)
	for _, column := range op.Columns {
		if len(o.Schema) >= limits.Columns {
			return o, Refuse(TooManyColumns, "limit", limits.Columns)
		}
		if refusal := checkName(column.Name, limits); refusal != nil {
			return o, refusal
		}
		if o.Schema.Index(column.Name) >= 0 {
			return o, Refuse(ColumnExists, "name", column.Name)
		}
		field, refusal := parseType(column.Type, limits)
		if refusal != nil {
			return o, refusal
		}
		field.Name, field.Required = column.Name, column.Required
		o.Schema = append(o.Schema, field)
	}
	o.LastColumnID = o.Schema.number(0)
	if refusal := o.Schema.check(limits); refusal != nil {
		return o, refusal
	}
	return o.partitionedBy(op.PartitionBy, limits)
}

func upgradeFormat(o Outline, op Op, _ Limits) (Outline, *Refusal) {
	if op.FormatVersion < 1 || op.FormatVersion > 3 {
		return o, Refuse(BadFormatVersion, "version", op.FormatVersion)
	}
	if op.FormatVersion < o.FormatVersion {
		return o, Refuse(FormatDowngrade, "from", o.FormatVersion, "to", op.FormatVersion)
	}
	o.FormatVersion = op.FormatVersion
	return o, nil
}

func keepOutline(o Outline, _ Op, _ Limits) (Outline, *Refusal) { return o, nil }
