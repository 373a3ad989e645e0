package learning

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/logfile"
	"tempano/sandbox/python"
	"tempano/sandbox/workspace"
)

// ErrNoSuchShare means that no link has a code.
var ErrNoSuchShare = errors.New("no such shared link")

// WholeLog returns the log with all its rows, and leaves the warehouse alone.
func (w Workspace) WholeLog(ctx context.Context) (logfile.Log, error) {
	entries, err := read(ctx, w, (*workspace.Workspace).Entries)
	return logfile.New(entries), err
}

// TakeHome returns what the script and the notebook are made from.
func (w Workspace) TakeHome(ctx context.Context) (python.TakeHome, error) {
	return read(ctx, w, func(log *workspace.Workspace) (python.TakeHome, error) {
		home, err := observeForTakeHome(ctx, log)
		if err == nil {
			home.Entries, err = log.Entries()
		}
		return home, err
	})
}

// observeForTakeHome keeps only a digest of each reading, so the rows of
// two refs, or the table's and the log's, are never in memory together.
func observeForTakeHome(ctx context.Context, log *workspace.Workspace) (home python.TakeHome, err error) {
	warehouse, err := log.Warehouse()
	if err != nil {
		return home, err
	}
	tables, err := describeTables(log)
	if err != nil {
		return home, err
	}
	home.Digests = map[string]map[string]string{}
	for _, table := range tables {
		home.Digests[table.Table], err = python.Digests(table, func(scan sandbox.Op) (sandbox.ScanResult, error) {
			return warehouse.Read(ctx, table, scan)
		})
		if err != nil {
			return home, err
		}
	}
	if !python.NeedsPositions(log.Heads()) {
		return home, nil
	}
	for point := 1; point <= log.Len(); point++ {
		then, err := log.Describe(point, "")
		if err != nil {
			return home, err
		}
		home.LastPositions = append(home.LastPositions, then.LastPosition)
	}
	return home, nil
}

// DescribeTables returns each table as its metadata file describes it, by name.
func (w Workspace) DescribeTables(ctx context.Context) ([]sandbox.State, error) {
	return read(ctx, w, describeTables)
}

func describeTables(log *workspace.Workspace) ([]sandbox.State, error) {
	return log.DescribeAll(log.Len())
}

// Archive writes the warehouse as a zip file, with a README.md dated now. The
// workspace is locked meanwhile, so to must not wait for a client. Once a write to
// it has failed, all must.
func (w Workspace) Archive(ctx context.Context, to io.Writer, readme string, now time.Time) error {
	return w.use(ctx, func(log *workspace.Workspace) error {
		warehouse, err := log.Warehouse()
		if err != nil {
			return err
		}
		archive := zip.NewWriter(to)
		file, err := archive.CreateHeader(&zip.FileHeader{Name: "README.md", Method: zip.Deflate, Modified: now})
		if err != nil {
			return err
		}
		if _, err := io.WriteString(file, readme); err != nil {
			return err
		}
		if err := warehouse.Archive(archive); err != nil {
			return err
		}
		return archive.Close()
	})
}

// CopyUnder is the engine's. It returns the path of each table's metadata file, by the table's name.
func (w Workspace) CopyUnder(ctx context.Context, prefix string, put func(path string, content []byte) error) (map[string]string, error) {
	return read(ctx, w, func(log *workspace.Workspace) (map[string]string, error) {
		warehouse, err := log.Warehouse()
		if err != nil {
			return nil, err
		}
		rows, err := warehouse.CopyUnder(ctx, prefix, put)
		tables := map[string]string{}
		for _, row := range rows {
			tables[row.Table] = row.Metadata
		}
		return tables, err
	})
}

// Share stores a copy of the log, and returns the code of its link. The link says
// nothing of whose the log was.
func (w Workspace) Share(ctx context.Context) (string, error) {
	log, err := w.WholeLog(ctx)
	if err != nil {
		return "", err
	}
	file, err := log.File()
	if err != nil {
		return "", err
	}
	return w.course.store.Share(ctx, w.student.ID, file)
}

// Shared returns the log of a link.
func (c *Course) Shared(ctx context.Context, code string) (logfile.Log, error) {
	file, err := c.store.Shared(ctx, code)
	if err != nil {
		return logfile.Log{}, err
	}
	if file == nil {
		return logfile.Log{}, ErrNoSuchShare
	}
	return parseStored(file)
}

// parseStored reads a log that was accepted once, whatever the limits are now.
func parseStored(file []byte) (logfile.Log, error) {
	log, refusal := logfile.Parse(file, sandbox.NoLimits())
	if refusal != nil {
		return log, refusal
	}
	return log, nil
}
