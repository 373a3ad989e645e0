package server

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

var ancestorPattern = regexp.MustCompile(`^https?://(?:\*\.)?` + hostPattern + `$`)

// FrameAncestors lists the origins that may frame the embeds, beside the
// playground's own. The zero value allows every site. It is a flag.Value.
type FrameAncestors struct{ sources []string }

// Set adds origins that are separated by spaces or commas. It also takes * for
// every site, and self for no other.
func (a *FrameAncestors) Set(text string) error {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		source := strings.TrimSuffix(strings.ToLower(word), "/")
		if source == "self" {
			source = "'self'"
		}
		if source != "*" && source != "'self'" && !ancestorPattern.MatchString(source) {
			return fmt.Errorf("%q is not an origin: expected a scheme and a host with no path, such as https://guide.example or https://*.school.example", word)
		}
		a.sources = append(a.sources, source)
	}
	return nil
}

func (a *FrameAncestors) String() string { return strings.Join(a.sources, " ") }

// directive ends an embed's policy. With no list there is none, because even
// "frame-ancestors *" would shut out a guide that is opened from a file.
func (a *FrameAncestors) directive() string {
	if len(a.sources) == 0 {
		return ""
	}
	return "; frame-ancestors 'self' " + a.String()
}

// platformPolicy lets only the registered platforms' origins frame a page, or take its forms.
func platformPolicy(origins []string) string {
	if len(origins) == 0 {
		return contentPolicy + "; frame-ancestors 'none'"
	}
	list := strings.Join(origins, " ")
	return strings.Replace(contentPolicy, "form-action 'self'", "form-action 'self' "+list, 1) + "; frame-ancestors " + list
}
