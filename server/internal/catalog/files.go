package catalog

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
	"unicode"
)

// File is one of a catalog's files. Its key is its location within the bucket.
type File struct {
	Key      string
	Size     int64
	Modified time.Time
}

func (c *Catalog) filesDir() string { return filepath.Join(c.dir(), "files") }

func (c *Catalog) keyOf(location string) string { return strings.TrimPrefix(location, c.Root()+"/") }

// pathOf refuses a key that leads out of the catalog, or that a file system could not hold.
// Windows would take a backslash for a slash when it unpacks the catalog's zip.
func (c *Catalog) pathOf(key string) (string, error) {
	const longestKey, longestPart, deepest = 1024, 255, 32
	parts := strings.Split(key, "/")
	local, err := filepath.Localize(key)
	if err != nil || key == "." || len(key) > longestKey || len(parts) > deepest || strings.ContainsFunc(key, unicode.IsControl) ||
		strings.Contains(key, `\`) || slices.ContainsFunc(parts, func(part string) bool { return len(part) > longestPart }) {
		return "", Error{BadKey, key}
	}
	return filepath.Join(c.filesDir(), local), nil
}

// writablePath also refuses a key that is a folder of other files, or that is inside a file.
func (c *Catalog) writablePath(key string) (string, error) {
	path, err := c.pathOf(key)
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(path); errors.Is(err, syscall.ENOTDIR) || (err == nil && info.IsDir()) {
		return "", Error{BadKey, key}
	}
	return path, nil
}

// OpenFile opens a file, which the caller must close.
func (c *Catalog) OpenFile(key string) (*os.File, File, error) {
	path, err := c.writablePath(key)
	if err != nil {
		return nil, File{}, Error{NoFile, key}
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, File{}, Error{NoFile, key}
	} else if err != nil {
		return nil, File{}, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, File{}, errors.Join(err, file.Close())
	}
	return file, File{key, info.Size(), info.ModTime()}, nil
}

// Files lists those whose keys have a prefix, by key.
func (c *Catalog) Files(prefix string) (files []File, err error) {
	err = fs.WalkDir(os.DirFS(c.filesDir()), ".", func(key string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.HasPrefix(key, prefix) {
			var info fs.FileInfo
			if info, err = entry.Info(); err == nil {
				files = append(files, File{key, info.Size(), info.ModTime()})
			}
		}
		if errors.Is(err, fs.ErrNotExist) { // there is none yet, or it has just been deleted
			return nil
		}
		return err
	})
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Key, b.Key) })
	return files, err
}

// Body is a file on its way from a client.
type Body struct {
	Content io.Reader
	Size    int64
}

// accept takes a body in while holding no lock, and then has it placed under the lock.
func (c *Catalog) accept(body Body, place func(r *record, received string) error) error {
	release, err := c.reserve(body.Size, forFile)
	if err != nil {
		return err
	}
	defer release()
	received, size, err := c.all.receive(io.LimitReader(body.Content, body.Size+1))
	if err != nil {
		return err
	}
	defer os.Remove(received)
	if size != body.Size {
		return Error{Kind: BadBody}
	}
	return c.locked(func(r *record) error {
		defer c.measure()
		return place(r, received)
	})
}

// Put stores a file whole or not at all. With onlyNew, it replaces none.
func (c *Catalog) Put(key string, body Body, onlyNew bool) error {
	if _, err := c.writablePath(key); err != nil {
		return err
	}
	return c.accept(body, func(r *record, received string) error { return c.placeFile(r, received, key, onlyNew) })
}

// placeFile spares a table's current metadata file, which the catalog has checked and serves as it is.
func (c *Catalog) placeFile(r *record, received, key string, onlyNew bool) error {
	path, err := c.writablePath(key)
	switch {
	case err != nil:
		return err
	case r.pointsAt(c.Root() + "/" + key):
		return Error{FileInUse, key}
	case onlyNew && c.exists(key):
		return Error{FileExists, key}
	}
	if bytes := c.newFolderBytes(path); bytes > 0 {
		release, err := c.reserve(bytes, forFile)
		if err != nil {
			return err
		}
		defer release()
	}
	return c.place(received, path)
}

// store writes a file of the catalog's own making. It needs c.changing.
func (c *Catalog) store(key string, content []byte, p purpose) error {
	path, err := c.writablePath(key)
	if err != nil {
		return err
	}
	release, err := c.reserve(int64(len(content))+c.newFolderBytes(path), p)
	if err != nil {
		return err
	}
	defer release()
	if err := c.writeWhole(path, content); err != nil {
		return err
	}
	c.all.mutex.Lock()
	defer c.all.mutex.Unlock()
	c.stored += blocks(int64(len(content))) // until the record is saved, and all is measured
	return nil
}

// DeleteFiles returns what became of each key. A file that is not there counts as deleted.
func (c *Catalog) DeleteFiles(keys ...string) (failures []error, err error) {
	err = c.locked(func(r *record) error {
		defer c.measure()
		for _, key := range keys {
			if r.pointsAt(c.Root() + "/" + key) {
				failures = append(failures, Error{FileInUse, key})
			} else {
				failures = append(failures, c.removeFile(key))
			}
		}
		return nil
	})
	return failures, err
}

func (c *Catalog) removeFile(key string) error {
	if path, err := c.writablePath(key); err == nil {
		return c.removePath(path)
	}
	return nil // no file has such a key
}
