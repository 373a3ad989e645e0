package warehouse

import (
	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
	lru "github.com/hashicorp/golang-lru/v2"

	"tempano/sandbox"
)

// decoded remembers what one warehouse's files decoded to, each under the hash
// of its bytes, so that it decodes a file once and still notices when it changes.
type decoded struct {
	metadata  latest[table.Metadata]
	list      latest[[]iceberg.ManifestFile]
	manifests map[string][]iceberg.ManifestEntry
	rows      map[string]decodedRows
	// manifestBytes is the size of the files behind manifests.
	manifestBytes int
}

// latest is the last file of its kind to have been decoded.
type latest[T any] struct {
	hash  string
	bytes int
	value T
}

type decodedRows struct {
	schema sandbox.Schema
	rows   [][]sandbox.Value
}

// A class presses its next button soon, so what small warehouses have decoded
// is kept from one opening to the next. Rows are not: they can be far larger
// than their files.
const (
	keptWarehouses = 256
	keptFileBytes  = 32 << 10
)

// New fails only on a size that is not positive.
var keptByFolder, _ = lru.New[string, *decoded](keptWarehouses)

func takeDecoded(folder string) *decoded {
	// Whoever removes it is its only user.
	if kept, found := keptByFolder.Peek(folder); found && keptByFolder.Remove(folder) {
		return kept
	}
	return &decoded{manifests: map[string][]iceberg.ManifestEntry{}, rows: map[string]decodedRows{}}
}

func (d *decoded) keepFor(folder string) {
	if d.metadata.bytes+d.list.bytes+d.manifestBytes <= keptFileBytes {
		clear(d.rows)
		keptByFolder.Add(folder, d)
	}
}
