package domain

import (
	"strings"

	"tempano/sandbox/workspace"
)

// Tag names the action that put an op in a log, as workspace.Record stores it. An
// action whose tag is in the log has run, and is not run again.
type Tag string

// The tags of ops that the student did not write.
const (
	SeedTag Tag = workspace.SeedTag
	CopyTag Tag = "copy" // they came into the lab from somewhere else
	// ReopenedTag marks a copy of one of the student's earlier labs.
	ReopenedTag Tag = "reopened"
)

// IsCopy reports whether the op came with others that replaced the lab.
func (t Tag) IsCopy() bool { return t == CopyTag || t == ReopenedTag }

const ownPrefix = "op "

// StepTag is the tag of the ops that a lesson's button runs.
func StepTag(step string) Tag { return Tag("step " + step) }

// OwnTag is the tag of an op that a student wrote, in the request with that key.
func OwnTag(requestKey string) Tag { return Tag(ownPrefix + requestKey) }

// TagOf returns a record's tag.
func TagOf(record workspace.Record) Tag { return Tag(record.Tag) }

// Own reports whether the student wrote the op.
func (t Tag) Own() bool { return strings.HasPrefix(string(t), ownPrefix) }

const runPrefix = ownPrefix + "run "

// RunTag is the tag of all the ops of one run of a student's code.
func RunTag(id string) Tag { return Tag(runPrefix + id) }

// IsRun reports whether the op came from a student's code.
func (t Tag) IsRun() bool { return strings.HasPrefix(string(t), runPrefix) }

// LoggedOp is an op of a log. It may lack all but the first of its rows.
type LoggedOp = workspace.Record
