package identity

import (
	"context"
	"errors"
)

// Catalogs are Files that cannot be rebuilt, so a merge hands them on.
type Catalogs interface {
	Files
	Has(student string) bool
	Students() []string
	Hand(old, kept string) error
}

// FinishMerges hands on the catalogs that a crash or a full disk left with a merged student.
// They are outside the database, so they cannot move in the merge's own commit.
func (s *Sessions) FinishMerges(ctx context.Context) error {
	merged, err := s.store.MergedInto(ctx, s.catalogs.Students())
	for old, kept := range merged {
		err = errors.Join(err, s.catalogs.Hand(old, kept))
	}
	return err
}

// forgetCatalogs includes those that a merge has yet to hand to the student.
func (s *Sessions) forgetCatalogs(ctx context.Context, student string) error {
	merged, err := s.store.MergedInto(ctx, s.catalogs.Students())
	for old, kept := range merged {
		if kept == student {
			err = errors.Join(err, s.catalogs.Forget(ctx, old))
		}
	}
	return errors.Join(err, s.catalogs.Forget(ctx, student))
}
