package sql

import (
	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/rules"
	"tempano/sandbox/workspace"
)

// journal is a script's place in a log.
type journal struct {
	Options
	log *workspace.Workspace
	// point is where the next statement runs. Up to replayed, its ops are in the log already.
	point, replayed int
}

func newJournal(log *workspace.Workspace, options Options) *journal {
	j := &journal{Options: options, log: log, point: log.Len(), replayed: log.Len()}
	if from, to, found := log.Span(options.Tag); options.From != nil {
		j.point = *options.From
	} else if found && options.Tag != "" {
		j.point, j.replayed = from, to
	}
	if j.Extend == nil {
		j.Extend = func(ops ...sandbox.Op) error { return log.Extend(options.Tag, ops...) }
	}
	return j
}

func (j *journal) tables() ([]string, error) {
	pointers, err := j.log.Catalog(j.point)
	names := make([]string, len(pointers))
	for i, pointer := range pointers {
		names[i] = pointer.Table
	}
	return names, err
}

func (j *journal) namespaces() []string { return rules.Namespaces(j.log.Heads()[:j.point]) }

func (j *journal) open(name string) (*inspect.Table, error) { return j.log.Open(j.point, name) }

// add logs a statement's ops, or passes over them if they are there.
func (j *journal) add(ops []sandbox.Op) error {
	if j.point == j.log.Len() && j.From == nil {
		err := j.log.AllOrNone(func() error { return j.Extend(ops...) })
		j.point = j.log.Len()
		return err
	}
	if j.point+len(ops) > j.replayed {
		return sandbox.Refuse(Interrupted)
	}
	for i, record := range j.log.Records()[j.point:][:len(ops)] {
		if record.Op.Kind != ops[i].Kind {
			return sandbox.Refuse(Interrupted)
		}
		if record.Refusal != nil {
			return j.refusalAt(j.point + i + 1)
		}
	}
	j.point += len(ops)
	return nil
}

// refusalAt asks the warehouse, because a stored log has only a refusal's code.
func (j *journal) refusalAt(point int) error {
	outcome, err := j.log.At(point, "")
	if err != nil {
		return err
	}
	return outcome.Refusal
}
