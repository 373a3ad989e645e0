package observed

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"

	"tempano/sandbox"
)

// Guard ties a reading to the process that watches it.
type Guard struct {
	// Reading is told the name of each file before it is opened. It may be nil.
	Reading func(name string)
	// Avoid has the files that ended earlier attempts. They are not opened again.
	Avoid []sandbox.Gap
}

// folder is all that a warehouse's tables can reach. Each error of its Open is a sandbox.Gap.
type folder struct {
	files  fs.FS // which no name and no link leads out of
	limits Limits
	guard  Guard
}

// Stat opens nothing, so it is not held up by a pipe.
func (f folder) Stat(name string) (fs.FileInfo, error) {
	if !fs.ValidPath(name) {
		return nil, sandbox.Gap{Reason: sandbox.GapOutside, Name: name}
	}
	info, err := fs.Stat(f.files, name)
	switch {
	case errors.Is(err, fs.ErrNotExist) || (err == nil && !info.Mode().IsRegular()):
		return nil, sandbox.Gap{Reason: sandbox.GapMissing, Name: name}
	case err != nil && f.passesThroughLink(name):
		return nil, sandbox.Gap{Reason: sandbox.GapOutside, Name: name}
	case err != nil:
		return nil, sandbox.Damaged(name, err)
	}
	return info, nil
}

func (f folder) passesThroughLink(name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if info, err := fs.Lstat(f.files, name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return true
		}
	}
	return false
}

func (f folder) has(name string) bool {
	_, err := f.Stat(name)
	return err == nil
}

// Open returns a file that can be read in parts.
func (f folder) Open(name string) (fs.File, error) {
	info, file, err := f.open(name)
	if _, seeks := file.(io.ReaderAt); seeks || err != nil {
		return file, err
	}
	content, err := f.readAll(name, info, file)
	return memoryFile{bytes.NewReader(content), info}, err
}

// ReadFile refuses a file that is too large to hold.
func (f folder) ReadFile(name string) ([]byte, error) {
	info, file, err := f.open(name)
	if err != nil {
		return nil, err
	}
	return f.readAll(name, info, file)
}

func (f folder) open(name string) (fs.FileInfo, fs.File, error) {
	for _, gap := range f.guard.Avoid {
		if gap.Name == name {
			return nil, nil, gap
		}
	}
	info, err := f.Stat(name)
	if err != nil {
		return nil, nil, err
	}
	if f.guard.Reading != nil {
		f.guard.Reading(name)
	}
	file, err := f.files.Open(name)
	if err != nil {
		return nil, nil, sandbox.Damaged(name, err)
	}
	return info, file, nil
}

// readAll reads to the end, where a zip checks an entry's size and checksum.
func (f folder) readAll(name string, info fs.FileInfo, file fs.File) ([]byte, error) {
	defer file.Close()
	if info.Size() > f.limits.FileBytes {
		return nil, sandbox.Gap{Reason: sandbox.GapTooLarge, Name: name, Detail: sandbox.ByteSize(f.limits.FileBytes)}
	}
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := content.ReadFrom(file); err != nil {
		return nil, sandbox.Damaged(name, err)
	}
	return content.Bytes(), nil
}

type memoryFile struct {
	*bytes.Reader
	info fs.FileInfo
}

func (m memoryFile) Stat() (fs.FileInfo, error) { return m.info, nil }

func (memoryFile) Close() error { return nil }
