package engine

import (
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"tempano/sandbox"

	icebergio "github.com/apache/iceberg-go/io"
)

var errOverQuota = errors.New("the warehouse is full")

// The engine is given no file system, because its own would open any path on the machine.
func init() {
	icebergio.Unregister("")
	icebergio.Unregister("file")
}

func confine(name string) error {
	if !fs.ValidPath(name) || !strings.HasPrefix(name, Folder+"/") {
		return &fs.PathError{Op: "open", Path: name, Err: fs.ErrPermission}
	}
	return nil
}

// tableFiles is what readers see of a warehouse's directory: the files under Folder,
// deleted ones included.
type tableFiles struct{ root *os.Root }

func (f tableFiles) Open(name string) (fs.File, error) {
	if err := confine(name); err != nil {
		return nil, err
	}
	file, err := f.root.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		file, err = f.root.Open(DeletedPath(name))
	}
	if err != nil {
		return nil, err
	}
	return file, nil
}

// disk is one op's only way to change files. It reaches nothing outside Folder.
type disk struct {
	root *os.Root
	// budget is how many more bytes the op may write.
	budget int64

	written []sandbox.File
	removed map[string]bool
}

// after returns a list of files as the op has left it. Holds checks that against the disk.
func (d *disk) after(before []sandbox.File) []sandbox.File {
	files := slices.DeleteFunc(slices.Concat(before, d.written), func(file sandbox.File) bool { return d.removed[file.Path] })
	slices.SortFunc(files, byPath)
	return files
}

// remove takes a file out of its table, and keeps it for undo and for earlier evidence.
func (d *disk) remove(name string) error {
	if err := confine(name); err != nil {
		return err
	}
	if d.removed == nil {
		d.removed = map[string]bool{}
	}
	d.removed[name] = true
	return move(d.root, name, DeletedPath(name))
}

// write never overwrites a file.
func (d *disk) write(name string, content []byte) error {
	if err := confine(name); err != nil {
		return err
	}
	d.budget -= max(int64(len(content)), BlockBytes)
	if d.budget < 0 {
		return errOverQuota
	}
	const onlyIfNew = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	file, err := d.root.OpenFile(name, onlyIfNew, 0o600)
	if errors.Is(err, fs.ErrNotExist) {
		if err = d.root.MkdirAll(path.Dir(name), 0o700); err == nil {
			file, err = d.root.OpenFile(name, onlyIfNew, 0o600)
		}
	}
	if err != nil {
		return err
	}
	sum := sha256.Sum256(content)
	d.written = append(d.written, newFile(name, int64(len(content)), sum[:]))
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}
