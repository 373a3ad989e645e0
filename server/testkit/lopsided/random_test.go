package lopsided

import (
	"reflect"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/logfile"
	"tempano/sandbox/rules"
)

// A new kind of op or family of types fails here until the logs have it.
func TestTheLogsHaveEveryOpAndTypeAndAreLegal(t *testing.T) {
	kinds, families := map[sandbox.Kind]bool{}, map[sandbox.Family]bool{}
	for seed := range uint64(14) {
		if _, refusal := logfile.Parse([]byte(Random(seed, 16<<10).Requests[0].Body), sandbox.DefaultLimits()); refusal != nil {
			t.Errorf("seed %d: %v", seed, refusal)
		}
		var outline rules.Outline
		for _, op := range newAuthor(seed, 16<<10).log() {
			var refusal *sandbox.Refusal
			outline, refusal = outline.Apply(op, sandbox.DefaultLimits())
			kinds[op.Kind] = kinds[op.Kind] || refusal == nil
			if refusal != nil && (op.Rows != nil || op.Kind == sandbox.CreateTable) {
				t.Errorf("seed %d: %s: %v", seed, op.Kind, refusal)
			}
		}
		for _, field := range outline.Schema {
			families[field.Type.Family()] = true
		}
	}
	for _, kind := range sandbox.Kinds() {
		if !kinds[kind] {
			t.Errorf("no log has an allowed %s", kind)
		}
	}
	for _, family := range append(sandbox.Families(), sandbox.StructFamily, sandbox.ListFamily, sandbox.MapFamily) {
		if !families[family] {
			t.Errorf("no table has a %s", family)
		}
	}
}

func TestASeedGivesTheSameCaseAgain(t *testing.T) {
	first, second := Random(3, 16<<10), Random(3, 16<<10)
	if !reflect.DeepEqual(first, second) {
		t.Error("a failure could not be repeated")
	}
}
