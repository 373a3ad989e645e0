package session

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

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
// If work comes upon damage or a full disk, the warehouse is rebuilt or room is
// made, and work is called once more. What it had written by then stays, so it
// must be safe to repeat: it uses the same tags and points each time.
//
// Cancelling ctx gives up the wait for the workspace but not work that has
// begun: a client that leaves cannot cut an op in half.
func (m *Manager) Use(ctx context.Context, request Request, work func(*Workspace) error) error {
	name := folderName(request.Key)
	lease, err := m.folders.acquire(ctx, name)
	if err != nil {
		return err
	}
	defer m.folders.shrinkTo(m.config.DiskBytes)
	defer lease.release(request.Favoured)

	ctx = context.WithoutCancel(ctx)
	err = m.attempt(ctx, lease, request, work)
	if errors.Is(err, errDamaged) {
		if err := lease.clear(); err != nil {
			return err
		}
		err = m.attempt(ctx, lease, request, work)
	}
	if DiskFull(err) && m.MakeRoom() {
		err = m.attempt(ctx, lease, request, work)
	}
	return err
}

func (m *Manager) attempt(ctx context.Context, lease *lease, request Request, work func(*Workspace) error) error {
	records, started, err := m.config.Journal.Load(ctx, request.Key)
	if err != nil {
		return err
	}
	w := &Workspace{
		ctx: ctx, config: &m.config, request: request, lease: lease,
		dir: filepath.Join(m.config.Dir, lease.name), records: records, started: started,
	}
	if !started {
		if w.records, err = newRecords(nil, SeedTag, request.Seed); err != nil {
			return err
		}
	}
	defer w.close()
	return work(w)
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
		lease.release(false)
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
