package identity

import (
	"errors"
	"testing"
	"time"

	"tempano/lessons"
	"tempano/server/domain"
	"tempano/server/internal/store"
)

func TestAMergeKeepsBothScriptsAndRefusesALaterWrite(t *testing.T) {
	db, err := store.Open(t.Context(), t.TempDir(), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	write := func(student, code string) error {
		return db.SaveFacts(t.Context(), student, domain.Facts{Lesson: "lesson", At: db.Now(), Facts: []lessons.Fact{{Item: "item", Kind: lessons.Code, Value: code}}})
	}
	if err := errors.Join(write("old", "a = 1\nb = 2"), write("kept", "c = 3"), db.Merge(t.Context(), "old", "kept", planMerge)); err != nil {
		t.Fatal(err)
	}
	if write("old", "d = 4") == nil {
		t.Error("a write was stored for the absorbed student, where no token leads")
	}
	progress, err := db.Progress(t.Context(), "kept")
	if code := progress["lesson"].Get("item", lessons.Code); err != nil || code != "c = 3\n\n# a = 1\n# b = 2" {
		t.Errorf("the script is %q, %v", code, err)
	}
}
