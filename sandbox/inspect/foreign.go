package inspect

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// Foreign is what it takes to read a table that another program wrote. Its reader names the
// file in each error, which is a sandbox.Gap. It must run in a child process.
type Foreign struct {
	// Locate turns a location in the table's files into a path in the reader's folder.
	Locate func(location string) string
	// MetadataBytes is the largest metadata file, once it is decompressed.
	MetadataBytes int64
	// Gaps collects what a Survey or a Tree had to leave out.
	Gaps sandbox.Gaps

	// rowBytes is the memory that the rows which are decoded next may take. See Allow.
	rowBytes int64
	// addedBy has the snapshot that wrote each manifest seen so far, and known has the
	// snapshots of all the states that were surveyed.
	addedBy map[string]int64
	known   map[int64]bool
}

// NewForeignReader is NewReader for a table that another program wrote. The folder's files
// must be io.ReaderAt and io.Seeker, as those of the os are.
func NewForeignReader(folder fs.FS, cache *Cache, foreign *Foreign) Reader {
	foreign.addedBy, foreign.known = map[string]int64{}, map[int64]bool{}
	return Reader{files: folder, cache: cache, foreign: foreign}
}

// Allow begins an answer, such as a count or a scan, whose decoded rows may take that much
// memory. A file that would go beyond it is not read.
func (f *Foreign) Allow(rowBytes int64) { f.rowBytes = rowBytes }

func (r Reader) locate(location string) string {
	if r.foreign == nil || location == "" {
		return location
	}
	return r.foreign.Locate(location)
}

// blame turns a failure or a panic into the gap of a foreign file, when it is deferred.
func (r Reader) blame(name string, err *error) {
	if r.foreign == nil {
		return
	}
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%v", cause)
	}
	if *err != nil {
		*err = GapOf(name, *err)
	}
}

// GapOf returns the gap that an error holds, or else blames the named file for it.
func GapOf(name string, err error) sandbox.Gap {
	if gap, ok := errors.AsType[sandbox.Gap](err); ok {
		return gap
	}
	return sandbox.Damaged(name, err)
}

// tolerate notes the gap in a foreign table and returns nil, so that the rest is read.
func (r Reader) tolerate(name string, err error) error {
	if r.foreign == nil || err == nil {
		return err
	}
	r.foreign.Gaps.Add(GapOf(name, err))
	return nil
}

// deepestJSON allows the 64 levels that a type may have. iceberg-go's time to read a schema
// grows with the square of its depth.
const deepestJSON = 200

// MetadataJSON reads a metadata file, which may be gzipped.
func (r Reader) MetadataJSON(name string) (content []byte, err error) {
	defer r.blame(name, &err)
	if content, err = r.readFile(sandbox.File{Path: name}); err != nil {
		return nil, err
	}
	return r.plainJSON(name, content)
}

func (r Reader) plainJSON(name string, content []byte) ([]byte, error) {
	if r.foreign == nil {
		return content, nil
	}
	if bytes.HasPrefix(content, []byte{0x1f, 0x8b}) {
		packed, err := gzip.NewReader(bytes.NewReader(content))
		if err == nil {
			content, err = io.ReadAll(io.LimitReader(packed, r.foreign.MetadataBytes+1))
		}
		if err != nil {
			return nil, err
		}
	}
	if int64(len(content)) > r.foreign.MetadataBytes {
		return nil, sandbox.Gap{Reason: sandbox.GapTooLarge, Name: name, Detail: sandbox.ByteSize(r.foreign.MetadataBytes)}
	}
	text, refusal := sandbox.DecodeText(content)
	switch {
	case refusal != nil:
		return nil, errors.New("it is not JSON")
	case sandbox.NestedDeeperThan([]byte(text), deepestJSON):
		return nil, sandbox.Gap{Reason: sandbox.GapTooNested, Name: name}
	}
	return []byte(text), nil
}

// iceberg-go reads a default as a float64, which would change the digits of a large long.
var largeDefault = regexp.MustCompile(`("initial-default"\s*:\s*)(-?\d{16,19})(\s*[,}])`)

func (r Reader) parseMetadata(name string, content []byte) (table.Metadata, error) {
	if r.foreign == nil {
		return table.ParseMetadataBytes(content)
	}
	content, err := r.plainJSON(name, content)
	if err != nil {
		return nil, err
	}
	metadata, err := table.ParseMetadataBytes(largeDefault.ReplaceAll(content, []byte(`$1"$2"$3`)))
	if err != nil {
		return nil, err
	}
	return r.locateMetadata(metadata), nil
}

// locatedManifest, locatedEntry and locatedFile have paths in the reader's folder, in place
// of the locations that their writer gave them.
type (
	locatedManifest struct {
		iceberg.ManifestFile
		path string
	}
	locatedEntry struct {
		iceberg.ManifestEntry
		file *locatedFile
	}
	locatedFile struct {
		iceberg.DataFile
		path, target string
	}
)

func (m locatedManifest) FilePath() string { return m.path }

func (e locatedEntry) DataFile() iceberg.DataFile { return e.file }

func (f *locatedFile) FilePath() string { return f.path }

func (f *locatedFile) ReferencedDataFile() *string {
	if f.target == "" {
		return nil
	}
	return &f.target
}

func (r Reader) locateManifest(manifest iceberg.ManifestFile) iceberg.ManifestFile {
	if r.foreign == nil {
		return manifest
	}
	return locatedManifest{manifest, r.locate(manifest.FilePath())}
}

func (r Reader) locateEntry(entry iceberg.ManifestEntry) iceberg.ManifestEntry {
	if brief, isBrief := entry.(briefEntry); isBrief {
		return briefEntry{r.locateEntry(brief.ManifestEntry), brief.first}
	}
	file := entry.DataFile()
	return locatedEntry{entry, &locatedFile{file, r.locate(file.FilePath()), r.locate(TargetOf(file))}}
}
