package lti

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

const (
	syncInterval = 2 * time.Second
	// Rosters and line items are read each rereadInterval, until a course has had no launch for activeLife.
	rereadInterval = time.Hour
	activeLife     = 30 * 24 * time.Hour
)

// Run keeps the platforms and the server in step, until ctx ends.
func (t *Tool) Run(ctx context.Context) {
	var jobs sync.WaitGroup
	defer jobs.Wait()
	ticker := time.NewTicker(syncInterval)
	defer ticker.Stop()
	for {
		t.startJobs(ctx, &jobs)
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// Sync is one turn of Run, which it waits for.
func (t *Tool) Sync(ctx context.Context) {
	var jobs sync.WaitGroup
	t.startJobs(ctx, &jobs)
	jobs.Wait()
}

type job struct {
	name     string
	platform int
}

// startJobs gives each platform jobs of its own, so that a slow one delays no other, and
// a long roster delays no mark.
func (t *Tool) startJobs(ctx context.Context, jobs *sync.WaitGroup) {
	changed, err := t.store.ChangedLinks(ctx)
	for _, link := range changed {
		err = errors.Join(err, t.queueScores(ctx, link))
	}
	platforms, platformsErr := t.store.Platforms(ctx)
	logFault(ctx, "finding marks to send", errors.Join(err, platformsErr))
	for _, p := range platforms {
		if t.paused(p) {
			continue
		}
		for name, work := range map[string]func(context.Context, domain.Platform) error{"sending marks": t.sendScores, "reading courses": t.readCourses} {
			if _, busy := t.running.LoadOrStore(job{name, p.ID}, true); !busy {
				jobs.Go(func() {
					defer t.running.Delete(job{name, p.ID})
					logFault(ctx, name, work(ctx, p))
				})
			}
		}
	}
}

// insist repeats a write for as long as the disk is full. Its job waits meanwhile, and so
// does not ask the platform again for an answer that it has not been able to store.
func insist(ctx context.Context, write func() error) error {
	for {
		err := write()
		if !workspace.DiskFull(err) {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(syncInterval):
		}
	}
}

// logFault is for the server's own faults. A platform's failures are stored for teachers to see.
func logFault(ctx context.Context, doing string, err error) {
	if err != nil && ctx.Err() == nil {
		slog.Error(doing, "error", err)
	}
}

func (t *Tool) readCourses(ctx context.Context, p domain.Platform) error {
	now := t.store.Now()
	readBefore, launchedSince := now.Add(-rereadInterval), now.Add(-activeLife)
	courses, err := t.store.StaleRosters(ctx, p.ID, readBefore, launchedSince)
	for _, course := range courses {
		err = errors.Join(err, t.readRoster(ctx, course))
	}
	links, linksErr := t.store.StaleLinks(ctx, p.ID, readBefore, launchedSince)
	for _, link := range links {
		err = errors.Join(err, t.refreshLink(ctx, link))
	}
	return errors.Join(err, linksErr)
}
