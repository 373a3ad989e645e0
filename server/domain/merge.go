package domain

import "tempano/sandbox/workspace"

// Work is what a student has done, as far as merging two students needs it.
type Work struct {
	Student string
	Facts   []TimedFact
	Logs    map[Scope]LogSize
}

// LogSize counts the ops that follow a log's seed, and those that the student wrote.
type LogSize struct{ Ops, Own int }

// MergePlan settles what two students both have.
type MergePlan struct {
	// Facts are all those that the merged student is to have.
	Facts []TimedFact
	// Save and Drop list the logs that give way. Those in Save become saved labs.
	Save, Drop []workspace.Key
}
