package catalog

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
)

// receive writes a file that is not yet in any catalog, and returns its path once it is on the
// disk. The caller places it or removes it.
func (all *Catalogs) receive(content io.Reader) (path string, size int64, err error) {
	if err := os.MkdirAll(all.incoming(), 0o700); err != nil {
		return "", 0, err
	}
	file, err := os.CreateTemp(all.incoming(), "")
	if err != nil {
		return "", 0, err
	}
	if size, err = io.Copy(file, content); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(file.Name()) // the first error is the one to tell
	}
	return file.Name(), size, err
}

// place moves a whole file to its path, and returns once a power cut could not undo that.
func (c *Catalog) place(from, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := os.Rename(from, path); err != nil {
		return err
	}
	// Any of the folders may be new, up to the one that has the catalogs.
	for top := filepath.Dir(filepath.Clean(c.all.config.Dir)); path != top; {
		path = filepath.Dir(path)
		if err := syncFolder(path); err != nil {
			return err
		}
	}
	return nil
}

func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil // it cannot sync a folder
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

func (c *Catalog) writeWhole(path string, content []byte) error {
	received, _, err := c.all.receive(bytes.NewReader(content))
	if err != nil {
		return err
	}
	defer os.Remove(received)
	return c.place(received, path)
}

// removePath deletes a file or a folder, and the folders that this leaves empty.
func (c *Catalog) removePath(path string) error {
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	folder := filepath.Dir(path)
	for folder != c.dir() && os.Remove(folder) == nil {
		folder = filepath.Dir(folder)
	}
	if err := syncFolder(folder); !os.IsNotExist(err) {
		return err
	}
	return nil
}
