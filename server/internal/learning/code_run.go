package learning

import (
	"bytes"
	"context"
	"errors"
	"io/fs"

	"tempano/sandbox"
	"tempano/sandbox/engine"
	"tempano/sandbox/inspect"
	"tempano/sandbox/python"
	"tempano/sandbox/rules"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// ErrRunInterrupted means that something else changed the workspace during a run.
var ErrRunInterrupted = errors.New("the log changed during the run")

// CodeRun is one run of a script, as one of its requests finds it. All its ops
// share a tag, so that they are one entry of the timeline.
type CodeRun struct {
	editor CodeEditor
	tag    string
	logged int
}

// CodeRun returns the run with that id, which has seen that many of its ops logged.
// A request that is sent again has the old count, and so runs nothing.
func (e CodeEditor) CodeRun(id string, logged int) CodeRun {
	return CodeRun{editor: e, tag: string(domain.RunTag(id)), logged: logged}
}

// Called is what came of one of a script's calls.
type Called struct {
	// Logged counts the run's ops in the log.
	Logged  int
	Refusal *sandbox.Refusal
	// Version is the op's table after a write, Listing the warehouse then, and Scan what a read found.
	Version *Version
	Listing *engine.Listing
	Scan    *sandbox.ScanResult
	// Differences are where PyIceberg may read otherwise.
	Differences []python.Difference
	// NullColumn is a column whose nulls PyIceberg may judge otherwise under the op's filter.
	NullColumn string
}

// inRun enters the run's workspace. A script makes hundreds of calls, so none hashes every file.
func inRun[T any](ctx context.Context, r CodeRun, work func(*workspace.Workspace) (T, error)) (T, error) {
	return read(ctx, r.editor.Workspace, func(log *workspace.Workspace) (T, error) {
		log.CheckOnlyWhatIsRead()
		return work(log)
	})
}

// List returns the warehouse's tables and files.
func (r CodeRun) List(ctx context.Context) (*engine.Listing, error) {
	return inRun(ctx, r, func(log *workspace.Workspace) (*engine.Listing, error) {
		listing, err := log.Listing()
		return &listing, err
	})
}

// Load reads a version of a table.
func (r CodeRun) Load(ctx context.Context, handle Handle) (*Version, error) {
	return inRun(ctx, r, func(log *workspace.Workspace) (*Version, error) {
		_, state, err := findVersion(log, handle)
		if err != nil {
			return nil, err
		}
		return readVersion(log, state)
	})
}

// Check returns why a version of a table would refuse an op, and logs nothing.
func (r CodeRun) Check(ctx context.Context, handle Handle, op sandbox.Op) (*sandbox.Refusal, error) {
	return inRun(ctx, r, func(log *workspace.Workspace) (*sandbox.Refusal, error) {
		_, state, err := findVersion(log, handle)
		if err != nil {
			return nil, err
		}
		_, refusal := rules.OutlineOf(state).Apply(op, r.editor.course.limits)
		return refusal, nil
	})
}

// Write runs an op from a version of a table, which may be stale. commitsStaged
// means that the run's last op is this one, uncommitted, and gives way to it.
func (r CodeRun) Write(ctx context.Context, handle Handle, op sandbox.Op, commitsStaged bool) (Called, error) {
	return inRun(ctx, r, func(log *workspace.Workspace) (Called, error) {
		index := r.logged
		if commitsStaged {
			index--
			if err := r.dropStaged(log, index); err != nil {
				return Called{}, err
			}
		}
		nulls, err := misjudgedNulls(ctx, log, handle, op)
		if err != nil {
			return Called{}, err
		}
		point, err := r.logOnce(ctx, log, index, handle, handle.address(log, op))
		if err != nil {
			return Called{}, err
		}
		called, err := afterWrite(log, point)
		called.Logged, called.NullColumn = index+1, nulls
		return called, err
	})
}

func afterWrite(log *workspace.Workspace, point int) (called Called, err error) {
	if log.Records()[point-1].Refusal != nil {
		// A stored log has only the refusal's code.
		outcome, err := log.At(point, "")
		if err != nil {
			return called, err
		}
		called.Refusal = outcome.Refusal
	}
	state, err := log.Describe(point, "")
	if err != nil {
		return called, err
	}
	listing, err := log.Listing()
	if err != nil {
		return called, err
	}
	called.Listing = &listing
	called.Version, err = readVersion(log, state)
	return called, err
}

func (r CodeRun) dropStaged(log *workspace.Workspace, index int) error {
	from, to, found := log.Span(r.tag)
	if found && to == log.Len() && to-from == index+1 && log.Records()[to-1].Op.Uncommitted {
		return log.Truncate(to - 1)
	}
	return nil
}

// logOnce makes an op the run's op of that index, unless it has one, and returns
// the point after it.
func (r CodeRun) logOnce(ctx context.Context, log *workspace.Workspace, index int, handle Handle, op sandbox.Op) (int, error) {
	from, to, found := log.Span(r.tag)
	switch {
	case index >= 0 && index < to-from:
		return from + index + 1, nil
	case index != to-from, found && to != log.Len():
		return 0, ErrRunInterrupted
	}
	point, _, err := findPoint(log, handle)
	if err != nil {
		return 0, err
	}
	op.Base = nil
	if point < log.Len() {
		op.Base = new(point - 1)
	}
	if err := r.editor.extend(ctx, log, domain.Tag(r.tag), op); err != nil {
		return 0, err
	}
	return log.Len(), nil
}

// Scan reads rows from a version of a table.
func (r CodeRun) Scan(ctx context.Context, handle Handle, scan sandbox.Op) (Called, error) {
	return inRun(ctx, r, func(log *workspace.Workspace) (Called, error) {
		point, state, err := findVersion(log, handle)
		if err != nil {
			return Called{}, err
		}
		files, err := log.Warehouse()
		if err != nil {
			return Called{}, err
		}
		called := Called{Logged: r.logged}
		found, err := files.Read(ctx, state, scan)
		if refusal, refused := errors.AsType[*sandbox.Refusal](err); refused {
			called.Refusal = refusal
		} else if err != nil {
			return called, err
		} else {
			called.Scan = &found
		}
		scan.Table = state.Table
		if scan.Where != "" && called.Refusal == nil {
			called.Differences = python.Snippet{History: log.Heads()[:point], Entries: []sandbox.Entry{{Op: scan}}}.Differences()[0]
			if called.NullColumn, err = misjudgedNulls(ctx, log, handle, scan); err != nil {
				return called, err
			}
		}
		scan = handle.address(log, scan)
		if point < log.Len() || !r.editor.asksFor(scan) || r.justLogged(log, scan) {
			return called, nil
		}
		called.Logged++
		_, err = r.logOnce(ctx, log, r.logged, handle, scan)
		return called, err
	})
}

// justLogged reports whether the last op that the run has seen logged is this one.
func (r CodeRun) justLogged(log *workspace.Workspace, op sandbox.Op) bool {
	from, to, _ := log.Span(r.tag)
	return r.logged > 0 && r.logged <= to-from && sameOp(log.Records()[from+r.logged-1].Op, op)
}

func sameOp(a, b sandbox.Op) bool {
	// An op that was read as JSON can be written again.
	first, _ := a.MarshalJSON()
	second, _ := b.MarshalJSON()
	return bytes.Equal(first, second)
}

// Manifests reads the manifests of a version's snapshot, by its position.
func (r CodeRun) Manifests(ctx context.Context, handle Handle, snapshot int) ([]inspect.Manifest, error) {
	return inRun(ctx, r, func(log *workspace.Workspace) ([]inspect.Manifest, error) {
		_, state, err := findVersion(log, handle)
		if err != nil || state.Table == "" {
			return nil, err
		}
		files, err := log.Warehouse()
		if err != nil {
			return nil, err
		}
		return files.ListManifests(state, snapshot)
	})
}

// File reads one of the warehouse's files.
func (r CodeRun) File(ctx context.Context, path string) ([]byte, error) {
	return inRun(ctx, r, func(log *workspace.Workspace) ([]byte, error) {
		listing, err := log.Listing()
		if err != nil {
			return nil, err
		}
		return readBytes(log, sandbox.State{Files: listing.Files}, path)
	})
}

func readVersion(log *workspace.Workspace, state sandbox.State) (*Version, error) {
	if state.Table == "" {
		return nil, nil
	}
	metadata, err := readBytes(log, state, state.Pointer)
	return &Version{State: state, Metadata: metadata}, err
}

func readBytes(log *workspace.Workspace, at sandbox.State, path string) ([]byte, error) {
	files, err := log.Warehouse()
	if err != nil {
		return nil, err
	}
	content, err := files.Bytes(at, path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrGone
	}
	return content, err
}
