package learn

import (
	"encoding/json"
	"errors"
	"net/http"

	"tempano/sandbox"
	"tempano/sandbox/engine"
	"tempano/sandbox/inspect"
	"tempano/sandbox/python"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
)

var errRunInterrupted = web.Problem{Status: http.StatusConflict, Code: "run_interrupted"}

// callJSON is a request from the pyiceberg in static/python. Both ship in one
// binary, so this is no stable interface.
type callJSON struct {
	Do      string `json:"do"`
	Run     string `json:"run"`
	Logged  int    `json:"logged"`
	Table   string `json:"table"`
	Version string `json:"version"`

	Op            json.RawMessage `json:"op"`
	CommitsStaged bool            `json:"commits_staged"`
	Snapshot      int             `json:"snapshot"`
	Path          string          `json:"path"`
}

type answerJSON struct {
	Logged      int                 `json:"logged"`
	Refusal     *sandbox.Refusal    `json:"refusal,omitempty"`
	Version     *versionJSON        `json:"version,omitempty"`
	Listing     *listingJSON        `json:"listing,omitempty"`
	Scan        *sandbox.ScanResult `json:"scan,omitempty"`
	Matched     []int               `json:"matched,omitempty"`
	Differences []python.Difference `json:"differences,omitempty"`
	NullColumn  string              `json:"null_column,omitempty"`
	Manifests   []inspect.Manifest  `json:"manifests,omitempty"`
	Content     []byte              `json:"content,omitempty"`
}

type versionJSON struct {
	Table    string          `json:"table"`
	Path     string          `json:"path"`
	Metadata json.RawMessage `json:"metadata"`
}

type listingJSON struct {
	Tables []string         `json:"tables"`
	Files  map[string]int64 `json:"files"`
}

// answerCall does one thing for a running script. A refusal is an answer like any
// other, which the script raises as PyIceberg would.
func answerCall(r *web.Request, p codePage) error {
	var call callJSON
	if sandbox.DecodeJSON(r.Body, &call) != nil || !identity.ValidToken(call.Run) || call.Logged < 0 {
		return web.ErrBadRequest
	}
	answer, err := call.answer(r, p)
	if refusal, refused := errors.AsType[*sandbox.Refusal](err); refused {
		answer, err = answerJSON{Logged: call.Logged, Refusal: refusal}, nil
	}
	switch {
	case errors.Is(err, learning.ErrRunInterrupted):
		return errRunInterrupted
	case err != nil:
		return err
	case answer.Scan != nil:
		return r.JSONWithRows(http.StatusOK, &answer, &answer.Scan.Rows)
	}
	return r.JSON(http.StatusOK, answer)
}

func (c callJSON) answer(r *web.Request, p codePage) (answer answerJSON, err error) {
	ctx, run := r.Context(), p.CodeRun(c.Run, c.Logged)
	answer.Logged = c.Logged
	switch c.Do {
	case "list":
		listing, err := run.List(ctx)
		answer.Listing = describeListing(listing)
		return answer, err
	case "load":
		version, err := run.Load(ctx, c.handle())
		answer.Version = describeVersion(version)
		return answer, err
	case "manifests":
		answer.Manifests, err = run.Manifests(ctx, c.handle(), c.Snapshot)
		return answer, err
	case "file":
		answer.Content, err = run.File(ctx, c.Path)
		return answer, err
	case "lesson_file":
		if p.Study != nil {
			if file, found := p.Study.Lesson.DataFile(c.Path); found {
				answer.Content = file.CSV()
			}
		}
		return answer, nil
	case "check", "run":
		return c.answerOp(r, run)
	}
	return answer, web.ErrBadRequest
}

func (c callJSON) answerOp(r *web.Request, run learning.CodeRun) (answerJSON, error) {
	op, refusal := sandbox.ParseOp(c.Op)
	if refusal != nil {
		return answerJSON{}, refusal
	}
	called := learning.Called{Logged: c.Logged}
	var err error
	switch {
	case c.Do == "check":
		called.Refusal, err = run.Check(r.Context(), c.handle(), op)
	case op.Kind.Writes():
		called, err = run.Write(r.Context(), c.handle(), op, c.CommitsStaged)
	default:
		called, err = run.Scan(r.Context(), c.handle(), op)
	}
	answer := answerJSON{
		Logged: called.Logged, Refusal: called.Refusal, Version: describeVersion(called.Version), Listing: describeListing(called.Listing),
		Scan: called.Scan, Differences: called.Differences, NullColumn: called.NullColumn,
	}
	if called.Scan != nil {
		answer.Matched = called.Scan.Matched
	}
	return answer, err
}

func describeVersion(version *learning.Version) *versionJSON {
	if version == nil {
		return nil
	}
	return &versionJSON{Table: version.State.Table, Path: version.State.Pointer, Metadata: version.Metadata}
}

func describeListing(listing *engine.Listing) *listingJSON {
	if listing == nil {
		return nil
	}
	files := make(map[string]int64, len(listing.Files))
	for _, file := range listing.Files {
		files[file.Path] = file.Bytes
	}
	return &listingJSON{Tables: listing.Names(), Files: files}
}

func (c callJSON) handle() learning.Handle {
	return learning.Handle{Table: c.Table, Version: c.Version}
}
