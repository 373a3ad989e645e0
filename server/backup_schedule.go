package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"tempano/sandbox/workspace"
	"tempano/server/internal/store"
)

// BackupSchedule says how the server backs itself up.
type BackupSchedule struct {
	// Dir is empty for no backups.
	Dir   string
	Every time.Duration
	// Keep is how many of the newest stay.
	Keep int
}

const (
	// backupName is a layout of time.Format, in UTC. It has no colon, which Windows refuses.
	backupName = "tempano-2006-01-02T150405Z.db"
	// backupRetry is long because an attempt that fails may have filled the disk for a while.
	backupRetry = time.Hour
)

// backUpIfDue logs how it went. The files' names tell when a backup is due, so a
// restart neither skips one nor pushes the older ones out.
func (s *Server) backUpIfDue(ctx context.Context) {
	schedule, now := s.config.Backups, s.config.Now()
	if schedule.Dir == "" || now.Sub(s.backupFailed) < min(backupRetry, schedule.Every) || now.Sub(s.lastBackup()) < schedule.Every {
		return
	}
	file := schedule.file(now)
	store.RemovePartialBackups(schedule.Dir, now.Add(-backupRetry))
	if err := Backup(ctx, s.config.DataDir, file); err != nil {
		s.backupFailed = now
		if ctx.Err() == nil {
			slog.Error("backing up", "error", err)
		}
		return
	}
	slog.Info("backed up", "file", file)
	made := schedule.madeBy(now)
	for _, old := range made[:max(0, len(made)-schedule.Keep)] {
		if err := os.Remove(schedule.file(old)); err != nil {
			slog.Error("deleting an old backup", "error", err)
		}
	}
}

// lastBackup returns the time of the newest scheduled backup, or the Unix epoch.
func (s *Server) lastBackup() time.Time {
	if made := s.config.Backups.madeBy(s.config.Now()); len(made) > 0 {
		return made[len(made)-1]
	}
	return time.Unix(0, 0)
}

// makeFolder stops a server that could never back up, while its host is still watching.
func (b BackupSchedule) makeFolder() error {
	if b.Dir == "" {
		return nil
	}
	err := os.MkdirAll(b.Dir, 0o700)
	if probe := filepath.Join(b.Dir, ".tempano-probe"); err == nil {
		err = errors.Join(os.WriteFile(probe, nil, 0o600), os.RemoveAll(probe))
	}
	// A full disk is no reason to keep a class from the work that it has saved.
	if err != nil && !workspace.DiskFull(err) {
		return fmt.Errorf("the folder for backups cannot be written: %w; choose another with --backup-dir", err)
	}
	return nil
}

func (b BackupSchedule) file(made time.Time) string {
	return filepath.Join(b.Dir, made.UTC().Format(backupName))
}

// madeBy lists the scheduled backups, the oldest first. It leaves out the host's own
// files, and any that a wrong clock dated in the future.
func (b BackupSchedule) madeBy(now time.Time) (made []time.Time) {
	// A folder that cannot be read has none, so a backup is tried and its error logged.
	entries, _ := os.ReadDir(b.Dir)
	for _, entry := range entries {
		if at, err := time.Parse(backupName, entry.Name()); err == nil && !at.After(now) {
			made = append(made, at)
		}
	}
	return made
}
