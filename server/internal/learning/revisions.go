package learning

import (
	"context"
	"sync"

	"tempano/lessons"
	"tempano/server/internal/store"
)

// revisions keeps every revision of a lesson that a student may have begun, so
// that editing a lesson never breaks their log.
type revisions struct {
	store  *store.Store
	thawed sync.Map // revision → *lessons.Lesson
}

func (r *revisions) keep(ctx context.Context, module lessons.Module) error {
	frozen := map[string][]byte{}
	for _, lesson := range module {
		var err error
		if frozen[lesson.Revision], err = lesson.Freeze(); err != nil {
			return err
		}
		r.thawed.Delete(lesson.Revision) // its prose may be newer now
	}
	return r.store.KeepRevisions(ctx, frozen)
}

func (r *revisions) find(ctx context.Context, revision string) (*lessons.Lesson, error) {
	if cached, ok := r.thawed.Load(revision); ok {
		lesson, _ := cached.(*lessons.Lesson)
		return lesson, nil
	}
	frozen, err := r.store.Revision(ctx, revision)
	if err != nil {
		return nil, err
	}
	lesson, err := lessons.Thaw(frozen)
	if err != nil {
		return nil, err
	}
	r.thawed.Store(revision, lesson)
	return lesson, nil
}
