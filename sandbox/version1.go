package sandbox

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// This file is version 1 of the log format, which never changes. Such a log does
// not record which of its ops were refused, so it builds the same table for ever
// only if what version 1 refused stays refused. Later versions may allow more, but
// must give the same meaning to all that version 1 accepted.

var version1Keys = map[Kind]string{
	CreateTable:   "table columns format_version commit base",
	Append:        "rows commit base",
	Overwrite:     "rows commit base",
	Delete:        "where commit base",
	Scan:          "where snapshot",
	AddColumn:     "name type required default doc commit base",
	RenameColumn:  "name to commit base",
	DropColumn:    "name commit base",
	MoveColumn:    "name first after commit base",
	UpdateColumn:  "name type required doc commit base",
	UpgradeFormat: "to commit base",
	Rollback:      "snapshot commit base",
}

var version1Type = regexp.MustCompile(`^(string|boolean|int|long|float|double|date|timestamp|decimal\s*\(\s*\d{1,2}\s*,\s*\d{1,2}\s*\))$`)

// parseVersion1Op reads an op of a version 1 log, and marks it if version 1 refused it.
func parseVersion1Op(data []byte) (Op, *Refusal) {
	op, refusal := ParseOp(data)
	if refusal != nil {
		return Op{}, refusal
	}
	if refusal := op.malformedInVersion1(); refusal != nil {
		return Op{}, refusal
	}
	op.Refused = op.beyondVersion1()
	return op, nil
}

// malformedInVersion1 refuses a kind of op, or a key, that version 1 did not have.
func (op Op) malformedInVersion1() *Refusal {
	keys, known := version1Keys[op.Kind]
	if !known {
		return Refuse(UnknownOp, "op", op.Kind, "known", join(slices.Sorted(maps.Keys(version1Keys))))
	}
	allowed := strings.Fields(keys)
	for _, key := range op.Kind.Keys() {
		if !slices.Contains(allowed, key) && op.has(key) {
			return Refuse(UnknownField, "field", key, "known", join(allowed))
		}
	}
	return nil
}

// beyondVersion1 returns the code with which version 1 refused the op on any
// table, where a later version may accept it, or "".
func (op Op) beyondVersion1() Code {
	names, types := []string{op.NewName}, []Type{op.Type}
	if op.Kind == AddColumn {
		names = append(names, op.Name)
	}
	for _, column := range op.Columns {
		names, types = append(names, column.Name), append(types, column.Type)
	}
	switch {
	case slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, ".") }):
		return DottedName
	case slices.ContainsFunc(types, func(t Type) bool {
		return t != "" && !version1Type.MatchString(strings.ToLower(strings.TrimSpace(string(t))))
	}):
		return UnknownType
	case hasLaterSyntax(op.Where):
		return FilterSyntax
	}
	return ""
}

// hasLaterSyntax finds a word or a dot where version 1's filters had an operator.
// LIKE, BETWEEN and NAN were not reserved, and must go on working as columns' names.
func hasLaterSyntax(where string) bool {
	afterName := false // with nothing but IS and NOT since
	for next := nextToken(where, 0); next.kind != endToken; next = nextToken(where, next.end) {
		switch {
		case afterName && (next.kind == nameToken || where[next.start] == '.'):
			return true
		case next.kind == nameToken:
			afterName = true
		case next.kind != symbolToken || (next.text != "IS" && next.text != "NOT"):
			afterName = false
		}
	}
	return false
}

// fitsVersion1 reports whether replaying the entry by version 1's rules does what it did.
func (e Entry) fitsVersion1() bool {
	if e.Op.malformedInVersion1() != nil {
		return false
	}
	if e.Op.beyondVersion1() != "" {
		return e.Refusal != nil
	}
	// Another server may have other limits.
	return e.Op.Refused == "" && (e.Refusal == nil || !e.Refusal.OverLimit())
}

// Frozen returns the entry's op, marked as refused if it is meant to meet a refusal
// that only version 1 makes. Lessons use it, since they name refusals too.
func (e Entry) Frozen() Op {
	op := e.Op
	if e.Refusal != nil && e.Refusal.Code == op.beyondVersion1() {
		op.Refused = e.Refusal.Code
	}
	return op
}
