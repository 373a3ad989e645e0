package server

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"
)

// hostPattern is a name or an address, with an optional port.
const hostPattern = `(?:[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(?::[0-9]{1,5})?`

var baseURLPattern = regexp.MustCompile(`^(?i)(https?://` + hostPattern + `)((?:/[\w~-][\w.~-]*)*)/?$`)

// BaseURL is the address at which browsers reach the playground. The zero value
// is the root of whichever host a request names. It is a flag.Value.
type BaseURL struct {
	origin string
	path   string // with no slash at its end
}

// Set reads an address such as https://example.org/playground/.
func (b *BaseURL) Set(text string) error {
	parts := baseURLPattern.FindStringSubmatch(text)
	if parts == nil {
		return errors.New("expected an address such as https://example.org/playground/: http or https, a host, and optionally a path of letters, digits and -._~")
	}
	b.origin, b.path = strings.ToLower(parts[1]), parts[2]
	// Browsers leave the scheme's own port out of the Origin header.
	if b.secure() {
		b.origin = strings.TrimSuffix(b.origin, ":443")
	} else {
		b.origin = strings.TrimSuffix(b.origin, ":80")
	}
	return nil
}

// String returns the home page's address, or "" for the zero value.
func (b *BaseURL) String() string {
	if b.origin == "" {
		return ""
	}
	return b.origin + b.path + "/"
}

func (b *BaseURL) secure() bool { return strings.HasPrefix(b.origin, "https:") }

// strip takes the sub-path off a request's path, unless the proxy has done so.
func (b *BaseURL) strip(path string) string {
	if path == b.path {
		return "/"
	}
	if rest, found := strings.CutPrefix(path, b.path+"/"); found {
		return "/" + rest
	}
	return path
}

// checkAgainst refuses a sub-path that strip could mistake for part of a route.
func (b *BaseURL) checkAgainst(routes []*echo.Route) error {
	first := func(path string) string {
		segment, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
		return segment
	}
	for _, route := range routes {
		if b.path != "" && first(route.Path) == first(b.path) {
			return fmt.Errorf("the base URL's path cannot begin with /%s, which is one of the playground's own: choose another, such as /playground/", first(b.path))
		}
	}
	return nil
}

// crossOriginProtection trusts the public origin, since a proxy may rewrite Host.
func (b *BaseURL) crossOriginProtection() *http.CrossOriginProtection {
	protection := http.NewCrossOriginProtection()
	if b.origin != "" {
		_ = protection.AddTrustedOrigin(b.origin) // Set has checked it
	}
	return protection
}
