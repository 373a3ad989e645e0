package inspect

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/apache/arrow-go/v18/parquet"

	"tempano/sandbox"
)

// ErrAltered means that a file cannot be read, or lacks the hash that its state lists.
var ErrAltered = errors.New("the file is not as it was written")

// readFile reads a whole file, and checks it against its hash if it has one.
func (r Reader) readFile(file sandbox.File) ([]byte, error) {
	content, err := fs.ReadFile(r.files, file.Path)
	switch {
	case r.foreign != nil:
		return withASCIINames(content), err
	case file.SHA256 == "":
		return content, err
	case err != nil: // not wrapped, since fs.ErrNotExist would mean a file that is not listed
		return nil, fmt.Errorf("%w: %s", ErrAltered, err.Error())
	}
	if sum := sha256.Sum256(content); hex.EncodeToString(sum[:]) != file.SHA256 {
		return nil, fmt.Errorf("%w: %s", ErrAltered, file.Path)
	}
	return content, nil
}

// openInParts opens a file for Arrow. One that the engine wrote is read whole and checked first,
// because damaged Parquet can end the process. A foreign one may be too large for that.
func (r Reader) openInParts(file sandbox.File) (_ parquet.ReaderAtSeeker, closeFile func(), _ error) {
	if r.foreign == nil {
		content, err := r.readFile(file)
		return bytes.NewReader(content), func() {}, err
	}
	opened, err := r.files.Open(file.Path)
	if err != nil {
		return nil, nil, err
	}
	closeFile = func() { _ = opened.Close() }
	source, seeks := opened.(parquet.ReaderAtSeeker)
	if !seeks {
		closeFile()
		return nil, nil, fmt.Errorf("%s cannot be read in parts", file.Path)
	}
	return source, closeFile, nil
}

// Modified returns when a file was last written.
func (r Reader) Modified(name string) (time.Time, error) {
	info, err := fs.Stat(r.files, name)
	if err != nil {
		return time.Time{}, err
	}
	return info.ModTime(), nil
}
