package sandbox

import (
	"encoding/json"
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
	fields, refusal := parseObject(data)
	if refusal != nil {
		return Op{}, refusal
	}
	var kind Kind
	// A missing or ill-typed "op" leaves the kind empty, which is unknown too.
	_ = json.Unmarshal(fields["op"], &kind)
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(fields)), func(key string) bool { return key == "op" })
	if refusal := malformedInVersion1(kind, keys); refusal != nil {
		return Op{}, refusal
	}
	for _, key := range []string{"after", "name"} {
		if isArray(fields[key]) {
			return Op{}, Refuse(BadField, "field", key, "value", string(fields[key]), version1Arg, true)
		}
	}
	op, refusal := opOf(fields)
	op.Refused = op.beyondVersion1()
	return op, refusal
}

// version1Arg marks a refusal of something that a later version allows.
const version1Arg = "version1"

// malformedInVersion1 refuses a kind of op, or a key, that version 1 did not have.
func malformedInVersion1(kind Kind, keys []string) *Refusal {
	names, known := version1Keys[kind]
	if !known {
		_, later := kind.rules()
		return markIf(later, Refuse(UnknownOp, "op", kind, "known", join(slices.Sorted(maps.Keys(version1Keys)))))
	}
	allowed := strings.Fields(names)
	for _, key := range keys {
		if !slices.Contains(allowed, key) {
			return markIf(slices.Contains(kind.Keys(), key), Refuse(UnknownField, "field", key, "known", join(allowed)))
		}
	}
	return nil
}

func markIf(laterAllowed bool, refusal *Refusal) *Refusal {
	if laterAllowed {
		return refusal.With(version1Arg, true)
	}
	return refusal
}

// NeedsVersion2 reports whether the op is refused only because its log is of version 1.
func (r *Refusal) NeedsVersion2() bool { return r.Args[version1Arg] != "" }

// beyondVersion1 returns the code with which version 1 refused the op on any
// table, where a later version may accept it, or "".
func (op Op) beyondVersion1() Code {
	if refusal := op.version1Refusal(); refusal != nil {
		return refusal.Code
	}
	return ""
}

func (op Op) version1Refusal() *Refusal {
	names, types := []string{op.NewName}, []Type{op.Type}
	if op.Kind == AddColumn {
		names = append(names, op.Name)
	}
	for _, column := range op.Columns {
		names, types = append(names, column.Name), append(types, column.Type)
	}
	for _, name := range names {
		if strings.Contains(name, ".") {
			return Refuse(DottedName, "name", name, version1Arg, true)
		}
	}
	for _, t := range types {
		if t != "" && !version1Type.MatchString(strings.ToLower(strings.TrimSpace(string(t)))) {
			return Refuse(UnknownType, "type", t, version1Arg, true)
		}
	}
	if later, found := laterSyntax(op.Where); found {
		return refuseToken(op.Where, later).With(version1Arg, true)
	}
	return nil
}

// laterSyntax finds a word or a dot where version 1's filters had an operator.
// LIKE, BETWEEN and NAN were not reserved, and must go on working as columns' names.
func laterSyntax(where string) (token, bool) {
	afterName := false // with nothing but IS and NOT since
	for next := nextToken(where, 0); next.kind != endToken; next = nextToken(where, next.end) {
		switch {
		case afterName && (next.kind == nameToken || where[next.start] == '.'):
			return next, true
		case next.kind == nameToken:
			afterName = true
		case next.kind != symbolToken || (next.text != "IS" && next.text != "NOT"):
			afterName = false
		}
	}
	return token{}, false
}

// fitsVersion1 reports whether replaying the entry by version 1's rules does what it did.
func (e Entry) fitsVersion1() bool {
	keys := slices.DeleteFunc(e.Op.Kind.Keys(), func(key string) bool { return key == "commit" || !e.Op.has(key) })
	if malformedInVersion1(e.Op.Kind, keys) != nil || len(e.Op.Parent)+len(e.Op.TargetParent) > 0 {
		return false
	}
	if code := e.Op.beyondVersion1(); code != "" {
		return e.Refusal != nil && (e.Op.Refused == code || e.Refusal.Code == code)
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
