package inspect

import (
	"bytes"
	"context"
	"encoding/json"
	"io/fs"

	"tempano/sandbox"
)

// Contents decodes one of a state's files by itself, so a stray one opens too.
// The error for any other path is fs.ErrNotExist.
func (r Reader) Contents(ctx context.Context, at sandbox.State, path string) (contents sandbox.Contents, err error) {
	defer Recover(&err)
	file, _ := at.File(path)
	if file.Kind == sandbox.DataFile || file.Kind == sandbox.PositionDeletes || file.Kind == sandbox.EqualityDeletes {
		contents.Parquet, err = r.parquetContents(ctx, file)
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
		contents.Metadata, err = r.metadataContents(at, content, PreviousMetadata(at.Files, path))
	case sandbox.DeletionVectors:
		contents.Puffin, err = puffinContents(content)
	case sandbox.ManifestListFile:
		contents.Avro, err = avroContents(content, manifestListEntry)
	default:
		contents.Avro, err = r.manifestContents(at, content)
	}
	return contents, err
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

func (r Reader) metadataContents(at sandbox.State, content []byte, previousPath string) (*sandbox.MetadataContents, error) {
	contents := &sandbox.MetadataContents{PreviousPath: previousPath}
	var err error
	if contents.JSON, err = indent(content); err != nil || previousPath == "" {
		return contents, err
	}
	if content, err = r.Bytes(at, previousPath); err == nil {
		contents.PreviousJSON, err = indent(content)
	}
	return contents, err
}

func indent(content []byte) (string, error) {
	var out bytes.Buffer
	err := json.Indent(&out, bytes.TrimSpace(content), "", "  ")
	return out.String(), err
}
