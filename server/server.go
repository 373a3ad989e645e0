// Package server is the playground's web application.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/singleflight"

	"tempano/lessons"
	"tempano/sandbox/workspace"
	"tempano/server/internal/admission"
	"tempano/server/internal/catalog"
	"tempano/server/internal/classroom"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/lti"
	"tempano/server/internal/store"
	"tempano/server/internal/uploads"
	"tempano/server/internal/web"
)

// spoolFolder holds large bodies and replies while they travel.
const spoolFolder = "spool"

// Server serves the playground from one data folder.
type Server struct {
	config     Config
	handler    http.Handler
	store      *store.Store
	workspaces *workspace.Manager
	uploads    *uploads.Store
	catalogs   *catalog.Catalogs
	sessions   *identity.Sessions
	instructor *identity.Instructor
	keyFile    string
	course     *learning.Course
	classes    *classroom.Classes
	tool       *lti.Tool
	gate       *admission.Gate
	site       *web.Site
	lock       *flock.Flock
	metrics    metrics
	probes     singleflight.Group

	// backupFailed is when a scheduled backup last did.
	backupFailed time.Time
}

// New opens the data folder, creating it if needed. The caller must Close the
// server, and should run Maintain beside it.
func New(ctx context.Context, config Config) (*Server, error) {
	lock, err := lockDataFolder(config.DataDir)
	if err != nil {
		return nil, err
	}
	s := &Server{config: config, lock: lock, gate: admission.NewGate(config.admission())}
	if err := s.open(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) open(ctx context.Context) error {
	// The key comes first, so that a refusal leaves the database unmigrated.
	key, err := identity.LoadOwnerKey(s.config.InstructorKey, s.config.DataDir)
	if err != nil {
		return err
	}
	if err := s.config.Backups.makeFolder(); err != nil {
		return err
	}
	if s.store, err = openStore(ctx, s.config); err != nil {
		return err
	}
	s.workspaces, err = workspace.NewManager(workspace.Config{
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
	s.instructor, s.keyFile = identity.NewInstructor(s.store, key, s.config.Now), key.File
	s.uploads = s.config.uploads()
	// With the feature off, the catalogs that there are still end, and go with their students' data.
	if s.catalogs, err = catalog.Open(s.config.catalogs()); err != nil {
		return fmt.Errorf("reading the catalogs: %w", err)
	}
	s.sessions = identity.NewSessions(s.store, s.catalogs, s.workspaces, s.uploads)
	if err := s.sessions.FinishMerges(ctx); err != nil {
		slog.Error("some merged students' catalogs could not be handed on yet", "error", err)
	}
	s.course = learning.NewCourse(s.store, s.workspaces, s.config.Limits)
	s.classes = classroom.NewClasses(s.store, s.course, s.sessions, s.config.ClassSize)
	s.tool = lti.NewTool(s.store, s.course, s.config.ClassSize)
	s.site = &web.Site{
		Origin: s.config.BaseURL.origin, Path: s.config.BaseURL.path, ClientTimeout: s.config.ClientTimeout,
		SpoolDir: filepath.Join(s.config.DataDir, spoolFolder), ParentPage: s.parentPage, NetworkOrigin: s.config.NetworkOrigin,
		Catalogs: !s.config.NoCatalog,
	}
	if err := os.RemoveAll(s.site.SpoolDir); err != nil {
		return fmt.Errorf("deleting what a crash left in transit: %w", err)
	}
	s.store.LimitSize(s.config.DatabaseBytes)
	s.metrics = s.newMetrics()
	if err := s.SetLessons(ctx, s.config.Lessons); err != nil {
		return err
	}
	if err := s.course.GradeOldLogs(ctx); err != nil {
		slog.Error("some exercises could not be checked, and will be at the next start", "error", err)
	}
	s.handler, err = s.wrap(s.routes())
	return err
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// SetLessons replaces the lessons. Students who are part-way through one carry
// on with the revision that they began.
func (s *Server) SetLessons(ctx context.Context, module lessons.Module) error {
	return s.course.SetLessons(ctx, module)
}

// KeyFile returns the file that holds the owner's key, or "" if it came from Config.
func (s *Server) KeyFile() string { return s.keyFile }

// Maintain makes the scheduled backups, deletes what has expired, and sends marks to
// learning platforms, until ctx ends.
func (s *Server) Maintain(ctx context.Context) {
	var sender sync.WaitGroup
	defer sender.Wait()
	sender.Go(func() { s.tool.Run(ctx) })
	ticker := time.NewTicker(min(time.Minute, max(time.Second, s.config.Backups.Every)))
	defer ticker.Stop()
	for {
		s.backUpIfDue(ctx)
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
	err := errors.Join(s.uploads.Sweep(), s.catalogs.Sweep(), s.sessions.FinishMerges(ctx))
	// A student whose client still commits must stay, or nobody could delete that catalog.
	return errors.Join(err, s.store.Expire(ctx, s.config.ProgressLife, s.catalogs.Students()), s.store.Scrub(ctx))
}

// SyncPlatforms sends the marks and reads the rosters whose turn has come, as Maintain does.
func (s *Server) SyncPlatforms(ctx context.Context) { s.tool.Sync(ctx) }

// Close releases the data folder. No request may be under way.
func (s *Server) Close() error {
	if s.store == nil {
		return s.lock.Unlock()
	}
	return errors.Join(s.store.Close(), s.lock.Unlock())
}
