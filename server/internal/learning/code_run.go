package learning

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"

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

// Version is the table as one metadata file describes it. Methods take the path of
// that file to mean the version that a script has loaded, and "" for the current one.
type Version struct {
	State    sandbox.State
	Metadata json.RawMessage // nil if there is no table
}

// Called is what came of one of a script's calls.
type Called struct {
	// Logged counts the run's ops in the log.
	Logged  int
	Refusal *sandbox.Refusal
	// Version is the table after a write, and Scan what a read found.
	Version *Version
	Scan    *sandbox.ScanResult
	// Differences are where PyIceberg may read otherwise.
	Differences []python.Difference
	// NullColumn is a column whose nulls PyIceberg may judge otherwise under the op's filter.
	NullColumn string
}

// Load reads a version of the table.
func (r CodeRun) Load(ctx context.Context, version string) (*Version, error) {
	return read(ctx, r.editor.Workspace, func(log *workspace.Workspace) (*Version, error) {
		_, state, err := findVersion(log, version)
		if err != nil {
			return nil, err
		}
		return readVersion(ctx, log, state)
	})
}

// Check returns why a version of the table would refuse an op, and logs nothing.
func (r CodeRun) Check(ctx context.Context, version string, op sandbox.Op) (*sandbox.Refusal, error) {
	return read(ctx, r.editor.Workspace, func(log *workspace.Workspace) (*sandbox.Refusal, error) {
		_, state, err := findVersion(log, version)
		if err != nil {
			return nil, err
		}
		_, refusal := rules.OutlineOf(state).Apply(op, r.editor.course.limits)
		return refusal, nil
	})
}

// Write runs an op from a version of the table, which may be stale. commitsStaged
// means that the run's last op is this one, uncommitted, and gives way to it.
func (r CodeRun) Write(ctx context.Context, version string, op sandbox.Op, commitsStaged bool) (Called, error) {
	return read(ctx, r.editor.Workspace, func(log *workspace.Workspace) (Called, error) {
		index := r.logged
		if commitsStaged {
			index--
			if err := r.dropStaged(log, index); err != nil {
				return Called{}, err
			}
		}
		nulls, err := misjudgedNulls(ctx, log, version, op)
		if err != nil {
			return Called{}, err
		}
		point, err := r.logOnce(ctx, log, index, version, op)
		if err != nil {
			return Called{}, err
		}
		outcome, err := log.At(point, "")
		if err != nil {
			return Called{}, err
		}
		after, err := readVersion(ctx, log, outcome.State)
		return Called{Logged: index + 1, Refusal: outcome.Refusal, Version: after, NullColumn: nulls}, err
	})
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
func (r CodeRun) logOnce(ctx context.Context, log *workspace.Workspace, index int, version string, op sandbox.Op) (int, error) {
	from, to, found := log.Span(r.tag)
	switch {
	case index >= 0 && index < to-from:
		return from + index + 1, nil
	case index != to-from, found && to != log.Len():
		return 0, ErrRunInterrupted
	}
	point, _, err := findVersion(log, version)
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

// Scan reads rows from a version of the table.
func (r CodeRun) Scan(ctx context.Context, version string, scan sandbox.Op) (Called, error) {
	return read(ctx, r.editor.Workspace, func(log *workspace.Workspace) (Called, error) {
		point, state, err := findVersion(log, version)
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
		if scan.Where != "" && called.Refusal == nil {
			called.Differences = python.Snippet{History: log.Heads()[:point], Entries: []sandbox.Entry{{Op: scan}}}.Differences()[0]
			if called.NullColumn, err = misjudgedNulls(ctx, log, version, scan); err != nil {
				return called, err
			}
		}
		if point < log.Len() || !r.editor.asksFor(scan) || r.justLogged(log, scan) {
			return called, nil
		}
		called.Logged++
		_, err = r.logOnce(ctx, log, r.logged, version, scan)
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
func (r CodeRun) Manifests(ctx context.Context, version string, snapshot int) ([]inspect.Manifest, error) {
	return read(ctx, r.editor.Workspace, func(log *workspace.Workspace) ([]inspect.Manifest, error) {
		_, state, err := findVersion(log, version)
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
	return read(ctx, r.editor.Workspace, func(log *workspace.Workspace) ([]byte, error) {
		_, state, err := findVersion(log, "")
		if err != nil {
			return nil, err
		}
		return readBytes(log, state, path)
	})
}

// findVersion returns the last point at which the catalog named a metadata file.
func findVersion(log *workspace.Workspace, version string) (int, sandbox.State, error) {
	if version == "" {
		outcome, err := log.At(log.Len(), "")
		return log.Len(), outcome.State, err
	}
	for point := log.Len(); point >= 0; point-- {
		catalog, err := log.Catalog(point)
		if err != nil {
			return 0, sandbox.State{}, err
		}
		if i := slices.IndexFunc(catalog, func(p engine.Pointer) bool { return p.Metadata == version }); i >= 0 {
			outcome, err := log.At(point, catalog[i].Table)
			return point, outcome.State, err
		}
	}
	return 0, sandbox.State{}, ErrRunInterrupted
}

func readVersion(ctx context.Context, log *workspace.Workspace, state sandbox.State) (*Version, error) {
	if state.Table == "" {
		return &Version{State: state}, nil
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
