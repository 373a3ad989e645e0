package inspect

import (
	"context"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// rowCount is how many rows a snapshot has, and what its delete files hide.
type rowCount struct {
	live   int64
	masked map[string]sandbox.Masked
}

// RowCount counts a snapshot's rows from its manifests and its delete files.
func (t *Table) RowCount(ctx context.Context, snapshot *table.Snapshot) (int64, error) {
	count, err := t.countRows(ctx, snapshot)
	return count.live, err
}

func (t *Table) countRows(ctx context.Context, snapshot *table.Snapshot) (count rowCount, err error) {
	if snapshot == nil {
		return count, nil
	}
	key := cacheKey{hash: t.file(snapshot.ManifestList).SHA256, rowCount: true}
	if known, ok := t.cache.get(key).(rowCount); ok {
		return known, nil
	}
	files, err := t.WithoutStats().Files(ctx, snapshot)
	if err != nil {
		return count, err
	}
	weight := int64(entryWeight)
	for _, data := range files.Data {
		_, masked, err := t.mask(ctx, data)
		if err != nil {
			return count, err
		}
		count.live += data.Count() - int64(masked.Hidden)
		count.masked = withMasked(count.masked, data, masked)
		weight += int64(len(masked.By)) * nestedWeight
	}
	if len(files.Deletes) > 0 {
		t.cache.put(key, count, weight)
	}
	return count, nil
}

// withMasked adds a data file to a map, which may be nil, if any of its rows is hidden.
func withMasked(all map[string]sandbox.Masked, data *LiveFile, masked sandbox.Masked) map[string]sandbox.Masked {
	if masked.Hidden == 0 {
		return all
	}
	if all == nil {
		all = map[string]sandbox.Masked{}
	}
	all[data.FilePath()] = masked
	return all
}
