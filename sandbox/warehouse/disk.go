package warehouse

import (
	"context"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path"
	"strings"
	"sync"

	"tempano/sandbox"

	icebergio "github.com/apache/iceberg-go/io"
)

var (
	errNoDisk    = errors.New("no warehouse in the context")
	errOverQuota = errors.New("the warehouse is full")
)

type diskKey struct{}

// The engine finds its file system by a location's scheme, in a registry that
// the whole process shares. Its own would open any path on the machine.
func init() {
	for _, scheme := range []string{"", "file"} {
		icebergio.Unregister(scheme)
		icebergio.Register(scheme, func(ctx context.Context, _ *url.URL, _ map[string]string) (icebergio.IO, error) {
			return diskFrom(ctx)
		})
	}
}

func diskFrom(ctx context.Context) (icebergio.IO, error) {
	if d, ok := ctx.Value(diskKey{}).(*disk); ok {
		return d, nil
	}
	return nil, errNoDisk
}

// disk is the engine's only way to files, for the length of one call. It reaches
// nothing outside Folder, keeps to a budget, and notes what was opened.
type disk struct {
	root  *os.Root
	meter sandbox.Meter

	mu     sync.Mutex // the engine reads and writes from several goroutines
	budget int64
	opened map[string]bool
	fault  error // the first failed write, which the engine may reword or drop
}

// withDisk returns a context in which the engine may write that many bytes.
func (w *Warehouse) withDisk(ctx context.Context, budget int64) (context.Context, *disk) {
	d := &disk{root: w.root, meter: sandbox.MeterOf(ctx), budget: budget, opened: map[string]bool{}}
	return context.WithValue(ctx, diskKey{}, d), d
}

func confine(name string) error {
	if !fs.ValidPath(name) || !strings.HasPrefix(name, Folder+"/") {
		return &fs.PathError{Op: "open", Path: name, Err: fs.ErrPermission}
	}
	return nil
}

// Open implements the engine's IO.
func (d *disk) Open(name string) (icebergio.File, error) {
	if err := confine(name); err != nil {
		return nil, err
	}
	file, err := orDeleted(d.root.Open, name)
	if err != nil {
		return nil, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.opened[name] = true
	return file, nil
}

// ReadFile implements the engine's ReadFileIO.
func (d *disk) ReadFile(name string) ([]byte, error) {
	if err := confine(name); err != nil {
		return nil, err
	}
	return orDeleted(d.root.ReadFile, name)
}

// Remove implements the engine's IO. The file leaves the table, but is kept for
// undo and for earlier evidence.
func (d *disk) Remove(name string) error {
	if err := confine(name); err != nil {
		return err
	}
	return move(d.root, name, deletedPath(name))
}

// WriteFile writes a new file. After one write fails, all do,
// so a commit can never name a file that was not written whole.
func (d *disk) WriteFile(name string, content []byte) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.fault == nil {
		d.fault = d.write(name, content)
	}
	return d.fault
}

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
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

// seal stops the writes of any goroutine that the engine left running, and
// returns the first write that failed before.
func (d *disk) seal() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	fault := d.fault
	d.fault = fs.ErrClosed
	return fault
}

func (d *disk) wasOpened(name string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.opened[name]
}
