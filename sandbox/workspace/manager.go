package workspace

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"tempano/sandbox"
)

// Config sets up a Manager.
type Config struct {
	Dir     string // holds one folder for each warehouse
	Journal Journal
	Limits  sandbox.Limits
	// IdleLife is how long an unused warehouse is kept.
	IdleLife time.Duration
	// DiskBytes bounds all warehouses together. Idle ones are evicted beyond it.
	DiskBytes int64
	Now       func() time.Time
}

// Manager lends out workspaces, one request at a time for each. It holds no
// open file and no goroutine for an idle student.
type Manager struct {
	config  Config
	folders *folders
}

// Request asks for a workspace.
type Request struct {
	Key Key
	// Seed is what the log starts with, until the student writes to it.
	Seed []sandbox.Op
	// Favoured warehouses are evicted only when no other is left.
	Favoured bool
	// Pace may be nil, and then ops run one after another until the last.
	Pace Pace
}

// NewManager takes charge of the warehouses that are already in config.Dir.
func NewManager(config Config) (*Manager, error) {
	folders, err := scanFolders(config.Dir, config.Now)
	if err != nil {
		return nil, fmt.Errorf("reading the warehouses: %w", err)
	}
	return &Manager{config: config, folders: folders}, nil
}

// Use calls work with the student's workspace, which is valid until it returns.
//
// If work comes upon damage or a full disk, the warehouse is rebuilt or space is
// freed, and work is called once more. What it had written by then stays, so it
// must be safe to repeat: it uses the same tags and points each time.
//
// Cancelling ctx gives up the wait for the workspace, but cannot cut an op in
// half. Between ops, the request's Pace decides whether to go on.
func (m *Manager) Use(ctx context.Context, request Request, work func(*Workspace) error) error {
	lease, err := m.folders.acquire(ctx, folderName(request.Key))
	if err != nil {
		return err
	}
	w := &Workspace{ctx: context.WithoutCancel(ctx), config: &m.config, request: request, lease: lease}
	defer w.release()

	err = w.attempt(work)
	if mayBeDamage(err) {
		w.suspect = true
		err = w.attempt(work)
	}
	if DiskFull(err) && m.FreeSpace() {
		err = w.attempt(work)
	}
	return err
}

func (w *Workspace) release() {
	known := w.ledger
	w.close()
	w.lease.release(w.request.Favoured, known)
	w.lease.all.shrinkTo(w.config.DiskBytes)
}

// attempt trusts nothing in memory after a failure.
func (w *Workspace) attempt(work func(*Workspace) error) error {
	w.onlyWhatIsRead, w.check = false, &errgroup.Group{}
	err := w.load()
	if err == nil {
		err = work(w)
	}
	if err = cmp.Or(w.endCheck(), err); err != nil {
		w.close()
	}
	return err
}

// Sweep deletes the warehouses that have been idle for too long.
func (m *Manager) Sweep() {
	m.folders.evictIdleSince(m.config.Now().Add(-m.config.IdleLife))
}

// Forget deletes a student's warehouses, waiting for any that is in use.
func (m *Manager) Forget(ctx context.Context, student string) error {
	for _, name := range m.folders.withPrefix(studentPrefix(student)) {
		lease, err := m.folders.acquire(ctx, name)
		if err != nil {
			return err
		}
		err = lease.clear()
		lease.release(false, nil)
		if err != nil {
			return err
		}
	}
	return nil
}

// Usage returns how many warehouses are on disk, and about how large they are.
func (m *Manager) Usage() (warehouses int, bytes int64) { return m.folders.usage() }

func folderName(key Key) string {
	return studentPrefix(key.Student) + checksum("", []byte(key.Scope))[:12]
}

func studentPrefix(student string) string { return checksum("", []byte(student)) + "-" }
