package warehouse

import (
	"bytes"
	"context"
	"encoding/json"
	"io/fs"

	"tempano/sandbox"
)

// Contents decodes one of a state's files by itself, so a stray one opens too.
// The error for any other path is fs.ErrNotExist.
func (w *Warehouse) Contents(ctx context.Context, at sandbox.State, path string) (contents sandbox.Contents, err error) {
	defer recoverTo(&err)
	file, listed := at.File(path)
	if !listed {
		return contents, fs.ErrNotExist
	}
	ctx, d := w.withDisk(ctx, 0)
	d.meter.Reserve(file.Bytes * viewerWeight)
	content, err := d.ReadFile(path)
	if err != nil {
		return contents, err
	}
	switch file.Kind {
	case sandbox.MetadataFile:
		contents.Metadata, err = metadataContents(d, content, previousMetadata(at.Files, path))
	case sandbox.ManifestListFile:
		contents.Avro, err = avroContents(content, manifestListEntry)
	case sandbox.ManifestFile:
		contents.Avro, err = w.manifestContents(d, at, content)
	case sandbox.DataFile:
		contents.Parquet, err = parquetContents(ctx, content)
	}
	return contents, err
}

func metadataContents(d *disk, content []byte, previousPath string) (*sandbox.MetadataContents, error) {
	contents := &sandbox.MetadataContents{PreviousPath: previousPath}
	var err error
	if contents.JSON, err = indent(content); err != nil || previousPath == "" {
		return contents, err
	}
	if content, err = d.ReadFile(previousPath); err == nil {
		contents.PreviousJSON, err = indent(content)
	}
	return contents, err
}

func indent(content []byte) (string, error) {
	var out bytes.Buffer
	err := json.Indent(&out, bytes.TrimSpace(content), "", "  ")
	return out.String(), err
}
