package inspect

import (
	"bytes"
	"context"
	"encoding/json"
	"io/fs"
	"math"
	"path"
	"strings"

	"tempano/sandbox"
)

// Contents decodes one of a state's files by itself, so a stray one opens too.
// The error for any other path is fs.ErrNotExist.
func (r Reader) Contents(ctx context.Context, at sandbox.State, path string) (contents sandbox.Contents, err error) {
	defer Recover(&err)
	defer r.blame(path, &err)
	file, _ := at.File(path)
	if file.Kind == sandbox.DataFile || file.Kind == sandbox.PositionDeletes || file.Kind == sandbox.EqualityDeletes {
		contents.Parquet, err = r.dataContents(ctx, at, file)
		if _, masked := at.Masked[path]; masked && err == nil {
			contents.Deleted, err = r.deletedPositions(ctx, at, path)
		}
		return contents, err
	}
	content, err := r.Bytes(at, path)
	if err != nil {
		return contents, err
	}
	switch file.Kind {
	case sandbox.MetadataFile:
		contents.Metadata, err = r.metadataContents(at, path, content)
	case sandbox.DeletionVectors:
		contents.Puffin, err = puffinContents(content)
	case sandbox.ManifestListFile:
		contents.Avro, err = avroContents(content, manifestListEntry)
	default:
		contents.Avro, err = r.manifestContents(at, content)
	}
	for i := 0; contents.Avro != nil && i < len(contents.Avro.Entries); i++ {
		contents.Avro.Entries[i].Path = r.locate(contents.Avro.Entries[i].Path)
	}
	for i := 0; contents.Puffin != nil && i < len(contents.Puffin.Blobs); i++ {
		contents.Puffin.Blobs[i].DataFile = r.locate(contents.Puffin.Blobs[i].DataFile)
	}
	return contents, err
}

// dataContents lists only the first rows of a foreign file, which may have millions.
func (r Reader) dataContents(ctx context.Context, at sandbox.State, file sandbox.File) (*sandbox.ParquetContents, error) {
	const foreignRows = 1000
	switch extension := path.Ext(file.Path); {
	case r.foreign == nil:
		return r.parquetContents(ctx, file, math.MaxInt)
	case extension == ".orc" || extension == ".avro":
		return nil, sandbox.Gap{Reason: sandbox.GapFormat, Name: file.Path, Detail: strings.ToUpper(extension[1:])}
	}
	return r.within(at).parquetContents(ctx, file, foreignRows)
}

// within returns the reader with the name mapping of a foreign table.
func (r Reader) within(at sandbox.State) Reader {
	if r.foreign == nil {
		return r
	}
	t, _ := r.Open(at) // without its metadata, a file is read with no mapping
	return t.Reader
}

// Bytes returns one of a state's files as it is on disk. The error for any other
// path is fs.ErrNotExist.
func (r Reader) Bytes(at sandbox.State, path string) ([]byte, error) {
	file, listed := at.File(path)
	if !listed {
		return nil, fs.ErrNotExist
	}
	return r.readFile(file)
}

func (r Reader) metadataContents(at sandbox.State, name string, content []byte) (_ *sandbox.MetadataContents, err error) {
	contents := &sandbox.MetadataContents{PreviousPath: PreviousMetadata(at.Files, name)}
	if r.foreign != nil {
		if t, err := r.Open(sandbox.State{Table: at.Table, Pointer: name}); err == nil && t.CurrentSnapshot() != nil {
			contents.CurrentList = t.CurrentSnapshot().ManifestList
		}
	}
	if contents.JSON, err = r.indent(name, content); err != nil || contents.PreviousPath == "" {
		return contents, err
	}
	defer r.blame(contents.PreviousPath, &err)
	if content, err = r.Bytes(at, contents.PreviousPath); err == nil {
		contents.PreviousJSON, err = r.indent(contents.PreviousPath, content)
	}
	return contents, err
}

func (r Reader) indent(name string, content []byte) (string, error) {
	content, err := r.plainJSON(name, content)
	if err != nil {
		return "", err
	}
	var out bytes.Buffer
	err = json.Indent(&out, bytes.TrimSpace(content), "", "  ")
	return out.String(), err
}
