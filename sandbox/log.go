package sandbox

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The versions of the log format.
const (
	// LogVersion is written whenever it can express a log, so that older releases
	// open it. Its rules are frozen in version1.go.
	LogVersion = 1
	// LatestLogVersion records which ops were refused.
	LatestLogVersion = 2
)

// Log is a list of ops that rebuilds a table from nothing.
type Log struct {
	Version int  `json:"version"`
	Ops     []Op `json:"ops"`
}

// Entry is an op that was tried, with the reason if it was refused.
type Entry struct {
	Op      Op       `json:"op"`
	Refusal *Refusal `json:"refusal,omitempty"`
}

// Outcome is what was observed after an op.
type Outcome struct {
	Refusal *Refusal    `json:"refusal,omitempty"`
	State   State       `json:"state"`
	Scan    *ScanResult `json:"scan,omitempty"`
}

// NewLog returns the log of the entries' ops, refused ones included, in the oldest
// version that replays them as they ran.
func NewLog(entries []Entry) Log {
	log := Log{Version: LogVersion, Ops: make([]Op, len(entries))}
	if slices.ContainsFunc(entries, func(e Entry) bool { return !e.fitsVersion1() }) {
		log.Version = LatestLogVersion
	}
	for i, entry := range entries {
		log.Ops[i] = entry.Op
		switch {
		case entry.Refusal == nil:
		case log.Version == LogVersion:
			log.Ops[i].Refused = entry.Op.beyondVersion1()
		default:
			log.Ops[i].Refused = entry.Refusal.Code
		}
	}
	return log
}

// File writes the log with one op on each line.
func (l Log) File() ([]byte, error) {
	file := fmt.Appendf(nil, `{"version":%d,"ops":[`, l.Version)
	for i, op := range l.Ops {
		if l.Version == LogVersion {
			op.Refused = "" // reading it back marks the op again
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

// ParseLog reads a log file, in any encoding that DecodeText knows. A refusal
// that concerns one op has its position in the argument "at".
func ParseLog(data []byte, limits Limits) (Log, *Refusal) {
	if int64(len(data)) > limits.LogBytes {
		return Log{}, Refuse(LogTooLarge, "limit", ByteSize(limits.LogBytes))
	}
	text, refusal := DecodeText(data)
	if refusal != nil {
		return Log{}, refusal
	}
	if strings.TrimSpace(text) == "" {
		return Log{}, Refuse(NotALog)
	}
	if refusal := limits.CheckWeight(Weigh(text)); refusal != nil {
		return Log{}, refusal
	}
	fields, refusal := parseObject([]byte(text))
	if refusal != nil {
		return Log{}, refusal
	}
	if fields["version"] == nil || fields["ops"] == nil {
		return Log{}, Refuse(NotALog)
	}
	var log Log
	if json.Unmarshal(fields["version"], &log.Version) != nil || log.Version < LogVersion || log.Version > LatestLogVersion {
		return Log{}, Refuse(UnknownLogVersion, "version", string(fields["version"]), "known", LatestLogVersion)
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if key != "version" && key != "ops" {
			return Log{}, Refuse(UnknownField, "field", key, "known", "version, ops")
		}
	}
	var raw []json.RawMessage
	if json.Unmarshal(fields["ops"], &raw) != nil || raw == nil {
		return Log{}, Refuse(NotALog)
	}
	if len(raw) > limits.Ops {
		return Log{}, Refuse(TooManyOps, "limit", limits.Ops)
	}
	if countRows(raw) > limits.LogRows() {
		return Log{}, Refuse(TooManyLogRows, "limit", limits.LogRows())
	}
	log.Ops = make([]Op, len(raw))
	parse := parseRecordedOp
	if log.Version == LogVersion {
		parse = parseVersion1Op
	}
	for at, op := range raw {
		log.Ops[at], refusal = parse(op)
		if refusal != nil {
			return Log{}, refusal.With("at", at)
		}
	}
	return log, nil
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
