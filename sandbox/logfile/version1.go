package logfile

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/rules"
)

// This file is version 1 of the log format, which never changes. Such a log does
// not record which of its ops were refused, so it builds the same table for ever
// only if what version 1 refused stays refused. Later versions may allow more, but
// must give the same meaning to all that version 1 accepted.

var version1Keys = map[sandbox.Kind]string{
	sandbox.CreateTable:   "table columns format_version commit base",
	sandbox.Append:        "rows commit base",
	sandbox.Overwrite:     "rows commit base",
	sandbox.Delete:        "where commit base",
	sandbox.Scan:          "where snapshot",
	sandbox.AddColumn:     "name type required default doc commit base",
	sandbox.RenameColumn:  "name to commit base",
	sandbox.DropColumn:    "name commit base",
	sandbox.MoveColumn:    "name first after commit base",
	sandbox.UpdateColumn:  "name type required doc commit base",
	sandbox.UpgradeFormat: "to commit base",
	sandbox.Rollback:      "snapshot commit base",
}

var version1Type = regexp.MustCompile(`^(string|boolean|int|long|float|double|date|timestamp|decimal\s*\(\s*\d{1,2}\s*,\s*\d{1,2}\s*\))$`)

// checkVersion1Keys refuses an op that is malformed in version 1, whatever later versions allow.
func checkVersion1Keys(text []byte) *sandbox.Refusal {
	fields, refusal := sandbox.ParseObject(text)
	if refusal != nil {
		return refusal
	}
	var kind sandbox.Kind
	// A missing or ill-typed "op" leaves the kind empty, which is unknown too.
	_ = json.Unmarshal(fields["op"], &kind)
	delete(fields, "op")
	if refusal := malformedInVersion1(kind, slices.Sorted(maps.Keys(fields))); refusal != nil {
		return refusal
	}
	for _, key := range []string{"after", "name"} {
		if bytes.HasPrefix(fields[key], []byte("[")) {
			return sandbox.Refuse(sandbox.BadField, "field", key, "value", string(fields[key])).OnlyInVersion1()
		}
	}
	return nil
}

// malformedInVersion1 refuses a kind of op, or a key, that version 1 did not have.
func malformedInVersion1(kind sandbox.Kind, keys []string) *sandbox.Refusal {
	names, known := version1Keys[kind]
	if !known {
		return markIf(kind.Known(), sandbox.Refuse(sandbox.UnknownOp, "op", kind, "known", sandbox.List(slices.Sorted(maps.Keys(version1Keys)))))
	}
	allowed := strings.Fields(names)
	for _, key := range keys {
		if !slices.Contains(allowed, key) {
			return markIf(slices.Contains(kind.Keys(), key), sandbox.Refuse(sandbox.UnknownField, "field", key, "known", sandbox.List(allowed)))
		}
	}
	return nil
}

func markIf(laterAllowed bool, refusal *sandbox.Refusal) *sandbox.Refusal {
	if laterAllowed {
		return refusal.OnlyInVersion1()
	}
	return refusal
}

// refusedInVersion1 returns the refusal that version 1 gave an op that a later version
// may accept, or nil.
func refusedInVersion1(catalog rules.Catalog, op sandbox.Op, limits sandbox.Limits) *sandbox.Refusal {
	beyond := beyondVersion1(op)
	if beyond == nil {
		return nil
	}
	// Version 1 looked for the table and the column before it read the rest.
	if _, own := catalog.Plan(op, limits); own != nil && (own.Code == sandbox.NoTable || (own.Code == sandbox.NoSuchColumn && op.Where == "")) {
		return own
	}
	return beyond.OnlyInVersion1()
}

// beyondVersion1 refuses a name, a type or a filter that version 1 did not have.
func beyondVersion1(op sandbox.Op) *sandbox.Refusal {
	names, types := []string{op.NewName}, []sandbox.Type{op.Type}
	if op.Kind == sandbox.AddColumn {
		names = append(names, op.Name)
	}
	for _, column := range op.Columns {
		names, types = append(names, column.Name), append(types, column.Type)
	}
	for _, name := range names {
		if strings.Contains(name, ".") {
			return sandbox.Refuse(sandbox.DottedName, "name", name)
		}
	}
	for _, t := range types {
		if t != "" && !version1Type.MatchString(strings.ToLower(strings.TrimSpace(string(t)))) {
			return sandbox.Refuse(sandbox.UnknownType, "type", t)
		}
	}
	return filter.RefuseInVersion1(op.Where)
}

// asVersion1 returns ops, each marked with the refusal that it met, as they would be
// read from a version 1 log. It reports false if they would then run otherwise.
func asVersion1(ops []sandbox.Op) ([]sandbox.Op, bool) {
	read := slices.Clone(ops)
	for i, op := range read {
		keys := slices.DeleteFunc(op.Kind.Keys(), func(key string) bool { return !op.Has(key) })
		if malformedInVersion1(op.Kind, keys) != nil || len(op.Parent)+len(op.TargetParent) > 0 {
			return nil, false
		}
		read[i].Refused = nil
	}
	markImpliedRefusals(Log{Version1, read}, sandbox.NoLimits())
	return read, slices.EqualFunc(read, ops, func(read, ran sandbox.Op) bool {
		if read.Refused != nil {
			return ran.Refused != nil && ran.Refused.Code == read.Refused.Code
		}
		// The table makes any other refusal again, but another server may have other limits.
		return ran.Refused == nil || (!ran.Refused.Recorded() && !ran.Refused.OverLimit() && !ran.Refused.NeedsVersion2())
	})
}

// Frozen returns the entry's op, marked as refused if it is meant to meet a refusal
// that only an older version makes. Lessons use it, since they name refusals too.
func Frozen(entry sandbox.Entry) sandbox.Op {
	op := entry.Op
	switch beyond := beyondVersion1(op); {
	case entry.Refusal == nil:
	case beyond != nil && beyond.Code == entry.Refusal.Code:
		op.Refused = beyond.OnlyInVersion1()
	case entry.Refusal.Code == sandbox.TableExists:
		op.Refused = sandbox.AsRecorded(sandbox.TableExists)
	}
	return op
}
