package inspect

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"tempano/sandbox"
)

// ErrAltered means that a file cannot be read, or lacks the hash that its state lists.
var ErrAltered = errors.New("the file is not as it was written")

// readFile reads a whole file, and checks it against its hash if it has one.
func (r Reader) readFile(file sandbox.File) ([]byte, error) {
	content, err := fs.ReadFile(r.files, file.Path)
	if r.foreign != nil {
		return withASCIINames(content), err
	}
	if file.SHA256 == "" {
		return content, err
	}
	sum := sha256.Sum256(content)
	return content, checkHash(file, sum[:], err)
}

// openFile is readFile for one that is read in parts. It is checked before anything is
// decoded, because damaged Parquet can end the process.
func (r Reader) openFile(file sandbox.File) (fs.File, error) {
	opened, err := r.files.Open(file.Path)
	if file.SHA256 == "" || r.foreign != nil {
		return opened, err
	}
	if err != nil {
		return nil, checkHash(file, nil, err)
	}
	hash := sha256.New()
	_, err = io.Copy(hash, io.LimitReader(opened, file.Bytes+1))
	if err := checkHash(file, hash.Sum(nil), err); err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return opened, nil
}

// checkHash does not wrap readErr, since fs.ErrNotExist would mean a file that is not listed.
func checkHash(file sandbox.File, sum []byte, readErr error) error {
	switch {
	case readErr != nil:
		return fmt.Errorf("%w: %s", ErrAltered, readErr.Error())
	case hex.EncodeToString(sum) != file.SHA256:
		return fmt.Errorf("%w: %s", ErrAltered, file.Path)
	}
	return nil
}

// Modified returns when a file was last written.
func (r Reader) Modified(name string) (time.Time, error) {
	info, err := fs.Stat(r.files, name)
	if err != nil {
		return time.Time{}, err
	}
	return info.ModTime(), nil
}
