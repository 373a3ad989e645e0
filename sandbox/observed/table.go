package observed

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// ErrNoCommit means that a table's history has no commit of that number.
var ErrNoCommit = errors.New("the table has no such commit")

// Table is one table of a warehouse. Its methods need Load to have succeeded.
type Table struct {
	Name string
	// Pointer is the path of its current metadata file, and Chosen says why that one.
	Pointer string
	Chosen  sandbox.PointerChoice

	warehouse *Warehouse
	changed   time.Time

	reader  inspect.Reader
	foreign *inspect.Foreign
	locator locator
	located map[string]string
	// listed has the files of its folder by path, and surveyed has its states by commit.
	listed   map[string]sandbox.File
	surveyed map[int]sandbox.State

	history          []version // oldest first
	beginsAtCreation bool
}

// Load lists the table's files and its commits. The error is a sandbox.Gap.
func (t *Table) Load() error {
	w := t.warehouse
	if t.history != nil {
		return nil
	}
	if _, err := w.folder.Stat(t.Pointer); err != nil {
		return err
	}
	t.located, t.listed, t.surveyed, t.locator.exists = map[string]string{}, map[string]sandbox.File{}, map[int]sandbox.State{}, t.exists
	t.foreign = &inspect.Foreign{Locate: t.locate, MetadataBytes: w.folder.limits.FileBytes}
	t.reader = inspect.NewForeignReader(w.folder, w.cache, t.foreign)
	t.list(folderOf(t.Pointer))
	if err := t.readHistory(); err != nil {
		return err
	}
	for i, v := range t.history {
		if info, err := w.folder.Stat(v.path); err == nil {
			t.listed[v.path] = sandbox.File{Path: v.path, Kind: sandbox.MetadataFile, Bytes: info.Size(), Sequence: int64(i + 1)}
		}
	}
	return nil
}

// Unload frees what Load and the later readings hold.
func (t *Table) Unload() {
	*t = Table{Name: t.Name, Pointer: t.Pointer, Chosen: t.Chosen, warehouse: t.warehouse, changed: t.changed}
	clear(t.warehouse.summaries)
}

func (t *Table) exists(name string) bool {
	_, listed := t.listed[name]
	return listed || t.warehouse.folder.has(name)
}

func (t *Table) locate(location string) string {
	name, known := t.located[location]
	if !known {
		name = t.locator.locate(location)
		t.located[location] = name
	}
	return name
}

// list adds the files under a folder that have a name which Iceberg's writers give. It
// leaves out the folder of another table.
func (t *Table) list(dir string) {
	files := t.warehouse.folder.files
	entries, _ := fs.ReadDir(files, dir) // a file that the table names there is then found to be unreadable
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		switch {
		case isHidden(entry.Name()):
		case entry.IsDir():
			if t.warehouse.tablesIn(name) == 0 || name == path.Dir(t.Pointer) {
				t.list(name)
			}
		case isMetadataName(name) || slices.Contains([]string{".parquet", ".avro", ".orc", ".puffin"}, path.Ext(name)):
			if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
				file := sandbox.File{Path: name, Kind: inspect.KindOf(name), Bytes: info.Size()}
				if file.Kind == sandbox.MetadataFile {
					file.Sequence = math.MaxInt64 // unless it turns out to be in the history
				}
				t.listed[name] = file
			}
		}
	}
}

// tablesIn counts the tables whose folder it is. One that is renamed keeps its folder, and
// the next table of its old name gets the same.
func (w *Warehouse) tablesIn(dir string) int {
	if w.tableFolders == nil {
		w.tableFolders = map[string]int{}
		for _, t := range w.Tables {
			w.tableFolders[folderOf(t.Pointer)]++
		}
	}
	return w.tableFolders[dir]
}

// Latest returns the number of the current commit.
func (t *Table) Latest() int { return t.history[len(t.history)-1].number }

// at locates the table as it was after a commit.
func (t *Table) at(number int) (sandbox.State, error) {
	i := t.indexOf(number)
	if i < 0 {
		return sandbox.State{}, ErrNoCommit
	}
	at := sandbox.State{Table: t.Name, Tables: t.warehouse.Names(), Pointer: t.history[i].path}
	for _, file := range t.listed {
		at.Files = append(at.Files, file)
	}
	slices.SortFunc(at.Files, byPath)
	return at, nil
}

func byPath(a, b sandbox.File) int { return strings.Compare(a.Path, b.Path) }

// Open opens the table as it is now, for scans that share one bound on their rows.
func (t *Table) Open() (*inspect.Table, error) {
	at, err := t.at(t.Latest())
	if err != nil {
		return nil, err
	}
	t.foreign.Allow(t.warehouse.rowBytes())
	return t.reader.Open(at)
}

// rowBytes is the memory that the decoded rows of one answer may take.
func (w *Warehouse) rowBytes() int64 { return w.folder.limits.MemoryBytes / 3 }

// survey reads the table's files as they were after a commit. What an earlier commit had on
// disk is known only as far as its metadata leads to it.
func (t *Table) survey(ctx context.Context, number int) (state sandbox.State, err error) {
	if known, found := t.surveyed[number]; found {
		return known, nil
	}
	at, err := t.at(number)
	past := number != t.Latest()
	if err == nil && past {
		_, _ = t.survey(ctx, t.Latest()) // it only saves this one some reading
	}
	if err == nil {
		state, err = t.reader.Survey(ctx, at, past)
	}
	if err != nil {
		return state, err
	}
	// The files of a later commit are no orphans, and nor are those of another table in the same folder.
	if t.Chosen == sandbox.ChosenByUser || t.warehouse.tablesIn(folderOf(t.Pointer)) > 1 {
		state.Files = slices.DeleteFunc(state.Files, sandbox.File.Stray)
	}
	if state.Chosen = t.Chosen; !past {
		state.Advice = advise(state, time.Now())
	}
	t.surveyed[number] = state
	return state, nil
}

// Current is the table's state now, without its rows.
func (t *Table) Current(ctx context.Context) (sandbox.State, error) { return t.survey(ctx, t.Latest()) }

// sampledFiles is the most data files that are opened for a sample.
const sampledFiles = 500

// State reads the table as it was after a commit, with up to that many of its rows.
func (t *Table) State(ctx context.Context, number, rows int) (sandbox.State, error) {
	state, err := t.survey(ctx, number)
	if err != nil {
		return state, err
	}
	return t.reader.SampleRows(ctx, state, inspect.Sample{Rows: rows, Files: sampledFiles, Bytes: t.warehouse.rowBytes()})
}

// withHashes gives files their SHA-256, unless the table is so large that this would be slow.
func (t *Table) withHashes(files []sandbox.File) []sandbox.File {
	const mostFiles, mostBytes = 2000, 32 << 20
	var bytes int64
	for _, file := range t.listed {
		bytes += file.Bytes
	}
	if len(t.listed) > mostFiles || bytes > mostBytes {
		return files
	}
	files = slices.Clone(files)
	for i, file := range files {
		if _, listed := t.listed[file.Path]; listed {
			files[i].SHA256 = t.warehouse.hash(file.Path)
		}
	}
	return files
}

// hash returns "" for a file that cannot be read.
func (w *Warehouse) hash(name string) string {
	if sum, known := w.hashes[name]; known {
		return sum
	}
	w.hashes[name] = ""
	if _, file, err := w.folder.open(name); err == nil {
		defer file.Close()
		digest := sha256.New()
		if _, err := io.Copy(digest, file); err == nil {
			w.hashes[name] = hex.EncodeToString(digest.Sum(nil))
		}
	}
	return w.hashes[name]
}

// Export is the current state as scripts get it: its rows have only the columns that can be
// read. A table that cannot be read at all has its name, and the reason.
func (t *Table) Export(ctx context.Context, rows int) (state sandbox.State, err error) {
	if err = t.Load(); err == nil {
		state, err = t.State(ctx, t.Latest(), rows)
	}
	if gap, ok := errors.AsType[sandbox.Gap](err); ok {
		return t.Unreadable(gap), nil
	}
	for i := len(state.Columns) - 1; i >= 0; i-- {
		if hasUnreadColumn(state, state.Columns[i]) {
			state.Columns = slices.Delete(slices.Clone(state.Columns), i, i+1)
			for n, row := range state.Rows {
				state.Rows[n] = slices.Delete(row, i, i+1)
			}
		}
	}
	state.Files = t.withHashes(state.Files)
	return state, err
}

// Unreadable is the state of a table whose metadata file cannot be read.
func (t *Table) Unreadable(gap sandbox.Gap) sandbox.State {
	return sandbox.State{
		Table: t.Name, Tables: t.warehouse.Names(), Pointer: t.Pointer, RowCount: sandbox.Uncounted,
		Observation: sandbox.Observation{Chosen: t.Chosen, Unread: sandbox.Gaps{gap}},
	}
}

// hasUnreadColumn is about the column with that name or, for "", about any.
func hasUnreadColumn(state sandbox.State, name string) bool {
	return slices.ContainsFunc(state.Schema, func(column sandbox.Field) bool {
		return (name == "" || column.Name == name) && !inspect.CanRead(column)
	})
}
