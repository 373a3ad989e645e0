package warehouse

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"tempano/sandbox"
)

var copyBuffers = sync.Pool{New: func() any { return new([64 << 10]byte) }}

// walk visits every file under dir, which need not exist. Each comes with its
// open folder, which saves resolving the whole path again.
func (w *Warehouse) walk(dir string, visit func(folder *os.Root, path string) error) error {
	folder, err := w.root.OpenRoot(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer func() { _ = folder.Close() }()
	entries, err := fs.ReadDir(folder.FS(), ".")
	for i := 0; i < len(entries) && err == nil; i++ {
		if name := dir + "/" + entries[i].Name(); entries[i].IsDir() {
			err = w.walk(name, visit)
		} else {
			err = visit(folder, name)
		}
	}
	return err
}

// hashFiles reads every file of the table, and lists them by path.
func (w *Warehouse) hashFiles(ctx context.Context) ([]sandbox.File, error) {
	var files []sandbox.File
	err := w.walk(Folder, func(folder *os.Root, name string) error {
		file, err := hashFile(folder, name)
		files = append(files, file)
		return errors.Join(err, ctx.Err())
	})
	slices.SortFunc(files, func(a, b sandbox.File) int { return strings.Compare(a.Path, b.Path) })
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
	return sandbox.File{Path: name, Kind: kindOf(name), Bytes: size, SHA256: hex.EncodeToString(hash.Sum(nil))}, err
}

// kindOf goes by name, because nothing points at a stray file.
func kindOf(name string) sandbox.FileKind {
	switch {
	case path.Ext(name) == ".json":
		return sandbox.MetadataFile
	case path.Ext(name) != ".avro":
		return sandbox.DataFile
	case strings.HasPrefix(path.Base(name), "snap-"):
		return sandbox.ManifestListFile
	}
	return sandbox.ManifestFile
}

// findFile searches a list that is sorted by path.
func findFile(files []sandbox.File, name string) (int, bool) {
	return slices.BinarySearchFunc(files, name, func(f sandbox.File, name string) int { return strings.Compare(f.Path, name) })
}

// metadataBefore lists the metadata files older than the given one, oldest
// first. Their names begin with their version, padded with zeros.
func metadataBefore(files []sandbox.File, name string) []string {
	var older []string
	for _, file := range files {
		if file.Kind == sandbox.MetadataFile && file.Path < name {
			older = append(older, file.Path)
		}
	}
	return older
}

// previousMetadata returns the file that the given one replaced, or "".
func previousMetadata(files []sandbox.File, name string) string {
	older := metadataBefore(files, name)
	if len(older) == 0 {
		return ""
	}
	return older[len(older)-1]
}
