package enginefaults

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/apache/iceberg-go/table"
)

func setRef(name string, snapshot *table.Snapshot, kind table.RefType) table.Update {
	return table.NewSetSnapshotRefUpdate(name, snapshot.SnapshotID, kind, 0, 0, 0)
}

// withOldTag returns a table of two snapshots, and the first, which the tag "old" names.
func withOldTag(t *testing.T) (*bareTable, *table.Snapshot) {
	t.Helper()
	b := withValues(t, integer, `1`)
	first := b.load().CurrentSnapshot()
	check(t, b.update(setRef("old", first, table.TagRef)))
	check(t, b.append(rowsOf(`2`)))
	return b, first
}

func TestARefIsOverwritten(t *testing.T) {
	b, _ := withOldTag(t)
	stillAccepts(t, b.update(setRef("old", b.load().CurrentSnapshot(), table.BranchRef)))
}

func TestMainCanBeRemoved(t *testing.T) {
	stillAccepts(t, withValues(t, integer, `1`).update(table.NewRemoveSnapshotRefUpdate(table.MainBranch)))
}

func TestAWriteToAMissingBranchMakesIt(t *testing.T) {
	stillAccepts(t, withValues(t, integer, `1`).appendTo("missing", rowsOf(`2`)))
}

func TestExpiryByIDDropsATagAndDeletesNoFile(t *testing.T) {
	b, first := withOldTag(t)
	const deleteFiles = true
	stillAccepts(t, b.update(table.NewRemoveSnapshotsUpdate([]int64{first.SnapshotID}, deleteFiles)))
	stillGives(t, b.load().SnapshotByName("old") == nil, "true")
	_, err := os.Stat(first.ManifestList)
	stillGives(t, err, "<nil>")
}

func TestAStaleWriterReusesAFieldID(t *testing.T) {
	b := newTable(t, field(1, "v", integer))
	stale := b.load()
	check(t, b.evolve(addColumn("secret", text, nil)))
	check(t, b.append(`[{"secret":"dropped"}]`))
	check(t, b.evolve(dropColumn("secret")))
	updates, requirements, err := stale.NewTransaction().UpdateSchema(true, false).AddColumn([]string{"w"}, text, "", false, nil).BuildUpdates()
	check(t, err)
	_, _, err = b.CommitTable(t.Context(), nil, requirements, updates)
	stillAccepts(t, err)
	stillGives(t, strings.Contains(b.allRows()[0], "dropped"), "true")
}

func TestAConflictHasNoErrorType(t *testing.T) {
	err := table.AssertCurrentSchemaID(7).Validate(newTable(t, field(1, "v", integer)).load().Metadata())
	stillFails(t, err, "current schema id has changed")
	stillGives(t, errors.Is(err, table.ErrCommitFailed), "false")
}

func TestASchemaChangeConflictsWithAnUnrelatedAppend(t *testing.T) {
	b := withValues(t, integer, `1`)
	stale := b.load()
	check(t, b.append(rowsOf(`2`)))
	stillFails(t, b.evolveFrom(stale, addColumn("w", integer, nil)), "has changed")
}

func TestThereIsNoUpsertAndNoFastForward(t *testing.T) {
	var found []string
	for _, api := range []reflect.Type{reflect.TypeFor[*table.Table](), reflect.TypeFor[*table.Transaction]()} {
		for method := range api.Methods() {
			if strings.Contains(method.Name, "Upsert") || strings.Contains(method.Name, "FastForward") {
				found = append(found, method.Name)
			}
		}
	}
	stillGives(t, found, "[]")
}
