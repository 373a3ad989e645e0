package sandbox

import "time"

// Commit is one metadata file of a table that other programs write.
type Commit struct {
	// Number is the version in the file's name or, if those do not count up, its place from 0.
	Number int
	Time   time.Time
	// Operations are those of its new snapshots, and Changes is what else it changed.
	Operations []string
	Changes    []CommitChange
	Engine     Engine
}

// CommitChange is a change to a metadata file other than a new snapshot. Its message is "commit.CHANGE".
type CommitChange string

// The changes.
const (
	CommitCreated    CommitChange = "created"
	CommitOldest     CommitChange = "oldest" // the files before it are gone, so what it changed is not known
	CommitUnread     CommitChange = "unread"
	CommitSchema     CommitChange = "schema"
	CommitSpec       CommitChange = "spec"
	CommitSortOrder  CommitChange = "sort_order"
	CommitProperties CommitChange = "properties"
	CommitFormat     CommitChange = "format"
	CommitRefs       CommitChange = "refs"
	CommitExpired    CommitChange = "expired"
	CommitOther      CommitChange = "other"
)

// Engine is the program that made a commit. Its Name is empty if nothing tells.
type Engine struct {
	Name string
	// Deduced is true if the name comes from how the files are laid out, and none states it.
	Deduced bool
}

// PointerChoice is how a table's current metadata file was chosen. Its message is "chosen.CHOICE".
type PointerChoice string

// The choices.
const (
	ChosenByCatalog PointerChoice = "catalog"
	ChosenByUser    PointerChoice = "given"
	ChosenByHint    PointerChoice = "version_hint"
	ChosenByVersion PointerChoice = "highest_version"
	ChosenByTime    PointerChoice = "last_updated"
)

// HasCatalog is false of a table whose current metadata file was found in some other way.
func (o Observation) HasCatalog() bool { return o.Chosen == "" || o.Chosen == ChosenByCatalog }

// Advice points out something that maintenance would improve.
type Advice struct {
	Kind  AdviceKind `json:"kind"`
	Count int        `json:"count"` // of files or snapshots
}

// AdviceKind has the message "advice.KIND".
type AdviceKind string

// The kinds of advice.
const (
	SmallFiles   AdviceKind = "small_files"
	ManyDeletes  AdviceKind = "many_deletes"
	OldSnapshots AdviceKind = "old_snapshots"
	Orphans      AdviceKind = "orphans"
)

// Observation is what only the state of a table that other programs write has.
type Observation struct {
	Chosen PointerChoice `json:"pointer_chosen_by,omitempty"`
	// Sampled is true if the state's Rows are not all the table's.
	Sampled bool     `json:"sampled,omitempty"`
	Unread  Gaps     `json:"unread,omitempty"`
	Advice  []Advice `json:"advice,omitempty"`
	// Untraced has the ids of the snapshots that could not be followed down to all their files.
	Untraced []string `json:"-"`
}
