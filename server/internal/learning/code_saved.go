package learning

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tempano/lessons"
	"tempano/server/domain"
)

// LabFacts stands for a lesson's id in the facts of the lab. No id has a slash.
const LabFacts = "/lab"

// MaxCodeBytes bounds the code that is saved for one editor. Longer code still runs.
const MaxCodeBytes = 64 << 10

// ErrCodeTooLong means that some code is over MaxCodeBytes.
var ErrCodeTooLong = errors.New("the code is too long to save")

// CodeDigest identifies a version of some code, as an editor's base.
func CodeDigest(code string) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(cleanText(code))))
}

// cleanText returns what was typed in a textarea as it is stored.
func cleanText(typed string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(typed, "\uFFFD"), "\r\n", "\n")
}

// SavedCode returns "" if the student has saved none.
func (e CodeEditor) SavedCode(ctx context.Context) (string, error) { return e.saved(ctx, lessons.Code) }

func (e Editor) saved(ctx context.Context, kind lessons.FactKind) (string, error) {
	if e.Study != nil {
		return e.Study.Progress.Get(e.Scope.Item, kind), nil
	}
	all, err := e.course.store.Progress(ctx, e.student.ID)
	return all[LabFacts].Get("", kind), err
}

// EarlierCode returns the versions that SaveCode set aside, the latest first. It
// leaves out one that the student has gone back to.
func (e CodeEditor) EarlierCode(ctx context.Context, current string) ([]string, error) {
	versions, err := e.course.store.EarlierCode(ctx, e.key())
	return slices.DeleteFunc(versions, func(code string) bool { return code == current }), err
}

// SaveCode keeps the code with the student's progress. Empty code removes it.
//
// base is the CodeDigest of what the student was editing. If that is not the saved
// code, as in an older tab, the saved code is set aside and not lost. Code that is
// the same as its base has not been edited, and replaces nothing.
func (e CodeEditor) SaveCode(ctx context.Context, typed, base string) (setAside bool, err error) {
	code := cleanText(typed)
	if len(code) > MaxCodeBytes {
		return false, ErrCodeTooLong
	}
	saved, err := e.SavedCode(ctx)
	if err != nil || CodeDigest(code) == base {
		return false, err
	}
	if setAside = !strings.Contains(code, saved) && (code == "" || CodeDigest(saved) != base); setAside {
		if err := e.course.store.KeepEarlierCode(ctx, e.key(), saved); err != nil {
			return false, err
		}
	}
	return setAside, e.save(ctx, lessons.Code, code)
}

func (e Editor) save(ctx context.Context, kind lessons.FactKind, text string) error {
	fact := lessons.Fact{Item: e.Scope.Item, Kind: kind, Value: text}
	if e.Study != nil {
		return e.Study.record(ctx, fact)
	}
	return e.course.store.SaveFacts(ctx, e.student.ID, domain.Facts{Lesson: LabFacts, At: e.student.Arrived, Facts: []lessons.Fact{fact}})
}
