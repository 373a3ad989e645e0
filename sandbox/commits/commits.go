// Package commits works out a table's next metadata file from a request of the Iceberg REST
// specification. It touches no file. What it reads is a stranger's, so Decide is for a child process.
package commits

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/apache/iceberg-go/table"
	"github.com/google/uuid"

	"tempano/sandbox"
)

// Request is about one table.
type Request struct {
	// Root is the location that all others must be under.
	Root string
	// Base is the table's metadata, and Pointer is where that is. A new table has neither.
	Base    []byte
	Pointer string
	// Body is a CommitTableRequest or, with Create, a CreateTableRequest. With none, Base is only checked.
	Body   []byte
	Create bool
	// Location is for a new table that asks for none.
	Location string
}

// Result is what a request comes to.
type Result struct {
	// Metadata is to be written at Pointer. It is nil if nothing changes.
	Metadata []byte
	Pointer  string
	// Location is the table's.
	Location string
	// Spent lists the earlier metadata files that the table asks to have deleted.
	Spent []string
	// Failure is set in place of the rest.
	Failure *Failure
}

// Failure is why a request is refused. Detail is in the library's words, or is a location.
type Failure struct {
	Cause  Cause
	Detail string
}

// Cause is a kind of Failure.
type Cause string

// The causes.
const (
	Invalid Cause = "invalid"
	Stale   Cause = "stale"
	Outside Cause = "outside"
	NoTable Cause = "no_table"
	Exists  Cause = "table_exists"
)

func (f *Failure) Error() string { return string(f.Cause) + ": " + f.Detail }

const (
	deepestJSON   = 200
	longestDetail = 400
)

// Decide checks a request's requirements, and applies its updates.
func Decide(request Request) Result {
	result, err := decide(request)
	if err == nil {
		return result
	}
	failure, known := errors.AsType[*Failure](err)
	if !known {
		failure = &Failure{Invalid, err.Error()}
	}
	return Result{Failure: &Failure{failure.Cause, sandbox.Clip(failure.Detail, longestDetail)}}
}

func decide(request Request) (_ Result, err error) {
	if sandbox.NestedDeeperThan(request.Base, deepestJSON) || sandbox.NestedDeeperThan(request.Body, deepestJSON) {
		return Result{}, fmt.Errorf("the JSON is nested more than %d deep", deepestJSON)
	}
	var base table.Metadata
	if request.Base != nil {
		if base, err = decodeMetadata(request.Base); err != nil {
			return Result{}, err
		}
	}
	if request.Body == nil {
		return Result{Pointer: request.Pointer, Location: base.Location()}, checkLocations(base, request.Root)
	}
	c, err := decodeCommit(request)
	if err != nil {
		return Result{}, err
	}
	builder, err := c.begin(base, request)
	if err != nil {
		return Result{}, err
	}
	for _, update := range c.Updates {
		if err := update.Apply(builder); err != nil {
			return Result{}, err
		}
	}
	if !builder.HasChanges() {
		return Result{Pointer: request.Pointer, Location: base.Location()}, nil
	}
	next, err := builder.Build()
	if err != nil {
		return Result{}, err
	}
	if err := cmp.Or(checkLocations(next, request.Root), checkFieldIDs(base, next, c.mayRestore())); err != nil {
		return Result{}, err
	}
	content, err := encodeMetadata(next)
	return Result{Metadata: content, Pointer: nextPointer(next, request.Pointer), Location: next.Location(), Spent: spent(base, next, request.Root)}, err
}

// commit is a CommitTableRequest.
type commit struct {
	Requirements table.Requirements `json:"requirements"`
	Updates      table.Updates      `json:"updates"`
	// stated has the values of Updates that iceberg-go keeps to itself.
	stated []statedUpdate
}

type statedUpdate struct {
	Version  int             `json:"format-version"`
	Snapshot *table.Snapshot `json:"snapshot"`
}

func decodeCommit(request Request) (c commit, err error) {
	var body object
	if err := sandbox.DecodeJSON(request.Body, &body); err != nil {
		return c, err
	}
	if request.Create {
		if body, err = asCommit(body); err != nil {
			return c, err
		}
	}
	for _, update := range objects(body["updates"]) {
		hideDefaults(update["schema"])
	}
	var stated struct{ Updates []statedUpdate }
	text, err := json.Marshal(body)
	err = cmp.Or(err, json.Unmarshal(text, &c), json.Unmarshal(text, &stated))
	c.stated = stated.Updates
	return c, err
}

// requires reports whether the commit has a requirement of the same type as that one.
func (c commit) requires(like table.Requirement) bool {
	return slices.ContainsFunc(c.Requirements, func(r table.Requirement) bool { return r.GetType() == like.GetType() })
}

// begin checks the requirements, and returns what the updates apply to.
func (c commit) begin(base table.Metadata, request Request) (*table.MetadataBuilder, error) {
	creates := c.requires(table.AssertCreate())
	switch {
	case base == nil && !creates:
		return nil, &Failure{Cause: NoTable}
	case base != nil && creates:
		return nil, &Failure{Cause: Exists}
	}
	for _, requirement := range c.Requirements {
		if err := requirement.Validate(base); err != nil {
			return nil, &Failure{Stale, err.Error()}
		}
	}
	version := 0
	for _, update := range c.stated {
		version = cmp.Or(version, update.Version)
		if err := checkNumbering(base, update.Snapshot); err != nil {
			return nil, err
		}
	}
	if base != nil {
		return table.MetadataBuilderFromBase(base, request.Pointer)
	}
	builder, err := table.NewMetadataBuilder(cmp.Or(version, table.DefaultFormatVersion))
	if err != nil {
		return nil, err
	}
	return builder, errors.Join(builder.SetUUID(uuid.New()), builder.SetLoc(request.Location))
}

func nextPointer(next table.Metadata, pointer string) string {
	digits, _, _ := strings.Cut(path.Base(pointer), "-")
	version, err := strconv.Atoi(digits)
	if err != nil { // a new table, or one that was registered with another kind of name
		version = len(slices.Collect(next.PreviousFiles())) - 1
	}
	return fmt.Sprintf("%s/metadata/%05d-%s.metadata.json", strings.TrimSuffix(next.Location(), "/"), version+1, uuid.New())
}

func spent(base, next table.Metadata, root string) (files []string) {
	if base == nil || !next.Properties().GetBool(table.MetadataDeleteAfterCommitEnabledKey, false) {
		return nil
	}
	kept := slices.Collect(next.PreviousFiles())
	for entry := range base.PreviousFiles() {
		if !slices.Contains(kept, entry) && Inside(root, entry.MetadataFile) {
			files = append(files, entry.MetadataFile)
		}
	}
	return files
}
