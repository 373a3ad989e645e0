package catalog

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"tempano/server/internal/identity"
)

// An upload in parts is a folder with a file for each part. It counts against the quota like any other.

const (
	// uploadLife is how long an upload may wait for its next part.
	uploadLife = time.Hour
	mostParts  = 10_000
)

// Upload names a file that is being uploaded in parts.
type Upload struct{ Key, ID string }

func (c *Catalog) uploadsDir() string { return filepath.Join(c.dir(), "uploads") }

func (c *Catalog) folderOf(u Upload) string {
	return filepath.Join(c.uploadsDir(), derive(u.ID, u.Key)[:32])
}

// BeginUpload returns the upload's id.
func (c *Catalog) BeginUpload(key string) (string, error) {
	if _, err := c.writablePath(key); err != nil {
		return "", err
	}
	u := Upload{key, identity.NewToken()}
	// An empty part 0 makes the folder last through a crash.
	return u.ID, c.accept(Body{Content: strings.NewReader("")}, func(_ *record, received string) error {
		return c.placePart(received, u, 0)
	})
}

func (c *Catalog) partPath(u Upload, number int) string {
	return filepath.Join(c.folderOf(u), strconv.Itoa(number))
}

// placePart dates the folder by the server's clock.
func (c *Catalog) placePart(received string, u Upload, number int) error {
	if err := c.place(received, c.partPath(u, number)); err != nil {
		return err
	}
	return os.Chtimes(c.folderOf(u), time.Time{}, c.all.config.Now())
}

func (c *Catalog) checkUpload(u Upload) error {
	if _, err := os.Stat(c.folderOf(u)); err != nil {
		return Error{NoUpload, u.Key}
	}
	return nil
}

// PutPart stores one part, in place of any with its number.
func (c *Catalog) PutPart(u Upload, number int, body Body) error {
	if number < 1 || number > mostParts {
		return Error{BadPart, strconv.Itoa(number)}
	}
	return c.accept(body, func(_ *record, received string) error {
		if err := c.checkUpload(u); err != nil {
			return err
		}
		return c.placePart(received, u, number)
	})
}

// CompleteUpload makes the file of those parts, which are in order, and drops the rest.
func (c *Catalog) CompleteUpload(u Upload, numbers []int, onlyNew bool) error {
	return c.locked(func(r *record) error {
		if err := c.checkUpload(u); err != nil {
			return err
		}
		if len(numbers) == 0 {
			return Error{BadPart, "1"}
		}
		last := 0
		for _, number := range numbers {
			if _, err := os.Stat(c.partPath(u, number)); err != nil || number <= last {
				return Error{BadPart, strconv.Itoa(number)}
			}
			last = number
		}
		received, err := c.joinParts(u, numbers)
		if err != nil {
			return err
		}
		defer c.measure()
		defer os.Remove(received)
		if err := c.placeFile(r, received, u.Key, onlyNew); err != nil {
			return err
		}
		return c.removePath(c.folderOf(u))
	})
}

// joinParts has one part open at a time, since there may be thousands.
func (c *Catalog) joinParts(u Upload, numbers []int) (received string, err error) {
	joined, to := io.Pipe()
	defer joined.Close()
	go func() {
		var err error
		for i := 0; i < len(numbers) && err == nil; i++ {
			err = copyFile(to, c.partPath(u, numbers[i]))
		}
		to.CloseWithError(err)
	}()
	received, _, err = c.all.receive(joined)
	return received, err
}

func copyFile(to io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(to, file)
	return err
}

// AbortUpload drops an upload's parts.
func (c *Catalog) AbortUpload(u Upload) error {
	return c.locked(func(*record) error {
		if err := c.checkUpload(u); err != nil {
			return err
		}
		defer c.measure()
		return c.removePath(c.folderOf(u))
	})
}

// dropAbandonedUploads needs c.changing.
func (c *Catalog) dropAbandonedUploads() (err error) {
	entries, _ := os.ReadDir(c.uploadsDir()) // there is none unless one is under way
	for _, entry := range entries {
		if info, statErr := entry.Info(); statErr == nil && c.all.config.Now().Sub(info.ModTime()) > uploadLife {
			err = errors.Join(err, c.removePath(filepath.Join(c.uploadsDir(), entry.Name())))
		}
	}
	if len(entries) > 0 {
		c.measure()
	}
	return err
}
