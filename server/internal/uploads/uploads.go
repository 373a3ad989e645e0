// Package uploads keeps, for a while, the zip of tables that each student last uploaded.
// A zip stays packed, and nothing here looks inside one.
package uploads

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// Store is a folder that has a folder for each student, with one zip in it. The time of a
// student's folder is when they last used it. It is safe for concurrent use.
type Store struct {
	Dir string
	// Life is how long an unused zip is kept, and Bytes bounds them all together.
	Life  time.Duration
	Bytes int64
	Now   func() time.Time

	mutex sync.Mutex
}

const stagedPrefix = "staged-"

func (s *Store) folderOf(student string) string {
	return filepath.Join(s.Dir, fmt.Sprintf("%.16x", sha256.Sum256([]byte(student))))
}

// Put keeps a zip under a name that is safe in a path, if check accepts the file. Otherwise
// the student's earlier one stays. The zips that have gone unused longest make way for it.
func (s *Store) Put(student, name string, content []byte, check func(path string) error) error {
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return err
	}
	staged, err := os.MkdirTemp(s.Dir, stagedPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(staged)
	if err := os.WriteFile(filepath.Join(staged, name), content, 0o600); err != nil {
		return err
	}
	if err := errors.Join(s.touch(staged), check(filepath.Join(staged, name))); err != nil {
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := os.RemoveAll(s.folderOf(student)); err != nil {
		return err
	}
	if err := s.shrink(s.Bytes - int64(len(content))); err != nil {
		return err
	}
	return os.Rename(staged, s.folderOf(student))
}

// Path returns the student's zip, or "".
func (s *Store) Path(student string) string {
	folder := s.folderOf(student)
	if entries, _ := os.ReadDir(folder); len(entries) > 0 { // a folder that is not there has none
		return filepath.Join(folder, entries[0].Name())
	}
	return ""
}

// Use starts the life of the student's zip again.
func (s *Store) Use(student string) error {
	if err := s.touch(s.folderOf(student)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (s *Store) touch(folder string) error { return os.Chtimes(folder, s.Now(), s.Now()) }

// Forget deletes the student's zip.
func (s *Store) Forget(_ context.Context, student string) error {
	return os.RemoveAll(s.folderOf(student))
}

// Sweep deletes the zips that have been unused for too long.
func (s *Store) Sweep() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.shrink(s.Bytes)
}

// shrink keeps the most recently used zips that fit in that many bytes.
func (s *Store) shrink(bytes int64) (err error) {
	const leastBytes = 64 << 10 // so that their number is bounded too
	var folders []fs.FileInfo
	entries, _ := os.ReadDir(s.Dir) // there is none before the first upload
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			folders = append(folders, info)
		}
	}
	slices.SortFunc(folders, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, folder := range folders {
		path, staged := filepath.Join(s.Dir, folder.Name()), strings.HasPrefix(folder.Name(), stagedPrefix)
		if !staged {
			bytes -= max(sizeOf(path), leastBytes)
		}
		if s.Now().Sub(folder.ModTime()) > s.Life || (bytes < 0 && !staged) {
			err = errors.Join(err, os.RemoveAll(path))
		}
	}
	return err
}

func sizeOf(folder string) (bytes int64) {
	entries, _ := os.ReadDir(folder) // one that has just been deleted takes none
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			bytes += info.Size()
		}
	}
	return bytes
}
