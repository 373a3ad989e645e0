package store_test

import (
	"testing"
	"time"

	"tempano/server/internal/store"
)

func TestAnUpgradeMarksStepsThatRanAndListsExercisesToJudge(t *testing.T) {
	dir := fixture(t, 5)
	const done = `SELECT group_concat(lesson || '/' || item, ' ' ORDER BY item) FROM marks WHERE kind = 'done'`
	want := query(t, dir, done)
	query(t, dir, `DELETE FROM marks WHERE kind = 'done';
		INSERT INTO logs (student, scope) SELECT min(id), '/lessons/add-column/exercises/new-id' FROM students; SELECT 1`)
	opened, err := store.Open(t.Context(), dir, time.Now)
	if err != nil {
		t.Fatal(err)
	}
	defer opened.Close()
	if got := query(t, dir, done); got != want {
		t.Errorf("done: %s, want %s", got, want)
	}
	if logs, err := opened.UnjudgedLogs(t.Context()); err != nil || len(logs) != 1 {
		t.Errorf("to judge: %v, %v", logs, err)
	}
}
