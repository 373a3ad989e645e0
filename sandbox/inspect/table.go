// Package inspect reads an Iceberg table from its files: its state, its rows, its tree
// of files and the inside of each. It knows no op and no log, and writes nothing.
//
// A table is located by a state, of which only Table, Tables, Pointer and Files are
// needed. So any moment of a table can be read, as long as its files are there.
package inspect

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// Reader reads tables from a folder, to which their paths are relative. It is for one
// goroutine at a time.
type Reader struct {
	files fs.FS
	cache *Cache
	// foreign is nil for a table that the engine wrote, and so is mapping.
	foreign *Foreign
	mapping iceberg.NameMapping
}

// NewReader returns a reader that decodes each file once, as long as the cache has it.
func NewReader(folder fs.FS, cache *Cache) Reader { return Reader{files: folder, cache: cache} }

// Table is a table as one metadata file describes it.
type Table struct {
	Reader
	metadata table.Metadata
	at       sandbox.State
	layouts  map[int]*Layout // by spec id, as they are needed

	withoutStats bool
}

// Open reads the metadata file at a state's pointer. It needs no catalog.
func (r Reader) Open(at sandbox.State) (_ *Table, err error) {
	t := r.OpenWith(at, nil)
	t.metadata, err = decodeOnce(t, at.Pointer, cacheKey{}, t.file(at.Pointer).Bytes*metadataWeight, func(content []byte) (table.Metadata, error) {
		return r.parseMetadata(at.Pointer, content)
	})
	if err == nil && r.foreign != nil {
		t.mapping = t.metadata.NameMapping()
	}
	return t, err
}

// OpenWith is Open for a writer, who already has the metadata.
func (r Reader) OpenWith(at sandbox.State, metadata table.Metadata) *Table {
	return &Table{Reader: r, metadata: metadata, at: at}
}

// WithoutStats returns the table for a caller that needs no statistics of columns from its
// data files. In a wide table they are nearly all of a manifest, and too large to remember.
func (t *Table) WithoutStats() *Table {
	brief := *t
	brief.withoutStats = true
	return &brief
}

// Metadata returns what the metadata file holds.
func (t *Table) Metadata() table.Metadata { return t.metadata }

// Schema returns the current schema.
func (t *Table) Schema() *iceberg.Schema { return t.metadata.CurrentSchema() }

// CurrentSnapshot returns the head of main, or nil.
func (t *Table) CurrentSnapshot() *table.Snapshot { return t.metadata.CurrentSnapshot() }

func (t *Table) file(name string) sandbox.File { return listedAs(t.at.Files, name) }

// Manifests reads a snapshot's manifest list. The snapshot may be nil.
func (t *Table) Manifests(snapshot *table.Snapshot) ([]iceberg.ManifestFile, error) {
	if snapshot == nil {
		return nil, nil
	}
	if snapshot.ManifestList == "" { // the first writers listed a snapshot's manifests in the metadata
		return nil, sandbox.Gap{Reason: sandbox.GapFormat, Name: t.at.Pointer, Detail: "manifests"}
	}
	return decodeOnce(t, snapshot.ManifestList, cacheKey{}, t.file(snapshot.ManifestList).Bytes*listWeight, func(content []byte) ([]iceberg.ManifestFile, error) {
		manifests, err := iceberg.ReadManifestList(bytes.NewReader(content))
		if err == nil && len(manifests) == 0 && describeSnapshot(*snapshot).Records > 0 {
			return nil, errors.New("it ends before its first entry")
		}
		for i, manifest := range manifests {
			manifests[i] = t.locateManifest(manifest)
		}
		return manifests, err
	})
}

// Entries reads a manifest, with the entries that record a deletion.
func (t *Table) Entries(manifest iceberg.ManifestFile) ([]iceberg.ManifestEntry, error) {
	// Entries inherit their row ids from the list. A manifest from before v3 has none in
	// an old list, and other ones on each branch.
	key := cacheKey{hash: t.hashOf(manifest.FilePath()), firstRowID: -1}
	if assigned := manifest.FirstRowID(); assigned != nil {
		key.firstRowID = *assigned
	}
	if whole, known := t.cache.get(key).([]iceberg.ManifestEntry); known {
		return whole, nil
	}
	columns := t.Metadata().LastColumnID()
	// The statistics of a position delete file say which data file it is about.
	if t.withoutStats && manifest.ManifestContent() == iceberg.ManifestContentData {
		key.withoutStats, columns = true, 0
	}
	return decodeOnce(t, manifest.FilePath(), key, manifestWeight(manifest, columns), func(content []byte) ([]iceberg.ManifestEntry, error) {
		entries, err := iceberg.ReadManifest(manifest, bytes.NewReader(content), false)
		for i := 0; i < len(entries) && key.withoutStats; i++ {
			entries[i] = withoutStats(entries[i])
		}
		for i := 0; i < len(entries) && t.foreign != nil; i++ {
			entries[i] = t.locateEntry(entries[i])
		}
		if listed := int(manifest.AddedDataFiles() + manifest.ExistingDataFiles() + manifest.DeletedDataFiles()); err == nil && len(entries) < listed {
			return nil, fmt.Errorf("it has %d entries, and its list says %d", len(entries), listed)
		}
		return entries, err
	})
}

// Recover turns a panic into an error, when it is deferred. iceberg-go and Arrow panic on
// some damaged files.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("engine panicked: %v\n%s", cause, debug.Stack())
	}
}
