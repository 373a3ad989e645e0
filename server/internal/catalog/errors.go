package catalog

import "tempano/sandbox/commits"

// Error is a refusal of a client's request. Its message is "catalog.error.KIND".
type Error struct {
	Kind Kind
	// Detail is a name, a limit, or a library's own words.
	Detail string
}

func (e Error) Error() string { return string(e.Kind) + ": " + e.Detail }

// Kind is a kind of Error.
type Kind string

// The kinds.
const (
	Invalid     = Kind(commits.Invalid)
	Stale       = Kind(commits.Stale)
	Outside     = Kind(commits.Outside)
	NoTable     = Kind(commits.NoTable)
	TableExists = Kind(commits.Exists)

	BadToken        Kind = "bad_token"
	BadSignature    Kind = "bad_signature"
	BadName         Kind = "bad_name"
	NoNamespace     Kind = "no_namespace"
	NamespaceExists Kind = "namespace_exists"
	NamespaceInUse  Kind = "namespace_in_use"
	SetAndRemoved   Kind = "set_and_removed"
	TooMany         Kind = "too_many"
	TooLarge        Kind = "too_large"
	OverQuota       Kind = "over_quota"
	ServerFull      Kind = "server_full"
	BadKey          Kind = "bad_key"
	NoFile          Kind = "no_file"
	FileExists      Kind = "file_exists"
	FileInUse       Kind = "file_in_use"
	BadBody         Kind = "bad_body"
	NoUpload        Kind = "no_upload"
	BadPart         Kind = "bad_part"
	NotOffered      Kind = "not_offered"
)
