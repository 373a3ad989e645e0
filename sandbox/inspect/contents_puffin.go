package inspect

import (
	"bytes"

	"github.com/apache/iceberg-go/puffin"

	"tempano/sandbox"
)

func puffinContents(content []byte) (*sandbox.PuffinContents, error) {
	file, err := puffin.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	contents := &sandbox.PuffinContents{CreatedBy: file.Properties()["created-by"]}
	for _, stored := range file.Blobs() {
		blob := sandbox.PuffinBlob{Type: string(stored.Type), Offset: stored.Offset, Bytes: stored.Length, DataFile: stored.Properties["referenced-data-file"]}
		if stored.Type == puffin.BlobTypeDeletionVector {
			const anyCount = -1
			data, err := file.ReadBlobByMetadata(stored)
			if err == nil {
				blob.Positions, err = decodeVector(data, anyCount)
			}
			if err != nil {
				return nil, err
			}
		}
		contents.Blobs = append(contents.Blobs, blob)
	}
	return contents, nil
}
