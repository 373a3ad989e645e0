package lti

import "tempano/sandbox"

// Error is why a launch or a registration was turned down.
type Error struct {
	Reason Reason
	// Value is what the platform sent or answered, for a teacher to pass on.
	Value string
}

func (e Error) Error() string { return string(e.Reason) + ": " + e.Value }

// Reason is a kind of Error.
type Reason string

// The kinds of Error.
const (
	Incomplete        Reason = "incomplete"
	UnknownPlatform   Reason = "unknown_platform"
	UnknownSite       Reason = "unknown_site"
	Declined          Reason = "declined"
	WrongState        Reason = "state"
	OtherBrowser      Reason = "other_browser"
	WrongAlgorithm    Reason = "algorithm"
	KeysUnreadable    Reason = "keys"
	WrongSignature    Reason = "signature"
	WrongIssuer       Reason = "issuer"
	WrongAudience     Reason = "audience"
	WrongDeployment   Reason = "deployment"
	WrongNonce        Reason = "nonce"
	Expired           Reason = "expired"
	Replayed          Reason = "replayed"
	Unsupported       Reason = "unsupported"
	UnknownLesson     Reason = "unknown_lesson"
	NoLesson          Reason = "no_lesson"
	StudentMayNotPick Reason = "student_picks"
	BadInvitation     Reason = "invitation"
	NotRegistered     Reason = "not_registered"
)

// mostDetail is the most characters of a platform's own words that are shown or stored.
const mostDetail = 200

func refuse(reason Reason, value string) error { return Error{reason, sandbox.Clip(value, mostDetail)} }
