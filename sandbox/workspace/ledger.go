package workspace

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	fastjson "github.com/goccy/go-json" // each request reads every receipt

	"tempano/sandbox"
	"tempano/sandbox/engine"
)

const ledgerFile = "ledger.jsonl"

// layoutVersion is part of each line's checksum. Raise it when ops write other files than
// they did, and every warehouse is rebuilt from its log when it is next opened.
const layoutVersion = "3"

// ledger has a receipt for each op that a warehouse has run. That is enough to
// find the tables' files as they were at any point, and evidence is read from
// those. A rebuild names them otherwise, so it lives and dies with the warehouse.
//
// Each line of its file begins with a checksum of the rest and of the log's
// digest, which exposes a torn write, corruption and another log's leftover alike.
type ledger struct {
	path     string
	receipts []receipt
	bytes    int64
	// deletedBytes is the footprint of the files that its ops deleted.
	deletedBytes int64
}

// receipt is what one op did to the catalog and the disk.
type receipt struct {
	// Table is the op's own, and Tables is the whole catalog after it.
	Table  engine.TableID   `json:"table,omitempty"`
	Tables []engine.Pointer `json:"tables,omitempty"`

	Added   []sandbox.File   `json:"added,omitempty"`
	Deleted []sandbox.File   `json:"deleted,omitempty"`
	Refusal *sandbox.Refusal `json:"refusal,omitempty"`
	// Rebuilt is true once the warehouse is not the one that the student first saw.
	Rebuilt bool `json:"rebuilt,omitempty"`
}

func newReceipt(before engine.Listing, op engine.Applied, rebuilt bool) receipt {
	return receipt{
		Table: op.Table, Tables: op.After.Tables, Refusal: op.Refusal, Rebuilt: rebuilt,
		Added: without(op.After.Files, before.Files), Deleted: without(before.Files, op.After.Files),
	}
}

func byPath(a, b sandbox.File) int { return strings.Compare(a.Path, b.Path) }

// without returns the files that are not among the others. Both are sorted.
func without(files, others []sandbox.File) (rest []sandbox.File) {
	for _, file := range files {
		for len(others) > 0 && others[0].Path < file.Path {
			others = others[1:]
		}
		if len(others) == 0 || others[0].Path != file.Path {
			rest = append(rest, file)
		}
	}
	return rest
}

func newLedger(dir string) *ledger { return &ledger{path: filepath.Join(dir, ledgerFile)} }

// read takes the receipts that belong to a log, and cuts off whatever follows
// them. It reports whether there was any such thing.
func (l *ledger) read(log []Record) (cut bool, err error) {
	data, err := os.ReadFile(l.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	for line := range bytes.Lines(data) {
		sum, body, _ := bytes.Cut(line, []byte(" "))
		position := len(l.receipts)
		var found receipt
		if position == len(log) || string(sum) != checksum(layoutVersion+log[position].Digest, body) || fastjson.Unmarshal(body, &found) != nil {
			return true, os.Truncate(l.path, l.bytes)
		}
		l.note(found, len(line))
	}
	return false, nil
}

// add writes the receipt of the log's next record.
func (l *ledger) add(record Record, r receipt) error {
	body, err := json.Marshal(r)
	if err != nil {
		return err
	}
	body = append(body, '\n')
	line := append([]byte(checksum(layoutVersion+record.Digest, body)+" "), body...)
	file, err := os.OpenFile(l.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(line)
	l.note(r, len(line))
	return errors.Join(err, file.Close())
}

func (l *ledger) note(r receipt, lineBytes int) {
	l.receipts = append(l.receipts, r)
	l.bytes += int64(lineBytes)
	l.deletedBytes += engine.Footprint(r.Deleted)
}

// at returns the receipt of the op before a point, or an empty one for point 0.
func (l *ledger) at(point int) receipt {
	if point == 0 {
		return receipt{}
	}
	return l.receipts[point-1]
}

// listing returns the catalog and the files at a point.
func (l *ledger) listing(point int) engine.Listing {
	var added []sandbox.File
	for _, r := range l.receipts[:point] {
		added = append(added, r.Added...)
	}
	slices.SortFunc(added, byPath)
	return engine.Listing{Tables: l.at(point).Tables, Files: without(added, l.deleted(point))}
}

// catalog is listing without the files.
func (l *ledger) catalog(point int) engine.Listing { return engine.Listing{Tables: l.at(point).Tables} }

// lastTable returns the table of the last op up to a point, among the tables that are
// there. If none is, it is the last one that was.
func (l *ledger) lastTable(point int) (last engine.TableID) {
	for _, r := range slices.Backward(l.receipts[:point]) {
		if l.catalog(point).Pointer(r.Table).Table != "" {
			return r.Table
		}
		last = cmp.Or(last, r.Table)
	}
	return last
}

// deleted returns the files that ops have deleted up to a point, sorted.
func (l *ledger) deleted(point int) (files []sandbox.File) {
	for _, r := range l.receipts[:point] {
		files = append(files, r.Deleted...)
	}
	slices.SortFunc(files, byPath)
	return files
}

// diskBytes is what measure would find in the ledger's folder, without a call to the system for
// each file. A deleted file is still there, under another folder.
func (l *ledger) diskBytes() int64 {
	bytes, folders := inBlocks(l.bytes)+measure(filepath.Join(filepath.Dir(l.path), engine.CatalogFile)), map[string]bool{".": true}
	noteFolders := func(name string) {
		for name = path.Dir(name); !folders[name]; name = path.Dir(name) {
			folders[name] = true
		}
	}
	for _, r := range l.receipts {
		for _, file := range r.Added {
			bytes += inBlocks(file.Bytes)
			noteFolders(file.Path)
		}
		for _, file := range r.Deleted {
			noteFolders(engine.DeletedPath(file.Path))
		}
	}
	return bytes + int64(len(folders))*engine.BlockBytes
}
