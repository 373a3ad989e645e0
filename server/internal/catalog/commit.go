package catalog

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/commits"
	"tempano/server/internal/child"
)

// MetadataBytes is the largest metadata file.
const MetadataBytes = 2 << 20

const (
	// keptCommits covers the metadata files that a table lists by default.
	keptCommits = 101
	mostChanges = 10
)

var commitJob = child.Job[commits.Request, commits.Result]{
	Name: "commit",
	Work: func(_ context.Context, request commits.Request, _ child.Watch) (commits.Result, error) {
		return commits.Decide(request), nil
	},
}

func init() { commitJob.ServeIfChild() }

func (c *Catalog) decide(ctx context.Context, name Name, request commits.Request) (commits.Result, error) {
	request.Root, request.Location = c.Root(), c.newLocation(name)
	result, err := commitJob.Run(ctx, c.all.config.Child, request)
	if died, ok := errors.AsType[*child.Died](err); ok && died.Cause != child.OutOfTime {
		return result, Error{Invalid, "reading it " + string(died.Cause)}
	}
	if failure := result.Failure; failure != nil {
		return result, Error{Kind(failure.Cause), cmp.Or(failure.Detail, name.String())}
	}
	if len(result.Metadata) > MetadataBytes {
		return result, Error{TooLarge, sandbox.ByteSize(MetadataBytes)}
	}
	return result, err
}

func (c *Catalog) load(pointer string) (Loaded, error) {
	file, _, err := c.OpenFile(c.keyOf(pointer))
	if err != nil {
		return Loaded{}, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, MetadataBytes+1))
	if len(content) > MetadataBytes {
		return Loaded{}, Error{TooLarge, sandbox.ByteSize(MetadataBytes)}
	}
	return Loaded{pointer, content}, err
}

// Change is a client's request about one table.
type Change struct {
	Name Name
	// Body is a CommitTableRequest or, with Create, a CreateTableRequest.
	Body   []byte
	Create bool
}

// Stage returns the metadata that a new table would have, and stores nothing.
func (c *Catalog) Stage(ctx context.Context, name Name, body []byte) (Loaded, error) {
	r, err := c.current()
	if err := cmp.Or(err, r.checkNew(name)); err != nil {
		return Loaded{}, err
	}
	result, err := c.decide(ctx, name, commits.Request{Body: body, Create: true})
	return Loaded{Metadata: result.Metadata}, err
}

// Commit makes all the changes or none, and returns the last one's table. client names the program that asks.
func (c *Catalog) Commit(ctx context.Context, client string, changes ...Change) (loaded Loaded, err error) {
	if len(changes) > mostChanges {
		return loaded, Error{TooMany, strconv.Itoa(mostChanges)}
	}
	err = c.locked(func(r *record) (err error) {
		var written, spent []string
		for _, change := range changes {
			var result commits.Result
			if loaded, result, err = c.prepare(ctx, r, change); err == nil && result.Metadata != nil {
				err = c.store(c.keyOf(result.Pointer), result.Metadata, forCommit)
				loaded, written, spent = Loaded{result.Pointer, result.Metadata}, append(written, result.Pointer), append(spent, result.Spent...)
				r.point(change.Name, result, client)
			}
			if err != nil {
				break
			}
		}
		if err == nil {
			err = c.save(*r)
		}
		// After a fault the record may have been replaced all the same, so its files stay.
		if _, refused := errors.AsType[Error](err); refused {
			c.discard(written)
		} else if err == nil {
			c.discard(slices.DeleteFunc(spent, r.pointsAt))
		}
		return err
	})
	return loaded, err
}

// prepare returns the table as it is, and what the change makes of it.
func (c *Catalog) prepare(ctx context.Context, r *record, change Change) (base Loaded, result commits.Result, err error) {
	t := r.table(change.Name)
	if change.Create {
		err = r.checkNew(change.Name)
	} else if t != nil {
		base, err = c.load(t.Pointer)
	}
	if err == nil {
		result, err = c.decide(ctx, change.Name, commits.Request{Base: base.Metadata, Pointer: base.Pointer, Body: change.Body, Create: change.Create})
	}
	if err == nil && t == nil {
		err = r.checkNew(change.Name)
	}
	return base, result, err
}

// point adds the table if it is new.
func (r *record) point(name Name, result commits.Result, client string) {
	if r.table(name) == nil {
		r.Tables = append(r.Tables, table{Name: name})
	}
	t := r.table(name)
	t.Pointer, t.Location = result.Pointer, strings.TrimSuffix(result.Location, "/")
	t.Commits = append(t.Commits[max(0, len(t.Commits)+1-keptCommits):], commit{result.Pointer, client})
}

// discard deletes files that nothing names. One that stays only takes space.
func (c *Catalog) discard(locations []string) {
	for _, location := range locations {
		_ = c.removeFile(c.keyOf(location))
	}
	if len(locations) > 0 {
		c.measure()
	}
}

// Register gives a name to a metadata file that is among the catalog's files.
func (c *Catalog) Register(ctx context.Context, name Name, pointer string) (loaded Loaded, err error) {
	if !commits.Inside(c.Root(), pointer) {
		return loaded, Error{Outside, pointer}
	}
	err = c.change(func(r *record) (err error) {
		if err := r.checkNew(name); err != nil {
			return err
		}
		if loaded, err = c.load(pointer); err != nil {
			return err
		}
		if len(loaded.Metadata) == 0 {
			return Error{Invalid, "the metadata file is empty"}
		}
		result, err := c.decide(ctx, name, commits.Request{Base: loaded.Metadata, Pointer: pointer})
		r.point(name, result, "")
		return err
	})
	return loaded, err
}
