// Package workspace decides whose warehouse is whose. A student's log is the
// truth and their warehouse is a cache of it: this package locks it, checks it,
// deletes it when idle and rebuilds it on return.
package workspace

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"tempano/sandbox"
)

// Key names one warehouse: a student has one for each lesson, experiment or lab
// that they have touched.
type Key struct {
	Student string
	Scope   string
}

// SeedTag marks the ops that a workspace starts with.
const SeedTag = "seed"

// HeadRows is how many of an op's rows a Record holds.
const HeadRows = 20

// Record is one op of a log. It is loaded on every request, so it leaves out
// all but the first rows of a large write.
type Record struct {
	sandbox.Entry
	// Tag names the action that ran the op, so that a repeat can be noticed.
	Tag string
	// Digest identifies the log up to and including this op.
	Digest string
	// RowCount and Bytes measure the whole op.
	RowCount int
	Bytes    int64
	// Whole is the whole op as JSON, when Entry lacks some rows. Journal.Save
	// takes it; Journal.Load leaves it out.
	Whole []byte
}

// Partial reports whether Entry lacks some of the op's rows.
func (r Record) Partial() bool { return r.RowCount > len(r.Op.Rows) }

// Journal keeps logs durably.
type Journal interface {
	// Load reports false if no log was saved, which differs from an empty log.
	Load(ctx context.Context, key Key) (records []Record, found bool, err error)
	// LoadWhole returns the Whole of a partial record.
	LoadWhole(ctx context.Context, key Key, position int) ([]byte, error)
	// Save atomically keeps the log's first records and appends more.
	Save(ctx context.Context, key Key, keep int, more []Record) error
	Delete(ctx context.Context, key Key) error
}

// newRecords describes ops that would follow a log.
func newRecords(log []Record, tag string, ops []sandbox.Op) ([]Record, error) {
	digest := ""
	if len(log) > 0 {
		digest = log[len(log)-1].Digest
	}
	records := make([]Record, len(ops))
	for i, op := range ops {
		whole, err := op.MarshalJSON()
		if err != nil {
			return nil, err
		}
		digest = checksum(digest, whole)
		record := Record{Tag: tag, Digest: digest, RowCount: len(op.Rows), Bytes: int64(len(whole))}
		if len(op.Rows) > HeadRows {
			// A copy, or the record would keep all the rows in memory.
			record.Whole, op.Rows = whole, slices.Clone(op.Rows[:HeadRows])
		}
		record.Op = op
		records[i] = record
	}
	return records, nil
}

func checksum(prefix string, data []byte) string {
	hash := sha256.New()
	hash.Write([]byte(prefix))
	hash.Write(data)
	return hex.EncodeToString(hash.Sum(nil)[:16])
}
