// Package logfile reads and writes log.json, in each of its versions. Reading converts
// a log to today's ops, so no other package knows of versions.
package logfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
)

// The versions of the format. A log is written in the oldest that can express it, so
// that older releases open it.
const (
	// Version1 does not record which ops were refused; see version1.go.
	Version1 = 1
	// Version2 records them, and has more ops, types and filters.
	Version2 = 2
	// Version3 has several tables; see version2.go.
	Version3 = 3
)

// Log is a list of ops that rebuilds a warehouse from nothing.
type Log struct {
	Version int          `json:"version"`
	Ops     []sandbox.Op `json:"ops"`
}

// New returns the log of the entries' ops, refused ones included.
func New(entries []sandbox.Entry) Log {
	ops := make([]sandbox.Op, len(entries))
	for i, entry := range entries {
		ops[i] = entry.Op
		if entry.Refusal != nil {
			ops[i].Refused = entry.Refusal
		}
	}
	if !leaveOutOnlyTable(ops) {
		return Log{Version3, ops}
	}
	if converted, fits := asVersion1(ops); fits {
		return Log{Version1, converted}
	}
	return Log{Version2, ops}
}

// File writes the log with one op on each line.
func (l Log) File() ([]byte, error) {
	file := fmt.Appendf(nil, `{"version":%d,"ops":[`, l.Version)
	for i, op := range l.Ops {
		if l.Version == Version1 {
			op.Refused = nil // reading it back marks the op again
		}
		line, err := op.MarshalJSON()
		if err != nil {
			return nil, err
		}
		if i > 0 {
			file = append(file, ',')
		}
		file = append(append(file, '\n'), line...)
	}
	return append(file, "\n]}\n"...), nil
}

// MarshalJSON writes the log as File does.
func (l Log) MarshalJSON() ([]byte, error) { return l.File() }

// Parse reads a log file, in any encoding that DecodeText knows. A refusal
// that concerns one op has its position in the argument "at".
func Parse(data []byte, limits sandbox.Limits) (Log, *sandbox.Refusal) {
	if int64(len(data)) > limits.LogBytes {
		return Log{}, sandbox.Refuse(sandbox.LogTooLarge, "limit", sandbox.ByteSize(limits.LogBytes))
	}
	text, refusal := sandbox.DecodeText(data)
	if refusal != nil {
		return Log{}, refusal
	}
	if strings.TrimSpace(text) == "" {
		return Log{}, sandbox.Refuse(sandbox.NotALog)
	}
	if refusal := limits.CheckWeight(sandbox.Weigh(text)); refusal != nil {
		return Log{}, refusal
	}
	fields, refusal := sandbox.ParseObject([]byte(text))
	if refusal != nil {
		return Log{}, refusal
	}
	if fields["version"] == nil || fields["ops"] == nil {
		return Log{}, sandbox.Refuse(sandbox.NotALog)
	}
	var log Log
	if json.Unmarshal(fields["version"], &log.Version) != nil || log.Version < Version1 || log.Version > Version3 {
		return Log{}, sandbox.Refuse(sandbox.UnknownLogVersion, "version", string(fields["version"]), "known", Version3)
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if key != "version" && key != "ops" {
			return Log{}, sandbox.Refuse(sandbox.UnknownField, "field", key, "known", "version, ops")
		}
	}
	var raw []json.RawMessage
	if json.Unmarshal(fields["ops"], &raw) != nil || raw == nil {
		return Log{}, sandbox.Refuse(sandbox.NotALog)
	}
	if len(raw) > limits.Ops {
		return Log{}, sandbox.Refuse(sandbox.TooManyOps, "limit", limits.Ops)
	}
	if countRows(raw) > limits.LogRows() {
		return Log{}, sandbox.Refuse(sandbox.TooManyLogRows, "limit", limits.LogRows())
	}
	log.Ops = make([]sandbox.Op, len(raw))
	for at, text := range raw {
		if log.Ops[at], refusal = parseOp(text, log.Version); refusal != nil {
			return Log{}, refusal.With("at", at)
		}
	}
	if log.Version < Version3 && !slices.ContainsFunc(log.Ops, needsVersion3) {
		markImpliedRefusals(log, limits)
	}
	return log, nil
}

func parseOp(text []byte, version int) (op sandbox.Op, _ *sandbox.Refusal) {
	if version == Version1 {
		if refusal := checkVersion1Keys(text); refusal != nil {
			return op, refusal
		}
	}
	refusal, _ := errors.AsType[*sandbox.Refusal](op.UnmarshalJSON(text))
	return op, refusal
}

// countRows keeps none of them. What is malformed is left for ParseOp to name.
func countRows(ops []json.RawMessage) (rows int64) {
	for _, op := range ops {
		var counted struct{ Rows []struct{} }
		_ = json.Unmarshal(op, &counted)
		rows += int64(len(counted.Rows))
	}
	return rows
}
