// Package server is the playground's web application.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/singleflight"

	"tempano/lessons"
	"tempano/sandbox/session"
	"tempano/server/internal/identity"
	"tempano/server/internal/store"
)

// Server serves the playground from one data folder.
type Server struct {
	config     Config
	handler    http.Handler
	store      *store.Store
	workspaces *session.Manager
	sessions   *identity.Sessions
	module     atomic.Pointer[lessons.Module]
	revisions  *revisions
	samples    sync.Map // revision/step → what it printed
	key        *instructorKey
	live       liveViews
	lock       *flock.Flock
	metrics    metrics
	probes     singleflight.Group
	gates
}

// New opens the data folder, creating it if needed. The caller must Close the
// server, and should run Maintain beside it.
func New(ctx context.Context, config Config) (*Server, error) {
	lock, err := lockDataFolder(config.DataDir)
	if err != nil {
		return nil, err
	}
	s := &Server{config: config, lock: lock, gates: newGates(config)}
	if err := s.open(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) open(ctx context.Context) (err error) {
	if s.store, err = store.Open(ctx, s.config.DataDir, s.config.Now); err != nil {
		return err
	}
	s.workspaces, err = session.NewManager(session.Config{
		Dir:       filepath.Join(s.config.DataDir, warehousesFolder),
		Journal:   s.store,
		Limits:    s.config.Limits,
		IdleLife:  s.config.IdleLife,
		DiskBytes: s.config.DiskBytes,
		Now:       s.config.Now,
	})
	if err != nil {
		return err
	}
	if s.key, err = loadInstructorKey(s.config); err != nil {
		return err
	}
	s.sessions = identity.NewSessions(s.store, s.workspaces)
	s.store.LimitSize(s.config.DatabaseBytes)
	s.metrics = s.newMetrics()
	s.revisions = newRevisions(s.store)
	if err := s.SetLessons(ctx, s.config.Lessons); err != nil {
		return err
	}
	s.handler, err = s.wrap(s.routes())
	return err
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// SetLessons replaces the lessons. Students who are part-way through one carry
// on with the revision that they began.
func (s *Server) SetLessons(ctx context.Context, module lessons.Module) error {
	if err := s.revisions.keep(ctx, module); err != nil {
		return err
	}
	s.module.Store(&module)
	return nil
}

// Maintain deletes what has expired, once a minute, until ctx ends.
func (s *Server) Maintain(ctx context.Context) {
	ticker := time.NewTicker(time.Minute)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if err := s.Sweep(ctx); err != nil && ctx.Err() == nil {
				slog.Error("deleting what has expired", "error", err)
			}
		}
	}
}

// Sweep deletes what has expired.
func (s *Server) Sweep(ctx context.Context) error {
	s.workspaces.Sweep()
	return errors.Join(s.store.Expire(ctx, s.config.ProgressLife), s.store.Scrub(ctx))
}

// Close releases the data folder. No request may be under way.
func (s *Server) Close() error {
	if s.store == nil {
		return s.lock.Unlock()
	}
	return errors.Join(s.store.Close(), s.lock.Unlock())
}
