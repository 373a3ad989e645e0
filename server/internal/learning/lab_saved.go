package learning

import (
	"context"
	"slices"

	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// SavedLabsKept is how many earlier labs a student has before one must give way.
const SavedLabsKept = 20

// A script cannot be asked which lab to give up, so it is refused later.
const savedLabsKeptForScripts = 100

// DropChoice says which saved lab may give way to another.
type DropChoice struct {
	// Spare is the id of one that must stay, and Drop of one that the student gives up.
	Spare, Drop int
	// Unattended is true if there is nobody to ask.
	Unattended bool
}

// SavedLabsFullError means that saving the lab would delete this one, in which the
// student wrote ops.
type SavedLabsFullError struct{ Oldest domain.SavedLab }

func (SavedLabsFullError) Error() string { return "there is no slot for another saved lab" }

// save keeps the lab, if the student has done anything there. It returns the id of
// the saved lab to delete once the lab has been replaced, or 0.
func (l Lab) save(ctx context.Context, log *workspace.Workspace, choice DropChoice) (dropped int, err error) {
	if log.Len() == seedLength(log) {
		return 0, nil
	}
	entries, err := log.Entries()
	if err != nil {
		return 0, err
	}
	saved, err := l.Saved(ctx)
	if err != nil {
		return 0, err
	}
	already, err := l.course.store.IsSaved(ctx, l.student.ID, entries)
	if err != nil {
		return 0, err
	}
	var oldest domain.SavedLab
	if !already && len(saved) >= SavedLabsKept {
		oldest = firstToGo(saved, choice.Spare)
	}
	own := slices.ContainsFunc(log.Records(), func(r workspace.Record) bool { return domain.TagOf(r).Own() })
	switch {
	case !oldest.Own, oldest.ID == choice.Drop:
	case !own:
		return 0, nil // a plain copy is not worth the student's own work
	case choice.Unattended && len(saved) < savedLabsKeptForScripts:
		oldest.ID = 0
	default:
		return 0, SavedLabsFullError{oldest}
	}
	return oldest.ID, l.course.store.SaveLab(ctx, l.student.ID, entries, own)
}

// firstToGo is the oldest lab that the student wrote nothing in, or else the oldest.
func firstToGo(saved []domain.SavedLab, spare int) domain.SavedLab {
	others := slices.DeleteFunc(slices.Clone(saved), func(s domain.SavedLab) bool { return s.ID == spare })
	slices.Reverse(others)
	return others[max(0, slices.IndexFunc(others, func(s domain.SavedLab) bool { return !s.Own }))]
}

// Saved lists the student's earlier labs, the newest first.
func (l Lab) Saved(ctx context.Context) ([]domain.SavedLab, error) {
	return l.course.store.SavedLabs(ctx, l.student.ID)
}

// SavedFile returns the log.json of an earlier lab.
func (l Lab) SavedFile(ctx context.Context, id int) ([]byte, error) {
	file, err := l.course.store.SavedLog(ctx, l.student.ID, id)
	if err == nil && file == nil {
		return nil, ErrNotFound
	}
	return file, err
}

// OpenSaved replaces the lab with an earlier one, which stays saved.
func (l Lab) OpenSaved(id int, choice DropChoice) Change {
	choice.Spare = id
	return func(ctx context.Context, log *workspace.Workspace) error {
		file, err := l.SavedFile(ctx, id)
		if err != nil {
			return err
		}
		saved, err := parseStored(file)
		if err != nil {
			return err
		}
		return l.replace(domain.ReopenedTag, saved.Ops, choice)(ctx, log)
	}
}

// DeleteSaved deletes an earlier lab, if there is one with that id.
func (l Lab) DeleteSaved(ctx context.Context, id int) error {
	if id == 0 {
		return nil
	}
	return l.course.store.DeleteSavedLab(ctx, l.student.ID, id)
}
