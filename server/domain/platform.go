package domain

import (
	"errors"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Platform is a learning platform's registration of this server as an LTI 1.3 tool.
type Platform struct {
	ID               int
	Issuer, ClientID string
	// Deployments is empty until the first launch if the platform registered itself and
	// named none, as Canvas may.
	Deployments                []string
	AuthURL, TokenURL, JWKSURL string
	// Sites are the platform's origins beside those of the URLs above. A hosted Canvas
	// signs in at one host, and has its pages and gradebook at another.
	Sites []string
	// PausedUntil is the end of the last Retry-After that the platform gave.
	PausedUntil time.Time
}

// Why a platform is not found or not saved, or an act is not for its people.
var (
	ErrNoSuchPlatform = errors.New("no such platform")
	ErrPlatformTaken  = errors.New("another registration has that issuer and client id")
	ErrFromPlatform   = errors.New("the person is known through a platform")
)

// PlatformFieldError names the field of a registration that is missing or unfit.
type PlatformFieldError struct{ Field string }

func (e PlatformFieldError) Error() string { return "the platform's " + e.Field + " is not valid" }

// Check returns a PlatformFieldError unless the registration can be used.
func (p Platform) Check() error {
	if p.ClientID == "" {
		return PlatformFieldError{"client_id"}
	}
	return p.CheckURLs()
}

// CheckURLs is Check for a platform that has not given its client id yet.
func (p Platform) CheckURLs() error {
	fields := [][2]string{{"issuer", p.Issuer}, {"auth_url", p.AuthURL}, {"token_url", p.TokenURL}, {"jwks_url", p.JWKSURL}}
	for _, site := range p.Sites {
		fields = append(fields, [2]string{"sites", site})
	}
	for _, field := range fields {
		if SecureOrigin(field[1]) == "" {
			return PlatformFieldError{field[0]}
		}
	}
	return nil
}

// Origins lists the only origins that the server contacts for the platform, and that may
// frame its pages.
func (p Platform) Origins() (origins []string) {
	for _, address := range append([]string{p.Issuer, p.AuthURL, p.TokenURL, p.JWKSURL}, p.Sites...) {
		if origin := SecureOrigin(address); origin != "" && !slices.Contains(origins, origin) {
			origins = append(origins, origin)
		}
	}
	return origins
}

// Owns reports whether a URL is at one of the platform's origins.
func (p Platform) Owns(address string) bool {
	return slices.Contains(p.Origins(), SecureOrigin(address))
}

// An origin goes into a Content-Security-Policy, where a wildcard or a semicolon has a meaning.
var plainHost = regexp.MustCompile(`^(?:[a-z0-9_.-]+|\[[0-9a-f:]+\])(?::\d+)?$`)

// SecureOrigin returns the scheme and host of an https URL, or of an http one on loopback.
// It returns "" for anything else.
func SecureOrigin(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.User != nil {
		return ""
	}
	host := strings.ToLower(u.Host)
	loopback := strings.EqualFold(u.Hostname(), "localhost") || net.ParseIP(u.Hostname()).IsLoopback()
	switch {
	case !plainHost.MatchString(host):
	case u.Scheme == "https":
		return "https://" + strings.TrimSuffix(host, ":443")
	case u.Scheme == "http" && loopback:
		return "http://" + strings.TrimSuffix(host, ":80")
	}
	return ""
}

// PlatformFailure is why a request to a platform failed, in terms that a page can word.
type PlatformFailure struct {
	Kind FailureKind `json:"kind"`
	// Detail is an address, or the start of what the platform answered.
	Detail string `json:"detail"`
}

func (f PlatformFailure) Error() string { return string(f.Kind) + ": " + f.Detail }

// FailureKind is a kind of PlatformFailure. The names are stored.
type FailureKind string

// The kinds of failure.
const (
	PlatformUnreachable FailureKind = "unreachable"
	PlatformBusy        FailureKind = "busy"
	PlatformBroken      FailureKind = "broken"
	// PlatformDenied means that the platform gave the tool no access token.
	PlatformDenied  FailureKind = "denied"
	PlatformRefused FailureKind = "refused"
	// ForeignAddress means that nothing was sent, because the address is not the platform's.
	ForeignAddress FailureKind = "foreign_address"
	// PlatformRemoved means that the owner deleted the registration.
	PlatformRemoved FailureKind = "removed"
	RosterTooLong   FailureKind = "too_long"
)
