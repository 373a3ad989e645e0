package learning

import (
	"context"
	"errors"

	"tempano/lessons"
	"tempano/server/internal/store"
)

// Image finds an image of any revision of a lesson that a student may still be reading.
func (c *Course) Image(ctx context.Context, id, revision, name string) (lessons.Image, error) {
	lesson, err := c.Revision(ctx, id, lessons.Progress{{Kind: lessons.Pinned, Value: revision}})
	if errors.Is(err, store.ErrNoRevision) {
		return lessons.Image{}, ErrNotFound
	} else if err != nil {
		return lessons.Image{}, err
	}
	image, found := lesson.Image(name)
	if !found {
		return image, ErrNotFound
	}
	return image, nil
}
