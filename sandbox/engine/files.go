package engine

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

var copyBuffers = sync.Pool{New: func() any { return new([64 << 10]byte) }}

// walk visits dir, which need not exist, and each folder under it that has files,
// with their paths.
func (w *Warehouse) walk(dir string, visit func(dir string, paths []string) error) error {
	// Listing through the root would also stat every entry.
	entries, err := os.ReadDir(filepath.Join(w.root.Name(), dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	var paths []string
	for _, entry := range entries {
		if name := dir + "/" + entry.Name(); !entry.IsDir() {
			paths = append(paths, name)
		} else if err := w.walk(name, visit); err != nil {
			return err
		}
	}
	if paths == nil {
		return nil
	}
	return visit(dir, paths)
}

func (w *Warehouse) listFiles() ([]string, error) {
	var all []string
	err := w.walk(Folder, func(_ string, paths []string) error {
		all = append(all, paths...)
		return nil
	})
	return all, err
}

// filesPerWorker is how many files make another goroutine worth waking.
const filesPerWorker = 32

// hashFiles lists the files under a folder by path, and reads them all. It uses every
// core, because the metadata grows with the square of the table's history.
func (w *Warehouse) hashFiles(ctx context.Context, top string) ([]sandbox.File, error) {
	var files []sandbox.File
	err := w.walk(top, func(dir string, paths []string) error {
		folder, err := w.root.OpenRoot(dir) // saves resolving each path again
		if err != nil {
			return err
		}
		defer func() { _ = folder.Close() }()
		hashed, workers := make([]sandbox.File, len(paths)), min(runtime.GOMAXPROCS(0), 1+len(paths)/filesPerWorker)
		hashShare := func(first int) (err error) {
			for i := first; i < len(paths) && err == nil; i += workers {
				hashed[i], err = hashFile(folder, paths[i])
			}
			return err
		}
		var group errgroup.Group
		for first := 1; first < workers; first++ {
			group.Go(func() error { return hashShare(first) })
		}
		err = errors.Join(hashShare(0), group.Wait())
		files = append(files, hashed...)
		return errors.Join(err, ctx.Err())
	})
	slices.SortFunc(files, byPath)
	return files, err
}

func hashFile(folder *os.Root, name string) (sandbox.File, error) {
	file, err := folder.Open(path.Base(name))
	if err != nil {
		return sandbox.File{}, err
	}
	defer func() { _ = file.Close() }()
	buffer := copyBuffers.Get().(*[64 << 10]byte)
	defer copyBuffers.Put(buffer)
	hash := sha256.New()
	// The wrapper hides the file's WriteTo, which would bring its own buffer.
	size, err := io.CopyBuffer(hash, struct{ io.Reader }{file}, buffer[:])
	return newFile(name, size, hash.Sum(nil)), err
}

func newFile(name string, size int64, sum []byte) sandbox.File {
	return sandbox.File{Path: name, Kind: inspect.KindOf(name), Bytes: size, SHA256: hex.EncodeToString(sum)}
}

func byPath(a, b sandbox.File) int { return strings.Compare(a.Path, b.Path) }

// BlockBytes is the least that a file takes on common file systems.
const BlockBytes = 4096

// Footprint is what files count for against the quota. Thousands of tiny ones
// would otherwise take far more of the disk than the quota allows.
func Footprint(files []sandbox.File) (total int64) {
	for _, file := range files {
		total += max(file.Bytes, BlockBytes)
	}
	return total
}
