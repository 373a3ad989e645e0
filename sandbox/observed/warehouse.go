package observed

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// Warehouse is the tables that a Source had when it was opened.
type Warehouse struct {
	Tables []*Table // sorted by name
	// Gaps are about the warehouse as a whole, such as a catalog that cannot be read.
	Gaps sandbox.Gaps

	source Source
	folder folder
	closer io.Closer
	cache  *inspect.Cache
	// root is the folder's own plain location. A zip has none.
	root string

	// What has been worked out so far, by path.
	summaries    map[string]*summary
	hashes       map[string]string
	tableFolders map[string]int
}

// Open finds the tables, and reads no more of them than it takes to choose each one's
// metadata file. The error is a sandbox.Gap if the source is at fault. The caller must Close it.
func Open(ctx context.Context, source Source, limits Limits, guard Guard) (*Warehouse, error) {
	w := &Warehouse{source: source, folder: folder{limits: limits, guard: guard}, cache: inspect.NewCacheOf(limits.MemoryBytes / 4)}
	w.summaries, w.hashes = map[string]*summary{}, map[string]string{}
	if err := w.open(ctx); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	slices.SortStableFunc(w.Tables, func(a, b *Table) int { return strings.Compare(a.Name, b.Name) })
	taken := map[string]int{}
	for _, t := range w.Tables {
		if taken[t.Name]++; taken[t.Name] > 1 {
			t.Name = fmt.Sprintf("%s (%d)", t.Name, taken[t.Name])
		}
	}
	return w, nil
}

// Close releases the folder or the zip.
func (w *Warehouse) Close() error {
	if w.closer == nil {
		return nil
	}
	return w.closer.Close()
}

func (w *Warehouse) open(ctx context.Context) error {
	given, err := filepath.Abs(w.source.Path)
	if err != nil {
		return err
	}
	info, err := os.Stat(given)
	if errors.Is(err, fs.ErrNotExist) {
		return nil // its writer has yet to make it, or has just deleted it to start again
	} else if err != nil {
		return err
	}
	if !info.IsDir() {
		return w.openFile(ctx, given)
	}
	if err := w.openFolder(given); err != nil {
		return err
	}
	if w.source.Prefix == "" {
		return w.addAll(ctx)
	}
	w.root = plain(w.source.Prefix)
	for _, row := range w.source.Tables {
		w.add(row.Name, (&locator{[]mount{{w.root, "."}}, w.folder.has}).locate(row.Metadata), sandbox.ChosenByCatalog)
	}
	return nil
}

func (w *Warehouse) openFolder(dir string) error {
	root, err := os.OpenRoot(dir)
	if err == nil {
		w.folder.files, w.closer, w.root = root.FS(), root, plain(dir)
	}
	return err
}

// openFile tells a zip, a catalog and a metadata file apart by their first bytes. A catalog
// reaches the folder that it is in, and a metadata file that of its table.
func (w *Warehouse) openFile(ctx context.Context, given string) error {
	dir, name := filepath.Dir(given), filepath.Base(given)
	outer := folder{files: os.DirFS(dir), guard: w.folder.guard}
	switch {
	case outer.beginsWith(name, "PK") || strings.EqualFold(path.Ext(name), ".zip"):
		info, file, err := outer.open(name)
		if err != nil {
			return err
		}
		w.closer = file
		if w.folder.files, err = openZip(file.(io.ReaderAt), info.Size(), name, w.folder.limits); err != nil {
			return err
		}
		return w.addAll(ctx)
	case outer.beginsWith(name, sqliteMagic):
		if err := w.openFolder(dir); err != nil {
			return err
		}
		err := w.addCatalog(ctx, name)
		if errors.Is(err, errNotACatalog) {
			return sandbox.Damaged(name, err)
		}
		return err
	case filepath.Base(dir) == metadataFolder:
		dir, name = filepath.Dir(dir), path.Join(metadataFolder, name)
	}
	if err := w.openFolder(dir); err != nil {
		return err
	}
	w.add(w.nameAfterFolders(name), name, sandbox.ChosenByUser)
	return nil
}

// addAll takes the tables of the folder's catalogs. With no catalog, it takes each table's folder.
func (w *Warehouse) addAll(ctx context.Context) error {
	found, catalogs := search(w.folder.files), 0
	for _, name := range found.databases {
		err := w.addCatalog(ctx, name)
		if gap, ok := errors.AsType[sandbox.Gap](err); ok {
			w.Gaps.Add(gap)
		} else if err == nil {
			catalogs++
		} else if !errors.Is(err, errNotACatalog) {
			return err
		}
	}
	for _, table := range found.tables {
		dir := folderOf(table.metadata[0])
		if catalogs == 0 {
			pointer, choice := w.choosePointer(table)
			w.add(w.nameAfterFolders(pointer), pointer, choice)
		} else if !slices.ContainsFunc(w.Tables, func(t *Table) bool { return folderOf(t.Pointer) == dir }) {
			w.Gaps.Add(sandbox.Gap{Reason: sandbox.GapNotInCatalog, Name: dir})
		}
	}
	return nil
}

func (w *Warehouse) addCatalog(ctx context.Context, name string) error {
	rows, err := w.folder.readCatalog(ctx, name)
	for _, row := range rows {
		// A copy of the warehouse, inside the original or beside it, has its own files.
		pointer, found := bySuffix(row.Metadata, path.Dir(name), w.folder.has)
		if !found {
			pointer = (&locator{w.rootMounts(path.Dir(name)), w.folder.has}).locate(row.Metadata)
		}
		w.add(row.Name, pointer, sandbox.ChosenByCatalog)
	}
	return err
}

// rootMounts find a location that is right as it stands. A relative one starts at dir.
func (w *Warehouse) rootMounts(dir string) []mount {
	if w.root == "" {
		return []mount{{".", dir}}
	}
	return []mount{{w.root, "."}, {".", dir}}
}

func (w *Warehouse) add(name, pointer string, choice sandbox.PointerChoice) {
	t := &Table{Name: name, Pointer: pointer, Chosen: choice, warehouse: w}
	if info, err := w.folder.Stat(pointer); err == nil {
		t.changed = info.ModTime()
	}
	w.Tables = append(w.Tables, t)
}

// nameAfterFolders names a table after its last two folders, without the ".db" that Hive
// gives a namespace's. A zip may not hold both, and then the table's location has them.
func (w *Warehouse) nameAfterFolders(pointer string) string {
	dir := path.Join(w.root, folderOf(pointer))
	if !strings.Contains(dir, "/") {
		if summary, err := w.summarise(pointer); err == nil {
			dir = plain(summary.Location)
		}
	}
	return strings.Trim(strings.TrimSuffix(path.Base(path.Dir(dir)), ".db")+"."+path.Base(dir), "./")
}

// Names lists the tables' names.
func (w *Warehouse) Names() []string {
	names := make([]string, len(w.Tables))
	for i, t := range w.Tables {
		names[i] = t.Name
	}
	return names
}

// Table finds a table by its name or, for "", the one that was last committed to. It may be nil.
func (w *Warehouse) Table(name string) (found *Table) {
	var newest time.Time
	for _, t := range w.Tables {
		if t.Name == name || (name == "" && (found == nil || t.changed.After(newest))) {
			found, newest = t, t.changed
		}
	}
	return found
}
